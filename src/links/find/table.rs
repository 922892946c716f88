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
        // A row may be damaged, or have a comma of its own.
        let is_regular = if is_heading(first, delimiter) { 2 * agreeing >= rest.len() } else { agreeing == rest.len() };
        cells > 0 && is_regular && !is_no_delimiter(first, delimiter)
    })
}

/// How often the delimiter stands outside quotes.
fn count(line: &str, delimiter: char) -> usize {
    line.split('"').step_by(2).map(|unquoted| unquoted.matches(delimiter).count()).sum()
}

fn is_heading(line: &str, delimiter: char) -> bool {
    line.split(delimiter).all(|name| !name.contains(['/', '.']) && name.split(' ').count() <= 4)
}

/// Whether the first delimiter is no sign of a table: it is in a sentence, or between the numbers of
/// `https://maps.example/@37.5,127.0`.
fn is_no_delimiter(line: &str, delimiter: char) -> bool {
    let Some((before, after)) = line.split_once(delimiter) else { return false };
    let next = after.split([delimiter, '/', '&', ' ']).next().unwrap_or_default();
    let is_between_numbers = before.ends_with(|c: char| c.is_ascii_digit()) && next.parse::<f64>().is_ok();
    let goes_on = is_between_numbers || after[next.len()..].starts_with(['/', '&']) && !next.ends_with(':');
    (after.starts_with(' ') && delimiter != '|') || (before.contains("//") && goes_on)
}
