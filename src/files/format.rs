//! Tells a table from other text, since a spreadsheet has needs of its own.

/// So many lines of a text are compared to see whether it is a table.
const SAMPLE_LINES: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Table { separator: u8 },
    Text,
}

impl Format {
    /// The extension decides, unless there is none or it is `txt`, which tables have too.
    pub fn of(extension: Option<&str>, text: &str) -> Self {
        let separator = match extension.map(str::to_ascii_lowercase).as_deref() {
            Some("csv") => separator_of(text).or(Some(b',')),
            Some("tsv" | "tab") => Some(b'\t'),
            Some("txt") | None => separator_of(text).filter(|_| text.trim().contains('\n')),
            Some(_) => None,
        };
        separator.map_or(Self::Text, |separator| Self::Table { separator })
    }

    /// The extension to save under: the file's own, except that Excel takes every `.csv` to have commas.
    pub fn extension(self, own: Option<&str>) -> &str {
        let has_tabs = self == Self::Table { separator: b'\t' };
        match own {
            Some(own) if !(has_tabs && own.eq_ignore_ascii_case("csv")) => own,
            _ if has_tabs => "tsv",
            _ if self == Self::Text => "txt",
            _ => "csv",
        }
    }
}

/// A file's name without its extension, and that extension. A `.gz` is dropped, since the text was unpacked.
pub fn split_name(name: &str) -> (&str, Option<&str>) {
    let name = name.strip_suffix(".gz").unwrap_or(name);
    match name.rsplit_once('.') {
        Some((stem, extension)) if !stem.is_empty() && !extension.is_empty() => (stem, Some(extension)),
        _ => (name, None),
    }
}

/// The separator that each of the first rows has equally often.
fn separator_of(text: &str) -> Option<u8> {
    [b'\t', b',', b';'].into_iter().find(|&separator| {
        let counts = separators_in_rows(text, separator);
        counts.first().is_some_and(|&first| first > 0 && counts.iter().all(|&count| count == first))
    })
}

/// How often each of the first rows that are not blank has the separator outside quotes.
fn separators_in_rows(text: &str, separator: u8) -> Vec<usize> {
    let mut counts = Vec::new();
    let mut count = 0;
    let mut is_quoted = false;
    for line in text.lines().filter(|line| !line.is_empty()).take(SAMPLE_LINES) {
        for byte in line.bytes() {
            is_quoted ^= byte == b'"';
            count += usize::from(byte == separator && !is_quoted);
        }
        if !is_quoted {
            counts.push(std::mem::take(&mut count));
        }
    }
    counts
}
