//! Connects an engine to the messages of its worker.

use std::cell::Cell;

use js_sys::{Date, Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::{Engine, Output, Source, blobs};
use crate::files::zip::Piece;
use crate::run::{Missing, Progress, Run};
use crate::web::protocol::{self, Failure, Instruction, Response};

/// Progress is sent at most this often.
const PROGRESS_MS: f64 = 100.0;

/// Gives the JavaScript function that carries out one instruction. Each response goes to `post`.
pub fn serve(mut engine: Engine, post: Function) -> JsValue {
    let on_message = move |message: JsValue| {
        let (instruction, attachment) = protocol::unpack(&message).expect("page and engine are of one build");
        send(&post, &Response::Accepted, &JsValue::NULL);
        engine.progress = progress_to(post.clone());
        match carry_out(&mut engine, instruction, &attachment) {
            Ok((response, attachment)) => send(&post, &response, &attachment),
            Err(Missing(table)) => send(&post, &Response::Missing(table), &JsValue::NULL),
        }
    };
    Closure::<dyn FnMut(JsValue)>::new(on_message).into_js_value()
}

fn carry_out(
    engine: &mut Engine,
    instruction: Instruction,
    attachment: &JsValue,
) -> Result<(Response, JsValue), Missing> {
    let unreadable = Response::Failed(Failure::File);
    let response = match instruction {
        Instruction::Start => Response::Ready,
        Instruction::Install(table) => {
            engine.tables.install(table, Uint8Array::new(attachment).to_vec());
            Response::Ready
        }
        Instruction::Run(job) => {
            // A large input is copied only once the last one has been freed.
            engine.kept = None;
            match Source::of(attachment, &job) {
                Ok(source) => Response::Sheet(Box::new(engine.run(&job, source)?)),
                Err(_) => unreadable,
            }
        }
        Instruction::Window(source, range) => engine.items(source, range).map_or(Response::Gone, Response::Items),
        Instruction::Preview(hunch) => Response::Preview((engine.preview)(&hunch, &mut Run::new(engine.tables))?),
        Instruction::Make { job, recipe, as_file } => {
            let made = if engine.has_result_of(&job) {
                engine.make(&recipe)?
            } else {
                let Ok(source) = Source::of(attachment, &job) else { return Ok((unreadable, JsValue::NULL)) };
                engine.make_anew(&job, source, &recipe)?
            };
            let download = |pieces: &[Piece]| match blobs::build(pieces, attachment.unchecked_ref()) {
                Ok(file) => (Response::Made(None), file.into()),
                Err(_) => (unreadable, JsValue::NULL),
            };
            return Ok(match made {
                None => (Response::Gone, JsValue::NULL),
                Some(Output::File(pieces)) => download(&pieces),
                Some(Output::Text(text, _)) if as_file => download(&[Piece::New(text.into_bytes())]),
                Some(Output::Text(text, shift)) => (Response::Made(shift), text.into()),
            });
        }
    };
    Ok((response, JsValue::NULL))
}

/// Asking for the time is slow, so that is done only when the share has moved by a hundredth.
fn progress_to(post: Function) -> Progress {
    let last_share = Cell::new(0.0);
    let last_sent = Cell::new(Date::now());
    Progress::heard_by(move |share: f32| {
        if (share - last_share.get()).abs() < 0.01 {
            return;
        }
        last_share.set(share);
        let now = Date::now();
        if now - last_sent.get() >= PROGRESS_MS {
            last_sent.set(now);
            send(&post, &Response::Progress(share), &JsValue::NULL);
        }
    })
}

fn send(post: &Function, response: &Response, attachment: &JsValue) {
    post.call1(&JsValue::NULL, &protocol::pack(response, attachment)).expect("bytes, strings and blobs can be cloned");
}
