//! Character grids spelled out as strings in a program, or as the cells of a spreadsheet.

use crate::formats::text::Line;

/// What is between the quotes: `#S` for `"#S"` and for `'#', 'S'`.
pub fn from_strings(row: &str) -> String {
    let quote = row.chars().next().unwrap_or('"');
    row.split(quote).skip(1).step_by(2).collect()
}

/// The rows of a sheet that has at most one character in each cell. An empty cell is floor.
pub fn from_sheet(lines: &[Line]) -> Option<Vec<String>> {
    let first = lines.first()?.text;
    let separator = [',', ';', '\t'].into_iter().find(|&separator| first.contains(separator))?;
    let cell = |cell: &str| {
        let mut characters = cell.trim().trim_matches('"').chars();
        Some(characters.next().unwrap_or(' ')).filter(|_| characters.next().is_none())
    };
    lines.iter().map(|line| line.text.split(separator).map(cell).collect()).collect()
}

/// `lines` with other text.
pub fn retyped<'a>(lines: &[Line], texts: &'a [String]) -> Vec<Line<'a>> {
    lines.iter().zip(texts).map(|(line, text)| Line { number: line.number, text }).collect()
}
