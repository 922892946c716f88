//! Sends results to their destination and messages to stderr. A note that repeats is said once.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::destination::Destination;
use super::printout::{Note, Printout, message};
use crate::i18n::{Describe, Lang, cli};
use crate::text::{Kind, Severity};

/// So many different notes of one code are said, such as those that name different charsets.
const MOST_VARIANTS: usize = 10;

pub struct Printer<K> {
    destination: Destination,
    lang: Lang,
    notes: Vec<NotesOfCode<K>>,
    has_error: bool,
}

struct NotesOfCode<K> {
    code: &'static str,
    said: Vec<K>,
    left_out: usize,
}

impl<K: Kind + Describe> Printer<K> {
    pub fn new(destination: Destination, lang: Lang) -> Self {
        Self { destination, lang, notes: Vec::new(), has_error: false }
    }

    /// Prints a printout, and empties it.
    pub fn print(&mut self, printout: &mut Printout<K>) -> io::Result<()> {
        self.destination.write(&printout.results)?;
        self.has_error |= printout.has_error;

        let mut copied = 0;
        for Note { after, place, kind } in &printout.notes {
            if self.is_new(kind) {
                let note = message(self.lang, Severity::Note, kind.code(), &kind.describe(self.lang));
                tell(&printout.messages[copied..*after]);
                tell(&format!("{}:{}: {note}\n", place.line, place.column));
                copied = *after;
            }
        }
        tell(&printout.messages[copied..]);
        printout.clear();
        Ok(())
    }

    /// Whether a note is to be said. If not, it is counted.
    fn is_new(&mut self, kind: &K) -> bool {
        let code = kind.code();
        let Some(known) = self.notes.iter_mut().find(|known| known.code == code) else {
            self.notes.push(NotesOfCode { code, said: vec![kind.clone()], left_out: 0 });
            return true;
        };
        let is_new = known.said.len() < MOST_VARIANTS && !known.said.contains(kind);
        if is_new {
            known.said.push(kind.clone());
        } else {
            known.left_out += 1;
        }
        is_new
    }

    /// Says how many notes were left out, and gives the destination back with whether any finding was an error.
    pub fn finish(self) -> (Destination, bool) {
        let mut counts = String::new();
        for NotesOfCode { code, left_out, .. } in self.notes.iter().filter(|notes| notes.left_out > 0) {
            let sentence = cli::notes_left_out(self.lang, *left_out);
            _ = writeln!(counts, "{}", message(self.lang, Severity::Note, code, &sentence));
        }
        tell(&counts);
        (self.destination, self.has_error)
    }
}

/// Results must not be lost because nobody reads the findings, so a failure here is ignored.
pub fn tell(messages: &str) {
    _ = io::stderr().write_all(messages.as_bytes());
}
