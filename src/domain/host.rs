//! A bare host: its two forms, and every check on it.

use std::net::{IpAddr, Ipv6Addr};

use super::lookalike::{self, Watchlist};
use super::uts46::{self, Forms, PREFIX, is_dot, is_forbidden};
use super::{Form, Issue, MAX_TYPED, mapping, rejection, rules};
use crate::text::{Findings, Span};

/// Converts a host without scheme, port or escapes, and adds all that is wrong or misleading in it.
pub fn check_host<'a>(typed: &'a str, findings: &mut Findings<Issue>) -> Host<'a> {
    Host::check(typed, None, findings)
}

/// The same without the shortcut for plain names.
#[cfg(test)]
pub fn check_host_in_full<'a>(typed: &'a str, findings: &mut Findings<Issue>) -> Host<'a> {
    Host::check_in_full(typed, None, findings)
}

#[derive(Clone, Debug)]
pub struct Host<'a> {
    pub(super) typed: &'a str,
    /// Set even for a name that converts but cannot be used, such as one that is too long.
    pub(super) forms: Option<Forms<'a>>,
    pub(super) address: Option<IpAddr>,
    usable: bool,
}

impl<'a> Host<'a> {
    pub(super) fn check(typed: &'a str, watchlist: Option<&Watchlist>, findings: &mut Findings<Issue>) -> Self {
        if watchlist.is_none() && lookalike::is_plain_name(typed) {
            let forms = Forms { unicode: typed.into(), ascii: typed.into() };
            return Self { typed, forms: Some(forms), address: None, usable: true };
        }
        Self::check_in_full(typed, watchlist, findings)
    }

    fn check_in_full(typed: &'a str, watchlist: Option<&Watchlist>, findings: &mut Findings<Issue>) -> Self {
        let unusable = Self { typed, forms: None, address: None, usable: false };
        if typed.len() > MAX_TYPED {
            findings.add(0..typed.len(), Issue::NameTooLarge);
            return unusable;
        }
        let forms = uts46::convert(typed).filter(|forms| !forms.ascii.bytes().any(|byte| is_forbidden(byte.into())));
        match host_kind(typed, forms.as_ref()) {
            HostKind::Address(address) => {
                findings.add(0..typed.len(), Issue::IpAddress { address });
                return Self::of_address(typed, address);
            }
            HostKind::BadAddress => {
                findings.add(0..typed.len(), Issue::BadIpAddress);
                return unusable;
            }
            HostKind::Name => {}
        }
        let Some(forms) = forms else {
            rejection::explain(typed, findings);
            lookalike::check_rejected(typed, watchlist, findings);
            return unusable;
        };
        let usable = rules::check(typed, &forms, findings);
        lookalike::check(typed, &forms, watchlist, findings);
        Self { typed, forms: Some(forms), address: None, usable }
    }

    fn of_address(typed: &'a str, address: IpAddr) -> Self {
        let text =
            if typed.starts_with('[') && address.is_ipv6() { format!("[{address}]") } else { address.to_string() };
        let forms = Forms { unicode: text.clone().into(), ascii: text.into() };
        Self { typed, forms: Some(forms), address: Some(address), usable: true }
    }

    /// `None` if a finding is an error.
    pub fn ascii(&self) -> Option<&str> {
        self.form(Form::Ascii)
    }

    /// `None` if a finding is an error.
    pub fn unicode(&self) -> Option<&str> {
        self.form(Form::Unicode)
    }

    pub(super) fn form(&self, form: Form) -> Option<&str> {
        if !self.usable {
            return None;
        }
        let forms = self.forms.as_ref()?;
        match form {
            Form::Ascii => Some(&forms.ascii),
            Form::Unicode => Some(&forms.unicode),
        }
    }

    /// The form that the host was not typed in.
    pub(super) fn other_form(&self) -> Form {
        if self.typed.is_ascii() { Form::Unicode } else { Form::Ascii }
    }
}

