//! The page from top to bottom.

use strum::VariantArray;
use yew::prelude::*;

use super::editor::SettledRevision;
use super::findings::Findings;
use super::help::how_this_works;
use super::hooks::{use_lasting, use_settled};
use super::input::{InputCard, InputView};
use super::results::{Announcer, Answer, Cards, FindingsTotal};
use super::rich::light_up;
use super::toolbar::ToolbarView;
use super::undo_keys::use_undo_keys;
use super::{Env, Same};
use crate::i18n::{Lang, Phrase, page};
use crate::web::browser;
use crate::web::protocol::Failure;
use crate::web::settings::Tab;
use crate::web::sheet::Sheet;
use crate::web::state::{Input, Intent, LastInput, Status, Suggestion, Viewing};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub env: Env,
    pub tab: Tab,
    pub input: InputView,
    pub viewing: Viewing,
    pub suggestion: Option<Suggestion>,
    pub last_input: Option<LastInput>,
    pub status: Status,
    pub sheet: Option<Same<Sheet>>,
    pub toast: Option<Phrase>,
}

#[component]
pub fn Layout(Props { env, tab, input, viewing, suggestion, last_input, status, sheet, toast }: &Props) -> Html {
    use_undo_keys(env.send.clone());
    let results = yew::props!(super::results::Props {
        env: env.clone(),
        tab: *tab,
        sheet: sheet.clone(),
        is_empty: input.content.is_empty()
    });
    let is_working = matches!(status, Status::Working(_));
    let is_slow = use_lasting(is_working);
    // The answer is painted first, and the cards under it, which take longer to draw, a moment later.
    let earlier = use_settled(sheet.clone()).filter(|_| sheet.is_some());
    let is_busy = is_working || earlier != *sheet;
    // A long input's result takes the whole screen, so its findings stand above it.
    let is_long = input.content.is_held() || sheet.as_ref().is_some_and(|sheet| sheet.viewer.is_some());
    let findings = html! { <Findings env={env.clone()} sheet={sheet.clone()} suggestion={suggestion.clone()} /> };
    let ondragover = |event: DragEvent| {
        if event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
            event.prevent_default();
        }
    };
    let ondrop = env.on_some(|event: DragEvent| {
        let files = Input::files(&event.data_transfer()?.files()?)?;
        event.prevent_default();
        Some(Intent::Replace(files))
    });
    html! {
        <div class="page" {ondragover} {ondrop} onmouseover={|event: MouseEvent| light_up(&event)} onfocusin={|event: FocusEvent| light_up(&event)}>
            { masthead(*tab, env) }
            <main key={tab.route()} data-tab={tab.route()} class={classes!(is_slow.then_some("outdated"), is_long.then_some("long"))} aria-busy={is_busy.to_string()}>
                <ToolbarView env={env.clone()} tab={*tab} />
                <div class="panes" aria-busy={is_working.to_string()}>
                    <InputCard env={env.clone()} tab={*tab} input={input.clone()} sheet={sheet.clone()} is_current={!is_working} />
                    if is_long { { findings.clone() } }
                    <Answer results={results.clone()} viewing={*viewing} last_input={last_input.clone()} />
                </div>
                if is_slow || !is_working { { status_line(*status, env) } }
                if !is_long { { findings } }
                <FindingsTotal ..results.clone() />
                <ContextProvider<SettledRevision> context={SettledRevision(input.settled_revision)}>
                    <Cards sheet={earlier} ..results.clone() />
                </ContextProvider<SettledRevision>>
                { how_this_works(*tab, env) }
            </main>
            <footer>
                if !browser::files::are_packed() {
                    <a href="urlens.html" download="urlens.html">{ env.say(page::SINGLE_FILE) }</a>{ " · " }
                }
                <a href={browser::files::address("licences.txt")} target="_blank">{ env.say(page::LICENCES) }</a>
                <Announcer ..results />
                <div role="status">
                    if let Some(toast) = toast {
                        <div class="toast">
                            <p>{ env.say(*toast) }</p>
                            <button type="button" aria-label={env.say(page::CLOSE)} onclick={env.on(|| Intent::CloseToast)}>{ "✕" }</button>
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
                <button type="button" id="share" onclick={env.on(|| Intent::Share)}>{ env.say(page::SHARE) }</button>
                <button type="button" id="language" lang={<&str>::from(other)} onclick={env.on(move || Intent::Lang(other))}>{ env.say(page::OTHER_LANGUAGE) }</button>
                <button type="button" id="theme" aria-label={env.say(page::SWITCH_THEME)} title={env.say(page::SWITCH_THEME)} onclick={env.on(|| Intent::SwitchTheme(browser::preferred_theme()))} />
            </div>
            <nav aria-label={env.say(page::TOOLS)}>{ for Tab::VARIANTS.iter().map(link) }</nav>
        </header>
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
                    <button type="button" onclick={env.on(|| Intent::Cancel)}>{ env.say(page::CANCEL) }</button>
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
            <button type="button" class="primary" onclick={env.on(|| Intent::Retry)}>{ env.say(page::RETRY) }</button>
        </div>
    }
}
