use std::rc::Rc;

use super::front::{Example, Front, Toolbar, Topic, defaults};
use super::shared::{charset_choices, mapping_card, size};
use super::{Cards, Outcome, TabTool};
use crate::charset::{Charset, Reading};
use crate::i18n::percent::{help, labels};
use crate::i18n::{Lang, Phrase, common, excerpt};
use crate::percent::{
    CharsetChoice, Decode, DecodeDetails, DecodeOption, DecodeRewrite, DecodeVerdict, PieceKind, Plus,
};
use crate::run::Missing;
use crate::text::{Severity, scan};
use crate::tool::{Answer, Fix};
use crate::web::compose::{Composer, Product};
use crate::web::settings::{Setting, Settings, Tab};
use crate::web::sheet::{Action, Block, Button, Card, Cell, Choice, Control, Mark, Marked, Payload, Rich, Row};

pub const FRONT: Front = Front {
    placeholder: labels::DECODE_PLACEHOLDER,
    toolbar,
    examples: &[
        Example { label: help::SEARCH_TERM, text: "q=%EC%95%88%EB%85%95%20%26%20caf%C3%A9", set: defaults },
        Example { label: help::OLD_SITE, text: "city=%BC%AD%BF%EF&p=10", set: defaults },
        Example {
            label: help::DAMAGED_LOG,
            text: "/sale/50%off\n/q=%EC%A3%BC%EB%AC%B8%20%EC%8B%A4%ED%8",
            set: defaults,
        },
        Example { label: help::ENCODED_TWICE, text: "next=%252Fcart%253Fitem%253D%25EC%25B1%2585", set: defaults },
    ],
    topics: &[
        Topic {
            title: help::CHARSET,
            body: help::CHARSET_BODY,
            text: "utf8=%ED%95%9C&euckr=%C7%D1%B1%DB",
            set: |settings| settings.decode.charset = CharsetChoice::Auto,
        },
        Topic {
            title: help::CP949,
            body: help::CP949_BODY,
            text: "%8Cc%BE%E4%B2%E1",
            set: |settings| settings.decode.charset = Charset::EUC_KR.into(),
        },
        Topic { title: help::PLUS, body: help::PLUS_BODY, text: "q=new+york&lang=C%2B%2B", set: defaults },
    ],
};

/// How many other readings are offered.
const READINGS: usize = 5;

/// In an input of more bytes than this, only the faults are marked.
const FULLY_MARKED: usize = 1 << 20;
const MAX_MARKS: usize = 300_000;

const DETECT: DecodeOption = DecodeOption::Charset(CharsetChoice::Auto);

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let mut charsets = charset_choices(lang, |charset| DecodeOption::Charset(charset.into()));
    charsets.insert(1, Choice::new(DETECT, labels::AUTO.of(lang)));
    let pluses = [(Plus::Keep, labels::PLUS_SIGN), (Plus::Space, labels::SPACE), (Plus::Query, labels::SPACE_IN_QUERY)];
    let pluses = pluses.map(|(plus, label)| Choice::new(DecodeOption::Plus(plus), label.of(lang)));
    Toolbar {
        controls: vec![
            Control::select(common::CHARSET.of(lang), charsets),
            Control::select(labels::READ_PLUS_AS.of(lang), pluses),
            Control::switch(labels::EVERY_LAYER.of(lang), DecodeOption::Repeat),
        ],
        more: vec![Control::switch(labels::LENIENT.of(lang), DecodeOption::Lenient)],
        hint: None,
    }
}

impl TabTool for Decode {
    fn of(settings: &Settings) -> Self {
        settings.decode
    }

    fn setting(option: DecodeOption) -> Setting {
        option.into()
    }

    fn compose(composer: &mut Composer, outcome: &Outcome<Self>) -> Result<Cards, Missing> {
        let Outcome { details, output, .. } = outcome;
        let payload = composer.payload("output", output);
        let result = result_card(composer, outcome, &payload)?;
        let mut below = Vec::new();
        if !details.readings.is_empty() {
            below.push(readings_card(composer, details));
        }
        if details.layers.count() > 0 {
            below.push(layers_card(composer, details, output, payload));
        }
        if !details.mapping.is_empty() {
            below.push(mapping_card(composer, Tab::Decode, &details.mapping));
        }
        Ok(Cards::new(result, below.into_iter().map(|card| composer.fold_if_long(card)).collect()))
    }

    fn option_label(option: &DecodeOption, lang: Lang) -> String {
        let label = match option {
            DecodeOption::Charset(CharsetChoice::Fixed(charset)) => return labels::decode_as(lang, charset.name()),
            DecodeOption::Charset(CharsetChoice::Auto) => labels::DETECT_CHARSET,
            DecodeOption::Plus(Plus::Keep) => labels::PLUS_AS_PLUS,
            DecodeOption::Plus(_) => labels::PLUS_AS_SPACE,
            DecodeOption::Repeat(_) => labels::DECODE_EVERY_LAYER,
            DecodeOption::Lenient(_) => labels::LEAVE_AS_TYPED,
        };
        label.of(lang).into()
    }

    fn rewrite_label(DecodeRewrite::Decoded: DecodeRewrite) -> Phrase {
        labels::GO_ON
    }

    fn is_primary(fix: &Fix<Self>) -> bool {
        matches!(fix, Fix::Set(DecodeOption::Charset(_)))
    }
}

