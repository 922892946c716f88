mod guesses;
mod history;

use std::rc::Rc;

use super::{Example, Front, Tab, Toolbar, Topic, size};
use crate::charset::Charset;
use crate::i18n::repair::{help, labels};
use crate::i18n::{Describe, Lang, Phrase, common, excerpt};
use crate::repair::{Candidate, Details, Issue, Loss, Repair, Stretch};
use crate::text::{Finding, Findings, Kind, Severity, Span};
use crate::tool::{LoneSurrogate, Report, Tool};
use crate::web::engine::{Composer, Draft};
use crate::web::settings::{Key, ON, Settings};
use crate::web::sheet::{Action, Block, Button, Card, Cell, Control, Mark, Marked, Rich, Row};

pub const FRONT: Front = Front {
    placeholder: labels::PLACEHOLDER,
    toolbar,
    examples: &[
        Example {
            label: help::OLD_DATABASE, text: "¾È³çÇÏ¼¼¿ä, ÁÖ¹®ÀÌ ¿Ï·áµÇ¾ú½À´Ï´Ù.", settings: &[]
        },
        Example {
            label: help::SERVER_LOG, text: "[INFO] 조회 완료: �고렪踰덊샇 �쒕퉬��", settings: &[]
        },
        Example { label: help::ZIP_FILE, text: "╚╕└╟╖╧ ├╓┴╛.hwp", settings: &[] },
        Example { label: help::MAIL_SUBJECT, text: "Subject: =?ks_c_5601-1987?B?yLjAxyC+yLO7?=", settings: &[] },
        Example { label: help::BROKEN_TWICE, text: "CafÃƒÂ© crÃƒÂ¨me: 3 Ã¢â€šÂ¬", settings: &[] },
    ],
    topics: &[
        Topic {
            title: help::MOJIBAKE, body: help::MOJIBAKE_BODY, text: "ì•ˆë…•í•˜ì„¸ìš”", settings: &[]
        },
        Topic {
            title: help::REPLACEMENT, body: help::REPLACEMENT_BODY, text: "占싫놂옙占싹쇽옙占쏙옙", settings: &[]
        },
        Topic { title: help::GUESSES, body: help::GUESSES_BODY, text: "?덈뀞?섏꽭??", settings: &[] },
        Topic { title: help::ESCAPES, body: help::ESCAPES_BODY, text: "/s?q=\\uCC45%26a&amp;page=2", settings: &[] },
    ],
};

/// So many lost characters are marked in a large result.
const MARKED_LOSSES: usize = 100_000;

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let switch = |key, label: Phrase| Control::Switch { key, label: label.of(lang).into() };
    let more = vec![
        switch(Key::AllEscapes, labels::ALL_ESCAPES),
        switch(Key::JoinJamo, labels::JOIN_JAMO),
        switch(Key::RestoreParameters, labels::RESTORE_PARAMETERS),
    ];
    Toolbar { more, ..Toolbar::default() }
}

pub fn tool(settings: &Settings, _: &[LoneSurrogate]) -> Repair {
    Repair {
        guess: false,
        all_escapes: settings.is_on(Key::AllEscapes),
        join_jamo: settings.is_on(Key::JoinJamo),
        restore_parameters: settings.is_on(Key::RestoreParameters),
    }
}

pub fn compose(composer: &mut Composer, repair: &Repair, report: Report<Details>) -> Draft {
    let Report { text, findings, details, .. } = report;
    let (lang, output) = (composer.lang, Rc::new(text));
    let charsets = file_charsets(&findings);

    let (mark, verdict) = match (details.lost, details.repairs.is_empty()) {
        (1.., _) if is_all_lost(&output, &details, &findings) => (Mark::Lost, labels::ALL_LOST.describe(lang)),
        (1.., _) => (Mark::Lost, labels::PARTLY_LOST.describe(lang)),
        (0, false) => (Mark::Certain, labels::REPAIRED.describe(lang)),
        (0, true) if charsets.is_empty() => (Mark::Muted, labels::UNCHANGED.describe(lang)),
        (0, true) => (Mark::Certain, labels::converted_from(lang, &charsets)),
    };
    let mut result = Card::new(common::RESULT.of(lang)).subtitle(size(lang, &output)).badge(mark, verdict);
    result.buttons.push(Button::new(common::COPY.of(lang), Action::Copy(composer.payload(&output))).primary());
    result.blocks.push(composer.text("output", &output, output_marks(&output, &details.repairs)));
    if !charsets.is_empty() || output.contains(['\n', '\r']) || output.len() > 1000 {
        let mut saves = save_buttons(composer, &output);
        if !charsets.is_empty() && output != composer.input {
            let (name, content) = ("utf8-unrepaired.txt".into(), composer.derive(str::to_owned));
            saves.push(Button::new(labels::SAVE_UNREPAIRED.of(lang), Action::Download { name, content }));
        }
        result.blocks.push(Block::Note(Rich::marked(labels::LINE_ENDS_KEPT.of(lang), Mark::Muted), saves));
    }

    let mut cards = Vec::from_iter(guesses::card(composer, repair, &output, &details.guesses));
    cards.extend(history::cards(composer, &details));
    if !details.candidates.is_empty() {
        cards.push(candidates_card(composer, &details.candidates));
    }

    let (repair, chunk_size, is_only_loss) = (*repair, details.chunk_size, details.lost == 1);
    let whole = composer.derive(move |input| with_guesses(&repair, input));
    let fixes = move |finding: &Finding| {
        let turn_on = |label: Phrase, key| vec![Button::new(label.of(lang), Action::set(key, ON))];
        let show_chunks = |size: usize| {
            let (text, settings) = (Some(whole.clone().into()), vec![(Key::ChunkSize, size.to_string())]);
            Button::new(labels::SHOW_CHUNKS.of(lang), Action::Open { tab: Tab::Chars, text, settings })
        };
        match finding.kind {
            Kind::Repair(Issue::EscapesKept { .. }) => turn_on(labels::ALL_ESCAPES, Key::AllEscapes),
            Kind::Repair(Issue::LooseJamo { .. }) => turn_on(labels::JOIN_JAMO, Key::JoinJamo),
            Kind::Repair(Issue::EntityAteParameter { .. }) => {
                turn_on(labels::RESTORE_PARAMETERS, Key::RestoreParameters)
            }
            Kind::Repair(Issue::ChunkSize { size }) => vec![show_chunks(size).primary()],
            Kind::Repair(Issue::ChunkSplit { bytes_before }) if is_only_loss && chunk_size.is_none() => {
                vec![show_chunks(finding.span.start + bytes_before)]
            }
            _ => Vec::new(),
        }
    };
    Draft { input_marks: Some(input_marks(&details.repairs, &findings)), ..Draft::new(result, cards, fixes) }
}

