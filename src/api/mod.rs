//! The library's public face: plain functions, and reports that need no knowledge of the core.

mod link;
mod links;
mod name;
mod report;

pub use link::Link;
pub use links::FoundLink;
pub use name::Name;
pub use report::{Error, Finding, Report};

use crate::chars::Counts;
use crate::charset::{self, Reading};
use crate::domain::Domain;
use crate::input::{self, Framing, Reader, Stop};
use crate::links::Links;
use crate::percent::{Decode, Encode};
use crate::repair::Repair;
use crate::run::{Missing, Progress, Run, Tables};
use crate::text::Findings;
use crate::tool::{Answer, Tool};
use crate::url::Analyze;

/// Percent-encodes one value of a URL, as JavaScript's `encodeURIComponent` does.
///
/// ```
/// assert_eq!(urlens::encode("a&b=c"), "a%26b%3Dc");
/// ```
pub fn encode(text: &str) -> String {
    Encode::default().apply(text)
}

/// Undoes one layer of percent-encoding in UTF-8. A `+` stays.
///
/// ```
/// assert_eq!(urlens::decode("1+1%3D2")?, "1+1=2");
/// assert!(urlens::decode("50%").is_err());
/// # Ok::<(), urlens::Error>(())
/// ```
///
/// # Errors
///
/// If an escape is cut off or malformed, or its bytes are not UTF-8.
pub fn decode(text: &str) -> Result<String, Error> {
    Decode::default().report(text).into_result()
}

/// Takes a link apart. It may lack its scheme, be defanged, or stand in a line of a log.
///
/// ```
/// assert_eq!(urlens::url("hxxps://한국[.]kr:8443/")?.host(), Some("xn--3e0b707e.kr"));
/// # Ok::<(), urlens::Error>(())
/// ```
///
/// # Errors
///
/// If a browser would reject it.
pub fn url(text: &str) -> Result<Link, Error> {
    Analyze::default().link(text)
}

/// Finds every link in a text, a log or a raw mail, and where each lands. Nothing is fetched.
///
/// ```
/// let found = urlens::links("1. hxxps://a[.]example/x\n2. 주소는 www.example.com입니다");
/// assert_eq!((found[1].line(), found[1].destination()), (2, Some("https://www.example.com/")));
/// ```
pub fn links(text: &str) -> Vec<FoundLink> {
    Links::default().find(text)
}

/// Converts one domain name, or the one in a URL or an e-mail address, and checks it for look-alikes.
///
/// ```
/// assert_eq!(urlens::domain("Bücher.example")?.ascii(), "xn--bcher-kva.example");
/// # Ok::<(), urlens::Error>(())
/// ```
///
/// # Errors
///
/// If the text is not one valid name.
pub fn domain(text: &str) -> Result<Name, Error> {
    Domain::default().name(text)
}

/// Gets garbled or escaped text back. Sound text stays, and U+FFFD stands for what is lost.
///
/// ```
/// assert_eq!(urlens::repair("CafÃ© \\uD55C"), "Café 한");
/// ```
pub fn repair(text: &str) -> String {
    let mut output = String::new();
    always(Repair::default().convert(&mut embedded_run(), text, &mut output, &mut Findings::keeping(0)));
    output
}

/// Counts a text in graphemes, code points, UTF-16 units and bytes.
///
/// ```
/// assert_eq!(urlens::chars("🦆").utf16, 2);
/// ```
pub fn chars(text: &str) -> Counts {
    Counts::of(text, &Progress::default())
}

/// The text of a file in UTF-8, UTF-16 or a legacy charset, which may be packed with gzip. Line
/// ends stay, and a byte order mark does not.
///
/// # Errors
///
/// If the file is binary, is larger than [`MAX_INPUT`](crate::MAX_INPUT), or has bytes that cannot be read.
pub fn read(bytes: &[u8]) -> Result<String, Error> {
    read_report(bytes).into_result()
}

/// What [`read`] gives, with every finding: the charsets that were detected, and any doubt about them.
///
/// ```
/// let report = urlens::read_report(b"\xC0\xCC\xB8\xA7,\xC1\xD6\xBC\xD2\xBD");
/// assert_eq!(report.readable(), "이름,주소\u{FFFD}");
/// assert_eq!(report.findings()[0].code(), "invalid-bytes");
/// ```
pub fn read_report(bytes: &[u8]) -> Report {
    let mut buffer = Vec::new();
    let input =
        Reader::open(bytes, None, Tables::embedded()).and_then(|reader| reader.whole(Framing::Bom, &mut buffer));
    let mut findings = Findings::<input::Issue>::default();
    let text = match input {
        Ok(input) => {
            input.remarks.into_iter().for_each(|remark| findings.push(remark));
            input.text.into_owned()
        }
        Err(Stop::Refused(issue)) => {
            findings.add(0..0, issue);
            String::new()
        }
        Err(stop) => unreachable!("the bytes are in memory and the tables are embedded: {stop:?}"),
    };
    findings.sort();
    let answer = if findings.has_error() { Answer::None } else { Answer::Right };
    let findings = report::Worded::new(&text, &findings);
    Report::new(answer, text, findings)
}

/// What some bytes say in each legacy charset that they are valid in, the likeliest first.
///
/// ```
/// let best = &urlens::readings(b"\x83\x65\x83\x58\x83\x67")[0];
/// assert_eq!((best.charset.name(), best.text.as_str()), ("Shift_JIS", "テスト"));
/// ```
pub fn readings(bytes: &[u8]) -> Vec<Reading> {
    charset::rank(always(Tables::embedded().model()), bytes)
}

fn embedded_run() -> Run {
    Run::new(Tables::embedded())
}

/// With the embedded tables, no run can miss one.
fn always<T>(result: Result<T, Missing>) -> T {
    result.expect("every table is embedded")
}
