//! The sites that are known to forward a visitor, and where each keeps the link.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Forwarding, Target, google, proofpoint};
use crate::text::address::Family;
use crate::url::layout::Layout;
use crate::url::site;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wrapper {
    SafeLinks,
    Proofpoint,
    Barracuda,
    Cisco,
    Sophos,
    TrendMicro,
    Mimecast,

    Google,
    GoogleAmp,
    GoogleTranslate,
    Bing,
    Yahoo,
    Duckduckgo,
    Youtube,
    Facebook,
    Instagram,
    Linkedin,
    Naver,
    Kakao,

    AmazonSes,
    Postmark,
    Sendgrid,
    Mailchimp,

    Shortener,
}

impl Wrapper {
    /// Whether the recipient's side put it around the link that the sender wrote.
    pub fn is_mail_filter(self) -> bool {
        use Wrapper::{Barracuda, Cisco, Mimecast, Proofpoint, SafeLinks, Sophos, TrendMicro};
        matches!(self, SafeLinks | Proofpoint | Barracuda | Cisco | Sophos | TrendMicro | Mimecast)
    }
}

pub struct Row {
    pub wrapper: Wrapper,
    /// `*.` stands for any subdomain, and `.*` for any of Google's endings. An app has its scheme in front.
    pub hosts: &'static [&'static str],
    /// A final `*` stands for anything. A final slash makes no difference.
    pub paths: &'static [&'static str],
    pub(super) read: fn(&Forwarding) -> Option<Target>,
}

const fn row(
    wrapper: Wrapper,
    hosts: &'static [&'static str],
    paths: &'static [&'static str],
    read: fn(&Forwarding) -> Option<Target>,
) -> Row {
    Row { wrapper, hosts, paths, read }
}

/// Only the service knows the link.
fn opaque(_: &Forwarding) -> Option<Target> {
    None
}

const SAFE_LINKS: &[&str] = &[
    "*.safelinks.protection.outlook.com",
    "*.safelinks.protection.office365.us",
    "*.safelinks.protection.apps.mil",
    "*.safelinks.protection.partner.outlook.cn",
];
const TEAMS: &[&str] = &["*.teams.cdn.office.net", "teams.public.onecdn.static.microsoft"];
const PROOFPOINT: &[&str] = &["urldefense.proofpoint.com", "urldefense.com", "urldefense.us"];
const GOOGLE: &[&str] = &["google.*", "www.google.*", "maps.google.*", "images.google.*"];
const FACEBOOK: &[&str] =
    &["l.facebook.com", "lm.facebook.com", "www.facebook.com", "m.facebook.com", "l.messenger.com"];
const SHORTENERS: &[&str] = &[
    "bit.ly",
    "t.co",
    "tinyurl.com",
    "goo.gl",
    "ow.ly",
    "is.gd",
    "buff.ly",
    "rebrand.ly",
    "cutt.ly",
    "t.ly",
    "rb.gy",
    "tiny.cc",
    "shorturl.at",
    "lnkd.in",
    "amzn.to",
    "aka.ms",
    "naver.me",
    "me2.do",
    "han.gl",
    "vo.la",
    "url.kr",
    "buly.kr",
    "kko.to",
    "t.cn",
];

