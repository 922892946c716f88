//! The page from top to bottom.

use strum::VariantArray;
use yew::prelude::*;

use super::control::controls;
use super::gate::use_gate;
use super::help::how_this_works;
use super::hooks::{use_lasting, use_settled};
use super::input::InputCard;
use super::results::{Announcer, Answer, Cards, Findings};
use super::rich::light_up;
use super::{Env, Same};
use crate::i18n::{Lang, Phrase, page};
use crate::web::page::{Draft, Event, Message, Status, browser};
use crate::web::protocol::Failure;
use crate::web::sheet::Sheet;
use crate::web::tabs::{Tab, Toolbar};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub env: Env,
    pub tab: Tab,
    pub draft: Draft,
    pub status: Status,
    pub sheet: Option<Same<Sheet>>,
    pub toast: Option<Phrase>,
}

#[component]
pub fn Layout(Props { env, tab, draft, status, sheet, toast }: &Props) -> Html {
    let results = yew::props!(super::results::Props {
        env: env.clone(),
        tab: *tab,
        sheet: sheet.clone(),
        is_empty: draft.input.is_empty()
    });
    let is_working = matches!(status, Status::Working(_));
    let is_slow = use_lasting(is_working);
    // The answer is painted first, and the cards under it, which take longer to draw, a moment later.
    let earlier = use_settled(sheet.clone()).filter(|_| sheet.is_some());
    use_gate(env.gate.clone(), !is_working && earlier == *sheet);
    let ondragover = |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    };
    let ondrop = env.on_some(|event: DragEvent| {
        let file = event.data_transfer()?.files()?.get(0)?;
        event.prevent_default();
        Some(Event::Replace(browser::input_of_file(file)).into())
    });
    html! {
        <div class="page" {ondragover} {ondrop} onmouseover={|event: MouseEvent| light_up(&event)} onfocusin={|event: FocusEvent| light_up(&event)}>
            { masthead(*tab, env) }
            <main key={tab.route()} data-tab={tab.route()} class={is_slow.then_some("outdated")} aria-busy={(!env.gate.is_open()).to_string()}>
                <Options env={env.clone()} tab={*tab} />
                <div class="panes" aria-busy={is_working.to_string()}>
                    <InputCard env={env.clone()} tab={*tab} draft={draft.clone()} sheet={sheet.clone()} is_current={!is_working} />
                    <Answer ..results.clone() />
                </div>
                if is_slow || !is_working { { status_line(*status, env) } }
                <Findings ..results.clone() />
                <Cards sheet={earlier} ..results.clone() />
                { how_this_works(*tab, env) }
            </main>
            <footer>
                <a href={browser::build_file("licences.txt")} target="_blank">{ env.say(page::LICENCES) }</a>
                <Announcer ..results />
                <div role="status">
                    if let Some(toast) = toast {
                        <div class="toast">
                            <p>{ env.say(*toast) }</p>
                            <button type="button" aria-label={env.say(page::CLOSE)} onclick={env.on(|| Event::Toast(None))}>{ "✕" }</button>
                        </div>
                    }
                </div>
            </footer>
        </div>
    }
}

fn masthead(open: Tab, env: &Env) -> Html {
    let other = if env.lang == Lang::Ko { Lang::En } else { Lang::Ko };
    let link = |&tab: &Tab| {
        html! { <a href={format!("#{}", tab.route())} aria-current={(tab == open).then_some("page")}>{ env.say(tab.title()) }</a> }
    };
    html! {
        <header class="masthead">
            <h1 translate="no">{ "url" }<span>{ "ens" }</span></h1>
            <p>{ env.say(page::TAGLINE) }</p>
            <div class="buttons">
                <button type="button" id="share" onclick={env.on(|| Message::Share)}>{ env.say(page::SHARE) }</button>
                <button type="button" id="language" lang={<&str>::from(other)} onclick={env.on(move || Event::Lang(other))}>{ env.say(page::OTHER_LANGUAGE) }</button>
                <button type="button" id="theme" aria-label={env.say(page::SWITCH_THEME)} title={env.say(page::SWITCH_THEME)} onclick={env.on(|| Message::SwitchTheme)} />
            </div>
            <nav aria-label={env.say(page::TOOLS)}>{ for Tab::VARIANTS.iter().map(link) }</nav>
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct OptionsProps {
    env: Env,
    tab: Tab,
}

#[component]
fn Options(OptionsProps { env, tab }: &OptionsProps) -> Html {
    let Toolbar { controls: main, more, hint } = (tab.front().toolbar)(env.lang, &env.settings);
    let is_open = use_state(|| false);
    // An option that is in force is never out of sight.
    let is_in_use = more.iter().any(|control| !env.settings.text(control.key()).is_empty());
    let open = is_open.setter();
    use_effect_with(is_in_use, move |&is_in_use| _ = is_in_use.then(|| open.set(true)));
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <div class="toolbar">
            <div class="controls">
                { controls(&main, env) }
                if !more.is_empty() && !is_in_use {
                    <button type="button" class="more" aria-expanded={is_open.to_string()} onclick={toggle}>{ env.say(page::MORE_OPTIONS) }</button>
                }
            </div>
            if let Some(hint) = hint { <p class="hint">{ env.say(hint) }</p> }
            if *is_open || is_in_use { <div class="controls">{ controls(&more, env) }</div> }
        </div>
    }
}

fn status_line(status: Status, env: &Env) -> Html {
    let failure = match status {
        Status::Idle => return Html::default(),
        Status::Working(share) => {
            return html! {
                <div class="working">
                    <label for="progress">{ env.say(page::WORKING) }</label>
                    <progress id="progress" max="100" value={share.map(|share| ((share * 100.0) as u8).to_string())} />
                    <button type="button" onclick={env.on(|| Message::Cancel)}>{ env.say(page::CANCEL) }</button>
                </div>
            };
        }
        Status::Failed(Failure::Download) => page::DOWNLOAD_FAILED,
        Status::Failed(Failure::Crash) => page::CRASHED,
        Status::Failed(Failure::File) => page::FILE_UNREADABLE,
        Status::Failed(Failure::Cancelled) => page::CANCELLED,
    };
    html! {
        <div class="finding warning" role="alert">
            <p>{ env.say(failure) }</p>
            <button type="button" class="primary" onclick={env.on(|| Event::Retry)}>{ env.say(page::RETRY) }</button>
        </div>
    }
}
