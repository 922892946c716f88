//! Tells a table from other text. In a table a comma ends a link, and elsewhere it may be part of one.

/// So many lines are compared.
const SAMPLE: usize = 8;

/// What parts the cells, if each of the first lines has as many of them as the first.
pub(super) fn delimiter(text: &str) -> Option<char> {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    let (first, rest) = lines.split_first().filter(|(_, rest)| !rest.is_empty())?;
    [',', ';', '|'].into_iter().find(|&delimiter| {
        let cells = count(first, delimiter);
        let agreeing = rest.iter().filter(|line| count(line, delimiter) == cells).count();
        if is_heading(first, delimiter) {
            // A row may be damaged, or have a comma of its own.
            cells > 0 && 2 * agreeing >= rest.len()
        } else {
            cells > 0 && agreeing == rest.len() && lines.iter().any(|line| starts_with_a_cell(line, delimiter))
        }
    })
}

/// How often the delimiter stands outside quotes.
fn count(line: &str, delimiter: char) -> usize {
    line.split('"').step_by(2).map(|unquoted| unquoted.matches(delimiter).count()).sum()
}

fn is_heading(line: &str, delimiter: char) -> bool {
    let is_name = |name: &str| !name.contains(['/', '.']) && !name.starts_with(' ') && name.split(' ').count() <= 4;
    line.split(delimiter).all(is_name) && !line.trim_end().ends_with(delimiter)
}

/// Whether the first delimiter plainly ends a cell. It does not in a sentence, in a query, or in a
/// path such as `/@37.5,127.0` or `/w_3,h_2/a.png`.
fn starts_with_a_cell(line: &str, delimiter: char) -> bool {
    let Some((cell, rest)) = line.split_once(delimiter) else { return false };
    let next = rest.split([delimiter, '/', ' ']).next().unwrap_or_default();
    let is_between_numbers = cell.ends_with(|c: char| c.is_ascii_digit()) && next.parse::<f64>().is_ok();
    let is_in_a_path = is_between_numbers || (rest[next.len()..].starts_with('/') && !next.ends_with(':'));
    let is_in_a_sentence = cell.contains([' ', '\t']) || rest.is_empty() || rest.starts_with(' ');
    !(is_in_a_sentence || cell.contains('?') || (cell.contains('/') && is_in_a_path))
}
