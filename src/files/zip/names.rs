//! Works out what each entry should be called.
//!
//! The unit is a part of a path, not a whole name. Each different part is one line for the reader and then
//! for Repair, so all of them are evidence for each, and a folder gets the same name in every entry.

use rustc_hash::FxHashMap;
use yore::code_pages::CP437;

use super::Archive;
use super::archive::Entry;
use crate::charset::Charset;
use crate::input::{self, Remark};
use crate::repair::{self, Details, Issue, Repair, Verdict};
use crate::run::{Missing, Run};
use crate::text::{Findings, Severity, Span, lines};
use crate::tool::{Answer, Report, Request};

/// What parts a path. No charset has these as the second byte of a character, as some have the backslash.
/// A name may hold a line end: macOS calls a folder's icon `Icon\r`.
const SEPARATORS: [u8; 3] = *b"/\r\n";

pub struct Name {
    /// As a system shows it that follows the format to the letter.
    pub shown: String,
    pub new: String,
    pub fault: Option<Fault>,
    /// The entry's comment, which has to be UTF-8 when the name is.
    pub(super) comment: String,
}

/// Why a name is shown wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It is not marked as UTF-8, so each system reads it in its own legacy charset.
    Unmarked,
    /// Its letters were taken apart, as macOS does.
    Decomposed,
    /// It was garbled before it was zipped.
    Garbled,
}

pub struct Names {
    /// In the order of the archive.
    pub all: Vec<Name>,
    /// The charsets other than UTF-8 that names were read in.
    pub charsets: Vec<Charset>,
    /// The new names, a line each.
    pub list: String,
    /// Each spans a line of the list.
    pub findings: Findings<Issue>,
}

impl Names {
    /// `from` is the charset of the names that are not marked as UTF-8.
    pub fn judge(tool: &Repair, from: Option<Charset>, run: &mut Run, archive: &Archive) -> Result<Self, Missing> {
        let mut parts = Parts::default();
        for (index, entry) in archive.entries.iter().enumerate() {
            for path in [name_of(entry), comment_of(entry)] {
                parts.add(path, index);
            }
        }
        let mut found = Vec::new();
        let charsets = parts.read(from, run, &mut found)?;
        parts.repair(tool, run, &mut found)?;

        let all: Vec<Name> = archive.entries.iter().map(|entry| parts.name(entry)).collect();
        found.extend(collisions(&archive.entries, &all));
        let list: String = all.iter().map(|name| name.new.replace('\r', "%0D").replace('\n', "%0A") + "\n").collect();
        let lines: Vec<Span> = lines::spans(&list).collect();
        let mut findings = Findings::default();
        found.into_iter().for_each(|(entry, issue)| findings.add(lines[entry].clone(), issue));
        findings.sort();
        Ok(Self { all, charsets, list, findings })
    }

    pub fn changed(&self) -> usize {
        self.all.iter().filter(|name| name.fault.is_some()).count()
    }

    pub fn is_doubtful(&self) -> bool {
        self.findings.worst() > Some(Severity::Note)
    }

    /// The list as Repair's answer, which its findings point into.
    pub fn into_report(self) -> Report<Repair> {
        let answer = if self.findings.has_error() { Answer::None } else { Answer::Right };
        let verdict = match self.changed() {
            _ if self.is_doubtful() => Verdict::NotSure,
            0 => Verdict::Unchanged,
            _ => Verdict::Repaired,
        };
        Report { answer, text: self.list, findings: self.findings, details: Details { verdict, ..Details::default() } }
    }
}

/// A name, a comment or a part of one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Path<'a> {
    bytes: &'a [u8],
    /// Whether the archive says that it is UTF-8, and it is.
    is_utf8: bool,
}

impl<'a> Path<'a> {
    fn of(bytes: &'a [u8], entry: &Entry) -> Self {
        Self { bytes, is_utf8: bytes.is_ascii() || (entry.has_utf8_flag && str::from_utf8(bytes).is_ok()) }
    }

    /// Each part, with the separator after it.
    fn parts(self) -> impl Iterator<Item = (Self, Option<u8>)> {
        self.bytes.split_inclusive(|byte| SEPARATORS.contains(byte)).map(move |part| {
            let separator = part.last().copied().filter(|last| SEPARATORS.contains(last));
            let bytes = &part[..part.len() - usize::from(separator.is_some())];
            (Self { bytes, is_utf8: self.is_utf8 || bytes.is_ascii() }, separator)
        })
    }
}

fn name_of(entry: &Entry) -> Path<'_> {
    match &entry.unicode_name {
        Some(name) => Path { bytes: name.as_bytes(), is_utf8: true },
        None => Path::of(&entry.name, entry),
    }
}

fn comment_of(entry: &Entry) -> Path<'_> {
    Path::of(&entry.comment, entry)
}

/// An issue, with the index of the first entry that it is about.
type Found = Vec<(usize, Issue)>;

/// The different parts of all paths.
#[derive(Default)]
struct Parts<'a> {
    all: Vec<Part<'a>>,
    indexes: FxHashMap<Path<'a>, usize>,
}