#[rustfmt::skip]
pub const FORWARDERS: &[Row] = {
    use Wrapper::*;
    &[
        row(SafeLinks, SAFE_LINKS, &["*"], |link| link.param(&["url"])),
        row(SafeLinks, TEAMS, &["/evergreen-assets/safelinks/*"], |link| link.param(&["url"])),
        row(Proofpoint, PROOFPOINT, &["/v1/url"], proofpoint::v1),
        row(Proofpoint, PROOFPOINT, &["/v2/url"], proofpoint::v2),
        row(Proofpoint, PROOFPOINT, &["/v3/*"], proofpoint::v3),
        row(Barracuda, &["linkprotect.cudasvc.com"], &["/url"], |link| link.param(&["a"])),
        row(Cisco, &["secure-web.cisco.com"], &["/*"], |link| link.segment(1)),
        row(Sophos, &["*.protection.sophos.com"], &[""], |link| link.base64_param("u", "")),
        row(TrendMicro, &["*.trendmicro.com"], &["/wis/clicktime/v1/query"], |link| link.param(&["url"])),
        row(Mimecast, &["*.mimecast.com", "*.mimecastprotect.com"], &["/s/*"], opaque),

        row(Google, GOOGLE, &["/url"], |link| link.param(&["url", "q"])),
        row(GoogleAmp, GOOGLE, &["/amp/*"], google::amp),
        row(GoogleAmp, &["*.cdn.ampproject.org"], &["/c/*", "/v/*"], google::amp),
        row(GoogleTranslate, &["*.translate.goog"], &["*"], google::translated),
        row(GoogleTranslate, &["translate.google.*"], &["/translate", "/website"], |link| link.param(&["u"])),
        row(Bing, &["bing.com", "www.bing.com"], &["/ck/a"], |link| link.base64_param("u", "a1")),
        row(Yahoo, &["r.search.yahoo.com"], &["/*"], |link| link.segment_after("RU=")),
        row(Duckduckgo, &["duckduckgo.com"], &["/l"], |link| link.param(&["uddg"])),
        row(Youtube, &["youtube.com", "www.youtube.com", "m.youtube.com"], &["/redirect"], |link| link.param(&["q"])),
        row(Facebook, FACEBOOK, &["/l.php"], |link| link.param(&["u"])),
        row(Instagram, &["l.instagram.com"], &[""], |link| link.param(&["u"])),
        row(Linkedin, &["linkedin.com", "www.linkedin.com"], &["/safety/go", "/redir/redirect"], |link| link.param(&["url"])),
        row(Naver, &["link.naver.com"], &["/bridge"], |link| link.param(&["url"])),
        row(Naver, &["cr.naver.com", "search.naver.com"], &["/rd", "/redirect-notification", "/p/crd/rd"], |link| link.param(&["u"])),
        row(Kakao, &["kakaotalk://web"], &["/openExternal"], |link| link.param(&["url"])),

        row(AmazonSes, &["*.awstrack.me"], &["/L0/*"], |link| link.segment(1)),
        row(Postmark, &["click.pstmrk.it", "track.pstmrk.it"], &["/*"], postmark),
        row(Sendgrid, &["*.ct.sendgrid.net"], &["/ls/click", "/wf/click"], opaque),
        row(Mailchimp, &["*.list-manage.com"], &["/track/click"], opaque),

        row(Shortener, SHORTENERS, &["/*"], opaque),
    ]
};

/// The row of a URL as a browser sends it. Only a service's own hosts count: anyone can imitate the rest.
pub(in crate::url) fn row_of(href: &str, layout: &Layout) -> Option<&'static Row> {
    let host = &href[layout.host.clone()?];
    let host = host.strip_suffix('.').unwrap_or(host);
    if layout.family == Family::Web && !may_forward(host) {
        return None;
    }
    let path = href[layout.path.clone()].trim_end_matches('/');
    let has_path = |pattern: &&str| pattern.strip_suffix('*').map_or(path == *pattern, |start| path.starts_with(start));
    let has_host = |pattern: &&str| {
        if layout.family != Family::Web {
            href[..layout.path.start] == **pattern
        } else if let Some(parent) = pattern.strip_prefix('*') {
            host.ends_with(parent)
        } else if let Some(subdomain) = pattern.strip_suffix("google.*") {
            site::before_google(host) == Some(subdomain)
        } else {
            host == *pattern
        }
    };
    FORWARDERS.iter().find(|row| row.paths.iter().any(has_path) && row.hosts.iter().any(has_host))
}

/// One look-up of its last two labels clears nearly every host.
pub(in crate::url) fn may_forward(host: &str) -> bool {
    static DOMAINS: LazyLock<FxHashSet<&[u8]>> =
        LazyLock::new(|| FORWARDERS.iter().flat_map(|row| row.hosts).map(|host| last_labels(host).0).collect());
    fn last_labels(host: &str) -> (&[u8], &[u8]) {
        let mut dots = host.bytes().enumerate().rev().filter(|&(_, byte)| byte == b'.');
        let (before, domain) = host.as_bytes().split_at(dots.nth(1).map_or(0, |(at, _)| at + 1));
        (domain, before)
    }
    let (domain, before) = last_labels(host);
    DOMAINS.contains(domain) || domain.starts_with(b"google.") || before.ends_with(b"google.")
}

/// `/3ts/HOST%2FPATH/…`. An `s` among the flags of the first segment stands for HTTPS.
fn postmark(link: &Forwarding) -> Option<Target> {
    let (_, flags) = link.segment(0)?;
    let (span, address) = link.segment(1)?;
    let scheme = if flags.contains('s') { "https" } else { "http" };
    Some((span, format!("{scheme}://{address}")))
}
