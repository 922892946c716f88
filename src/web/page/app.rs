//! The root component: it feeds events to the reducer and carries out their effects.

use std::ops::Range;
use std::rc::Rc;

use js_sys::JsString;
use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

use super::browser::{self, Timer};
use super::client::{Client, Errand, Mail};
use super::link::Answer;
use super::state::{Event, Input, State, Status, Theme};
use super::stored::{Saved, Shared, Unreadable};
use crate::i18n::{Phrase, page};
use crate::web::components::{Env, Gate, Layout, SETTLE_MS, Same};
use crate::web::protocol::{Failure, Host, Order, Reply};
use crate::web::sheet::{Action, Handle, Item, Kept, Payload};
use crate::web::tabs::Tab;

const TOAST_MS: i32 = 5000;

pub enum Message {
    Event(Event),
    Act(Action),
    /// A keystroke in a field that rewrites the input.
    Edit(Kept),
    /// An action of a tab, whose text the engine has delivered.
    Delivered(Tab, Action, JsValue),
    Window(Handle, Range<usize>, Callback<Vec<Item>>),
    Engine(Mail),
    AddressChanged,
    SwitchTheme,
    Share,
    Cancel,
}

impl From<Event> for Message {
    fn from(event: Event) -> Self {
        Self::Event(event)
    }
}

pub struct App {
    state: State,
    client: Client,
    send: Callback<Message>,
    gate: Same<Gate>,
    toast_timer: Option<Timer>,
    download_timers: Vec<Timer>,
    /// Whether a button was pressed that the next result may remove.
    focus_at_risk: bool,
    focus_timer: Option<Timer>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(std::convert::identity);
        let saved = Saved::read(&browser::load_settings().unwrap_or_default());
        let lang = browser::address_lang().or(saved.lang).unwrap_or_else(browser::preferred_lang);
        let on_address = send.clone();
        browser::listen("hashchange", move || on_address.emit(Message::AddressChanged));
        let client = Client::new(send.reform(Message::Engine));
        let mut app = Self {
            state: State::new(lang, saved),
            client,
            send,
            gate: Same(Rc::default()),
            toast_timer: None,
            download_timers: Vec::new(),
            focus_at_risk: false,
            focus_timer: None,
        };
        app.follow_address();
        app.show_appearance();
        if app.state.job == 0 {
            app.start_job();
        }
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Event(event) => self.reduce(event),
            Message::Act(action) => self.act(action),
            Message::Edit(kept) => {
                let (tab, field) = (self.state.tab, Some(kept.source));
                self.fetch(Order::Edit, kept, move |text| {
                    Event::Rewritten(tab, browser::input_from_engine(text.unchecked_into()), field).into()
                });
            }
            Message::Delivered(tab, action, content) => self.complete(tab, action, content),
            Message::Window(source, range, draw) => {
                self.order(source.host, Order::Window(source, range), JsValue::NULL, move |answer| {
                    if let (Reply::Items(items), _) = answer {
                        draw.emit(items);
                    }
                });
                return false;
            }
            Message::Engine(mail) => match self.client.receive(mail) {
                Some(Reply::Ready) => browser::keep_offline(),
                Some(Reply::Progress(share)) => self.reduce(Event::Progress(share)),
                Some(Reply::Failed(failure)) => self.reduce(Event::Failed(failure)),
                _ => return false,
            },
            Message::AddressChanged => self.follow_address(),
            Message::SwitchTheme => {
                let theme = self.state.saved.theme.unwrap_or_else(browser::preferred_theme);
                self.reduce(Event::Theme(if theme == Theme::Dark { Theme::Light } else { Theme::Dark }));
            }
            Message::Share => self.share(),
            Message::Cancel => {
                self.client.cancel();
                // If only a copy or a download was cancelled, the result stays, and needs an engine again.
                let has_result = self.state.status == Status::Idle;
                self.reduce(if has_result { Event::Retry } else { Event::Failed(Failure::Cancelled) });
            }
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let State { tab, lang, status, sheet, toast, .. } = &self.state;
        let draft = self.state.draft().clone();
        let env =
            Env { lang: *lang, settings: draft.settings.clone(), send: self.send.clone(), gate: self.gate.clone() };
        let status = if self.client.is_fetching() { Status::Working(None) } else { *status };
        html! { <Layout {env} tab={*tab} {draft} {status} sheet={sheet.clone().map(Same)} toast={*toast} /> }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.state.status == Status::Idle && std::mem::take(&mut self.focus_at_risk) {
            // The button may be on a card, which is drawn later than the result.
            self.focus_timer = Some(Timer::after(2 * SETTLE_MS, || browser::rescue_focus("result")));
        }
    }
}

impl App {
    fn reduce(&mut self, event: Event) {
        let State { tab, lang, job, .. } = self.state;
        let saved = self.state.saved.clone();
        if matches!(event, Event::Toast(Some(_))) {
            let send = self.send.clone();
            self.toast_timer = Some(Timer::after(TOAST_MS, move || send.emit(Event::Toast(None).into())));
        }
        self.state.reduce(event);

        if self.state.job != job {
            self.start_job();
        }
        if self.state.saved != saved {
            browser::save_settings(&self.state.saved.write());
        }
        if self.state.tab != tab && browser::fragment().parse().unwrap_or(Tab::default()) != self.state.tab {
            _ = browser::window().location().set_hash(self.state.tab.route());
        }
        if self.state.lang != lang && browser::address_lang().is_some() {
            browser::replace_address(&format!("?lang={}#{}", <&str>::from(self.state.lang), self.state.tab.route()));
        }
        if (self.state.tab, self.state.lang, self.state.saved.theme) != (tab, lang, saved.theme) {
            self.show_appearance();
        }
    }

