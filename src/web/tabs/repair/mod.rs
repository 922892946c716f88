pub mod archives;
mod cells;
mod guesses;
mod history;
mod saving;

use strum::VariantArray;

use super::front::{Example, Front, Toolbar, Topic, defaults};
use super::shared::size;
use super::{Cards, Outcome, TabTool};
use crate::files::{Format, Plan};
use crate::i18n::repair::{files as words, help, labels};
use crate::i18n::{Describe, Lang, Phrase, common, excerpt};
use crate::repair::{Candidate, Codepage, Issue, Repair, RepairOption, Rewrite, Stretch, Verdict};
use crate::run::Missing;
use crate::text::{Findings, Severity, Span};
use crate::tool::{Answer, Fix};
use crate::web::compose::Composer;
use crate::web::settings::{Setting, Settings};
use crate::web::sheet::{Action, Block, Button, Card, Cell, Choice, Control, Mark, Marked, Rich, Row};

pub const FRONT: Front = Front {
    placeholder: labels::PLACEHOLDER,
    toolbar,
    examples: &[
        Example {
            label: help::OLD_DATABASE, text: "¾È³çÇÏ¼¼¿ä, ÁÖ¹®ÀÌ ¿Ï·áµÇ¾ú½À´Ï´Ù.", set: defaults
        },
        Example {
            label: help::SERVER_LOG, text: "[INFO] 조회 완료: �고렪踰덊샇 �쒕퉬��", set: defaults
        },
        Example { label: help::ZIP_FILE, text: "╚╕└╟╖╧ ├╓┴╛.hwp", set: defaults },
        Example { label: help::MAIL_SUBJECT, text: "Subject: =?ks_c_5601-1987?B?yLjAxyC+yLO7?=", set: defaults },
        Example { label: help::BROKEN_TWICE, text: "CafÃƒÂ© crÃƒÂ¨me: 3 Ã¢â€šÂ¬", set: defaults },
    ],
    topics: &[
        Topic {
            title: help::MOJIBAKE, body: help::MOJIBAKE_BODY, text: "ì•ˆë…•í•˜ì„¸ìš”", set: defaults
        },
        Topic {
            title: help::REPLACEMENT, body: help::REPLACEMENT_BODY, text: "占싫놂옙占싹쇽옙占쏙옙", set: defaults
        },
        Topic { title: help::GUESSES, body: help::GUESSES_BODY, text: "?덈뀞?섏꽭??", set: defaults },
        Topic { title: help::ESCAPES, body: help::ESCAPES_BODY, text: "/s?q=\\uCC45%26a&amp;page=2", set: defaults },
    ],
};

/// So many lost characters are marked in a large result.
const MARKED_LOSSES: usize = 100_000;

/// A result of one line that is longer than this can be saved as a file too.
const SAVED_LINE: usize = 1000;

fn toolbar(lang: Lang, _: &Settings) -> Toolbar {
    let charsets = |label: Phrase, option: fn(Option<Codepage>) -> RepairOption| {
        let named =
            Codepage::VARIANTS.iter().map(|&charset| Choice::new(option(Some(charset)), charset.describe(lang)));
        Control::select(label.of(lang), [Choice::new(option(None), labels::DETECT.of(lang))].into_iter().chain(named))
    };
    let more = vec![
        Control::switch(labels::ESCAPES.of(lang), RepairOption::Escapes),
        Control::switch(labels::NO_ESCAPES.of(lang), RepairOption::NoEscapes),
        charsets(labels::WRITTEN_IN, RepairOption::WrittenIn),
        charsets(labels::READ_AS, RepairOption::ReadAs),
        Control::switch(labels::ALL_ESCAPES.of(lang), RepairOption::AllEscapes),
        Control::switch(labels::JOIN_JAMO.of(lang), RepairOption::JoinJamo),
        Control::switch(labels::RESTORE_PARAMETERS.of(lang), RepairOption::RestoreParameters),
    ];
    Toolbar { more, ..Toolbar::default() }
}

