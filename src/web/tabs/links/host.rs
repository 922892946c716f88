//! Draws a host so that its owner stands out, and a look-alike cannot pass for the name that it imitates.

use crate::text::shifted;
use crate::url::host_span;
use crate::url::site::{Forms, odd_letters};
use crate::web::sheet::{Mark, Marked, Rich};

/// The host in Unicode with its registrable domain in bold. A look-alike has its odd letters marked,
/// and its `xn--` form on a line below.
pub fn host(host: &str) -> Rich {
    around_host("", host, "")
}

/// The same for the host in a URL, of which as much is drawn as a cell shows.
pub fn address(url: &str) -> Rich {
    match host_span(url).filter(|_| !url.starts_with('/')) {
        Some(host) => around_host(&url[..host.start], &url[host.clone()], &url[host.end..]),
        None => Rich::clipped(url, &[]),
    }
}

/// The same marks for a URL that must be shown as it is written.
pub fn marks_in(url: &str) -> Vec<Marked> {
    let span = host_span(url).unwrap_or_default();
    let marks = Forms::of(&url[span.clone()]).map(|forms| marks(&url[span.clone()], &forms)).unwrap_or_default();
    marks.into_iter().map(|marked| Marked { span: shifted(marked.span, span.start), ..marked }).collect()
}

/// Both forms of a URL's host, to show beside that URL if the host is a look-alike that has two.
pub fn unmasked(url: &str) -> Option<Rich> {
    let forms = Forms::of(&url[host_span(url)?])?;
    is_masked(&forms).then(|| host(&forms.ascii))
}

fn is_masked(Forms { unicode, ascii }: &Forms) -> bool {
    unicode != ascii && !odd_letters(unicode).is_empty()
}

fn around_host(before: &str, host: &str, after: &str) -> Rich {
    // A long user name must not push the host out of sight.
    const BEFORE: usize = 80;
    let (before, after) = (Rich::clipped_at(BEFORE, before, &[]), Rich::clipped(after, &[]));
    let Some(forms) = Forms::of(host) else { return before.and(Rich::clipped(host, &[])).and(after) };
    let drawn = before.and(Rich::with_marks(&forms.unicode, &marks(&forms.unicode, &forms))).and(after);
    if is_masked(&forms) { drawn.and(Rich::fixed("\n")).and(Rich::marked(&forms.ascii, Mark::Muted)) } else { drawn }
}

/// The marks on a host in either form: on its odd letters, and in bold on the rest of its registrable domain.
fn marks(host: &str, forms: &Forms) -> Vec<Marked> {
    let odd = Marked::without_overlaps(odd_letters(host).into_iter().map(|span| Marked::new(span, Mark::Fault)));
    let mut bold_from = host.split_inclusive(['.', '。']).take(forms.subdomains()).map(str::len).sum();
    let mut marks = Vec::new();
    for marked in odd {
        marks.push(Marked::new(bold_from..marked.span.start, Mark::Strong));
        bold_from = bold_from.max(marked.span.end);
        marks.push(marked);
    }
    marks.push(Marked::new(bold_from..host.len(), Mark::Strong));
    marks.retain(|marked| !marked.span.is_empty());
    marks
}
