//! One running engine, on the page's own thread or in a worker, behind the same messages.

use std::cell::OnceCell;
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, Worker, WorkerOptions, WorkerType};
use yew::Callback;

use super::{browser, downloads};
use crate::web::protocol::{self, Failure, Host, Order, Reply, Thread};

#[wasm_bindgen(raw_module = "./engine-boot.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn start(name: &str, module: &JsValue) -> Result<JsValue, JsValue>;
}

/// A reply with its attachment.
pub type Answer = (Reply, JsValue);

pub fn failed(failure: Failure) -> Answer {
    (Reply::Failed(failure), JsValue::NULL)
}

/// It takes orders once it has answered [`Reply::Ready`].
#[derive(Clone)]
pub struct Link {
    port: Rc<OnceCell<Port>>,
    pub inbox: Callback<Answer>,
}

impl Link {
    pub fn open(host: Host, inbox: Callback<Answer>) -> Self {
        let link = Self { port: Rc::default(), inbox };
        let Self { port, inbox } = link.clone();
        link.post_after(Order::Start, async move {
            _ = port.set(Port::open(host, inbox).await?);
            Ok(JsValue::NULL)
        });
        link
    }

    /// Gives the engine a pack that it missed, after which it is ready again.
    pub fn install(&self, file: String) {
        let download = downloads::get(&file);
        self.post_after(Order::Install(file), download);
    }

    pub fn post(&self, order: &Order, attachment: &JsValue) {
        let message = protocol::pack(order, attachment);
        let posted = match self.port.get() {
            Some(Port::Page { serve, reply }) => serve.call2(&JsValue::NULL, &message, reply.as_ref()).is_ok(),
            Some(Port::Worker { worker, .. }) => worker.post_message(&message).is_ok(),
            None => false,
        };
        if !posted {
            self.inbox.emit(failed(Failure::Crash));
        }
    }

    fn post_after(&self, order: Order, attachment: impl Future<Output = Result<JsValue, JsValue>> + 'static) {
        let link = self.clone();
        spawn_local(async move {
            match attachment.await {
                Ok(attachment) => link.post(&order, &attachment),
                Err(_) => link.inbox.emit(failed(Failure::Download)),
            }
        });
    }
}

enum Port {
    Page { serve: Function, reply: Closure<dyn Fn(JsValue)> },
    Worker { worker: Worker, _listeners: [Closure<dyn Fn(JsValue)>; 2] },
}

impl Port {
    async fn open(Host { engine, thread }: Host, inbox: Callback<Answer>) -> Result<Self, JsValue> {
        let name: &str = engine.into();
        let module = downloads::get(&format!("{name}-engine_bg.wasm")).await?;
        let listener = |read: fn(JsValue) -> Option<Answer>| {
            let inbox = inbox.clone();
            Closure::<dyn Fn(JsValue)>::new(move |news| inbox.emit(read(news).unwrap_or(failed(Failure::Crash))))
        };
        if thread == Thread::Page {
            let serve = start(name, &module).await?.unchecked_into();
            return Ok(Self::Page { serve, reply: listener(|message| protocol::unpack(&message)) });
        }
        let options = WorkerOptions::new();
        options.set_name(name);
        options.set_type(WorkerType::Module);
        let worker = Worker::new_with_options(&browser::build_file("worker-boot.js"), &options)?;
        worker.post_message(&module)?;
        let on_message = listener(|event| protocol::unpack(&event.unchecked_into::<MessageEvent>().data()));
        let on_error = listener(|_| None);
        worker.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        worker.set_onerror(Some(on_error.as_ref().unchecked_ref()));
        Ok(Self::Worker { worker, _listeners: [on_message, on_error] })
    }
}

impl Drop for Port {
    fn drop(&mut self) {
        if let Self::Worker { worker, .. } = self {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
    }
}