enum HostKind {
    Name,
    Address(IpAddr),
    /// Browsers take it for an IP address, but it is not a valid one: `1.2.3.999`.
    BadAddress,
}

fn host_kind(typed: &str, forms: Option<&Forms>) -> HostKind {
    let Some(Forms { ascii, .. }) = forms else {
        // An IPv6 address never converts, since colons are forbidden in a name.
        let bracketed = typed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        return match bracketed.unwrap_or(typed).parse::<Ipv6Addr>() {
            Ok(address) => HostKind::Address(address.into()),
            Err(_) if bracketed.is_some_and(|inside| inside.contains(':')) => HostKind::BadAddress,
            Err(_) => HostKind::Name,
        };
    };
    // Browsers read a host as IPv4 whenever its last label is a number.
    let last_label = without_root(ascii).as_bytes().rsplit(|&byte| byte == b'.').next().unwrap_or_default();
    let ends_in_number = match last_label {
        [b'0', b'x', digits @ ..] => digits.iter().all(u8::is_ascii_hexdigit),
        digits => !digits.is_empty() && digits.iter().all(u8::is_ascii_digit),
    };
    if !ends_in_number {
        return HostKind::Name;
    }
    match url::Host::parse(ascii) {
        Ok(url::Host::Ipv4(address)) => HostKind::Address(address.into()),
        _ => HostKind::BadAddress,
    }
}

/// The name without its trailing dot.
pub(super) fn without_root(name: &str) -> &str {
    name.strip_suffix('.').unwrap_or(name)
}

/// The last label of a name without a trailing dot.
pub(super) fn top_level(name: &str) -> &str {
    &name[name.bytes().rposition(|byte| byte == b'.').map_or(0, |dot| dot + 1)..]
}

/// The labels of a host as typed, each with its offset.
pub(super) fn typed_labels(typed: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    typed.split_inclusive(is_dot).map(move |piece| {
        let start = end;
        end += piece.len();
        (start, piece.strip_suffix(is_dot).unwrap_or(piece))
    })
}

/// One label as typed and as read.
#[derive(Clone, Copy)]
pub(super) struct Label<'a> {
    pub start: usize,
    pub typed: &'a str,
    pub unicode: &'a str,
}

impl<'a> Label<'a> {
    /// All labels but the empty one after a trailing dot.
    pub fn all(typed: &'a str, unicode: &'a str) -> impl Iterator<Item = Self> {
        let labels = typed_labels(typed).zip(split_labels(without_root(unicode)));
        labels.map(|((start, typed), unicode)| Self { start, typed, unicode })
    }

    pub fn span(&self) -> Span {
        self.start..self.start + self.typed.len()
    }

    /// Where the character at an offset of the Unicode form was typed.
    pub fn place_of(&self, (offset, c): (usize, char)) -> Span {
        self.place(offset..offset + c.len_utf8())
    }

    /// Where a span of the Unicode form was typed. If the label was typed in Punycode, that is the whole
    /// label, since its characters have no places of their own there.
    pub fn place(&self, span: Span) -> Span {
        if self.typed == self.unicode {
            return self.start + span.start..self.start + span.end;
        }
        let mapped = mapping::map(self.typed);
        if mapped.starts_with(PREFIX) {
            return self.span();
        }
        mapping::pieces(self.typed, &mapped)
            .filter(|(_, piece)| piece.start < span.end && span.start < piece.end)
            .map(|(typed, _)| self.start + typed.start..self.start + typed.end)
            .reduce(|first, last| first.start..last.end)
            .unwrap_or_else(|| self.span())
    }
}

/// The same as `name.split('.')`, whose search is slow to start on texts this short.
pub(super) fn split_labels(name: &str) -> impl Iterator<Item = &str> {
    let mut next_start = 0;
    name.as_bytes().split(|&byte| byte == b'.').map(move |label| {
        let start = next_start;
        next_start += label.len() + 1;
        &name[start..start + label.len()]
    })
}
