//! The root component: it feeds intents to the reducer and carries out their effects.

use std::rc::Rc;

use wasm_bindgen::{JsCast, JsValue};
use yew::prelude::*;

use super::address;
use super::client::{Client, Delivery, News};
use super::link_to_copy::LinkToCopy;
use super::queue::Task;
use crate::i18n::page;
use crate::suggest::Hunch;
use crate::web::browser::{self, Timer};
use crate::web::components::{Env, InputView, Layout, SETTLE_MS, Same, WindowRequest};
use crate::web::protocol::{Instruction, Response};
use crate::web::settings::stored::Saved;
use crate::web::sheet::Action;
use crate::web::state::{Effect, Input, Intent, Make, Purpose, State, Status};

const TOAST_MS: i32 = 5000;

pub enum Message {
    Intent(Intent),
    Window(WindowRequest),
    Engine(Delivery),
    /// An engine's answer to [`Effect::Make`], with its attachment.
    Made(Purpose, Response, JsValue),
    AddressChanged,
    /// Shows a share link that could not be copied, or closes it.
    LinkToCopy(Option<String>),
}

pub struct App {
    state: State,
    client: Client,
    send: Callback<Message>,
    send_intent: Callback<Intent>,
    fetch_window: Callback<WindowRequest>,
    toast_timer: Option<Timer>,
    download_timers: Vec<Timer>,
    /// Whether a button was pressed that the next result may remove.
    focus_at_risk: bool,
    focus_timer: Option<Timer>,
    link_to_copy: Option<String>,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(std::convert::identity);
        let saved = load_saved();
        let lang = browser::address_lang().or(saved.lang).unwrap_or_else(browser::preferred_lang);
        let on_address = send.clone();
        browser::listen("hashchange", move |_| on_address.emit(Message::AddressChanged));
        let mut app = Self {
            state: State::new(lang, saved),
            client: Client::new(send.reform(Message::Engine)),
            send_intent: send.reform(Message::Intent),
            fetch_window: send.reform(Message::Window),
            send,
            toast_timer: None,
            download_timers: Vec::new(),
            focus_at_risk: false,
            focus_timer: None,
            link_to_copy: None,
        };
        app.follow_address();
        app.show_place();
        if app.state.job().is_none() {
            app.switch_engine();
        }
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Intent(intent) => self.reduce(intent),
            Message::Window(request) => {
                self.fetch_window(request);
                return false;
            }
            Message::Engine(delivery) => match self.client.receive(delivery) {
                Some(News::Ready) => browser::keep_offline(),
                Some(News::Progress(share)) => self.reduce(Intent::Progress(share)),
                Some(News::Failed(failure)) => self.reduce(Intent::Failed(failure)),
                None => return false,
            },
            Message::Made(purpose, response, content) => self.use_made(purpose, response, content),
            Message::AddressChanged => self.follow_address(),
            Message::LinkToCopy(link) => self.link_to_copy = link,
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let State { tab, lang, status, sheet, toast, .. } = &self.state;
        let env = Env {
            lang: *lang,
            settings: Rc::new(self.state.draft().settings.clone()),
            unfolded: self.state.draft().unfolded.as_slice().into(),
            send: self.send_intent.clone(),
            fetch_window: self.fetch_window.clone(),
        };
        let status = if self.client.is_making() && *status == Status::Idle { Status::Working(None) } else { *status };
        let input = InputView::of(&self.state);
        let viewing = self.state.draft().viewing;
        html! {
            <>
                <Layout {env} tab={*tab} {input} {viewing} suggestion={self.state.suggestion()} last_input={self.state.last_input()}
            {status} sheet={sheet.clone().map(Same)} toast={*toast} />
                if let Some(link) = self.link_to_copy.clone() {
                    <LinkToCopy lang={*lang} {link} close={self.send.reform(|_| Message::LinkToCopy(None))} />
                }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let is_settled = self.state.status == Status::Idle && self.state.settled_revision().is_some();
        if is_settled && std::mem::take(&mut self.focus_at_risk) {
            // The button may be on a card, which is drawn later than the result.
            self.focus_timer = Some(Timer::after(2 * SETTLE_MS, || browser::rescue_focus("result")));
        }
    }
}

impl App {
    fn reduce(&mut self, intent: Intent) {
        if matches!(intent, Intent::Press(Action::Set(_) | Action::Replace(_) | Action::Open { .. })) {
            self.focus_at_risk = true;
        }
        for effect in self.state.reduce(intent) {
            self.carry_out(effect);
        }
    }

