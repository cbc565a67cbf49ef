//! The characters with which people draw cells.

/// Whether `symbol` draws a live cell or a dead one, if it draws either. Space is not here.
pub(crate) fn state(symbol: char) -> Option<bool> {
    match symbol {
        'B' | 'b' | 'O' | 'o' | 'X' | 'x' | '#' | '*' | '@' | '+' | '█' | '▓' | '■' | '●' => {
            Some(true)
        }
        '.' | '-' | '_' | '·' | '░' | '□' | '○' => Some(false),
        _ => None,
    }
}
