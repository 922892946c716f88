//! What a browser changes in a URL before it sends it.

use serde::Serialize;

use super::Link;
use super::layout::{Layout, is_dots};
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    ResolvedAgainstBase,
    Lowercased,
    SlashesMended,
    HostConverted,
    PortDropped,
    RootAdded,
    DotSegmentsResolved,
    CharactersEscaped,
    /// The result differs, in none of the ways above.
    Tidied,
}

impl Link {
    pub fn changes(&self) -> Vec<Change> {
        let Some((href, sent)) = self.sent() else { return Vec::new() };
        let text = self.text();
        if href == text {
            return Vec::new();
        }
        let typed = &self.layout;
        // The text of one part as typed and as sent, if it was typed at all.
        let both = |part: fn(&Layout) -> Option<Span>| {
            let as_typed = &text[part(typed)?];
            let as_sent = part(sent).map_or("", |span| &href[span]);
            Some((as_typed, as_sent))
        };
        let scheme = both(|layout| layout.scheme.clone());
        let host = both(|layout| layout.host.clone());
        let is_lowercased = |(typed, sent): (&str, &str)| typed != sent && typed.eq_ignore_ascii_case(sent);
        let before_authority = typed.user.as_ref().or(typed.host.as_ref()).map(|first| &text[..first.start]);
        let has_odd_slashes = before_authority.is_some_and(|start| start.split(':').next_back() != Some("//"));
        let has_backslash = typed.family.is_slash(b'\\') && text[typed.path.clone()].contains('\\');
        let is_escaped = |(typed, sent): (&str, &str)| sent.matches('%').count() > typed.matches('%').count();
        let escapable: [fn(&Layout) -> Option<Span>; 5] = [
            |layout| layout.user.clone(),
            |layout| layout.password.clone(),
            |layout| Some(layout.path.clone()),
            |layout| layout.query.clone(),
            |layout| layout.fragment.clone(),
        ];
        let is_resolved = (typed.scheme.is_none() && sent.scheme.is_some())
            || (typed.host.is_none() && sent.host.as_ref().is_some_and(|host| !host.is_empty()));
        let has_dot_segments =
            href[sent.path.clone()].starts_with('/') && typed.segments(text).any(|span| is_dots(&text[span]));
        let candidates = [
            (Change::ResolvedAgainstBase, is_resolved),
            (Change::Lowercased, scheme.into_iter().chain(host).any(is_lowercased)),
            (Change::SlashesMended, has_odd_slashes || has_backslash),
            (Change::HostConverted, host.is_some_and(|(typed, sent)| !typed.eq_ignore_ascii_case(sent))),
            (Change::PortDropped, typed.port.is_some() && sent.port.is_none()),
            (Change::RootAdded, typed.host.is_some() && typed.path.is_empty() && !sent.path.is_empty()),
            (Change::DotSegmentsResolved, has_dot_segments),
            (Change::CharactersEscaped, escapable.into_iter().filter_map(both).any(is_escaped)),
        ];
        let mut changes = Vec::new();
        for (change, happened) in candidates {
            if happened {
                changes.push(change);
            }
        }
        if changes.is_empty() { vec![Change::Tidied] } else { changes }
    }
}