    fn carry_out(&mut self, effect: Effect) {
        match effect {
            Effect::Run => self.run(),
            Effect::Resume => self.resume(),
            Effect::Make(make) => self.make(*make),
            Effect::Preview(hunch) => self.preview(hunch),
            Effect::Stop => self.client.stop(),
            Effect::Copy(text) => self.copy(&text.into()),
            Effect::CopyLink(fragment) => self.copy_link(format!("{}#{fragment}", browser::bare_address())),
            Effect::Save(preference) => {
                // Read anew, since another browser tab may have saved something in the meantime.
                let mut saved = load_saved();
                saved.set(preference);
                browser::save_settings(&saved.write());
            }
            Effect::ShowPlace => self.show_place(),
            Effect::TimeToast(closes) => {
                let send = self.send_intent.clone();
                self.toast_timer = closes.then(|| Timer::after(TOAST_MS, move || send.emit(Intent::CloseToast)));
            }
        }
    }

    fn follow_address(&mut self) {
        for intent in address::follow() {
            self.reduce(intent);
        }
    }

    fn show_place(&self) {
        let State { tab, lang, theme, .. } = self.state;
        address::show(&self.state);
        browser::set_appearance(lang, theme, &format!("{} · urlens", tab.title().of(lang)));
    }

    fn switch_engine(&mut self) {
        self.client.switch_to(self.state.tab, &self.state.draft().input);
    }

    fn resume(&mut self) {
        self.switch_engine();
        if self.state.job().is_some_and(|job| !self.client.has_result_of(job.id)) {
            self.reduce(Intent::Retry);
        }
    }

    fn run(&mut self) {
        self.switch_engine();
        let Some(job) = self.state.job() else { return };
        let id = job.id;
        let send = self.send_intent.clone();
        let task = Task::with_input(Instruction::Run(job), &self.state.draft().input, move |response, _| {
            if let Response::Sheet(sheet) = response {
                send.emit(Intent::Finished { job: id, sheet: sheet.into() });
            }
        });
        self.client.send(self.state.tab, task);
    }

    fn fetch_window(&mut self, WindowRequest { source, range, draw }: WindowRequest) {
        let task = Task::new(Instruction::Window(source, range), move |response, _| {
            if let Response::Items(items) = response {
                draw.emit(items);
            }
        });
        self.client.send(self.state.tab, task);
    }

    fn make(&mut self, Make { job, input, recipe, purpose }: Make) {
        let tab = job.tab;
        let as_file = matches!(purpose, Purpose::Download { .. });
        let send = self.send.clone();
        let done = move |response, content| send.emit(Message::Made(purpose, response, content));
        self.client.send(tab, Task::with_input(Instruction::Make { job, recipe, as_file }, &input, done));
    }

    fn preview(&mut self, hunch: Hunch) {
        let tab = hunch.sign.target().into();
        let send = self.send_intent.clone();
        let task = Task::new(Instruction::Preview(hunch.clone()), move |response, _| {
            if let Response::Preview(preview) = response {
                send.emit(Intent::Previewed(hunch, preview));
            }
        });
        self.client.send(tab, task);
    }

    fn use_made(&mut self, purpose: Purpose, response: Response, content: JsValue) {
        match (purpose, response) {
            (Purpose::Input { ticket }, Response::Made(shift)) => {
                self.reduce(Intent::Made { ticket, made: Some((Input::made(content.unchecked_into()), shift)) });
            }
            (Purpose::Input { ticket }, _) => self.reduce(Intent::Made { ticket, made: None }),
            (Purpose::Clipboard, Response::Made(_)) => self.copy(&content),
            (Purpose::Download { name }, Response::Made(_)) => {
                self.download_timers.extend(browser::download(&name, content.unchecked_ref()));
            }
            (Purpose::Clipboard | Purpose::Download { .. }, _) => self.reduce(Intent::Toast(page::OUTDATED)),
        }
    }

    fn copy(&self, text: &JsValue) {
        let copied = browser::copy(text);
        let send = self.send_intent.clone();
        wasm_bindgen_futures::spawn_local(async move {
            send.emit(Intent::Toast(if copied.await { page::COPIED } else { page::COPY_FAILED }));
        });
    }

    fn copy_link(&self, link: String) {
        let copied = browser::copy(&link.as_str().into());
        let send = self.send.clone();
        wasm_bindgen_futures::spawn_local(async move {
            let link_copied = Message::Intent(Intent::Toast(page::LINK_COPIED));
            send.emit(if copied.await { link_copied } else { Message::LinkToCopy(Some(link)) });
        });
    }
}

fn load_saved() -> Saved {
    Saved::read(&browser::load_settings().unwrap_or_default())
}
