//! Converts blocks of lines on several threads, and prints them in their order.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;

use super::job::Job;
use super::lines::Blocks;
use crate::report::Tool;

/// Past this, reading and writing set the pace.
const MAX_THREADS: usize = 4;

struct Queue<R> {
    blocks: Blocks<R>,
    /// Hears when the block that was last taken has been printed.
    last_printed: Option<Receiver<()>>,
}

/// Returns whether any finding was an error.
pub fn run<T: Tool + Clone + Sync>(job: Job<T>, source: impl Read + Send) -> io::Result<bool> {
    let queue = &Mutex::new(Queue { blocks: Blocks::new(source), last_printed: None });
    let threads = thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS));
    thread::scope(|scope| {
        let spawn = |_| {
            let job = job.clone();
            thread::Builder::new().spawn_scoped(scope, move || work(job, queue)).ok()
        };
        let others: Vec<_> = (1..threads).filter_map(spawn).collect();
        let own = work(job, queue);
        others.into_iter().fold(own, |failed, other| {
            let other = other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            Ok(failed? | other?)
        })
    })
}

fn work<T: Tool>(mut job: Job<T>, queue: &Mutex<Queue<impl Read>>) -> io::Result<bool> {
    let mut block = Vec::new();
    loop {
        let (printed, heard) = channel();
        let mut queue = queue.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(lines_before) = queue.blocks.read(&mut block)? else { break };
        let turn = queue.last_printed.replace(heard);
        drop(queue);

        job.lines(&block, lines_before);
        // The thread before this one could not print, and has the error to tell.
        if turn.is_some_and(|turn| turn.recv().is_err()) {
            break;
        }
        job.printer.flush()?;
        _ = printed.send(());
    }
    Ok(job.printer.has_failed())
}
