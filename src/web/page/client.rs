//! Decides which engines live. Each tab has a worker of its own, which keeps that tab's result while
//! another is open. A worker's memory never shrinks, so one that has had a large input is replaced.

use wasm_bindgen::JsValue;
use yew::Callback;

use super::downloads;
use super::queue::{Queue, Task};
use super::worker::EngineWorker;
use crate::web::protocol::{EngineName, Failure, Response};
use crate::web::settings::Tab;
use crate::web::state::Input;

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
    tab: Tab,
    /// Tells this worker's responses from the late ones of a worker that was stopped.
    worker_number: u32,
    queue: Queue,
}

pub struct Client {
    inbox: Callback<Delivery>,
    open: Tab,
    engines: Vec<Running>,
    workers_started: u32,
}

impl Client {
    /// `inbox` must pass each delivery on to [`Client::receive`].
    pub fn new(inbox: Callback<Delivery>) -> Self {
        Self { inbox, open: Tab::default(), engines: Vec::new(), workers_started: 0 }
    }

    /// The queue of a tab's engine, which is started if it is not running.
    fn start(&mut self, tab: Tab) -> &mut Queue {
        if let Some(index) = self.engines.iter().position(|engine| engine.tab == tab) {
            return &mut self.engines[index].queue;
        }
        self.workers_started += 1;
        let worker_number = self.workers_started;
        let inbox = self.inbox.reform(move |(response, attachment)| Delivery { worker_number, response, attachment });
        let queue = Queue::new(EngineWorker::start(EngineName::of(tab), inbox));
        &mut self.engines.push_mut(Running { tab, worker_number, queue }).queue
    }

    pub fn send(&mut self, tab: Tab, task: Task) {
        self.start(tab).push(task);
    }

    /// Gives up the work that nobody waits for any more, and gets a tab's engine ready for this input.
    pub fn switch_to(&mut self, next: Tab, input: &Input) {
        self.engines.retain_mut(|Running { tab, queue, .. }| {
            queue.drop_outdated();
            let wastes_memory = *tab == next && queue.has_grown_for_other_than(input);
            queue.serves_a_press() || !(queue.runs_a_heavy_task() || wastes_memory)
        });
        self.open = next;
        self.start(next);
    }

    /// Whether the open tab's engine still has the result of this job.
    pub fn has_result_of(&self, job: u32) -> bool {
        self.engines.iter().any(|engine| engine.tab == self.open && engine.queue.last_job == Some(job))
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
        let Running { tab, queue, .. } = &mut self.engines[index];
        let news = queue.receive(response, attachment)?;
        let is_awaited = *tab == self.open || queue.serves_a_press();
        if matches!(news, News::Failed(_)) {
            downloads::forget();
            self.engines.remove(index);
        }
        is_awaited.then_some(news)
    }
}
