mod code;
mod compare;

use strum::VariantArray;

use super::front::{Example, Front, Toolbar, Topic, defaults};
use super::shared::{MARKED_INPUT, charset_choices, cleaning_label, mapping_card, size};
use super::{Cards, Outcome, TabTool};
use crate::charset::Charset;
use crate::i18n::percent::{self as words, help, labels};
use crate::i18n::{Lang, Phrase, common};
use crate::input::Framing;
use crate::percent::{DecodeOption, Encode, EncodeOption, EncodeRewrite, Mode, Newline, Plus};
use crate::run::Missing;
use crate::text::lines;
use crate::tool::Answer;
use crate::web::compose::Composer;
use crate::web::settings::{Setting, Settings, Tab};
use crate::web::sheet::{Action, Block, Button, Card, Choice, Control, Mark, Marked, Payload, Rich};

pub const FRONT: Front = Front {
    placeholder: labels::ENCODE_PLACEHOLDER,
    toolbar,
    examples: &[
        Example { label: help::SEARCH_TERM, text: "q=안녕 & (hi)!", set: defaults },
        Example {
            label: help::WHOLE_URL,
            text: "https://example.com/검색?q=한 글&page=1",
            set: |settings| settings.encode.mode = Mode::Uri,
        },
        Example {
            label: help::SIGNATURE,
            text: "it's ~50% off*",
            set: |settings| settings.view.expected = Some("it%27s+%7E50%25+off%2A".into()),
        },
        Example {
            label: help::OLD_SITE,
            text: "똠얌꿍 🍲",
            set: |settings| settings.encode = Encode::default().mode(Mode::Form).charset(Charset::EUC_KR),
        },
    ],
    topics: &[
        Topic { title: help::RESERVED, body: help::RESERVED_BODY, text: "a-z_0.9~ :/?#&=", set: defaults },
        Topic { title: help::THREE_ESCAPES, body: help::THREE_ESCAPES_BODY, text: "A é 한 🦆", set: defaults },
        Topic {
            title: help::WHICH_FUNCTION,
            body: help::WHICH_FUNCTION_BODY,
            text: "R&D #1",
            set: |settings| settings.encode.mode = Mode::Uri,
        },
    ],
};

fn toolbar(lang: Lang, settings: &Settings) -> Toolbar {
    let modes = Mode::VARIANTS.iter().map(|&mode| Choice {
        group: mode.is_language_specific().then(|| labels::OTHER_LANGUAGES.of(lang).into()),
        ..Choice::new(EncodeOption::Mode(mode), words::mode_label(lang, mode))
    });
    let newlines = [(None, labels::AS_THEY_ARE.of(lang)), (Some(Newline::Lf), "LF"), (Some(Newline::Crlf), "CRLF")];
    let newlines = newlines.map(|(newline, label)| Choice::new(EncodeOption::Newline(newline), label));
    Toolbar {
        controls: vec![
            Control::select(labels::MODE_AND_SCOPE.of(lang), modes),
            Control::select(common::CHARSET.of(lang), charset_choices(lang, EncodeOption::Charset)),
        ],
        more: vec![
            Control::switch(labels::EACH_LINE.of(lang), EncodeOption::EachLine),
            Control::switch(labels::KEEP_ESCAPES.of(lang), EncodeOption::KeepEscapes),
            Control::select(labels::LINE_ENDS.of(lang), newlines),
        ],
        hint: Some(words::mode_hint(settings.encode.mode)),
    }
}

impl TabTool for Encode {
    fn of(settings: &Settings) -> Self {
        settings.encode
    }

    fn setting(option: EncodeOption) -> Setting {
        option.into()
    }

    /// In one value every byte counts.
    fn framing(&self) -> Framing {
        if self.each_line { Framing::Bom } else { Framing::Exact }
    }

    fn compose(composer: &mut Composer, outcome: &Outcome<Self>) -> Result<Cards, Missing> {
        let Outcome { tool: encode, answer, output, details, .. } = outcome;
        let lang = composer.lang;
        let result = Card::new(common::RESULT.of(lang));
        if *answer == Answer::None {
            let why = Block::note(labels::NO_ENCODING.of(lang));
            return Ok(Cards::new(result.badge(Mark::Fault, labels::NOT_ENCODED.of(lang)).block(why), Vec::new()));
        }
        let marks = if composer.input.len() <= MARKED_INPUT { escapes(encode, &composer.input) } else { Vec::new() };
        let payload = composer.payload("output", output);
        let values = if encode.mode == Mode::Header {
            composer.payload("values", &encode.bare_values(output).into())
        } else {
            payload.clone()
        };
        let mut result = result
            .subtitle(size(lang, output))
            .block(composer.text("output", output, marks))
            .button(Button::new(labels::SEND_TO_DECODE.of(lang), send_to_decode(encode, values)));
        result.buttons.extend(composer.copy_buttons(&payload, "encoded.txt"));
        if !encode.each_line && lines::has_several(&composer.input) {
            let each_line = Button::new(labels::EACH_LINE.of(lang), Action::set(EncodeOption::EachLine(true)));
            result
                .blocks
                .insert(0, Block::Note(Rich::marked(labels::AS_ONE_VALUE.of(lang), Mark::Muted), vec![each_line]));
        }
        let below = [
            mapping_card(composer, Tab::Encode, &details.mapping),
            compare::card(composer, encode)?,
            code::card(composer, encode),
        ];
        Ok(Cards::new(result, below.map(|card| composer.fold_if_long(card)).into()))
    }

    fn option_label(option: &EncodeOption, lang: Lang) -> String {
        let label = match option {
            EncodeOption::Mode(_) => labels::ENCODE_AS_VALUE,
            EncodeOption::Charset(_) => labels::USE_UTF_8,
            EncodeOption::KeepEscapes(_) => labels::KEEP_ESCAPES,
            EncodeOption::Newline(_) => labels::USE_CRLF,
            EncodeOption::EachLine(_) => labels::EACH_LINE,
        };
        label.of(lang).into()
    }

    fn rewrite_label(rewrite: EncodeRewrite) -> Phrase {
        match rewrite {
            EncodeRewrite::Trim => labels::TRIM,
            EncodeRewrite::Clean(cleaning) => cleaning_label(cleaning),
        }
    }
}

/// Marks each replaced character in the output, linked to its row.
fn escapes(encode: &Encode, input: &str) -> Vec<Marked> {
    let mut marks = Vec::new();
    let mut end = 0;
    for (character, text) in encode.pieces(input) {
        let span = end..end + text.len();
        end = span.end;
        if let Some(character) = character
            && !text.chars().eq([character])
        {
            marks.push(Marked { link: Some(character.into()), ..Marked::new(span, Mark::Changed) });
        }
    }
    marks
}

/// Opens Decode with the options that give the input back.
fn send_to_decode(encode: &Encode, output: Payload) -> Action {
    // JavaScript's `escape` writes Latin-1 bytes beside its `%uXXXX`.
    let charset = encode.output_charset().unwrap_or(Charset::of(encoding_rs::WINDOWS_1252));
    let plus = if encode.mode.writes_space_as_plus() { Plus::Space } else { Plus::Keep };
    let options = [DecodeOption::Charset(charset.into()), DecodeOption::Plus(plus), DecodeOption::Repeat(false)];
    Action::Open { tab: Tab::Decode, text: Some(output), settings: options.map(Setting::from).into() }
}
