//! Gets broken text back, and names what broke it.

mod details;
mod escapes;
mod file;
mod glyph;
mod hangul;
mod issue;
mod job;
mod line;
mod loss;
mod mojibake;
mod parameters;
mod step;

pub use details::{Candidate, Details, Guess, History, Stage, Stretch};
pub use issue::{Issue, Loss};
use job::Job;
pub use mojibake::Codepage;
pub use step::{Chain, Step, Syntax};

use crate::finding::Findings;
use crate::report::{Answer, Tool};

/// Undoes wrong charsets and escapes, and composes Hangul. Sound text stays byte for byte, and
/// U+FFFD stands for each character that is lost.
///
/// ```
/// use urlens::repair::Repair;
/// use urlens::report::Request;
///
/// let report = Request::new(&Repair::default(), "조회 완료: ¾È³çÇÏ¼¼¿ä").run();
/// assert_eq!(report.output(), Some("조회 완료: 안녕하세요"));
///
/// let guessing = Repair { guess: true, ..Repair::default() };
/// assert_eq!(Request::new(&guessing, "?덈뀞?섏꽭??").run().output(), Some("안녕하세요"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Repair {
    /// Writes the likeliest character for each lost one, where there is one.
    pub guess: bool,
    /// Also undoes `%26`, `\u0022` and `&lt;`, which may mean something to the data around them.
    pub all_escapes: bool,
    /// Joins `ㅎㅏㄴㄱㅡㄹ` into `한글`.
    pub join_jamo: bool,
    /// Turns `®ion=` back into `&region=`.
    pub restore_parameters: bool,
}

impl Tool for Repair {
    type Details = Details;

    fn convert(&self, input: &str, output: &mut String, findings: &mut Findings) -> Answer {
        Job::new(self, output, findings, None).run(input);
        Answer::Right
    }

    fn inspect(&self, input: &str, output: &mut String, findings: &mut Findings) -> (Answer, Details) {
        let mut details = Details::default();
        Job::new(self, output, findings, Some(&mut details)).run(input);
        (Answer::Right, details)
    }

    fn read_legacy(&self, bytes: &[u8], around: &[u8], findings: &mut Findings) -> Option<String> {
        Some(file::read(bytes, around, findings))
    }
}
