mod nested;
mod tables;

use std::rc::Rc;

use super::{Example, Front, Tab, Toolbar, Topic, open_in};
use crate::i18n::url::{help, labels};
use crate::i18n::{Describe, Lang, Phrase, common};
use crate::text::{Finding, Kind};
use crate::tool::{Answer, LoneSurrogate, Report};
use crate::url::{Analyze, Issue, Link, Rejection};
use crate::web::engine::{Composer, Draft};
use crate::web::settings::{Key, ON, Settings};
use crate::web::sheet::{Action, Block, Button, Card, Control, Mark, Rich};
use crate::{chars, percent};

pub const FRONT: Front = Front {
    placeholder: labels::PLACEHOLDER,
    toolbar,
    examples: &[
        Example {
            label: help::CAMPAIGN,
            text: "https://shop.example/기획전/봄?utm_source=newsletter&utm_campaign=봄+세일#쿠폰",
            settings: &[],
        },
        Example {
            label: help::REDIRECT_URI,
            text: "https://auth.example/authorize?client_id=app&redirect_uri=https://app.example/done?tab=1&lang=ko",
            settings: &[],
        },
        Example {
            label: help::MAIL_LINK,
            text: "https://kor01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fnews.example%2Fclick%3Fto%3Dhttps%253A%252F%252Fshop.example%252Fsale&data=05%7C02&reserved=0",
            settings: &[],
        },
        Example {
            label: help::LOG_LINE,
            text: "203.0.113.7 - - [02/Mar/2026:09:15:04 +0900] \"GET /s?q=%B3%AF%BE%BE&prev=%EC%A7%80%EB%8F%84 HTTP/1.1\" 200 512",
            settings: &[],
        },
    ],
    topics: &[
        Topic {
            title: help::SPLIT_FIRST,
            body: help::SPLIT_FIRST_BODY,
            text: "https://example.com/a+b%2Fc?q=a+b%26c",
            settings: &[],
        },
        Topic {
            title: help::REAL_HOST,
            body: help::REAL_HOST_BODY,
            text: "https://bank.example@3405803783/login",
            settings: &[],
        },
        Topic {
            title: help::BROWSER,
            body: help::BROWSER_BODY,
            text: "HTTPS://한국.Example:443/a/../새 글",
            settings: &[],
        },
    ],
};

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let strict = Control::Switch { key: Key::Strict, label: labels::STRICT.of(lang).into() };
    let (label, placeholder) = (labels::BASE.of(lang).into(), labels::BASE_HINT.of(lang).into());
    Toolbar { controls: vec![strict], more: vec![Control::Field { key: Key::Base, label, placeholder }], hint: None }
}

pub fn tool(settings: &Settings, _: &[LoneSurrogate]) -> Analyze {
    let base = Some(settings.text(Key::Base)).filter(|base| !base.trim().is_empty());
    Analyze { base: base.map(String::from), strict: settings.is_on(Key::Strict) }
}

pub fn compose(composer: &mut Composer, tool: &Analyze, report: Report<Link>) -> Draft {
    let Report { answer, text, findings, details } = report;
    let (lang, link, output) = (composer.lang, Rc::new(details), Rc::new(text));
    let has = |issue: Issue| findings.kept().iter().any(|finding| finding.kind == issue.clone().into());
    let mut result = Card::new(common::RESULT.of(lang));
    if answer == Answer::Right {
        result = match has(Issue::ResultUncertain) {
            true => result.badge(Mark::Guessed, labels::UNCERTAIN.of(lang)),
            false => result.subtitle(labels::AS_READ.of(lang)),
        };
        result.buttons = composer.copy_buttons(&output, "url.txt");
        result.blocks.push(composer.text("output", &output, Vec::new()));
        if !has(Issue::SeveralUrls) {
            result.blocks.extend(explanation(composer, &link, &output));
        }
    } else {
        result = result.badge(Mark::Fault, labels::NOT_A_URL.of(lang)).block(composer.text(
            "output",
            &Rc::default(),
            Vec::new(),
        ));
    }

    let mut cards = Vec::from_iter(nested::card(composer, &link));
    if !link.text().is_empty() && !has(Issue::InvalidUrl(Rejection::NoScheme)) && !has(Issue::EncodedUrl) {
        cards.extend([tables::params_card(composer, &link), tables::parts_card(composer, &link)]);
    }
    let (mend, is_strict) = (mend_button(composer, &link, findings.kept()), tool.strict);
    Draft::new(result, cards, move |finding| {
        Vec::from_iter(mend(finding).or_else(|| other_button(lang, finding, &link, is_strict)))
    })
}

