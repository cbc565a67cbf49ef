//! One sentence on what becomes of a cell, and why.

use crate::message::Message;
use crate::{Order, Setup, message};

/// For a cell that follows the rule. It sees `seen` live neighbours at its turn, and had
/// `at_first` when the step began.
pub fn by_rule(setup: &Setup, alive: bool, seen: u32, at_first: u32) -> Message {
    let (rule, next) = (setup.rule, setup.rule.next(alive, seen));
    let counts: Vec<u32> = (0..=8).filter(|&count| rule.next(alive, count)).collect();
    let Some(needed) = needed(&counts) else {
        return match alive {
            true => message!("It dies: under {rule} no cell survives.", rule),
            false => message!("It stays dead: under {rule} no cell is born.", rule),
        };
    };
    let sees = if seen != at_first {
        message!(
            "at its turn it has {neighbours} ({at_first} when the round began)",
            at_first
        )
    } else if setup.order.is_in_place() {
        message!("at its turn it has {neighbours}")
    } else if setup.order == Order::Async && next != alive {
        message!("chance picks it, it has {neighbours}")
    } else {
        message!("it has {neighbours}")
    };
    let sentence = match (alive, next) {
        (false, true) => message!("It is born: {sees}, and birth takes {needed}."),
        (false, false) => message!("It stays dead: {sees}, but birth takes {needed}."),
        (true, true) => message!("It survives: {sees}, and survival takes {needed}."),
        (true, false) => message!("It dies: {sees}, but survival takes {needed}."),
    };
    let sees = sees.with("neighbours", neighbours(seen));
    sentence.with("sees", sees).with("needed", needed)
}

/// For a cell that the rule would change, but that `async` order does not pick.
pub fn passed_over(alive: bool, seen: u32) -> Message {
    let sentence = match alive {
        true => message!(
            "It stays alive: with {neighbours} it would die, but chance does not pick it in this step."
        ),
        false => message!(
            "It stays dead: with {neighbours} it would be born, but chance does not pick it in this step."
        ),
    };
    sentence.with("neighbours", neighbours(seen))
}

fn neighbours(count: u32) -> Message {
    match count {
        1 => message!("1 live neighbour"),
        _ => message!("{count} live neighbours", count),
    }
}

/// Rising counts in words, if there are any.
fn needed(counts: &[u32]) -> Option<Message> {
    let (first, last) = (counts.first()?, counts.last()?);
    Some(match counts {
        [count] => message!("exactly {count}", count),
        [_, _, _, ..] if counts.len() as u32 == 9 - first => message!("{first} or more", first),
        _ => {
            let others = counts[1..counts.len() - 1].iter();
            let list = others.fold(first.to_string(), |list, count| format!("{list}, {count}"));
            message!("{list} or {last}", list, last)
        }
    })
}
