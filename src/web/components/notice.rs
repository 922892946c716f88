//! The banner for one cause, which can step through that cause's findings.

use yew::prelude::*;

use super::control::buttons;
use super::input::select_in_input;
use super::rich::rich;
use super::{Env, WindowRequest};
use crate::i18n::{Describe, page};
use crate::text::Severity;
use crate::web::sheet::{Destination, Handle, Item, Notice, NoticePlace, Series};
use crate::web::state::Intent;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub notice: Notice,
    pub env: Env,
}

/// A finding that the user has stepped to.
struct Stepped {
    source: Handle,
    index: usize,
    notice: Notice,
}

#[component]
pub fn NoticeView(Props { notice: first, env }: &Props) -> Html {
    let stepped = use_state(|| None::<Stepped>);
    // The finding that was last asked for. It runs ahead of the one that is shown when presses come fast.
    let asked = use_mut_ref(|| None::<(Handle, usize)>);
    let current = stepped.as_ref().filter(|stepped| Some(stepped.source) == first.series.map(|series| series.source));
    let (index, notice) = current.map_or((0, first), |stepped| (stepped.index, &stepped.notice));

    let step = |Series { source, total, .. }: Series, by: usize| {
        let stepped = stepped.setter();
        let asked = asked.clone();
        let env = env.clone();
        env.fetch_window.clone().reform(move |event: MouseEvent| {
            let from = asked.borrow().filter(|asked| asked.0 == source).map_or(0, |asked| asked.1);
            let index = (from + by) % total;
            asked.replace(Some((source, index)));
            // A second Enter would otherwise type over the selection.
            let takes_focus = event.detail() > 0;
            let stepped = stepped.clone();
            let env = env.clone();
            let draw = Callback::from(move |mut items: Vec<Item>| {
                let Some(Item::Notice(notice)) = items.pop() else { return };
                if let Some(place) = &notice.place {
                    go_to(&place.destination, takes_focus, &env);
                }
                stepped.set(Some(Stepped { source, index, notice }));
            });
            WindowRequest { source, range: index..index + 1, draw }
        })
    };
    let place = notice.place.clone().map(|NoticePlace { label, destination }| {
        let env = env.clone();
        html! { <button type="button" class="place" onclick={move |_| go_to(&destination, true, &env)}>{ label }</button> }
    });
    let Notice { code, severity, message, fixes, .. } = notice;
    html! {
        <li class={classes!("finding", <&str>::from(severity))} data-code={code.clone()}>
            { icon(*severity, env) }
            if let Some(series) = first.series {
                <p>
                    <strong class="count">{ page::places(env.lang, series.total, series.is_cut_short) }</strong>
                    { " " }{ rich(message, env) }
                </p>
                <div class="stepper" role="group" aria-label={page::one_of(env.lang, index + 1, series.total)}>
                    <button type="button" aria-label={env.say(page::PREVIOUS)} onclick={step(series, series.total - 1)}>{ "‹" }</button>
                    <span aria-live="polite">{ for place }</span>
                    <button type="button" aria-label={env.say(page::NEXT)} onclick={step(series, 1)}>{ "›" }</button>
                </div>
            } else {
                <p>{ for place }{ " " }{ rich(message, env) }</p>
            }
            { buttons(fixes, env) }
        </li>
    }
}

fn icon(severity: Severity, env: &Env) -> Html {
    let sign = match severity {
        Severity::Error => "✕",
        Severity::Warning => "!",
        Severity::Note => "i",
    };
    html! { <span class="icon" role="img" aria-label={severity.describe(env.lang)}>{ sign }</span> }
}

fn go_to(destination: &Destination, takes_focus: bool, env: &Env) {
    match destination {
        Destination::Selection(span) if takes_focus => select_in_input(span),
        Destination::Selection(_) => {}
        Destination::Viewer(spot) => env.send.emit(Intent::Reveal(*spot)),
    }
}
