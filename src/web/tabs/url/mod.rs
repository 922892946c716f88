mod nested;
mod paging;
mod params;
mod parts;

use std::rc::Rc;

use super::front::{Example, Front, Toolbar, Topic, defaults};
use super::shared::cleaning_label;
use super::{Cards, Outcome, TabTool};
use crate::i18n::url::{help, labels};
use crate::i18n::{Describe, Lang, Phrase, common};
use crate::run::Missing;
use crate::tool::{Answer, Fix};
use crate::url::{Analyze, AnalyzeOption, Link, Mend, Verdict};
use crate::web::compose::Composer;
use crate::web::settings::{Setting, Settings};
use crate::web::sheet::{Action, Block, Button, Card, Control, Mark, Rich};

pub const FRONT: Front = Front {
    placeholder: labels::PLACEHOLDER,
    toolbar,
    examples: &[
        Example {
            label: help::CAMPAIGN,
            text: "https://shop.example/기획전/봄?utm_source=newsletter&utm_campaign=봄+세일#쿠폰",
            set: defaults,
        },
        Example {
            label: help::REDIRECT_URI,
            text: "https://auth.example/authorize?client_id=app&redirect_uri=https://app.example/done?tab=1&lang=ko",
            set: defaults,
        },
        Example {
            label: help::MAIL_LINK,
            text: "https://kor01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fnews.example%2Fclick%3Fto%3Dhttps%253A%252F%252Fshop.example%252Fsale&data=05%7C02&reserved=0",
            set: defaults,
        },
        Example {
            label: help::LOG_LINE,
            text: "203.0.113.7 - - [02/Mar/2026:09:15:04 +0900] \"GET /s?q=%B3%AF%BE%BE&prev=%EC%A7%80%EB%8F%84 HTTP/1.1\" 200 512",
            set: defaults,
        },
    ],
    topics: &[
        Topic {
            title: help::SPLIT_FIRST,
            body: help::SPLIT_FIRST_BODY,
            text: "https://example.com/a+b%2Fc?q=a+b%26c",
            set: defaults,
        },
        Topic {
            title: help::REAL_HOST,
            body: help::REAL_HOST_BODY,
            text: "https://bank.example@3405803783/login",
            set: defaults,
        },
        Topic {
            title: help::BROWSER,
            body: help::BROWSER_BODY,
            text: "HTTPS://한국.Example:443/a/../새 글",
            set: defaults,
        },
    ],
};

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let strict = Control::switch(labels::STRICT.of(lang), AnalyzeOption::Strict);
    let base = Control::text(labels::BASE.of(lang), AnalyzeOption::Base, labels::BASE_HINT.of(lang));
    Toolbar { controls: vec![strict], more: vec![base], hint: None }
}

impl TabTool for Analyze {
    fn of(settings: &Settings) -> Self {
        settings.url.clone()
    }

    fn setting(option: AnalyzeOption) -> Setting {
        option.into()
    }

    fn compose(composer: &mut Composer, outcome: &Outcome<Self>) -> Result<Cards, Missing> {
        let link = &outcome.details;
        let verdict = Verdict::of(outcome.answer, &outcome.findings);
        let result = result_card(composer, outcome, verdict);
        let mut below = Vec::from_iter(nested::card(composer, link));
        let has_parts = if verdict == Verdict::List { link.href().is_some() } else { verdict != Verdict::NoUrl };
        if has_parts && !link.text().is_empty() {
            below.extend([params::card(composer, link), parts::card(composer, link)]);
        }
        Ok(Cards::new(result, below))
    }

    fn option_label(option: &AnalyzeOption, lang: Lang) -> String {
        let label = match option {
            AnalyzeOption::Strict(true) => labels::TAKE_LITERALLY,
            AnalyzeOption::Strict(false) => labels::BE_LENIENT,
            AnalyzeOption::Base(_) => labels::BASE,
        };
        label.of(lang).into()
    }

    fn rewrite_label(mend: Mend) -> Phrase {
        match mend {
            Mend::EncodeTheRest => labels::ENCODE_REST,
            Mend::RemoveLayer => labels::REMOVE_LAYER,
            Mend::Escape => labels::ESCAPE_IT,
            Mend::Clean(cleaning) => cleaning_label(cleaning),
            Mend::TakeInner | Mend::TakeLookalikes => labels::ANALYZE_INNER,
        }
    }

    fn is_primary(fix: &Fix<Self>) -> bool {
        matches!(fix, Fix::Mend(mend) if *mend != Mend::TakeInner)
    }
}

fn result_card(composer: &mut Composer, outcome: &Outcome<Analyze>, verdict: Verdict) -> Card {
    let Outcome { answer, output, details: link, .. } = outcome;
    let lang = composer.lang;
    let card = Card::new(common::RESULT.of(lang));
    let mut card = match verdict {
        Verdict::Uncertain => card.badge(Mark::Guessed, labels::UNCERTAIN.of(lang)),
        Verdict::Parsed | Verdict::List if *answer == Answer::Right => card.subtitle(labels::AS_READ.of(lang)),
        // Bytes of the file were lost, which spoils only their own lines.
        Verdict::List if link.href().is_some() => card.badge(Mark::Fault, common::PARTLY_READ.of(lang)),
        _ => {
            let no_output = composer.text("output", &Rc::default(), Vec::new());
            return card.badge(Mark::Fault, labels::NOT_A_URL.of(lang)).block(no_output);
        }
    };
    let payload = composer.payload("output", output);
    card.buttons = composer.copy_buttons(&payload, "url.txt");
    card.blocks.push(composer.text("output", output, Vec::new()));
    if verdict != Verdict::List {
        card.blocks.extend(explanation(composer, link, output));
    }
    card
}

/// What the browser changed, and the readable form.
fn explanation(composer: &mut Composer, link: &Link, output: &str) -> Vec<Block> {
    let lang = composer.lang;
    let mut blocks = Vec::new();
    let changes: Vec<_> = link.changes().iter().map(|change| change.describe(lang)).collect();
    if !changes.is_empty() {
        blocks.push(Block::note(Rich::marked(&labels::changed(lang, &changes.join(", ")), Mark::Muted)));
    }
    if let Some(readable) = link.readable().filter(|readable| readable != output).map(Rc::new) {
        let copy = Button::new(labels::COPY_READABLE.of(lang), Action::Copy(composer.payload("readable", &readable)));
        blocks.push(Block::Note(Rich::marked(labels::READABLE.of(lang), Mark::Strong), vec![copy]));
        blocks.push(composer.text("readable", &readable, Vec::new()));
    }
    blocks
}
