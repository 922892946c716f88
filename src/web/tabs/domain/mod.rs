mod labels;
mod list;
mod name;

use super::front::{Example, Front, Toolbar, Topic, defaults};
use super::{Cards, Outcome, TabTool};
use crate::domain::{Converter, Details, Domain, DomainOption, Form, Rewrite, Verdict};
use crate::i18n::domain::{help, labels as words};
use crate::i18n::{Lang, Phrase, common};
use crate::run::Missing;
use crate::web::compose::Composer;
use crate::web::settings::{Setting, Settings};
use crate::web::sheet::{Block, Card, Control, Mark, Marked, Rich};

pub const FRONT: Front = Front {
    placeholder: words::PLACEHOLDER,
    toolbar,
    examples: &[
        Example { label: help::KOREAN_NAME, text: "한국어.com", set: defaults },
        Example { label: help::FROM_A_LOG, text: "xn--vv4b11d.xn--3e0b707e", set: defaults },
        Example { label: help::SUSPICIOUS_LINK, text: "https://аpple.com/login", set: defaults },
        Example {
            label: help::LIST,
            text: "*.예시.한국\nBücher.example\n담당@예시.example\npaypa1.com\nxn--80ak6aa92e.com\nxn–vv4b11d.example",
            set: defaults,
        },
    ],
    topics: &[
        Topic { title: help::WHY_XN, body: help::WHY_XN_BODY, text: "bücher.example", set: defaults },
        Topic { title: help::MAPPING, body: help::MAPPING_BODY, text: "ＦＡß。ｄｅ", set: defaults },
        Topic {
            title: help::LOOKALIKES,
            body: help::LOOKALIKES_BODY,
            text: "exarnple.com",
            set: |settings| settings.domain.compare = vec!["example.com".into()],
        },
    ],
};

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let option = |text: Option<String>| DomainOption::CompareWith(text.into_iter().collect());
    let compare = Control::text(words::COMPARE_WITH.of(lang), option, words::COMPARE_PLACEHOLDER.of(lang));
    Toolbar { controls: vec![compare], ..Toolbar::default() }
}

impl TabTool for Domain {
    /// One name is shown in both forms, and a list all in one.
    fn of(settings: &Settings) -> Self {
        settings.domain.clone().to(settings.domain.to.unwrap_or(Form::Ascii))
    }

    fn setting(option: DomainOption) -> Setting {
        option.into()
    }

    fn compose(composer: &mut Composer, outcome: &Outcome<Self>) -> Result<Cards, Missing> {
        let Outcome { tool: domain, output, details, .. } = outcome;
        let verdict = details.verdict.unwrap_or(Verdict::Blank);
        let (mut result, below) = match &**details {
            Details { list: Some(list), .. } => {
                (list::result(composer, list, output), vec![list::verdicts(composer, domain, list.clone())])
            }
            Details { name: Some(name), .. } => {
                (name::result(composer, domain, name, verdict), labels::cards(composer, name.clone()))
            }
            _ => (name::no_result(composer, verdict), Vec::new()),
        };
        let invalid = domain.invalid_comparisons();
        if !invalid.is_empty() {
            let note = words::not_compared(composer.lang, &invalid);
            result = result.block(Block::note(Rich::marked(&note, Mark::Differs)));
        }
        Ok(Cards::new(result, below))
    }

    fn option_label(option: &DomainOption, lang: Lang) -> String {
        let label = match option {
            DomainOption::To(_) => words::FORM,
            DomainOption::CompareWith(_) => words::COMPARE_WITH,
        };
        label.of(lang).into()
    }

    fn rewrite_label(rewrite: Rewrite) -> Phrase {
        match rewrite {
            Rewrite::OneNameALine => words::ONE_A_LINE,
            Rewrite::UseHyphens => words::USE_HYPHENS,
            Rewrite::RemoveHidden => common::REMOVE_HIDDEN,
        }
    }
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
fn with_impostors_marked(converter: &Converter, unicode: &str) -> Rich {
    let marks = converter.impostors_in(unicode).into_iter().map(|span| Marked::new(span, Mark::Fault));
    Rich::with_marks(unicode, &Marked::without_overlaps(marks))
}