impl TabTool for Repair {
    fn of(settings: &Settings) -> Self {
        settings.repair
    }

    fn setting(option: RepairOption) -> Setting {
        option.into()
    }

    fn compose(composer: &mut Composer, outcome: &Outcome<Self>) -> Result<Cards, Missing> {
        let Outcome { tool, output, findings, details, .. } = outcome;
        let file = composer.file.clone().unwrap_or_default();
        let plan = Plan::new(tool, &file, &composer.remarks, output, details);
        let mut result = result_card(composer, outcome, &plan);
        let mut below = Vec::new();
        if composer.file.is_some() || output.contains(['\n', '\r']) || output.len() > SAVED_LINE || tool.to.is_some() {
            let (save, other_formats) = saving::buttons(composer, outcome, &plan);
            let is_wanted = tool.to.is_some() || tool.bom || (composer.file.is_some() && plan.changes_the_file());
            if let Some(save) = save {
                result.buttons.iter_mut().for_each(|copy| copy.primary &= !is_wanted);
                result.buttons.push(Button { primary: is_wanted, ..save });
            }
            below.push(if tool.to.is_some() { other_formats } else { other_formats.folded() });
        }
        if let (Format::Table { separator }, Some(_)) = (plan.format, &composer.file) {
            below.push(cells::card(composer, output, separator));
        }
        below.extend(guesses::card(composer, *tool, output, &details.guesses));
        below.extend(history::cards(composer, details));
        if !details.candidates.is_empty() && details.verdict != Verdict::NotSure {
            below.push(Card::new(composer.say(labels::CANDIDATES)).block(readings(composer, &details.candidates)));
        }
        Ok(Cards { result, below, input_marks: Some(input_marks(&details.repairs, findings)) })
    }

    fn option_label(option: &RepairOption, lang: Lang) -> String {
        let label = match option {
            RepairOption::Guess(_) => labels::COPY_WITH_GUESSES,
            RepairOption::Escapes(_) => labels::ESCAPES,
            RepairOption::NoEscapes(_) => labels::NO_ESCAPES,
            RepairOption::AllEscapes(_) => labels::ALL_ESCAPES,
            RepairOption::JoinJamo(_) => labels::JOIN_JAMO,
            RepairOption::RestoreParameters(_) => labels::RESTORE_PARAMETERS,
            RepairOption::WrittenIn(_) => labels::WRITTEN_IN,
            RepairOption::ReadAs(_) => labels::READ_AS,
            RepairOption::To(_) => words::CHARSET_TO_WRITE,
            RepairOption::Bom(_) => words::ADD_BOM,
        };
        label.of(lang).into()
    }

    fn rewrite_label(rewrite: Rewrite) -> Phrase {
        match rewrite {
            Rewrite::AsStreamed => labels::SHOW_CHUNKS,
            Rewrite::Reading(0) => labels::USE_FIRST,
            Rewrite::Reading(1) => labels::USE_SECOND,
            Rewrite::Reading(2) => labels::USE_THIRD,
            Rewrite::Reading(_) => labels::USE_FOURTH,
        }
    }

    fn is_primary(fix: &Fix<Self>) -> bool {
        matches!(fix, Fix::Send(..))
    }
}