/// The charsets other than UTF-8 that a file was read in.
fn file_charsets(findings: &Findings) -> Vec<Charset> {
    let charset = |finding: &Finding| match finding.kind {
        Kind::Repair(Issue::ReadAs { charset }) => Some(charset),
        _ => None,
    };
    findings.kept().iter().filter_map(charset).collect()
}

/// Whether no character of the broken stretches is certain. ASCII comes through any charset, and the
/// letters that legacy bytes spell in UTF-8 by chance were never in the text.
fn is_all_lost(output: &str, details: &Details, findings: &Findings) -> bool {
    let is_wiped = |finding: &Finding| {
        matches!(
            finding.kind,
            Kind::Repair(Issue::BytesLost { cause: Loss::ReadAsUtf8 | Loss::ReplacedThenMisread, .. })
        )
    };
    let has_debris = findings.kept().iter().any(is_wiped);
    let is_certain = |character| match character {
        '\0'..='\x7F' | char::REPLACEMENT_CHARACTER => false,
        '\u{80}'..'\u{800}' => !has_debris,
        _ => true,
    };
    // One character missing from a sound word is a partial loss.
    let is_nick = |finding: &Finding| {
        matches!(finding.kind, Kind::Repair(Issue::ChunkSplit { .. } | Issue::BytesLost { cause: Loss::Replaced, .. }))
    };
    findings.kept().len() == findings.total()
        && !findings.kept().iter().any(is_nick)
        && !details.repairs.iter().any(|stretch| output[stretch.output.clone()].contains(is_certain))
}

fn with_guesses(repair: &Repair, input: &str) -> String {
    let mut output = String::new();
    Repair { guess: true, ..*repair }.convert(input, &mut output, &mut Findings::keeping(0));
    output
}

/// Downloads as UTF-8, without a byte order mark and with one, which Excel needs.
fn save_buttons(composer: &mut Composer, output: &Rc<String>) -> Vec<Button> {
    let save = |(label, mark): (Phrase, &'static str)| {
        let output = output.clone();
        let content = composer.keep(move |_, _| [mark, output.trim_start_matches('\u{FEFF}')].concat());
        let name = if mark.is_empty() { "utf8.txt" } else { "utf8-bom.csv" };
        Button::new(composer.say(label), Action::Download { name: name.into(), content })
    };
    [(labels::SAVE, ""), (labels::SAVE_WITH_BOM, "\u{FEFF}")].map(save).into()
}

/// Marks what was restored, and each U+FFFD within it or not.
fn output_marks(output: &str, repairs: &[Stretch]) -> Vec<Marked> {
    let losses = output.match_indices(char::REPLACEMENT_CHARACTER).take(MARKED_LOSSES);
    let mut losses = losses.map(|(start, text)| start..start + text.len()).peekable();
    let mut marks = Vec::new();
    for Span { mut start, end } in repairs.iter().map(|stretch| stretch.output.clone()) {
        while let Some(lost) = losses.next_if(|lost| lost.start < end) {
            marks.extend((start < lost.start).then(|| Marked::new(start..lost.start, Mark::Certain)));
            start = start.max(lost.end);
            marks.push(Marked::new(lost, Mark::Lost));
        }
        marks.extend((start < end).then(|| Marked::new(start..end, Mark::Certain)));
    }
    marks.extend(losses.map(|lost| Marked::new(lost, Mark::Lost)));
    marks
}

fn input_marks(repairs: &[Stretch], findings: &Findings) -> Vec<Marked> {
    let mark = |stretch: &Stretch| {
        Marked::new(stretch.input.clone(), if stretch.steps.has_misreading() { Mark::Fault } else { Mark::Changed })
    };
    let doubts = findings.kept().iter().filter(|finding| finding.severity > Severity::Note);
    let doubts = doubts.map(|finding| Marked::new(finding.span.clone(), Mark::Differs));
    Marked::without_overlaps(repairs.iter().map(mark).chain(doubts))
}

fn candidates_card(composer: &mut Composer, candidates: &[Candidate]) -> Card {
    let lang = composer.lang;
    let rows = candidates.iter().map(|Candidate { text, step, likelihood }| {
        Row::new([
            Cell::code(excerpt(text)),
            Cell::prose(step.describe(lang)),
            Cell::Meter { share: *likelihood, label: common::likelihood(lang, *likelihood) },
            Cell::Buttons(vec![Button::new(common::COPY.of(lang), Action::Copy(text.as_str().into()))]),
        ])
    });
    let columns = [common::RESULT.of(lang), labels::CAUSE.of(lang), common::LIKELIHOOD.of(lang), ""];
    Card::new(labels::CANDIDATES.of(lang)).block(composer.rows("candidates", &columns, rows.collect()))
}
