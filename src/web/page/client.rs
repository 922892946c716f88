//! Decides which engines live: the open tab's, any that a press waits for, and a fresh one after a crash.

use wasm_bindgen::JsValue;
use yew::Callback;

use super::downloads;
use super::queue::{Queue, Task};
use super::worker::EngineWorker;
use crate::web::protocol::{EngineName, Failure, Response};

/// A response on its way from a worker to [`Client::receive`].
pub struct Delivery {
    worker_number: u32,
    response: Response,
    attachment: JsValue,
}

/// What the page as a whole has to know.
pub enum News {
    Ready,
    Progress(f32),
    Failed(Failure),
}

struct Running {
    name: EngineName,
    /// Tells this worker's responses from the late ones of a worker that was stopped.
    worker_number: u32,
    queue: Queue,
}

pub struct Client {
    inbox: Callback<Delivery>,
    /// The engine of the open tab.
    current: EngineName,
    engines: Vec<Running>,
    workers_started: u32,
}

impl Client {
    /// `inbox` must pass each delivery on to [`Client::receive`].
    pub fn new(inbox: Callback<Delivery>) -> Self {
        Self { inbox, current: EngineName::default(), engines: Vec::new(), workers_started: 0 }
    }

    /// The queue of an engine, which is started if it is not running.
    pub fn start(&mut self, name: EngineName) -> &mut Queue {
        if let Some(index) = self.engines.iter().position(|engine| engine.name == name) {
            return &mut self.engines[index].queue;
        }
        self.workers_started += 1;
        let worker_number = self.workers_started;
        let inbox = self.inbox.reform(move |(response, attachment)| Delivery { worker_number, response, attachment });
        let queue = Queue::new(EngineWorker::start(name, inbox));
        &mut self.engines.push_mut(Running { name, worker_number, queue }).queue
    }

    pub fn send(&mut self, name: EngineName, task: Task) {
        self.start(name).push(task);
    }

    /// Gives up the work on the last result, and gets this engine ready for the next.
    pub fn switch_to(&mut self, next: EngineName) {
        self.engines.retain_mut(|Running { name, queue, .. }| {
            queue.drop_outdated();
            queue.serves_a_press() || (*name == next && !queue.runs_a_heavy_task())
        });
        self.current = next;
        self.start(next);
    }

    /// Stops every engine that is at work or waits for a download.
    pub fn stop(&mut self) {
        downloads::forget();
        self.engines.retain(|engine| engine.queue.is_idle());
    }

    /// Whether the user is waiting for a text, a file or an edit.
    pub fn is_making(&self) -> bool {
        self.engines.iter().any(|engine| engine.queue.serves_a_press())
    }

    pub fn receive(&mut self, Delivery { worker_number, response, attachment }: Delivery) -> Option<News> {
        let index = self.engines.iter().position(|engine| engine.worker_number == worker_number)?;
        let Running { name, queue, .. } = &mut self.engines[index];
        let news = queue.receive(response, attachment)?;
        let is_awaited = *name == self.current || queue.serves_a_press();
        if matches!(news, News::Failed(_)) {
            downloads::forget();
            self.engines.remove(index);
        }
        is_awaited.then_some(news)
    }
}
