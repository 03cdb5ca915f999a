//! The program has a session of its own, which the terminal's signals do not reach. So Fairway holds back those
//! that would end or suspend it, until it has done the same to the program.

use std::io;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use anyhow::{Result, ensure};
use process_wrap::std::ChildWrapper;
use signal_hook::consts::TERM_SIGNALS;
#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGHUP, SIGSTOP, SIGTSTP};
use signal_hook::{flag, low_level};

const HANG_UP: &[i32] = &[
    #[cfg(unix)]
    SIGHUP,
];

/// When this is dropped, a signal that came in the meantime takes its usual effect.
#[derive(Default)]
pub struct Signals {
    /// The number of the last signal that would have ended Fairway, or 0.
    received: Arc<AtomicUsize>,
    #[cfg(unix)]
    must_suspend: Arc<AtomicBool>,
    /// Once this is set, signals are no longer held back.
    is_released: Arc<AtomicBool>,
}

impl Signals {
    pub fn hold() -> io::Result<Self> {
        let signals = Self::default();
        // A signal that is ignored, as a hang-up is under `nohup`, must stay so.
        for &signal in TERM_SIGNALS.iter().chain(HANG_UP).filter(|&&signal| !is_ignored(signal)) {
            flag::register_usize(signal, signals.received.clone(), signal as usize)?;
            flag::register_conditional_default(signal, signals.is_released.clone())?;
        }
        #[cfg(unix)]
        if !is_ignored(SIGTSTP) {
            flag::register(SIGTSTP, signals.must_suspend.clone())?;
            flag::register_conditional_default(SIGTSTP, signals.is_released.clone())?;
        }
        Ok(signals)
    }

    /// Fails once a signal has come that would end Fairway.
    pub fn check(&self) -> Result<()> {
        ensure!(self.received.load(SeqCst) == 0, "Interrupted.");
        Ok(())
    }

    /// After Ctrl+Z, suspends the program and Fairway, and returns when both resume. Says whether it did.
    #[cfg(unix)]
    pub fn suspend_if_asked(&self, child: &dyn ChildWrapper) -> bool {
        let is_asked = self.must_suspend.swap(false, SeqCst);
        if is_asked {
            // Signalling the program fails only if it has just ended.
            let _ = child.signal(SIGSTOP);
            let _ = low_level::emulate_default_handler(SIGTSTP);
            let _ = child.signal(SIGCONT);
        }
        is_asked
    }

    #[cfg(not(unix))]
    pub fn suspend_if_asked(&self, _: &dyn ChildWrapper) -> bool {
        false
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.is_released.store(true, SeqCst);
        // A shell loop around Fairway stops only if Fairway dies of the signal. An exit code would not stop it.
        let signal = self.received.load(SeqCst);
        if signal != 0 {
            let _ = low_level::emulate_default_handler(signal as i32);
        }
    }
}

/// Asking the system takes `unsafe` code, so this asks a shell, which by POSIX cannot trap a signal that was
/// ignored when it started.
fn is_ignored(signal: i32) -> bool {
    let script = format!("trap 'exit 1' {signal}; kill -{signal} $$");
    cfg!(unix) && Command::new("/bin/sh").args(["-c", &script]).status().is_ok_and(|status| status.success())
}
