//! Takes a maze's rows out of the code or the numbering around them.

use super::header::numbers;
use super::titles::has_word;
use crate::formats::literal::{Code, inside, opens_literal, strings, unquote};
use crate::formats::text::{Line, Rewritten, fields, is_number, is_separator, sample};
use crate::message::Result;

/// The rows of an array or of a program's strings, with the lines of numbers around them.
pub fn from_code(lines: &[Line]) -> Result<Option<Rewritten>> {
    let is_quoted = |line: &Line| line.text.contains(['"', '\'']);
    // Brackets can be walls as well, so an array must hold digits, strings or commas.
    let has_items = |line: &Line| {
        is_quoted(line) || line.text.contains(['0', '1', ',']) || line.text.contains("False")
    };
    let has_array =
        lines.iter().any(|line| opens_literal(line.text)) && lines.iter().any(has_items);
    if !has_array && !lines.iter().any(is_quoted) {
        return Ok(None);
    }
    let code = Code::new(lines);
    let literal = code.literal(false).filter(|_| has_array);
    let in_literal = literal.map(|literal| string_rows(&code, literal.inner));
    let spelled = string_rows(&code, &code.text);
    let rows = match (literal, in_literal) {
        (Some(literal), Some(rows))
            if !rows.is_empty() && (rows.len() > 1 || spelled.len() < 2) =>
        {
            code.check_closed(&literal).map(|()| rows)?
        }
        (Some(literal), _) if literal.is_nested || spelled.len() < 2 => {
            code.table(&literal, &row_of)?
        }
        _ => spelled,
    };
    let (Some(&(top, _)), Some(&(bottom, _))) = (rows.first(), rows.last()) else {
        return Ok(None);
    };
    let outside = || lines.iter().filter(|line| !(top..=bottom).contains(&line.number));
    let is_header = |line: &&Line| numbers(line.text).is_some();
    // `[1]` or `"Maze"` above a drawing is its title.
    let is_drawn =
        |line: &&Line| !has_word(line.text) && !line.text.contains(|c| "[]{}()=".contains(c));
    if outside().filter(is_drawn).count() >= 2
        && (rows.len() < 2 || outside().filter(is_drawn).any(|line| !is_header(&line)))
    {
        return Ok(None);
    }
    let (above, below): (Rewritten, _) = outside()
        .filter(is_header)
        .map(|line| (line.number, line.text.into()))
        .partition(|line| line.0 < top);
    Ok(Some([above, rows, below].concat()))
}

/// The strings that are whole rows, unless most strings are single cells.
fn string_rows(code: &Code, text: &str) -> Rewritten {
    let (mut rows, mut cells) = (Vec::new(), 0);
    for (string, _) in strings(text).filter(|(_, after)| !after.starts_with(':')) {
        let is_cell = string.chars().filter(|&c| c != '\u{fe0f}').nth(1).is_none();
        cells += usize::from(is_cell || (is_number(string) && string.contains(['.', '-'])));
        let parts = string.split("\\n").filter(|row| !is_cell && !row.is_empty());
        rows.extend(parts.map(|row| (code.line(string), row.to_owned())));
    }
    // A sheet of words repeats a few of them, several to a line.
    let is_sheet = rows.len() > 3
        && rows[0].0 == rows[1].0
        && sample(&rows)
            .iter()
            .all(|row| has_word(&row.1) && row.1.chars().all(|c| c.is_ascii_lowercase()));
    if cells >= rows.len() || is_sheet { Vec::new() } else { rows }
}

/// Characters side by side, as in a drawing; anything else with tabs between.
fn row_of(items: &[&str]) -> String {
    let cells: Vec<_> = items.iter().map(|item| unquote(inside(item).unwrap_or(item))).collect();
    let is_character = |cell: &&str| cell.chars().count() == 1 && !is_number(cell);
    cells.join(if cells.iter().all(is_character) { "" } else { "\t" })
}

/// The rows without the numbers that pandas or a printing loop put beside and above them.
pub fn without_rulers<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let counts_up = |labels: &mut dyn Iterator<Item = &str>| {
        let mut labels = labels.map(|label| label.parse::<usize>().ok()).peekable();
        let first = labels.peek().copied().flatten().filter(|&first| first < 2);
        first.is_some_and(|first| (first..).zip(labels).all(|(next, label)| label == Some(next)))
    };
    let cut = |line: &Line<'a>| {
        let text = line.text.trim_start().trim_start_matches("Row ").trim_start_matches("row ");
        let (label, rest) = text.split_once(|c| is_separator(c) || c == ':' || c == '|')?;
        Some((unquote(label), Line { text: rest, ..*line }))
    };
    let top = lines.first()?.text;
    let has_top = counts_up(&mut fields(top)) && top.starts_with(|c| is_separator(c) || c == '"');
    let rows: Vec<_> = lines[usize::from(has_top)..].iter().map(cut).collect::<Option<_>>()?;
    // With two numbers to a line, or fewer than three lines, this may be data.
    let is_wide = rows.len() + usize::from(has_top) > 2 && rows[0].1.text.trim().len() > 2;
    let is_numbered = is_wide && counts_up(&mut rows.iter().map(|row| row.0));
    is_numbered.then(|| rows.into_iter().map(|row| row.1).collect())
}