struct Part<'a> {
    raw: Path<'a>,
    first_entry: usize,
    read: String,
    repaired: String,
}

impl<'a> Parts<'a> {
    fn add(&mut self, path: Path<'a>, first_entry: usize) {
        for (raw, _) in path.parts() {
            self.indexes.entry(raw).or_insert_with(|| {
                let read = String::from_utf8_lossy(raw.bytes).into_owned();
                self.all.push(Part { raw, first_entry, read, repaired: String::new() });
                self.all.len() - 1
            });
        }
    }

    /// Reads the parts that are not known to be UTF-8, and gives their charsets.
    fn read(&mut self, from: Option<Charset>, run: &Run, found: &mut Found) -> Result<Vec<Charset>, Missing> {
        let mut legacy: Vec<&mut Part> = self.all.iter_mut().filter(|part| !part.raw.is_utf8).collect();
        let bytes = legacy.iter().map(|part| part.raw.bytes).collect::<Vec<_>>().join(&b'\n');
        let input = input::read_names(&bytes, from, run.tables)?;
        for (part, line) in legacy.iter_mut().zip(input.text.split('\n')) {
            part.read = line.into();
        }

        let mut charsets = Vec::from_iter(from.filter(|_| !legacy.is_empty()));
        let starts = line_starts(&input.text);
        for Remark { span, kind, .. } in input.remarks {
            if let input::Issue::ReadAs { charset } = kind {
                charsets.push(charset);
            }
            found.push((legacy[line_of(&starts, span.start)].first_entry, kind.into()));
        }
        charsets.retain(|&charset| charset != Charset::UTF_8);
        Ok(charsets)
    }

    fn repair(&mut self, tool: &Repair, run: &mut Run, found: &mut Found) -> Result<(), Missing> {
        // macOS takes the letters of a garbled name apart too, so they are put together first.
        let composed: Vec<String> = self.all.iter().map(|part| repair::composed(&part.read)).collect();
        let text = composed.join("\n");
        let mut output = String::new();
        let mut findings = Findings::default();
        Request::new(&tool.to(None), &text).convert(run, &mut output, &mut findings)?;

        // Repair keeps the lines apart unless it takes two for one folded header.
        let lines_match = output.matches('\n').count() == text.matches('\n').count();
        let repaired = if lines_match { &output } else { &text }.split('\n');
        for ((part, composed), repaired) in self.all.iter_mut().zip(composed).zip(repaired) {
            part.repaired = if stays_in_place(&composed, repaired) { repair::composed(repaired) } else { composed };
        }
        let starts = line_starts(&text);
        for finding in findings.kept().iter().filter(|finding| finding.severity > Severity::Note) {
            found.push((self.all[line_of(&starts, finding.span.start)].first_entry, finding.kind.clone()));
        }
        Ok(())
    }

    /// A path, put together from one form of its parts.
    fn join(&self, path: Path, form: for<'p> fn(&'p Part) -> &'p str) -> String {
        let mut text = String::new();
        for (raw, separator) in path.parts() {
            text.push_str(form(&self.all[self.indexes[&raw]]));
            text.extend(separator.map(char::from));
        }
        text
    }

    fn name(&self, entry: &Entry) -> Name {
        let read = self.join(name_of(entry), |part| &part.read);
        let new = self.join(name_of(entry), |part| &part.repaired);
        let is_marked = Path::of(&entry.name, entry).is_utf8 && entry.name == read.as_bytes();
        let fault = if new != repair::composed(&read) {
            Some(Fault::Garbled)
        } else if new != read {
            Some(Fault::Decomposed)
        } else {
            (!is_marked).then_some(Fault::Unmarked)
        };
        let shown = if entry.has_utf8_flag { String::from_utf8_lossy(&entry.name) } else { CP437.decode(&entry.name) };
        let comment = self.join(comment_of(entry), |part| &part.read);
        Name { shown: repair::spelled_out(&shown), new, fault, comment }
    }
}

/// Whether a repaired part leads to the same folder as before. `%2F` or `%2E%2E` could lead out of it.
fn stays_in_place(before: &str, after: &str) -> bool {
    let marks = |text: &str| text.matches(['/', '\\', ':']).count();
    before == after || (marks(after) <= marks(before) && !after.split('\\').any(|part| matches!(part, "" | "." | "..")))
}

/// The files that had different names and would get the same. Two folders may become one: that overwrites nothing.
fn collisions(entries: &[Entry], names: &[Name]) -> Found {
    let mut first_called: FxHashMap<&str, usize> = FxHashMap::default();
    let mut found = Vec::new();
    for (index, name) in names.iter().enumerate().filter(|(_, name)| !name.new.ends_with('/')) {
        let first = *first_called.entry(&name.new).or_insert(index);
        if name_of(&entries[first]) != name_of(&entries[index]) {
            found.push((index, Issue::NamesCollide { name: name.new.clone(), other_entry: first + 1 }));
        }
    }
    found
}

fn line_starts(text: &str) -> Vec<usize> {
    text.match_indices('\n').map(|(end, _)| end + 1).collect()
}

fn line_of(later_starts: &[usize], offset: usize) -> usize {
    later_starts.partition_point(|&start| start <= offset)
}