fn result_card(composer: &mut Composer, outcome: &Outcome<Repair>, plan: &Plan) -> Card {
    let Outcome { answer, output, details, findings, .. } = outcome;
    let lang = composer.lang;
    let is_file = composer.file.is_some();
    let lacks_characters = findings.kinds().any(|issue| matches!(issue, Issue::NotInCharset { .. }));
    let (mark, verdict) = match details.verdict {
        _ if lacks_characters => (Mark::Fault, words::CANNOT_SAVE.describe(lang)),
        Verdict::AllLost => (Mark::Lost, labels::ALL_LOST.describe(lang)),
        Verdict::PartlyLost => (Mark::Lost, labels::PARTLY_LOST.describe(lang)),
        _ if plan.is_doubtful => (Mark::Guessed, labels::NOT_SURE.describe(lang)),
        Verdict::Repaired => (Mark::Certain, labels::REPAIRED.describe(lang)),
        _ if !plan.charsets.is_empty() => (Mark::Certain, words::read_as(lang, &plan.charsets)),
        _ if is_file && plan.marks_for_excel => (Mark::Changed, words::NEEDS_MARKER.describe(lang)),
        _ => (Mark::Muted, labels::UNCHANGED.describe(lang)),
    };
    let copy = Button::new(common::COPY.of(lang), Action::Copy(composer.payload("output", output)));
    let mut card = Card::new(common::RESULT.of(lang))
        .subtitle(size(lang, output))
        .badge(mark, verdict)
        .button(if *answer == Answer::Right { copy.primary() } else { copy });
    if is_file && !lacks_characters {
        card.blocks.push(Block::note(plan.describe(lang)));
    }
    card.blocks.push(composer.text("output", output, output_marks(output, &details.repairs)));

    if details.verdict == Verdict::NotSure && !details.candidates.is_empty() {
        card.blocks.push(Block::note(Rich::marked(labels::CHOOSE_A_READING.of(lang), Mark::Muted)));
        card.blocks.push(readings(composer, &details.candidates));
    }
    card
}

/// Marks what was restored, and each U+FFFD within it or not.
fn output_marks(output: &str, repairs: &[Stretch]) -> Vec<Marked> {
    let losses = output.match_indices(char::REPLACEMENT_CHARACTER).take(MARKED_LOSSES);
    let mut losses = losses.map(|(start, text)| start..start + text.len()).peekable();
    let mut marks = Vec::new();
    for Span { mut start, end } in repairs.iter().map(|stretch| stretch.output.clone()) {
        while let Some(lost) = losses.next_if(|lost| lost.start < end) {
            if start < lost.start {
                marks.push(Marked::new(start..lost.start, Mark::Certain));
            }
            start = start.max(lost.end);
            marks.push(Marked::new(lost, Mark::Lost));
        }
        if start < end {
            marks.push(Marked::new(start..end, Mark::Certain));
        }
    }
    marks.extend(losses.map(|lost| Marked::new(lost, Mark::Lost)));
    marks
}

fn input_marks(repairs: &[Stretch], findings: &Findings<Issue>) -> Vec<Marked> {
    let mark = |stretch: &Stretch| {
        Marked::new(stretch.input.clone(), if stretch.steps.has_misreading() { Mark::Fault } else { Mark::Changed })
    };
    let doubts = findings.kept().iter().filter(|finding| finding.severity > Severity::Note);
    let doubts = doubts.map(|finding| Marked::new(finding.span.clone(), Mark::Differs));
    Marked::without_overlaps(repairs.iter().map(mark).chain(doubts))
}

/// Use puts a reading in place of the input.
fn readings(composer: &mut Composer, candidates: &[Candidate]) -> Block {
    let lang = composer.lang;
    let rows = candidates.iter().map(|Candidate { text, step, likelihood }| {
        let take = Button::new(common::USE.of(lang), Action::Replace(text.as_str().into()));
        let copy = Button::new(common::COPY.of(lang), Action::Copy(text.as_str().into()));
        Row::new([
            Cell::Code(Rich::marked(&excerpt(text), Mark::Guessed)),
            Cell::prose(step.describe(lang)),
            Cell::Meter { share: *likelihood, label: common::likelihood(lang, *likelihood) },
            Cell::Buttons(vec![take, copy]),
        ])
    });
    let columns = [labels::READING.of(lang), labels::CAUSE.of(lang), common::LIKELIHOOD.of(lang), ""];
    composer.rows("candidates", &columns, rows.collect())
}