fn result_card(composer: &mut Composer, outcome: &Outcome<Decode>, payload: &Payload) -> Result<Card, Missing> {
    let Outcome { answer, output, findings, .. } = outcome;
    let lang = composer.lang;
    let card = Card::new(common::RESULT.of(lang));
    let mut card = match DecodeVerdict::of(&composer.input, *answer, findings) {
        DecodeVerdict::Decoded => card,
        DecodeVerdict::CharsetGuessed => card.badge(Mark::Guessed, labels::CHARSET_GUESSED.of(lang)),
        DecodeVerdict::SomeLinesFailed => card.badge(Mark::Fault, labels::PARTLY_DECODED.of(lang)),
        DecodeVerdict::Failed => card.badge(Mark::Fault, labels::NOT_DECODED.of(lang)),
    };
    if *answer == Answer::Right {
        card.subtitle = size(lang, output);
        card.buttons.push(Button::new(labels::SEND_TO_ENCODE.of(lang), Action::send(Tab::Encode, payload.clone())));
        card.buttons.extend(composer.copy_buttons(payload, "decoded.txt"));
    } else {
        if !composer.is_long {
            card.blocks.push(Block::note(Rich::marked(labels::READABLE_PART.of(lang), Mark::Muted)));
        }
        card.buttons.push(Button::new(labels::COPY_READABLE.of(lang), Action::Copy(payload.clone())));
        card.buttons.extend(composer.download_button(payload, "readable.txt"));
    }
    let marks = marks(composer, outcome)?;
    Ok(card.block(composer.text("output", output, marks)))
}

/// Marks the faults in the output and, unless the input is huge, what was decoded.
fn marks(composer: &Composer, outcome: &Outcome<Decode>) -> Result<Vec<Marked>, Missing> {
    let Outcome { tool: decode, output, findings, details, .. } = outcome;
    let input = &composer.input;
    let marks_all = input.len() <= FULLY_MARKED;
    let links_each = !composer.is_long && details.layers.count() == 0;
    let line_ends = |text: &str| scan::count(b'\n', text.as_bytes());
    let mut marks: Vec<Marked> = Vec::new();
    if !marks_all && findings.worst() <= Some(Severity::Note) && line_ends(input) == line_ends(output) {
        return Ok(marks);
    }
    decode.traces(composer.tables, input, &details.layers, |span, kind| {
        let text = &output[span.clone()];
        let mark = match kind {
            PieceKind::Fault(_) => Mark::Fault,
            // The viewer tells a decoded line end by its mark.
            _ if !marks_all && !text.ends_with('\n') => return,
            PieceKind::Decoded(charset) if decode.charset == CharsetChoice::Auto && charset != Charset::UTF_8 => {
                Mark::Guessed
            }
            _ => Mark::Changed,
        };
        let link = text.chars().next().map(u32::from).filter(|_| links_each && mark != Mark::Fault);
        let has_room = marks.len() < MAX_MARKS;
        match marks.last_mut() {
            Some(last) if !links_each && last.mark == mark && last.span.end == span.start => last.span.end = span.end,
            _ if has_room => marks.push(Marked { link, ..Marked::new(span, mark) }),
            _ => {}
        }
    })?;
    Ok(marks)
}

fn readings_card(composer: &mut Composer, details: &DecodeDetails) -> Card {
    let lang = composer.lang;
    let rows = details.readings.iter().take(READINGS).map(|Reading { charset, text, likelihood }| {
        let choose = Action::set(DecodeOption::Charset((*charset).into()));
        Row::new([
            Cell::prose(common::charset_label(charset.name())),
            Cell::code(excerpt(text)),
            Cell::Meter { share: *likelihood, label: common::likelihood(lang, *likelihood) },
            Cell::Buttons(vec![Button::new(common::USE.of(lang), choose)]),
        ])
    });
    let columns = [common::CHARSET.of(lang), labels::READS_AS.of(lang), common::LIKELIHOOD.of(lang), ""];
    let card = Card::new(labels::OTHER_READINGS.of(lang)).block(composer.rows("readings", &columns, rows.collect()));
    if !details.is_mixed() {
        return card;
    }
    let detect = Button::new(labels::DETECT_CHARSET.of(lang), Action::set(DETECT));
    card.subtitle(labels::MIXED_CHARSETS.of(lang)).button(detect.primary())
}

fn layers_card(composer: &mut Composer, details: &Rc<DecodeDetails>, output: &str, whole_output: Payload) -> Card {
    let lang = composer.lang;
    let whole_layer = composer.offer("layer", {
        let details = details.clone();
        move |index, _| Ok(Some(Product::Text(details.layers.after(index))))
    });
    let row = |index: usize, text: &str, whole| {
        let copy = Button::new(common::COPY.of(lang), Action::Copy(whole));
        Row::new([
            Cell::prose((index + 1).to_string()),
            Cell::Code(Rich::clipped(text, &[])),
            Cell::Buttons(vec![copy]),
        ])
    };
    let mut rows = Vec::new();
    for index in 0..details.layers.count() {
        let text = details.layers.after(index);
        rows.push(row(index, &text, composer.ready(whole_layer.recipe(index), &text)));
    }
    rows.push(row(rows.len(), output, whole_output));
    let columns = [common::STEP.of(lang), common::RESULT.of(lang), ""];
    Card::new(labels::LAYERS.of(lang)).block(composer.rows("layers", &columns, rows))
}
