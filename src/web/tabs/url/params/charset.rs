//! A parameter's charset: its tag in the row, and the menu that a press on the tag opens.

use crate::charset::Charset;
use crate::i18n::url::labels;
use crate::i18n::{Lang, common};
use crate::url::{AnalyzeOption, Param, Params, Style};
use crate::web::settings::{Setting, ViewOption};
use crate::web::sheet::{Action, Block, Button, Choice, Control, Mark, Marked, Rich};

pub fn label(lang: Lang, charset: Charset, is_guess: bool) -> String {
    let name = common::charset_label(charset.name());
    if is_guess { labels::read_as(lang, name) } else { name.into() }
}

/// The charset that the value is read in or, if it has no characters to show one, will be written in.
/// A value in plain ASCII has no tag. `toggles` is what a press on it selects.
pub fn tag(lang: Lang, params: Params, param: &Param, toggles: Option<ViewOption>) -> Rich {
    let chosen = params.chosen_for(&param.name);
    let is_empty = param.raw_value == Some("") && toggles.is_some();
    let unshown = || (is_empty || chosen.is_some()).then(|| params.charset_for(&param.name, &Style::default(), ""));
    let Some(charset) = param.shown_charset().or_else(unshown) else { return Rich::default() };
    let is_guess = charset != Charset::UTF_8 && chosen != Some(charset);
    let text = label(lang, charset, is_guess);
    let mark = Marked::new(0..text.len(), if is_guess { Mark::Guessed } else { Mark::Muted });
    Rich::with_marks(&text, &[Marked { action: toggles.map(Action::set), ..mark }])
}

/// The option that keeps a legacy charset once its value is edited, after which the bytes may no longer show it.
pub fn keeping(params: Params, param: &Param) -> Option<Setting> {
    let is_to_keep = param.charset != Charset::UTF_8 && params.chosen_for(&param.name).is_none();
    is_to_keep.then(|| AnalyzeOption::Charset(params.choosing(&param.name, Some(param.charset))).into())
}

/// `convert` rewrites the value in the charset that is chosen.
pub fn menu(lang: Lang, params: Params, param: &Param, convert: Option<Action>) -> Vec<Block> {
    let choice =
        |charset, label: &str| Choice::new(AnalyzeOption::Charset(params.choosing(&param.name, charset)), label);
    let charsets = Charset::for_urls().map(|charset| choice(Some(charset), common::charset_label(charset.name())));
    let choices = [choice(None, labels::DETECT.of(lang))].into_iter().chain(charsets);
    let mut blocks = vec![Block::Controls(vec![Control::select(&labels::charset_of(lang, &param.name), choices)])];
    if let Some((action, written_in)) = convert.zip(params.converts_from(param)) {
        let button = Button::new(labels::CONVERT.of(lang), action);
        blocks
            .push(Block::Note(labels::written_in(lang, common::charset_label(written_in.name())).into(), vec![button]));
    }
    blocks
}
