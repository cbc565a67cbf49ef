//! Prompts on standard output, and answers from standard input.

use crate::cli::{Language, Outcome, input};
use std::io::{self, BufRead, IsTerminal, Read, StdinLock, StdoutLock, Write};
use vida::message::Message;
use vida::{Result, error};

/// Far more than the widest board's row.
const LONGEST_ANSWER: u64 = 1 << 22;

pub struct Dialogue {
    language: Language,
    keyboard: StdinLock<'static>,
    screen: StdoutLock<'static>,
}

impl Dialogue {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            keyboard: io::stdin().lock(),
            screen: io::stdout().lock(),
        }
    }

    pub fn print(&mut self, text: &str) -> Outcome {
        self.screen.write_all(text.as_bytes())?;
        Ok(self.screen.flush()?)
    }

    pub fn say(&mut self, words: &Message) -> Outcome {
        self.print(&(self.language.words(words) + "\n"))
    }

    /// Asks until `take` accepts the answer, and says each time what was wrong with it.
    pub fn ask<T>(
        &mut self,
        prompt: &Message,
        take: &mut dyn FnMut(&str) -> Result<T>,
    ) -> Outcome<T> {
        loop {
            self.print(&self.language.words(prompt))?;
            let answer = self.answer()?;
            match take(answer.trim_start_matches('\u{feff}').trim()) {
                Ok(value) => return Ok(value),
                Err(slip) => self.print(&(self.language.error(&slip) + "\n"))?,
            }
        }
    }

    fn answer(&mut self) -> Outcome<String> {
        let mut line = Vec::new();
        let mut keyboard = self.keyboard.by_ref().take(LONGEST_ANSWER);
        keyboard
            .read_until(b'\n', &mut line)
            .map_err(input::unreadable)?;
        // Only a terminal echoes the Enter that ends the prompt's line.
        if !(self.keyboard.is_terminal() && self.screen.is_terminal() && line.ends_with(b"\n")) {
            self.print("\n")?;
        }
        match line.len() as u64 {
            0 => Err(error!("the input ended before this question was answered").into()),
            LONGEST_ANSWER => Err(error!("the answer is too long: the limit is 4 MiB").into()),
            _ => Ok(String::from_utf8_lossy(&line).into_owned()),
        }
    }
}
