//! The tasks of one engine, which it is given one at a time.

use std::collections::VecDeque;

use wasm_bindgen::JsValue;

use super::client::News;
use super::worker::EngineWorker;
use crate::web::browser::Timer;
use crate::web::protocol::{Failure, Instruction, Response};
use crate::web::state::Input;

/// An input so large that a new worker is ready sooner than its job would end.
const HEAVY: usize = 1 << 20;

/// A living worker acknowledges an instruction long before this.
const SILENCE_MS: i32 = 4000;

/// An instruction, and what is to be done with the response to it.
pub struct Task {
    instruction: Instruction,
    input: Option<Input>,
    done: Box<dyn FnOnce(Response, JsValue)>,
}

impl Task {
    pub fn new(instruction: Instruction, done: impl FnOnce(Response, JsValue) + 'static) -> Self {
        Self { instruction, input: None, done: Box::new(done) }
    }

    pub fn with_input(instruction: Instruction, input: &Input, done: impl FnOnce(Response, JsValue) + 'static) -> Self {
        Self { input: Some(input.clone()), ..Self::new(instruction, done) }
    }

    /// Whether it is for a press, which no newer job makes unwanted.
    fn is_for_a_press(&self) -> bool {
        matches!(self.instruction, Instruction::Make { .. })
    }
}

pub struct Queue {
    worker: EngineWorker,
    /// False while the worker's code or a table is on its way.
    is_ready: bool,
    running: Option<Task>,
    waiting: VecDeque<Task>,
    watchdog: Option<Timer>,
    /// The job that the engine was last given.
    pub last_job: Option<u32>,
    /// The first input that may have taken much of the engine's memory.
    grown_for: Option<Input>,
}

impl Queue {
    pub fn new(worker: EngineWorker) -> Self {
        Self {
            worker,
            is_ready: false,
            running: None,
            waiting: VecDeque::new(),
            watchdog: None,
            last_job: None,
            grown_for: None,
        }
    }

    pub fn push(&mut self, task: Task) {
        // Of the windows of one listing only the newest is wanted.
        if let Instruction::Window(source, _) = task.instruction {
            self.waiting.retain(|older| !matches!(older.instruction, Instruction::Window(other, _) if other == source));
        }
        self.waiting.push_back(task);
        self.proceed();
    }

    /// Drops the waiting tasks that are only about the last result.
    pub fn drop_outdated(&mut self) {
        self.waiting.retain(Task::is_for_a_press);
    }

    pub fn serves_a_press(&self) -> bool {
        self.running.iter().chain(&self.waiting).any(Task::is_for_a_press)
    }

    pub fn runs_a_heavy_task(&self) -> bool {
        self.running.iter().flat_map(|task| &task.input).any(|input| input.size() > HEAVY)
    }

    pub fn has_grown_for_other_than(&self, input: &Input) -> bool {
        self.grown_for.as_ref().is_some_and(|large| large != input)
    }

    pub fn is_idle(&self) -> bool {
        self.is_ready && self.running.is_none()
    }

    /// Hands a response to its task, and gives back what concerns the whole page.
    pub fn receive(&mut self, response: Response, attachment: JsValue) -> Option<News> {
        self.watchdog = None;
        let mut news = None;
        match response {
            Response::Accepted => {}
            Response::Progress(share) => news = Some(News::Progress(share)),
            Response::Ready => {
                self.is_ready = true;
                news = Some(News::Ready);
            }
            Response::Missing(table) => {
                self.waiting.push_front(self.running.take()?);
                self.is_ready = false;
                self.worker.install(table);
            }
            Response::Failed(failure) => {
                return Some(News::Failed(if self.is_ready { failure } else { Failure::Download }));
            }
            Response::Sheet(_) | Response::Items(_) | Response::Made(_) | Response::Preview(_) | Response::Gone => {
                let task = self.running.take()?;
                (task.done)(response, attachment);
            }
        }
        self.proceed();
        news
    }

    fn proceed(&mut self) {
        if !self.is_idle() {
            return;
        }
        let Some(task) = self.waiting.pop_front() else { return };
        if let Instruction::Run(job) = &task.instruction {
            self.last_job = Some(job.id);
        }
        // Even a small file may unpack to a large text.
        if self.grown_for.is_none() {
            self.grown_for = task.input.clone().filter(|input| input.is_file() || input.size() > HEAVY);
        }
        let worker = self.worker.clone();
        self.watchdog = Some(Timer::after(SILENCE_MS, move || worker.report(Failure::Crash)));
        self.worker.post(&task.instruction, &task.input.as_ref().map_or(JsValue::NULL, Input::to_js));
        self.running = Some(task);
    }
}
