//! Where a link ends, and the sentence around it goes on.

use super::{Prose, host, is_list_marker, starts_with_web_scheme};

/// What closes a sentence, or emphasis in Markdown, more often than a link.
const PUNCTUATION: [char; 9] = ['.', ',', ';', ':', '!', '?', '\'', '*', '’'];

const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('（', '）')];

/// So many bytes tell whether a word belongs to a link. Every particle is shorter.
const NEXT_WORD: usize = 24;

/// Whether a character outside ASCII is white space, or punctuation that parts words.
pub(super) fn is_break(c: char) -> bool {
    c.is_whitespace() || "，。、；：！？．｡､「」『』（）【】〔〕《》〈〉［］＜＞｜“”„‘’«»‹›…—→،؛؟।".contains(c)
}

/// The end of the link that starts at `start`. Its authority starts at `authority`.
pub(super) fn of_link(prose: Prose, line: &str, start: usize, authority: usize) -> usize {
    let (before, text) = (&line[..start], &line[authority..]);
    let is_alone = start == 0 && !prose.is_fragment && !text.trim_end().contains(char::is_whitespace);
    let word_in = |text| word_length(prose, before, is_alone, text);
    // The host comes first: if the link ends with it, the rest of a long word need not be read.
    let path = if start == authority {
        host_and_port_length(text)
    } else if starts_with_web_scheme(text) {
        // The scheme was typed twice, and the link starts at the second.
        None
    } else if starts_with_web_scheme(&line[start..]) {
        let head = text.split(['/', '?', '#', '\\']).next().unwrap_or_default();
        authority_length(&head[..word_in(head)])
    } else {
        Some(0)
    };
    let Some(path) = path else { return authority };
    let has_path = ["/", "?", "#", "\\", "[/]", "./"].iter().any(|start| text[path..].starts_with(start));
    if path > 0 && !has_path {
        return authority + text[..path].trim_end_matches(['-', '_']).len();
    }

    let word = &text[..word_in(text).max(path)];
    let after = &line[authority + word.len()..];
    let is_enclosed = [("\"", '"'), ("'", '\''), ("`", '`'), ("<", '>'), ("](", ')')]
        .iter()
        .any(|&(open, close)| before.ends_with(open) && after.starts_with(close));
    // The title of a wiki's page is prose itself: `/wiki/Apple_Inc.`.
    let is_title = word.contains("/wiki/") && is_list_marker(before) && after.trim_start().is_empty();
    if is_enclosed || is_title {
        return authority + word.len();
    }
    let rest = without_punctuation(before, without_open_bracket(&word[path..]));
    let rest = without_punctuation(before, without_next_word(before, rest));
    authority + path + rest.len()
}

/// How far the text goes before something that no link holds, or that closes what stands `before` it.
fn word_length(prose: Prose, before: &str, is_alone: bool, text: &str) -> usize {
    let opener = before.chars().next_back();
    let is_quoted = opener == Some('"');
    let is_delimited = is_quoted || opener == Some('<') || before.ends_with("](");
    let delimiter = match opener {
        Some(c @ (',' | ';' | '|')) => Some(c),
        // Slack writes `<https://example.com|text>`.
        Some('<') => Some('|'),
        _ => prose.delimiter.filter(|_| !is_quoted),
    };
    let mut depths = [0_usize; BRACKETS.len()];
    let mut holds_a_url = false;
    let mut is_in_query = false;
    // Where the path starts, as long as it is all in ASCII.
    let mut ascii_path = None;
    let mut is_in_path = false;
    let mut skip_to = 0;
    for (at, c) in text.char_indices() {
        if c.is_ascii_alphanumeric() || at < skip_to {
            continue;
        }
        let rest = &text[at + c.len_utf8()..];
        if !is_in_path && matches!(c, '/' | '?') {
            is_in_path = true;
            ascii_path = Some(at);
        }
        is_in_query |= c == '?';
        if !c.is_ascii() && is_in_path && !is_delimited {
            // Sentences that have no spaces would else be read to their end for each of their links.
            let near = text.floor_char_boundary(at + NEXT_WORD);
            if let Some(start) = ascii_path.take().filter(|_| !is_alone && near < text.len())
                && without_next_word(before, &text[start..near]).len() < near - start
            {
                return at;
            }
            if !is_in_query && !is_break(c) && starts_with_web_scheme(rest) {
                return at + c.len_utf8();
            }
        }
        let is_end = match c {
            '/' | '.' | '%' | '=' | '-' | '_' | '?' => false,
            _ if Some(c) == delimiter => true,
            // A line that is one word has no sentence for these to belong to.
            '"' | ')' | '’' | '…'
                if is_alone && rest.starts_with(|c: char| c.is_ascii_alphanumeric() || "_.".contains(c)) =>
            {
                rest == "."
            }
            ' ' => host::dot_mark(&text[at..]).inspect(|length| skip_to = at + length).is_none(),
            // A query may hold JSON.
            '"' => is_quoted || depths[1] + depths[2] == 0,
            '<' | '>' | '`' => true,
            '\'' => opener == Some('\'') && !rest.starts_with(char::is_alphanumeric),
            '’' => !rest.starts_with(|c: char| c.is_ascii_alphabetic()),
            '\\' => rest.starts_with(['n', 'r', 't', '"', '\'', '\\']),
            '&' => ["quot;", "lt;", "gt;", "nbsp;", "#34;", "#39;"].iter().any(|name| rest.starts_with(name)),
            ':' => {
                holds_a_url |= rest.starts_with("//");
                false
            }
            ',' | ';' | '|' => !holds_a_url && starts_with_web_scheme(rest),
            // The host decides whether these are dots.
            '。' | '．' | '｡' => !rest.starts_with(char::is_alphanumeric) || is_in_path,
            _ => match BRACKETS.iter().position(|&(open, close)| c == open || c == close) {
                Some(kind) if c == BRACKETS[kind].0 => {
                    depths[kind] += 1;
                    starts_with_web_scheme(rest) && !is_in_query
                }
                Some(kind) => depths[kind].checked_sub(1).map(|depth| depths[kind] = depth).is_none(),
                None => c.is_ascii_control() || (!c.is_ascii() && is_break(c)),
            },
        };
        if is_end {
            return at;
        }
    }
    text.len()
}

