//! A board typed at the keyboard. After a slip, only the last question is asked again.

use super::dialogue::Dialogue;
use crate::cli::Outcome;
use vida::formats::{self, Format, ReadOptions};
use vida::{Bitmap, Cells, Options, Result, Size, error, message, refuse};

pub fn board(dialogue: &mut Dialogue, options: &Options) -> Outcome<Bitmap> {
    let size = match options.size {
        Some(size) => size,
        None => ask_size(dialogue)?,
    };
    options.settings.or_defaults(Some(size)).check(Some(size))?;
    let mut board = Bitmap::new(size)?;
    let prompt =
        message!("Type the cells as rows of 0 and 1 (r), or as pairs of row and column (p)? ");
    let by_rows = dialogue.ask(&prompt, &mut |answer| match &*answer.to_lowercase() {
        "1" | "r" | "row" | "rows" | "f" | "fila" | "filas" | "files" => Ok(true),
        "2" | "p" | "pair" | "pairs" | "pares" | "parejas" | "parells" | "parelles" => Ok(false),
        _ => refuse!("Type r for rows, or p for pairs."),
    })?;
    if by_rows {
        ask_rows(dialogue, &mut board)?;
    } else {
        ask_pairs(dialogue, &mut board)?;
    }
    Ok(board)
}

/// The whole numbers of an answer, if it has nothing else.
fn numbers(answer: &str) -> Option<Vec<i64>> {
    let fields = answer.split(|c: char| c.is_whitespace() || ",;xX×()[]".contains(c));
    fields
        .filter(|field| !field.is_empty())
        .map(|field| field.parse().ok())
        .collect()
}

fn ask_size(dialogue: &mut Dialogue) -> Outcome<Size> {
    let prompt = message!("Board size (rows and columns): ");
    let (size, is_whole) =
        dialogue.ask(&prompt, &mut |answer| match numbers(answer).as_deref() {
            Some(&[rows @ (1..), cols @ (1..)]) => Ok((Size::new(rows as u64, cols as u64)?, true)),
            Some(&[rows @ (1..)]) => Ok((Size::new(rows as u64, 1)?, false)),
            _ => refuse!("Type two whole numbers from 1 up, such as 5 8."),
        })?;
    if is_whole {
        return Ok(size);
    }
    dialogue.ask(
        &message!("Number of columns: "),
        &mut |answer| match answer.parse() {
            Ok(cols @ 1..) => Size::new(size.rows() as u64, cols),
            _ => refuse!("Type a whole number from 1 up, such as 8."),
        },
    )
}

fn ask_rows(dialogue: &mut Dialogue, board: &mut Bitmap) -> Outcome {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    for row in 0..rows {
        let prompt = message!("Row {row} of {rows}: ", row = row + 1, rows);
        let cells = dialogue.ask(&prompt, &mut |answer| one_row(answer, cols))?;
        (0..cols).for_each(|col| board.set(row, col, cells.get(0, col)));
    }
    Ok(())
}

fn one_row(answer: &str, cols: usize) -> Result<Bitmap> {
    let read_as = |format| {
        let options = ReadOptions {
            from: Some(format),
            ..ReadOptions::default()
        };
        match formats::read(answer.as_bytes(), &options)
            .ok()?
            .pattern
            .cells
        {
            Cells::Board(row) if row.size().rows() == 1 => Some(row),
            _ => None,
        }
    };
    let row = (read_as(Format::Matrix).or_else(|| read_as(Format::Grid)))
        .ok_or_else(|| error!("Type a 0 or a 1 for each of the {cols} columns.", cols))?;
    match row.size().cols() {
        found if found == cols => Ok(row),
        found => refuse!(
            "The board has {cols} columns, but that row has {found}.",
            cols,
            found
        ),
    }
}

fn ask_pairs(dialogue: &mut Dialogue, board: &mut Bitmap) -> Outcome {
    dialogue.say(&message!(
        "Type the row and the column of each live cell, counting from 0. An empty line ends the list."
    ))?;
    let size = board.size();
    loop {
        let cells = dialogue.ask(&message!("Live cell: "), &mut |answer| pairs(answer, size))?;
        if cells.is_empty() {
            return Ok(());
        }
        cells
            .into_iter()
            .for_each(|(row, col)| board.set(row, col, true));
    }
}

/// The cells on one line; none at the end of the list, which C programs often mark with -1.
fn pairs(answer: &str, size: Size) -> Result<Vec<(usize, usize)>> {
    let locate = |pair: &[i64]| {
        size.locate(pair[0], pair[1]).map_err(|_| {
            error!(
                "The position {row} {col} is outside the board: rows go from 0 to {last_row}, and columns from 0 to {last_col}.",
                row = pair[0],
                col = pair[1],
                last_row = size.rows() - 1,
                last_col = size.cols() - 1
            )
        })
    };
    match numbers(answer).as_deref() {
        Some([-1] | [-1, -1]) => Ok(Vec::new()),
        Some(numbers) if numbers.len() % 2 == 0 && numbers.is_empty() == answer.is_empty() => {
            numbers.chunks(2).map(locate).collect()
        }
        _ => refuse!("Type a row and a column, such as 2 3, or an empty line to end."),
    }
}
