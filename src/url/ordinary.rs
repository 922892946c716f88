//! Most URLs are already as a browser sends them, and have nothing to report. Seeing that takes a
//! scan, and costs a fraction of taking them apart. A property test holds this to the full path.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, utf8_percent_encode};

use super::browser::{REWRITTEN, may_be_dots};
use super::param::Pair;
use super::{Decoded, Issue, nested, wrappers};
use crate::chars::find_oddities;
use crate::charset::Evidence;
use crate::domain;
use crate::percent::{self, LazyJudge, Plus};
use crate::run::Tables;
use crate::text::Findings;
use crate::text::scan::ByteSet;

/// Appends the result and returns true, if the text is surely a URL with no finding and no evidence to give.
pub(super) fn convert(text: &str, evidence: &Evidence, output: &mut String) -> bool {
    let Some(address) = text.strip_prefix("https://").or_else(|| text.strip_prefix("http://")) else { return false };
    let (host, rest) = address.split_at(memchr::memchr2(b'/', b'?', address.as_bytes()).unwrap_or(address.len()));
    if !domain::is_plain_name(host) || wrappers::may_forward(host) {
        return false;
    }
    let Some(sent) = with_letters_escaped(rest).filter(|sent| is_quiet(sent, evidence)) else { return false };
    output.push_str(&text[..text.len() - rest.len()]);
    if !rest.starts_with('/') {
        output.push('/');
    }
    output.push_str(&sent);
    true
}

/// `None` for anything outside ASCII but Latin, Greek and Cyrillic letters. Punctuation, and the scripts that
/// are written without spaces, may be a sentence that goes on after the link.
fn with_letters_escaped(rest: &str) -> Option<Cow<'_, str>> {
    if rest.is_ascii() {
        return Some(rest.into());
    }
    // An unescaped letter ends a value for the checks on escapes and plus signs, and its escapes would not.
    if rest.contains(['%', '+']) {
        return None;
    }
    let is_letter = |c: char| c.is_alphabetic() && c < '\u{530}';
    rest.chars().all(|c| c.is_ascii() || is_letter(c)).then(|| utf8_percent_encode(rest, &AsciiSet::EMPTY).into())
}

/// Whether a path and query stay as they are, and give no finding.
fn is_quiet(rest: &str, evidence: &Evidence) -> bool {
    /// `;` ends an entity of HTML, and `[` starts a defanged mark.
    const NEEDS_THE_FULL_PATH: ByteSet = REWRITTEN.with(b"#;[");
    const NEEDS_A_LOOK: ByteSet = NEEDS_THE_FULL_PATH.with(b"%?:");
    const SLASH: ByteSet = ByteSet::EMPTY.with(b"/");
    /// How a segment starts that is dots, or a URL in any spelling.
    const STARTS: ByteSet = ByteSet::EMPTY.with(b".%ha");

    if rest.len() <= 1 {
        return true;
    }
    let bytes = rest.as_bytes();
    let mut at = 0;
    while let Some(slash) = SLASH.find_before(&STARTS, &bytes[at..]) {
        at += slash + 1;
        if may_be_dots(&bytes[at..]) || nested::may_start_url(&bytes[at..]) {
            return false;
        }
    }
    let Some(first) = NEEDS_A_LOOK.find(bytes) else { return true };
    NEEDS_THE_FULL_PATH.find(&bytes[first..]).is_none()
        && !rest[first..].contains(":/")
        && (!rest[first..].contains('%') || has_quiet_escapes(rest, evidence))
        && rest.split_once('?').is_none_or(|(_, query)| is_quiet_query(query, evidence))
}

fn has_quiet_escapes(rest: &str, evidence: &Evidence) -> bool {
    let Some(decoded) = percent::surely_utf8(rest, evidence) else { return false };
    let mut findings = Findings::<Issue>::keeping(0);
    find_oddities(&decoded, &mut findings);
    findings.total() == 0 && !decoded.contains('%') && !decoded.contains("&#")
}

/// Its escapes are known to be sound UTF-8.
fn is_quiet_query(query: &str, evidence: &Evidence) -> bool {
    let judge = LazyJudge::new(Tables::default(), evidence);
    let holds_url = |pair: Pair| {
        let name = &query[pair.value.as_ref().map_or(0..0, |_| pair.name.clone())];
        let raw = &query[pair.value.unwrap_or(pair.name)];
        // With an origin, a path counts as a URL under a name such as `next`.
        nested::may_hold_url(raw, name)
            && nested::url_in(judge, &Decoded::new(judge, raw, Plus::Space).text, name, Some("https://a/")).is_some()
    };
    !percent::may_have_literal_plus(query) && !Pair::all(query, 0..query.len()).any(holds_url)
}
