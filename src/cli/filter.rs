//! Converts blocks of lines on several threads, and prints them in their order.
//!
//! A block's result may depend on the evidence of the lines before it, which another thread may still
//! be working on. So a thread goes ahead with the evidence that it last saw, and converts its block
//! again if what it missed could matter. The result is the same as on one thread.

use std::io::Read;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use super::command::Failure;
use super::converter::{Converter, Format};
use super::printer::Printer;
use crate::charset::Evidence;
use crate::i18n::Describe;
use crate::input::Blocks;
use crate::tool::Tool;

/// Past this, reading and writing set the pace.
const MAX_THREADS: usize = 4;

struct Queue<R> {
    blocks: Blocks<R>,
    /// Hears when the block that was last taken has been printed, and the evidence after it.
    last_printed: Option<Receiver<Evidence>>,
}

pub fn run<T: Tool<Issue: Describe> + Sync>(
    tool: &T,
    format: Format,
    blocks: Blocks<impl Read + Send>,
    printer: &mut Printer<T::Issue>,
) -> Result<(), Failure> {
    let queue = Mutex::new(Queue { blocks, last_printed: None });
    let printer = Mutex::new(printer);
    let work = || convert_blocks(Converter::new(tool, format), &queue, &printer);
    let threads = thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS));
    thread::scope(|scope| {
        // Where no thread can be started, this one does all the work.
        let others: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        let mut outcome = work();
        for other in others {
            outcome = outcome.and(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        outcome
    })
}

fn convert_blocks<T: Tool<Issue: Describe>>(
    mut converter: Converter<T>,
    queue: &Mutex<Queue<impl Read>>,
    printer: &Mutex<&mut Printer<T::Issue>>,
) -> Result<(), Failure> {
    let mut buffer = Vec::new();
    loop {
        let (printed, heard) = channel();
        let mut queue = lock(queue);
        let Some(block) = queue.blocks.next(&mut buffer)? else { return Ok(()) };
        let previous = queue.last_printed.replace(heard);
        drop(queue);

        let assumed = converter.run.evidence.clone();
        converter.block(&block);
        if let Some(previous) = previous {
            // If the thread before this one could not print, it has the error to tell.
            let Ok(evidence) = previous.recv() else { return Ok(()) };
            if !converter.run.evidence.catch_up(&assumed, &evidence) {
                converter.printout.clear();
                converter.run.evidence = evidence;
                converter.block(&block);
            }
        }
        lock(printer).print(&mut converter.printout).map_err(Failure::Write)?;
        _ = printed.send(converter.run.evidence.clone());
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
