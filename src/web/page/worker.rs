//! The page's end of an engine's worker.

use std::cell::OnceCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker};
use yew::Callback;

use super::downloads;
use crate::run::Table;
use crate::web::browser::files;
use crate::web::protocol::{self, EngineName, Failure, Instruction, Response};

/// Takes each response with its attachment.
type Inbox = Callback<(Response, JsValue)>;

/// It takes instructions once it has answered [`Response::Ready`], and ends when its last clone is dropped.
#[derive(Clone)]
pub struct EngineWorker {
    /// Empty until the engine's code has been downloaded.
    port: Rc<OnceCell<Port>>,
    inbox: Inbox,
}

impl EngineWorker {
    pub fn start(name: EngineName, inbox: Inbox) -> Self {
        let worker = Self { port: Rc::default(), inbox };
        let Self { port, inbox } = worker.clone();
        worker.post_after(Instruction::Start, async move {
            _ = port.set(Port::open(name.into(), inbox).await?);
            Ok(JsValue::NULL)
        });
        worker
    }

    /// Gives the engine a table that it missed, after which it is ready again.
    pub fn install(&self, table: Table) {
        self.post_after(Instruction::Install(table), downloads::get(table.file()));
    }

    pub fn post(&self, instruction: &Instruction, attachment: &JsValue) {
        let message = protocol::pack(instruction, attachment);
        if self.port.get().is_none_or(|port| port.worker.post_message(&message).is_err()) {
            self.report(Failure::Crash);
        }
    }

    /// Answers in the place of an engine that cannot.
    pub fn report(&self, failure: Failure) {
        self.inbox.emit((Response::Failed(failure), JsValue::NULL));
    }

    fn post_after(
        &self,
        instruction: Instruction,
        attachment: impl Future<Output = Result<JsValue, JsValue>> + 'static,
    ) {
        let worker = self.clone();
        spawn_local(async move {
            match attachment.await {
                Ok(attachment) => worker.post(&instruction, &attachment),
                Err(_) => worker.report(Failure::Download),
            }
        });
    }
}

struct Port {
    worker: Worker,
    _listener: Closure<dyn Fn(JsValue)>,
}

impl Port {
    async fn open(name: &str, inbox: Inbox) -> Result<Self, JsValue> {
        let code = downloads::get(&format!("{name}-engine_bg.wasm"));
        // The worker boots while the code is on its way.
        let worker = Worker::new(&files::address(&format!("{name}-engine.js")))?;
        let listener = Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| {
            let response = event.dyn_ref::<MessageEvent>().and_then(|message| protocol::unpack(&message.data()));
            inbox.emit(response.unwrap_or((Response::Failed(Failure::Crash), JsValue::NULL)));
        });
        worker.set_onmessage(Some(listener.as_ref().unchecked_ref()));
        worker.set_onerror(Some(listener.as_ref().unchecked_ref()));
        let port = Self { worker, _listener: listener };
        port.worker.post_message(&code.await?)?;
        Ok(port)
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        self.worker.set_onmessage(None);
        self.worker.set_onerror(None);
        self.worker.terminate();
    }
}
