//! The findings, under the line that says when the input belongs on another tab.

use yew::prelude::*;

use super::control::buttons;
use super::listing::{ListingView, Shape};
use super::rich::rich;
use super::{Env, Same};
use crate::i18n::{common, page, suggest};
use crate::web::settings::Tab;
use crate::web::sheet::{Action, Button, Item, Listing, Notice, Sheet};
use crate::web::state::Suggestion;

#[derive(Clone, PartialEq, Properties)]
pub struct Props {
    pub env: Env,
    pub sheet: Option<Same<Sheet>>,
    pub suggestion: Option<Suggestion>,
}

#[component]
pub fn Findings(Props { env, sheet, suggestion }: &Props) -> Html {
    let mut listing = sheet.as_ref().map(|sheet| sheet.findings.clone()).unwrap_or_default();
    let line = suggestion.as_ref().and_then(|Suggestion { sign, preview }| {
        let tab = Tab::from(sign.target());
        let open = Action::Open { tab, text: None, settings: Vec::new() };
        // A finding that has the same button only gains the preview.
        if let Some(notice) = notice_with(&open, &mut listing).filter(|_| sign.needs_preview()) {
            notice.message = notice.message.clone().and(suggest::reads_as(env.lang, preview));
            return None;
        }
        Some(html! {
            <div id="suggestion" class="finding note">
                <span class="icon" aria-hidden="true">{ "→" }</span>
                <p>{ rich(&suggest::suggestion(env.lang, *sign, preview).into(), env) }</p>
                { buttons(&[Button::new(page::open_in(env.lang, tab.title()), open).primary()], env) }
            </div>
        })
    });
    html! {
        <>
            <div class="leads" aria-live="polite">{ line }</div>
            <ListingView id="findings" label={env.say(common::FINDINGS)} shape={Shape::Findings} {listing} env={env.clone()} />
        </>
    }
}

fn notice_with<'a>(action: &Action, findings: &'a mut Listing) -> Option<&'a mut Notice> {
    findings.items.iter_mut().find_map(|item| match item {
        Item::Notice(notice) if notice.fixes.iter().any(|fix| fix.action == *action) => Some(notice),
        _ => None,
    })
}
