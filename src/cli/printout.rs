//! The results and messages of one text or one block of lines, gathered until it is their turn.

use std::fmt::Write;

use super::terminal;
use crate::i18n::{Describe, Lang, common};
use crate::text::{Finding, Findings, Kind, Place, Severity};

pub struct Printout<K> {
    /// What goes to the output. Tools write their results straight into it.
    pub results: String,
    /// The lines for stderr, but for the notes.
    pub messages: String,
    /// These are worded only if they turn out not to have been said before.
    pub notes: Vec<Note<K>>,
    pub has_error: bool,
    lang: Lang,
    /// A log tends to give one finding again and again, and wording it takes longer than converting its line.
    last_worded: Option<(Severity, K, String)>,
}

pub struct Note<K> {
    /// How many bytes of the messages come before it.
    pub after: usize,
    pub place: Place,
    pub kind: K,
}

impl<K: Kind + Describe> Printout<K> {
    pub fn new(lang: Lang) -> Self {
        Self {
            results: String::new(),
            messages: String::new(),
            notes: Vec::new(),
            has_error: false,
            lang,
            last_worded: None,
        }
    }

    pub fn clear(&mut self) {
        self.results.clear();
        self.messages.clear();
        self.notes.clear();
        self.has_error = false;
    }

    /// Adds the findings of one text, which starts on line `first_line` of the input.
    pub fn add_findings(&mut self, findings: &Findings<K>, text: &str, first_line: usize) {
        for (finding, place) in placed(findings, text, first_line) {
            self.add(finding, place);
        }
        let listed = findings.kept().len();
        if findings.total() > listed {
            _ = writeln!(self.messages, "{}", common::findings_listed(self.lang, listed, findings.total()));
        }
    }

    /// Adds what [`add_findings`](Self::add_findings) would for each of these lines in turn.
    pub fn add_findings_by_line(&mut self, findings: &Findings<K>, lines: &str, first_line: usize) {
        let mut placed: Vec<_> = placed(findings, lines, first_line).collect();
        placed.sort_by_key(|(_, place)| place.line);
        for (finding, place) in placed {
            self.add(finding, place);
        }
    }

    pub fn add(&mut self, Finding { severity, kind, .. }: &Finding<K>, place: Place) {
        self.has_error |= *severity == Severity::Error;
        if *severity == Severity::Note {
            self.notes.push(Note { after: self.messages.len(), place, kind: kind.clone() });
            return;
        }
        self.last_worded.take_if(|(last_severity, last_kind, _)| last_severity != severity || last_kind != kind);
        let word = || (*severity, kind.clone(), message(self.lang, *severity, kind.code(), &kind.describe(self.lang)));
        let (_, _, words) = self.last_worded.get_or_insert_with(word);
        _ = writeln!(self.messages, "{}:{}: {words}", place.line, place.column);
    }
}

/// `SEVERITY[CODE]: SENTENCE`.
pub fn message(lang: Lang, severity: Severity, code: &str, sentence: &str) -> String {
    format!("{}[{code}]: {}", severity.describe(lang), terminal::escape_line(sentence))
}

/// Each finding of a text with its place in the input, in which the text starts on line `first_line`.
pub fn placed<'a, K: Kind>(
    findings: &'a Findings<K>,
    text: &str,
    first_line: usize,
) -> impl Iterator<Item = (&'a Finding<K>, Place)> + use<'a, K> {
    let places = findings.places(text).into_iter();
    findings.kept().iter().zip(places.map(move |place| Place { line: place.line + first_line - 1, ..place }))
}
