//! The cheap look at an input. It runs with every keystroke, so it reads only the start of a long one.

use super::garbled::Suspicion;
use super::{Hunch, Sign};
use crate::charset::Charset;
use crate::input::{Issue, Remark};
use crate::percent::{escape_at, first_encoded_value, other_encoding};
use crate::tool::Target;

/// So many bytes of the input are looked at.
const START: usize = 64 << 10;

/// A sample has so many lines, each of at most so many bytes.
const SAMPLE_LINES: usize = 8;
const SAMPLE_LINE: usize = 600;

/// Fewer links than this may well be part of a text that is to be encoded.
const MANY_LINKS: usize = 3;

/// The first sign that an input which was given to the tool `open` is for another. `is_unchanged`
/// tells whether the open tool found nothing to convert.
pub fn hunch(open: Target, input: &str, remarks: &[Remark], is_file: bool, is_unchanged: bool) -> Option<Hunch> {
    let text = input[..input.floor_char_boundary(START)].trim_start_matches('\u{FEFF}').trim();
    let takes_addresses = matches!(open, Target::Url | Target::Domain);
    let is_decoding = open == Target::Decode && !is_unchanged;
    let has_address = text.contains("://") || text.contains(":\\/\\/");
    let is_at_home = is_decoding || (takes_addresses && has_address);

    let is_plausible = |sign: Sign| match sign {
        _ if sign.target() == open => false,
        Sign::Garbled => true,
        Sign::Punycode => open != Target::Url,
        Sign::LegacyFile => !is_at_home && was_converted(remarks) && (!takes_addresses || text.contains([',', '\t'])),
        // Repair leaves the escapes of a file.
        Sign::Escaped => !is_at_home && !is_file,
        Sign::PercentEncoded if open == Target::Encode => !has_address,
        Sign::PercentEncoded => open != Target::Repair && !text.contains(['.', '/']),
        Sign::Links => matches!(open, Target::Encode | Target::Domain) || (is_unchanged && open != Target::Chars),
    };
    let signs = [Sign::Garbled, Sign::LegacyFile, Sign::Links, Sign::Escaped, Sign::PercentEncoded, Sign::Punycode];
    signs
        .into_iter()
        .filter(|&sign| is_plausible(sign))
        .find_map(|sign| Some(Hunch { sign, sample: sample(sign, text)? }))
}

fn was_converted(remarks: &[Remark]) -> bool {
    remarks.iter().any(|remark| matches!(remark.kind, Issue::ReadAs { charset } if charset != Charset::UTF_8))
}

fn sample(sign: Sign, text: &str) -> Option<String> {
    match sign {
        Sign::Garbled => {
            let mut suspicion = Suspicion::default();
            lines_with(text, |line| suspicion.first_in(line))
        }
        Sign::Escaped => lines_with(text, |line| {
            other_encoding(line).filter(|span| !line[span.clone()].ends_with("--")).map(|span| span.start)
        }),
        Sign::LegacyFile => text.lines().find(|line| !line.is_ascii()).map(|line| around(line, 0).to_owned()),
        Sign::PercentEncoded => {
            let value = &text[first_encoded_value(text)?];
            Some(whole_escapes(value).to_owned())
        }
        Sign::Punycode => {
            let names = text.lines().map(str::trim).filter(|line| !line.is_empty());
            let has_label = |name: &&str| {
                name.split('.').any(|label| label.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("xn--")))
            };
            let are_names = names.clone().all(|name| !name.contains([' ', '/', '=', ',']));
            names.into_iter().find(has_label).filter(|_| are_names).map(|name| around(name, 0).to_owned())
        }
        Sign::Links => first_of_many_links(text).map(|link| around(link, 0).to_owned()),
    }
}

/// The first lines in which `find` finds something, each cut down to the part around that.
fn lines_with(text: &str, mut find: impl FnMut(&str) -> Option<usize>) -> Option<String> {
    let lines: Vec<_> = text.lines().filter_map(|line| Some(around(line, find(line)?))).take(SAMPLE_LINES).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}

fn around(line: &str, offset: usize) -> &str {
    let start = line.floor_char_boundary(offset.saturating_sub(SAMPLE_LINE / 4));
    &line[start..line.floor_char_boundary(start + SAMPLE_LINE)]
}

/// The start of an encoded value, cut where a UTF-8 character begins.
fn whole_escapes(value: &str) -> &str {
    let starts_character = |&at: &usize| escape_at(value, at).is_some_and(|byte| !(0x80..0xC0).contains(&byte));
    let end = if value.len() > SAMPLE_LINE { (1..SAMPLE_LINE).rev().find(starts_character) } else { None };
    &value[..end.unwrap_or(value.len().min(SAMPLE_LINE))]
}

/// The first link of a text that has words around several. A bare list is fit for any tool, unless it is defanged.
fn first_of_many_links(text: &str) -> Option<&str> {
    fn link_in(word: &str) -> Option<&str> {
        let start = ["http://", "https://", "hxxp"].iter().filter_map(|scheme| word.find(scheme)).min()?;
        word[start..].split(['"', '\'', '<', '>']).next()
    }
    let links: Vec<_> = text.split_whitespace().filter_map(link_in).take(MANY_LINKS).collect();
    let is_defanged = |link: &&str| link.starts_with("hxxp") && link.contains("//");
    let is_list =
        || text.lines().map(str::trim).all(|line| line.is_empty() || line.starts_with("http") || !line.contains(' '));
    links.iter().copied().find(is_defanged).or_else(|| (links.len() == MANY_LINKS && !is_list()).then(|| links[0]))
}
