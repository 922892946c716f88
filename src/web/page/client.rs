//! Talks to the worker: one order at a time, the newest job first, and a fresh worker after a crash.

use std::collections::VecDeque;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker, WorkerOptions};
use yew::Callback;

use super::browser::{self, Timer};
use crate::web::protocol::{self, Failure, Order, Reply};
use crate::web::tabs::{Tab, WorkerKind};

/// An input so large that a new worker is ready sooner than its job would end.
const HEAVY: usize = 1 << 20;

/// A living worker acknowledges an order long before this.
const SILENCE_MS: i32 = 4000;

/// A reply with its attachment.
pub type Answer = (Reply, JsValue);

pub struct Errand {
    pub order: Order,
    pub attachment: JsValue,
    /// The size of the input that it works on.
    pub size: usize,
    pub done: Callback<Answer>,
}

struct Link {
    worker: Worker,
    ready: bool,
    _listeners: [Closure<dyn Fn(MessageEvent)>; 2],
}

impl Drop for Link {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}

pub struct Client {
    /// Must pass each answer on to [`Client::receive`].
    inbox: Callback<Answer>,
    kind: WorkerKind,
    link: Option<Link>,
    running: Option<Errand>,
    waiting: VecDeque<Errand>,
    watchdog: Option<Timer>,
}

impl Client {
    pub fn new(inbox: Callback<Answer>) -> Self {
        let kind = Tab::default().worker();
        Self { inbox, kind, link: None, running: None, waiting: VecDeque::new(), watchdog: None }
    }

    pub fn send(&mut self, errand: Errand) {
        if let Order::Window(source, _) = errand.order {
            self.waiting.retain(|older| !matches!(older.order, Order::Window(other, _) if other == source));
        }
        self.waiting.push_back(errand);
        self.proceed();
    }

    /// Drops the errands for an outdated result, and gets a worker of this kind ready for the next.
    pub fn prepare(&mut self, kind: WorkerKind) {
        self.waiting.retain(|errand| matches!(errand.order, Order::Edit(_)));
        let is_stuck = self.running.as_ref().is_some_and(|errand| errand.size > HEAVY);
        // A field's edit needs what this worker keeps.
        if kind != self.kind || (is_stuck && self.waiting.is_empty()) {
            self.stop();
        }
        self.kind = kind;
        self.proceed();
    }

    pub fn stop(&mut self) {
        (self.link, self.running, self.watchdog) = (None, None, None);
        self.waiting.clear();
    }

    /// Whether the user is waiting for a text or a file.
    pub fn is_exporting(&self) -> bool {
        self.running.as_ref().is_some_and(|errand| matches!(errand.order, Order::Text(_) | Order::File(_)))
    }

    /// Hands a reply to its errand, and gives back what concerns the whole page.
    pub fn receive(&mut self, (reply, attachment): Answer) -> Option<Reply> {
        self.watchdog = None;
        let news = match reply {
            Reply::Accepted => None,
            Reply::Progress(_) => Some(reply),
            Reply::Ready => {
                self.link.as_mut()?.ready = true;
                Some(reply)
            }
            Reply::Failed(failure) => {
                let started = self.link.as_ref()?.ready;
                self.stop();
                return Some(Reply::Failed(if started { failure } else { Failure::Download }));
            }
            _ => {
                self.running.take()?.done.emit((reply, attachment));
                None
            }
        };
        self.proceed();
        news
    }

    fn proceed(&mut self) {
        let Some(link) = &self.link else { return self.link = self.connect() };
        if !link.ready || self.running.is_some() {
            return;
        }
        let Some(errand) = self.waiting.pop_front() else { return };
        _ = link.worker.post_message(&protocol::pack(&errand.order, &errand.attachment));
        let inbox = self.inbox.clone();
        self.watchdog = Some(Timer::after(SILENCE_MS, move || inbox.emit(crash())));
        self.running = Some(errand);
    }

    fn connect(&self) -> Option<Link> {
        let options = WorkerOptions::new();
        options.set_name(self.kind.into());
        let worker = Worker::new_with_options(&browser::build_file("worker-boot.js"), &options).ok()?;
        let listener = |answer: fn(MessageEvent) -> Answer| {
            let inbox = self.inbox.clone();
            Closure::<dyn Fn(MessageEvent)>::new(move |event| inbox.emit(answer(event)))
        };
        let on_message = listener(|event| protocol::unpack(&event.data()).unwrap_or_else(crash));
        let on_error = listener(|_| crash());
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Some(Link { worker, ready: false, _listeners: [on_message, on_error] })
    }
}

fn crash() -> Answer {
    (Reply::Failed(Failure::Crash), JsValue::NULL)
}
