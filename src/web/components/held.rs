//! What the input card says of a file, or of a text that the textarea cannot hold. The viewer shows it.

use yew::prelude::*;

use super::Env;
use super::control::controls;
use crate::charset::Charset;
use crate::i18n::page;
use crate::web::protocol::MAX_TYPED;
use crate::web::settings::ViewOption;
use crate::web::sheet::{Choice, Control, Sheet};
use crate::web::state::{Input, Intent, Origin};

pub fn held(origin: &Origin, size: usize, sheet: Option<&Sheet>, env: &Env) -> Html {
    let edit = sheet.and_then(|sheet| sheet.editable.clone()).map(|text| {
        let onclick = env.on(move || Intent::Replace(Input::typed(&text.replace("\r\n", "\n").replace('\r', "\n"))));
        html! { <button type="button" {onclick}>{ env.say(page::EDIT_AS_TEXT) }</button> }
    });
    let why = if size <= MAX_TYPED as usize { page::HELD_CR } else { page::HELD_TEXT };
    html! {
        <div class="controls">
            if matches!(origin, Origin::File(_)) {
                { controls(&[read_as(sheet, env)], env) }
            } else if !matches!(origin, Origin::Files(_)) {
                <p class="hint">{ env.say(why) }</p>
            }
            { for edit }
        </div>
    }
}

fn read_as(sheet: Option<&Sheet>, env: &Env) -> Control {
    // The note that names the charset may be far down a long list of findings.
    let label = match sheet.map(|sheet| sheet.detected.as_slice()) {
        Some([first, others @ ..]) => page::detected(env.lang, first.name(), others.len()),
        _ => env.say(page::DETECT_CHARSET).to_owned(),
    };
    let detect = Choice::new(ViewOption::From(None), label);
    let named = Choice::charsets(env.lang, Charset::for_files(), |charset| ViewOption::From(Some(charset)));
    Control::select(env.say(page::READ_AS), std::iter::once(detect).chain(named))
}
