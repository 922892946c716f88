//! The page's address: `#tab` for a route, and `#tab?…` for a share link.

use crate::i18n::page;
use crate::web::browser;
use crate::web::settings::Tab;
use crate::web::settings::stored::{Shared, Unreadable};
use crate::web::state::{Input, Intent, State};

/// What the address asks for. A share link is taken out of it, so that its text stays out of the history.
pub fn follow() -> Vec<Intent> {
    let fragment = browser::fragment();
    let Some((route, query)) = fragment.split_once('?') else {
        return vec![Intent::Route(fragment.parse().unwrap_or_default())];
    };
    let known_tab = route.parse::<Tab>().ok();
    let tab = known_tab.unwrap_or_default();
    browser::replace_address(&format!("#{}", tab.route()));

    let shared = if known_tab.is_some() { Shared::read(tab, query) } else { Err(Unreadable::Damaged) };
    match shared {
        Ok(Shared { text, settings, has_unread_option }) => {
            let mut intents = vec![Intent::Load(tab, Input::pasted(text.into()), Box::new(settings))];
            if has_unread_option {
                intents.push(Intent::Alert(page::LINK_OPTION_UNREAD));
            }
            intents
        }
        Err(Unreadable::TooNew) => vec![Intent::Route(tab), Intent::Alert(page::LINK_TOO_NEW)],
        Err(Unreadable::Damaged) => vec![Intent::Route(tab), Intent::Alert(page::LINK_DAMAGED)],
    }
}

/// Makes the address name the open tab and, if it names a language, the present one.
pub fn show(State { tab, lang, .. }: &State) {
    if browser::fragment().parse::<Tab>().unwrap_or_default() != *tab {
        _ = browser::window().location().set_hash(tab.route());
    }
    if browser::address_lang().is_some_and(|named| named != *lang) {
        browser::replace_address(&format!("?lang={}#{}", <&str>::from(*lang), tab.route()));
    }
}
