//! Converts URLs, domain names and broken text, and says what is wrong with them.
//!
//! ```
//! assert_eq!(urlens::encode("안녕 & bye"), "%EC%95%88%EB%85%95%20%26%20bye");
//! ```
//!
//! # Six functions
//!
//! Beside [`encode`] there are [`decode`], [`url()`], [`domain()`], [`repair()`] and [`chars()`].
//!
//! ```
//! assert_eq!(urlens::decode("caf%C3%A9")?, "café");
//! assert_eq!(urlens::repair("¾È³çÇÏ¼¼¿ä"), "안녕하세요");
//! assert_eq!(urlens::chars("👨‍👩‍👧‍👦").graphemes, 1);
//!
//! let link = urlens::url("Example.com/s?q=%B3%AF%BE%BE")?;
//! assert_eq!(link.host(), Some("example.com"));
//! assert_eq!(link.param("q").as_deref(), Some("날씨"));
//!
//! let name = urlens::domain("xn--80ak6aa92e.com")?;
//! assert_eq!(name.unicode(), "аррӏе.com");
//! assert!(name.is_lookalike());
//! # Ok::<(), urlens::Error>(())
//! ```
//!
//! # Every link of a text
//!
//! [`links()`] reads prose, logs, HTML and raw mail, and follows mail filters and redirects without fetching anything.
//!
//! ```
//! let found = urlens::links("Sign in at https://www.google.com/url?q=https://evil.example/a.");
//! assert_eq!(found[0].destination(), Some("https://evil.example/a"));
//! ```
//!
//! # Damaged input
//!
//! Nothing panics, and no part is passed off as the whole. An [`Error`] says where and why, and has
//! what could be read.
//!
//! ```
//! let error = urlens::decode("%EC%95%88%EB%85").unwrap_err();
//! assert_eq!(error.to_string(), "1:10: This UTF-8 character is cut off: its last bytes are missing.");
//! assert_eq!(error.finding().code(), "truncated-character");
//! assert_eq!(error.report().readable(), "안%EB%85");
//! ```
//!
//! # Options and findings
//!
//! Each function has a struct of options: [`Encode`], [`Decode`], [`Analyze`], [`Domain`], [`Repair`]
//! and [`Chars`]. Its `report` gives the result with every [`Finding`], warnings and notes too.
//!
//! ```
//! use urlens::{Charset, Encode, Lang, Mode};
//!
//! let report = Encode::default().mode(Mode::Form).charset(Charset::EUC_KR).report("안녕 🦆");
//! assert_eq!(report.output(), Some("%BE%C8%B3%E7+%26%23129414%3B"));
//!
//! let finding = &report.findings()[0];
//! assert_eq!((finding.code(), finding.column()), ("unmappable", 4));
//! println!("{}", finding.message(Lang::Ko));
//! ```
//!
//! # Files
//!
//! [`read`] turns a file's bytes into text, whether they are UTF-8, UTF-16, a legacy charset or gzip.
//!
//! ```
//! assert_eq!(urlens::read(b"\xC0\xCC\xB8\xA7,\xC1\xD6\xBC\xD2\r\n")?, "이름,주소\r\n");
//! # Ok::<(), urlens::Error>(())
//! ```

#![warn(missing_docs)]
// Each front uses a part of the core, so only a build with both can tell what is unused.
#![cfg_attr(not(all(feature = "cli", feature = "web")), allow(dead_code, unused_imports))]

mod api;
mod chars;
mod charset;
mod domain;
mod files;
mod i18n;
mod input;
mod links;
mod percent;
mod repair;
mod run;
mod suggest;
mod text;
mod tool;
mod url;

// The two fronts are public only so that the programs in `bin/` can start them.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "web")]
#[doc(hidden)]
pub mod web;

#[cfg(test)]
extern crate self as urlens;
#[cfg(test)]
mod tests;

pub use api::{
    Error, Finding, FoundLink, Link, Name, Report, chars, decode, domain, encode, links, read, read_report, readings,
    repair, url,
};
pub use chars::{Chars, Counts, StorageCharset};
pub use charset::{Charset, Codepage, Reading, UnknownCharset, UnknownCodepage};
pub use domain::{Domain, Form};
pub use i18n::Lang;
pub use input::MAX_INPUT;
pub use links::Links;
pub use percent::{CharsetChoice, Decode, Encode, Mode, Newline, Plus};
pub use repair::Repair;
#[doc(hidden)]
pub use repair::fitting;
pub use text::Severity;
pub use url::{Analyze, Param, ParamCharset};

/// What a [`Link`] tells of its parameters, and of how it differs from another.
pub mod link {
    pub use crate::url::{Cause, Comparison, Content, Difference, Encoding, Inside, Place, Subject, Time};
}