    fn show_appearance(&self) {
        let State { tab, lang, saved, .. } = &self.state;
        browser::set_appearance(*lang, saved.theme, &format!("{} · urlens", tab.title().of(*lang)));
    }

    fn start_job(&mut self) {
        self.client.prepare(self.state.host(), self.state.draft().field.map(|field| field.host));
        let Some(job) = self.state.job() else { return };
        let input = match &self.state.draft().input {
            Input::Typed(units) => JsString::from_char_code(units).into(),
            Input::Held { content, .. } => content.clone(),
        };
        let (id, send) = (job.id, self.send.clone());
        self.order(job.host, Order::Run(job), input, move |answer| {
            if let (Reply::Sheet(sheet), _) = answer {
                send.emit(Event::Finished(id, Rc::from(sheet)).into());
            }
        });
    }

    fn order(&mut self, host: Host, order: Order, attachment: JsValue, done: impl Fn(Answer) + 'static) {
        let size = match &self.state.draft().input {
            Input::Held { size, .. } if matches!(order, Order::Run(_)) => *size,
            _ => 0,
        };
        self.client.send(host, Errand { order, attachment, size, done: done.into() });
    }

    /// Gets the text that an action needs, and then completes it.
    fn act(&mut self, action: Action) {
        let tab = self.state.tab;
        let deliver = |action: Action| move |content| Message::Delivered(tab, action.clone(), content);
        match &action {
            Action::Download { name, content } => {
                let (name, content) = (self.state.draft().input.name_for(name), content.clone());
                self.fetch(Order::File, content.clone(), deliver(Action::Download { name, content }));
            }
            Action::Copy(payload) | Action::Replace(payload) | Action::Open { text: Some(payload), .. } => {
                match payload {
                    Payload::Kept(kept) => self.fetch(Order::Text, kept.clone(), deliver(action)),
                    Payload::Literal(text) => self.complete(tab, action.clone(), text.into()),
                }
            }
            Action::Set(_) | Action::Open { text: None, .. } => self.complete(tab, action, JsValue::NULL),
        }
    }

    /// Asks the engine that keeps a text for it.
    fn fetch(&mut self, order: fn(Kept) -> Order, kept: Kept, then: impl Fn(JsValue) -> Message + 'static) {
        let send = self.send.clone();
        let done = move |(reply, content)| {
            send.emit(if let Reply::Content = reply {
                then(content)
            } else {
                Event::Toast(Some(page::OUTDATED)).into()
            })
        };
        self.order(kept.source.host, order(kept), JsValue::NULL, done);
    }

    fn complete(&mut self, tab: Tab, action: Action, content: JsValue) {
        let input = || browser::input_from_engine(content.clone().unchecked_into());
        let event = match action {
            Action::Set(changes) => Event::Set(changes),
            Action::Open { tab, text: None, settings } => Event::Open(tab, self.state.draft().input.clone(), settings),
            Action::Open { tab, settings, .. } => Event::Open(tab, input(), settings),
            Action::Replace(_) => Event::Rewritten(tab, input(), None),
            Action::Copy(_) => return self.copy(&content, page::COPIED),
            Action::Download { name, .. } => {
                return self.download_timers.extend(browser::download(&name, content.unchecked_ref()));
            }
        };
        self.focus_at_risk = true;
        self.reduce(event);
    }

    fn copy(&self, text: &JsValue, success: Phrase) {
        let (copied, send) = (browser::copy(text), self.send.clone());
        wasm_bindgen_futures::spawn_local(async move {
            send.emit(Event::Toast(Some(if copied.await { success } else { page::COPY_FAILED })).into());
        });
    }

    fn share(&mut self) {
        let draft = self.state.draft();
        let text = if let Input::Typed(units) = &draft.input { String::from_utf16(units).ok() } else { None };
        let Some(text) = text else { return self.reduce(Event::Toast(Some(page::CANNOT_SHARE))) };
        let shared = Shared { text, settings: draft.settings.iter().map(|(key, value)| (key, value.into())).collect() };
        let link = format!("{}#{}?{}", browser::bare_address(), self.state.tab.route(), shared.write());
        self.copy(&link.into(), page::LINK_COPIED);
    }

    /// Opens the route in the address and, taking it out of there, the share link.
    fn follow_address(&mut self) {
        let fragment = browser::fragment();
        let Some((route, query)) = fragment.split_once('?') else {
            return self.reduce(Event::Route(fragment.parse().unwrap_or_default()));
        };
        let tab = route.parse::<Tab>().map_err(|_| Unreadable::Damaged);
        browser::replace_address(&format!("#{}", tab.unwrap_or_default().route()));
        self.reduce(Event::Route(tab.unwrap_or_default()));
        match tab.and_then(|tab| Ok((tab, Shared::read(query)?))) {
            Ok((tab, Shared { text, settings })) => {
                self.reduce(Event::Load(tab, browser::input_of(text.into()), settings))
            }
            Err(why) => {
                // Not through `reduce`, so that it stays until it is closed.
                self.toast_timer = None;
                self.state.toast =
                    Some(if why == Unreadable::TooNew { page::LINK_TOO_NEW } else { page::LINK_DAMAGED });
            }
        }
    }
}
