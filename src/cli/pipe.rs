//! An input that can be asked whether more has arrived, so that looking ahead never holds up a slow pipe.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

pub struct Pipe {
    bytes: Arc<Mutex<dyn Read + Send>>,
    /// Whether a read can keep waiting, as one from a regular file cannot.
    can_stall: bool,
    /// A read that another thread is waiting on.
    pending: Option<Receiver<io::Result<VecDeque<u8>>>>,
    /// What that read gave. No bytes mean the end.
    arrived: Option<io::Result<VecDeque<u8>>>,
}

impl Pipe {
    pub fn new(bytes: impl Read + Send + 'static, can_stall: bool) -> Self {
        Self { bytes: Arc::new(Mutex::new(bytes)), can_stall, pending: None, arrived: None }
    }

    /// Whether a read would return at once. Waits for that at most `patience`, and takes off what it waited.
    pub fn has_more(&mut self, patience: &mut Duration) -> bool {
        if !self.can_stall || self.arrived.is_some() {
            return true;
        }
        let Some(pending) = self.pending.take().or_else(|| self.start_reading()) else { return false };
        let start = Instant::now();
        match pending.recv_timeout(*patience) {
            Ok(result) => self.arrived = Some(result),
            Err(_) => self.pending = Some(pending),
        }
        *patience = patience.saturating_sub(start.elapsed());
        self.arrived.is_some()
    }

    fn start_reading(&self) -> Option<Receiver<io::Result<VecDeque<u8>>>> {
        const SIZE: usize = 256 << 10;
        let (sender, receiver) = channel();
        let bytes = Arc::clone(&self.bytes);
        let read = move || {
            let mut buffer = vec![0; SIZE];
            let count = bytes.lock().unwrap_or_else(PoisonError::into_inner).read(&mut buffer);
            buffer.truncate(*count.as_ref().unwrap_or(&0));
            _ = sender.send(count.map(|_| buffer.into()));
        };
        thread::Builder::new().spawn(read).ok().map(|_| receiver)
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let arrived = self.arrived.take().or_else(|| self.pending.take()?.recv().ok());
        let Some(mut arrived) = arrived.transpose()? else {
            return self.bytes.lock().unwrap_or_else(PoisonError::into_inner).read(buffer);
        };
        let count = arrived.read(buffer)?;
        if !arrived.is_empty() {
            self.arrived = Some(Ok(arrived));
        }
        Ok(count)
    }
}