/// The length of the `user@host:port` that a word starts with.
fn authority_length(word: &str) -> Option<usize> {
    let at_sign = word.rfind('@').map_or(0, |at| at + 1);
    // A defanged `[@]` has a bracket after it.
    let start = at_sign + usize::from(at_sign > 0 && word[at_sign..].starts_with(']'));
    Some(start + host_and_port_length(&word[start..])?)
}

fn host_and_port_length(text: &str) -> Option<usize> {
    let length = host::length(text);
    (length > 0).then(|| text.len() - host::after_port(&text[length..]).len())
}

/// Cuts off a remark whose bracket closes only after the link: `/a(see below)`.
fn without_open_bracket(text: &str) -> &str {
    let open = text.rfind(['(', '（']).filter(|&open| !text[open..].contains([')', '）']));
    &text[..open.unwrap_or(text.len())]
}

fn without_punctuation<'a>(before: &str, text: &'a str) -> &'a str {
    let emphasis = before.chars().next_back().filter(|c| matches!(c, '_' | '~'));
    text.trim_end_matches(|c| PUNCTUATION.contains(&c) || c == '|' || Some(c) == emphasis)
}

/// Cuts off the words that Korean, Japanese and Chinese join to a link. A path that is in those
/// scripts itself is left alone, since nothing tells where it ends.
fn without_next_word<'a>(before: &str, text: &'a str) -> &'a str {
    const JAPANESE: [&str; 10] = ["を", "に", "で", "は", "が", "と", "へ", "から", "まで", "より"];
    let Some(start) = text.find(|c: char| !c.is_ascii()) else { return text };
    let (link, word) = text.split_at(start);
    let follows_ascii_word = link.ends_with(|c: char| c.is_ascii_alphanumeric() || c == ')');
    let is_next_word = if is_korean_particle(word) {
        // `/이` may be a page, and `?q=가` is a search.
        follows_ascii_word || (link.ends_with('/') && (word.chars().count() > 1 || "을를에".contains(word)))
    } else {
        let has_no_spaces = before.ends_with(|c| is_han_or_kana(c) || "：，。、".contains(c));
        let is_particle = JAPANESE.iter().any(|particle| word.starts_with(particle));
        (follows_ascii_word && (is_particle || (has_no_spaces && word.starts_with(is_han_or_kana))))
            || (link.ends_with('/') && word.starts_with('を'))
    };
    if is_next_word { link } else { text }
}

/// Whether a word is a particle, two of them, or a form of 이다.
fn is_korean_particle(word: &str) -> bool {
    /// Hardly any noun starts with one of these, so whatever follows goes with it.
    const SURE: [&str; 11] = ["을", "를", "에서", "으로", "부터", "까지", "입니", "였", "이었", "이에요", "이라"];
    const OTHERS: [&str; 19] = [
        "이", "가", "은", "는", "에", "의", "와", "과", "로", "도", "나", "랑", "만", "이나", "이랑", "이고", "이며",
        "이다", "예요",
    ];
    let first = ["에", "로", "와", "과"].iter().find_map(|first| word.strip_prefix(first));
    SURE.iter().any(|start| word.starts_with(start))
        || OTHERS.contains(&word)
        || first.is_some_and(|second| ["는", "도", "만", "의", "부터"].contains(&second))
}

fn is_han_or_kana(c: char) -> bool {
    matches!(c, '\u{3041}'..='\u{30FF}' | '\u{4E00}'..='\u{9FFF}')
}
