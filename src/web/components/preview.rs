//! What stands in the input card for a file, or for a text that the textarea cannot hold.

use yew::prelude::*;

use super::Env;
use super::control::controls;
use super::listing::{ListingView, Shape};
use crate::charset::Charset;
use crate::i18n::{common, excerpt, page};
use crate::web::protocol::MAX_TYPED;
use crate::web::settings::ViewOption;
use crate::web::sheet::{Choice, Control, Sheet};
use crate::web::state::{Input, Intent, Origin};

pub fn preview(origin: &Origin, size: usize, sheet: Option<&Sheet>, env: &Env) -> Html {
    let why = match origin {
        Origin::File(_) | Origin::Files(_) => page::HELD_FILE,
        _ if size <= MAX_TYPED as usize => page::HELD_CR,
        _ => page::HELD_TEXT,
    };
    let is_refused = sheet.is_some_and(|sheet| sheet.input.total == 0);
    let edit = sheet.and_then(|sheet| sheet.editable.clone()).map(|text| {
        let onclick = env.on(move || Intent::Replace(Input::typed(&text.replace("\r\n", "\n").replace('\r', "\n"))));
        html! { <button type="button" {onclick}>{ env.say(page::EDIT_AS_TEXT) }</button> }
    });
    html! {
        <>
            <div class="note">
                <p>
                    if let Origin::File(name) = origin { <bdi class="strong">{ name }</bdi>{ " " } }
                    if let Origin::Files(names) = origin { <bdi class="strong">{ excerpt(&names.join(", ")) }</bdi> }
                    if !is_refused { <span class="muted">{ env.say(why) }</span> }
                </p>
                { for edit }
            </div>
            if matches!(origin, Origin::File(_)) { <div class="controls">{ controls(&[read_as(sheet, env)], env) }</div> }
            if let Some(sheet) = sheet {
                <ListingView id="preview" label={env.say(common::INPUT)} shape={Shape::Text} listing={sheet.input.clone()} env={env.clone()} />
            }
        </>
    }
}

fn read_as(sheet: Option<&Sheet>, env: &Env) -> Control {
    // The note that names the charset may be far down a long list of findings.
    let label = match sheet.map(|sheet| sheet.detected.as_slice()) {
        Some([first, others @ ..]) => page::detected(env.lang, first.name(), others.len()),
        _ => env.say(page::DETECT_CHARSET).to_owned(),
    };
    let detect = Choice::new(ViewOption::From(None), label);
    let named = |charset: Charset| Choice::new(ViewOption::From(Some(charset)), common::charset_label(charset.name()));
    Control::select(env.say(page::READ_AS), std::iter::once(detect).chain(Charset::for_files().map(named)))
}
