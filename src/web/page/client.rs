//! Talks to the engines: one order at a time to each, the newest job first, and a fresh engine after a crash.

use std::collections::VecDeque;

use wasm_bindgen::JsValue;
use yew::Callback;

use super::browser::Timer;
use super::downloads;
use super::link::{Answer, Link, failed};
use crate::web::protocol::{Failure, Host, Order, Reply, Thread};

/// An input so large that a new worker is ready sooner than its job would end.
const HEAVY: usize = 1 << 20;

/// A living worker acknowledges an order long before this.
const SILENCE_MS: i32 = 4000;

/// An answer, and the number of the line that it came over.
pub struct Mail(u32, Answer);

pub struct Errand {
    pub order: Order,
    pub attachment: JsValue,
    /// The size of the input that it works on.
    pub size: usize,
    pub done: Callback<Answer>,
}

impl Errand {
    /// Whether the user asked for its text or file, which no newer job makes unwanted.
    fn is_awaited(&self) -> bool {
        matches!(self.order, Order::Text(_) | Order::File(_) | Order::Edit(_))
    }
}

pub struct Client {
    /// Must pass all mail on to [`Client::receive`].
    inbox: Callback<Mail>,
    /// Where the newest job runs, and its result is kept.
    current: Host,
    lines: Vec<Line>,
    opened: u32,
}

impl Client {
    pub fn new(inbox: Callback<Mail>) -> Self {
        Self { inbox, current: Host::default(), lines: Vec::new(), opened: 0 }
    }

    pub fn send(&mut self, host: Host, errand: Errand) {
        let line = self.line(host);
        if let Order::Window(source, _) = errand.order {
            line.waiting.retain(|older| !matches!(older.order, Order::Window(other, _) if other == source));
        }
        line.waiting.push_back(errand);
        line.proceed();
    }

    /// Drops the errands for an outdated result, and gets the engine ready for the next. The field that
    /// is being typed in needs what the engine `editing` keeps.
    pub fn prepare(&mut self, next: Host, editing: Option<Host>) {
        self.lines.retain_mut(|line| {
            line.waiting.retain(Errand::is_awaited);
            let is_needed = line.is_fetching() || editing == Some(line.host);
            let is_stuck = line.running.as_ref().is_some_and(|errand| errand.size > HEAVY);
            // An engine on the page's thread cannot be unloaded, so it is kept for the next time.
            is_needed || line.host.thread == Thread::Page || (line.host.engine == next.engine && !is_stuck)
        });
        self.current = next;
        self.line(next);
    }

    pub fn cancel(&mut self) {
        downloads::forget();
        self.lines.retain(|line| line.running.is_none() && line.is_ready);
    }

    /// Whether the user is waiting for a text, a file or an edit.
    pub fn is_fetching(&self) -> bool {
        self.lines.iter().any(Line::is_fetching)
    }

    /// Hands a reply to its errand, and gives back what concerns the whole page.
    pub fn receive(&mut self, Mail(number, answer): Mail) -> Option<Reply> {
        let index = self.lines.iter().position(|line| line.number == number)?;
        let host = self.lines[index].host;
        let news = self.lines[index].receive(answer)?;
        match news {
            // A worker that is already there takes a large paste at once.
            Reply::Ready if host == self.current => _ = self.line(Host { thread: Thread::Worker, ..host }),
            Reply::Failed(_) => {
                downloads::forget();
                self.lines.remove(index);
            }
            _ => {}
        }
        (host == self.current).then_some(news)
    }

    fn line(&mut self, host: Host) -> &mut Line {
        let index = self.lines.iter().position(|line| line.host == host).unwrap_or_else(|| {
            self.opened += 1;
            let number = self.opened;
            let link = Link::open(host, self.inbox.reform(move |answer| Mail(number, answer)));
            let waiting = VecDeque::new();
            self.lines.push(Line { number, host, link, is_ready: false, running: None, waiting, watchdog: None });
            self.lines.len() - 1
        });
        &mut self.lines[index]
    }
}

/// The queue of one engine.
struct Line {
    number: u32,
    host: Host,
    link: Link,
    is_ready: bool,
    running: Option<Errand>,
    waiting: VecDeque<Errand>,
    watchdog: Option<Timer>,
}

impl Line {
    fn is_fetching(&self) -> bool {
        self.running.iter().chain(&self.waiting).any(Errand::is_awaited)
    }

    fn receive(&mut self, (reply, attachment): Answer) -> Option<Reply> {
        self.watchdog = None;
        let news = match reply {
            Reply::Accepted => None,
            Reply::Progress(_) => Some(reply),
            Reply::Ready => {
                self.is_ready = true;
                Some(reply)
            }
            Reply::Missing(file) => {
                self.waiting.push_front(self.running.take()?);
                self.is_ready = false;
                self.link.install(file);
                None
            }
            Reply::Failed(failure) => {
                return Some(Reply::Failed(if self.is_ready { failure } else { Failure::Download }));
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
        if !self.is_ready || self.running.is_some() {
            return;
        }
        let Some(errand) = self.waiting.pop_front() else { return };
        let inbox = self.link.inbox.clone();
        self.watchdog = Some(Timer::after(SILENCE_MS, move || inbox.emit(failed(Failure::Crash))));
        self.link.post(&errand.order, &errand.attachment);
        self.running = Some(errand);
    }
}
