//! What a person types in a field. Settings need this much without any reader.

/// The ASCII character that a Chinese keyboard's full-width one stands for.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '\u{3000}' | '\u{a0}' | '\u{2007}' | '\u{202f}' => ' ',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '−' => '-',
        '⟨' | '〈' => '<',
        '⟩' | '〉' => '>',
        _ => c,
    }
}

/// Reads a position typed as `3 4`, `3,4`, `(3, 4)` or `（３，４）`.
pub fn parse_position(text: &str) -> Option<(i64, i64)> {
    let text: String = text.chars().map(narrow).collect();
    let text = unbracket(text.trim()).trim();
    let (row, col) = text.split_once(',').or_else(|| text.split_once(char::is_whitespace))?;
    Some((row.trim().parse().ok()?, col.trim().parse().ok()?))
}

/// The text without one pair of brackets around it.
fn unbracket(text: &str) -> &str {
    match text.as_bytes() {
        [b'(', .., b')'] | [b'[', .., b']'] | [b'{', .., b'}'] => &text[1..text.len() - 1],
        _ => text,
    }
}
