mod labels;
mod list;
mod name;

use super::shared::open_in;
use super::{Example, Front, Tab, Toolbar, Topic};
use crate::domain::{Details, Domain, Form, Issue, Verdict, comparable, one_name_a_line, several_names};
use crate::i18n::domain::{help, labels as words};
use crate::i18n::{Lang, common};
use crate::text::Rewritten;
use crate::text::scan::line_at;
use crate::text::{Finding, Findings, Kind, Span};
use crate::tool::{LoneSurrogate, Report, Tool};
use crate::web::engine::{Composer, Draft};
use crate::web::settings::{Key, Settings};
use crate::web::sheet::{Action, Block, Button, Card, Control, Mark, Marked, Rich};

pub const FRONT: Front = Front {
    placeholder: words::PLACEHOLDER,
    toolbar,
    examples: &[
        Example { label: help::KOREAN_NAME, text: "한국어.com", settings: &[] },
        Example { label: help::FROM_A_LOG, text: "xn--vv4b11d.xn--3e0b707e", settings: &[] },
        Example { label: help::SUSPICIOUS_LINK, text: "https://аpple.com/login", settings: &[] },
        Example {
            label: help::LIST,
            text: "*.예시.한국\nBücher.example\n담당@예시.example\npaypa1.com\nxn--80ak6aa92e.com\nxn–vv4b11d.example",
            settings: &[],
        },
    ],
    topics: &[
        Topic { title: help::WHY_XN, body: help::WHY_XN_BODY, text: "bücher.example", settings: &[] },
        Topic { title: help::MAPPING, body: help::MAPPING_BODY, text: "ＦＡß。ｄｅ", settings: &[] },
        Topic {
            title: help::LOOKALIKES,
            body: help::LOOKALIKES_BODY,
            text: "exarnple.com",
            settings: &[(Key::CompareWith, "example.com")],
        },
    ],
};

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let (label, placeholder) = (words::COMPARE_WITH.of(lang).into(), words::COMPARE_PLACEHOLDER.of(lang).into());
    Toolbar { controls: vec![Control::Field { key: Key::CompareWith, label, placeholder }], ..Toolbar::default() }
}

pub fn tool(settings: &Settings, _: &[LoneSurrogate]) -> Domain {
    let compare = Some(settings.text(Key::CompareWith).trim()).filter(|name| !name.is_empty());
    Domain { to: Some(settings.get(Key::To).unwrap_or(Form::Ascii)), compare: compare.map(str::to_owned) }
}

pub fn compose(composer: &mut Composer, domain: &Domain, report: Report<Details>) -> Draft {
    let fixes = fixes(composer, &report.findings);
    let verdict = Verdict::of(&report.findings);
    let (mut result, cards) = match report.details {
        Details { list: Some(list), .. } => {
            (list::result(composer, &list, report.text), vec![list::verdicts(composer, domain, list)])
        }
        Details { name: Some(name), .. } => {
            (name::result(composer, domain, &name, verdict), labels::cards(composer, name))
        }
        _ => (name::no_result(composer, verdict), Vec::new()),
    };
    if domain.compare.as_deref().is_some_and(|name| comparable(name).is_none()) {
        result = result.block(Block::note(Rich::marked(composer.say(words::NOT_COMPARED), Mark::Differs)));
    }
    Draft::new(result, cards, fixes)
}

fn result_card(composer: &Composer) -> Card {
    Card::new(composer.say(common::RESULT))
}

/// No verdict is green: a name in which nothing was found may still be a fraud.
fn mark(verdict: Verdict) -> Mark {
    match verdict {
        Verdict::Blank | Verdict::Unflagged => Mark::Muted,
        Verdict::Questionable => Mark::Differs,
        Verdict::Lookalike | Verdict::Invalid => Mark::Fault,
    }
}

/// A name in its Unicode form, with the characters marked that pass for others.
fn with_impostors_marked(domain: &Domain, unicode: &str) -> Rich {
    let mut findings = Findings::default();
    domain.convert(unicode, &mut String::new(), &mut findings);
    let marks = spans(&findings, Issue::is_lookalike).into_iter().map(|span| Marked::new(span, Mark::Fault));
    Rich::with_marks(unicode, &Marked::without_overlaps(marks))
}

/// Where the findings of some kinds are, in the order of the text.
fn spans(findings: &Findings, wanted: fn(&Issue) -> bool) -> Vec<Span> {
    let is_wanted = |finding: &&Finding| matches!(&finding.kind, Kind::Domain(issue) if wanted(issue));
    let mut spans: Vec<_> = findings.kept().iter().filter(is_wanted).map(|finding| finding.span.clone()).collect();
    spans.sort_by_key(|span| (span.start, span.end));
    spans
}

fn fixes(composer: &mut Composer, findings: &Findings) -> impl Fn(&Finding) -> Vec<Button> + use<> {
    let lang = composer.lang;
    let dashes = spans(findings, |issue| matches!(issue, Issue::DashInPrefix { .. }));
    let hyphenated =
        composer.derive(move |input| Rewritten::new(input, dashes.iter().map(|span| (span.clone(), "--"))).text);
    let cleaned = composer.derive(crate::chars::without_hidden);
    let (input, one_a_line) = (composer.input.clone(), composer.derive(one_name_a_line));
    move |finding| {
        let Kind::Domain(issue) = &finding.kind else { return Vec::new() };
        vec![match issue {
            Issue::DisallowedCharacter { .. } | Issue::NotHostName { .. } | Issue::OddMailbox | Issue::NameTooLarge
                if several_names(line_at(&input, finding.span.start)).is_some() =>
            {
                Button::new(words::ONE_A_LINE.of(lang), Action::Replace(one_a_line.clone().into()))
            }
            Issue::DashInPrefix { .. } => {
                Button::new(words::USE_HYPHENS.of(lang), Action::Replace(hyphenated.clone().into()))
            }
            Issue::InvisibleCharacter { .. } => {
                Button::new(common::REMOVE_HIDDEN.of(lang), Action::Replace(cleaned.clone().into()))
            }
            Issue::DisallowedCharacter { character: char::REPLACEMENT_CHARACTER, .. } => {
                open_in(lang, Action::send_input(Tab::Repair))
            }
            Issue::UserinfoDisguise { .. } | Issue::NoHost => open_in(lang, Action::send_input(Tab::Url)),
            _ => return Vec::new(),
        }]
    }
}