/// What the browser changed, and the readable form.
fn explanation(composer: &mut Composer, link: &Link, output: &str) -> Vec<Block> {
    let (lang, mut blocks) = (composer.lang, Vec::new());
    let changes: Vec<_> = link.changes().iter().map(|change| change.describe(lang)).collect();
    if !changes.is_empty() {
        blocks.push(Block::note(Rich::marked(&labels::changed(lang, &changes.join(", ")), Mark::Muted)));
    }
    if let Some(readable) = link.readable().filter(|readable| readable != output).map(Rc::new) {
        let copy = Button::new(labels::COPY_READABLE.of(lang), Action::Copy(composer.payload(&readable)));
        blocks.push(Block::Note(Rich::marked(labels::READABLE.of(lang), Mark::Strong), vec![copy]));
        blocks.push(composer.text("readable", &readable, Vec::new()));
    }
    blocks
}

/// The button that mends a finding in the input, for those that have one.
fn mend_button(
    composer: &mut Composer,
    link: &Rc<Link>,
    findings: &[Finding],
) -> impl Fn(&Finding) -> Option<Button> + use<> {
    let (mendable, mends): (Vec<_>, Vec<_>) =
        findings.iter().filter_map(|finding| Some((finding.clone(), link.mend_for(finding)?))).unzip();
    let (lang, link) = (composer.lang, link.clone());
    let mended = composer.keep(move |index, _| link.mended(&mends[index]));
    move |finding| {
        let index = mendable.iter().position(|mendable| mendable == finding)?;
        Some(Button::new(mend_label(&finding.kind).of(lang), Action::Replace(mended.at(index).into())).primary())
    }
}

fn mend_label(kind: &Kind) -> Phrase {
    match kind {
        Kind::Url(Issue::NestedUnencoded) => labels::ENCODE_REST,
        Kind::Url(Issue::EncodedUrl) | Kind::Percent(percent::Issue::EncodedAgain) => labels::REMOVE_LAYER,
        Kind::Url(_) | Kind::Percent(_) => labels::ESCAPE_IT,
        Kind::Chars(chars::Issue::Decomposed(_)) => common::COMPOSE,
        _ => common::REMOVE_HIDDEN,
    }
}

fn other_button(lang: Lang, finding: &Finding, link: &Link, is_strict: bool) -> Option<Button> {
    if let Some(inner) = link.nested.iter().find(|nested| nested.span == finding.span) {
        return Some(Button::new(labels::ANALYZE_INNER.of(lang), Action::Replace(inner.url.as_str().into())));
    }
    Some(match &finding.kind {
        Kind::Url(Issue::InvalidUrl(Rejection::NoScheme)) if is_strict => {
            Button::new(labels::BE_LENIENT.of(lang), Action::set(Key::Strict, ""))
        }
        Kind::Url(Issue::InvalidUrl(Rejection::NoScheme)) if link.input().contains('%') => {
            open_in(lang, Action::send_input(Tab::Decode))
        }
        Kind::Url(Issue::InvalidUrl(Rejection::NoScheme)) => open_in(lang, Action::send_input(Tab::Encode)),
        Kind::Url(Issue::HtmlEscaped | Issue::JsonEscaped) => {
            Button::new(labels::TAKE_LITERALLY.of(lang), Action::set(Key::Strict, ON))
        }
        Kind::Domain(issue) if issue.is_lookalike() => open_in(lang, Action::send_input(Tab::Domain)),
        _ => return None,
    })
}
