//! Feeds and drains a program's pipes, each on a thread, so that none of them can block another.

use std::io::{ErrorKind, Read, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;
use std::{mem, thread};

use fairway_core::limits;
use process_wrap::std::ChildWrapper;

const STDERR_BYTES_KEPT: usize = 8 << 10;
/// The pipes close as soon as the program is ended, unless a daemon that left its group still holds them.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Printed {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Printed {
    fn is_over_limit(&self) -> bool {
        self.stdout.len() > limits::OUTPUT_BYTES
    }
}

pub struct Pipes {
    printed: Arc<Mutex<Printed>>,
    /// Nothing is ever sent. It disconnects when both readers are done.
    readers_done: Receiver<()>,
}

impl Pipes {
    pub fn connect(child: &mut dyn ChildWrapper, input: &str) -> Self {
        let (still_reading, readers_done) = mpsc::channel();
        let pipes = Self { printed: Arc::default(), readers_done };
        if let Some(mut stdin) = child.stdin().take() {
            let line = format!("{input}\n");
            // A program is free not to read its input, so a failure to write is no error.
            thread::spawn(move || stdin.write_all(line.as_bytes()));
        }
        pipes.drain(child.stdout().take(), still_reading.clone(), |printed, bytes| {
            printed.stdout.extend(bytes)
        });
        pipes.drain(child.stderr().take(), still_reading, |Printed { stderr, .. }, bytes| {
            stderr.extend(bytes);
            stderr.drain(..stderr.len().saturating_sub(STDERR_BYTES_KEPT));
        });
        pipes
    }

    pub fn is_over_limit(&self) -> bool {
        lock(&self.printed).is_over_limit()
    }

    /// The program's output, and the end of its standard error. Call this once the program has been ended.
    pub fn finish(self) -> Printed {
        let _ = self.readers_done.recv_timeout(CLOSE_TIMEOUT);
        mem::take(&mut *lock(&self.printed))
    }

    fn drain(
        &self,
        pipe: Option<impl Read + Send + 'static>,
        still_reading: Sender<()>,
        keep: fn(&mut Printed, &[u8]),
    ) {
        let Some(mut pipe) = pipe else { return };
        // Held weakly, so that a thread whose run is over stops at its next read.
        let printed = Arc::downgrade(&self.printed);
        thread::spawn(move || {
            // The sender is dropped when this thread ends, which tells `finish` that the pipe is drained.
            let _still_reading = still_reading;
            let mut chunk = [0; 16 << 10];
            loop {
                let length = match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => return,
                    Ok(length) => length,
                };
                let Some(printed) = printed.upgrade() else { return };
                let mut printed = lock(&printed);
                if printed.is_over_limit() {
                    return;
                }
                keep(&mut printed, &chunk[..length]);
            }
        });
    }
}

fn lock(printed: &Mutex<Printed>) -> MutexGuard<'_, Printed> {
    printed.lock().expect("nothing panics while it holds the lock")
}
