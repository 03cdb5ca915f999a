//! `fairway test` on programs that misbehave.

use std::io::{self, BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGTSTP};

use crate::fairway::{Folder, Outcome, PROGRAM, test_script};

/// A child that holds the program's pipes, and prints `survived` if it is left running.
const CHILD: &str = "(sleep 120; echo survived >&3) &";

/// Every process that the script starts inherits the test's own pipe as descriptor 3. So reading that pipe
/// to its end waits for all of them, with no need to guess how long they take to die.
fn watched(folder: &Folder, flags: &str) -> Command {
    let mut command = folder.command("sh");
    command.args(["-c", &format!("exec \"$FAIRWAY\" test bingo {flags} -- sh script 3>&2")]);
    command
}

fn run_watched(flags: &str, script: &str) -> Outcome {
    let folder = Folder::new().with("script", format!("{CHILD} {script}"));
    let outcome = Outcome::from(watched(&folder, flags).output().unwrap());
    assert_eq!(outcome.stderr, "");
    outcome
}

#[test]
fn the_timeout_ends_children_and_three_timeouts_end_the_run() {
    let outcome = run_watched("--cases 10 --timeout 0.05", "wait").exits(1);
    outcome.prints("timeout of 0.05 s").prints("3 too slow of 10 cases").prints("7 not run");
}

#[test]
fn children_left_after_a_normal_exit_are_ended() {
    run_watched("--cases 3 --timeout 600", "\"$FAIRWAY\" solve bingo").exits(0);
}

/// The tests may themselves run under `nohup`. A signal that has a handler here is not ignored in a child.
fn stop_ignoring_signals() {
    for signal in [SIGHUP, SIGINT, SIGTSTP] {
        signal_hook::flag::register_conditional_default(signal, Arc::new(true.into())).unwrap();
    }
}

/// A script that starts a child, writes a line to descriptor 3, and answers once the file `go` exists.
const WAITING: &str =
    "sleep 600 & echo $! > child; echo >&3; until [ -e go ]; do sleep 0.05; done; \"$FAIRWAY\" solve bingo";

/// Starts `fairway` on [`WAITING`], and returns once that has started.
fn start_waiting(folder: &Folder, prefix: &str) -> Child {
    let line = format!("exec {prefix} \"$FAIRWAY\" test bingo --cases 1 --timeout 600 -- sh script 3>&2");
    let mut command = folder.command("sh");
    command.args(["-c", &line]).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut fairway = command.spawn().unwrap();
    BufReader::new(fairway.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    fairway
}

fn shell(folder: &Folder, script: &str) {
    assert!(folder.command("sh").args(["-c", script]).status().unwrap().success(), "{script}");
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let folder = Folder::new().with("script", WAITING);
    let mut fairway = start_waiting(&folder, "nohup");
    shell(&folder, &format!("kill -HUP {}; touch go", fairway.id()));
    assert_eq!(fairway.wait().unwrap().code(), Some(0));
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_suspends_the_program_too_and_both_go_on() {
    stop_ignoring_signals();
    let folder = Folder::new().with("script", WAITING);
    let mut fairway = start_waiting(&folder, "");
    let wait_for = |test: &str| format!("for _ in $(seq 600); do {test} && break; sleep 0.1; done; {test}");
    let wait_until_stopped = |id: &str| wait_for(&format!("grep -q stopped /proc/{id}/status"));
    let id = fairway.id().to_string();
    shell(&folder, &format!("kill -TSTP {id}; {}", wait_until_stopped(&id)));
    shell(&folder, &wait_until_stopped("$(cat child)"));
    shell(&folder, &format!("touch go; kill -CONT {id}"));
    assert_eq!(fairway.wait().unwrap().code(), Some(0));
}

#[test]
fn a_signal_to_fairway_ends_the_program_first() {
    stop_ignoring_signals();
    for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
        let folder = Folder::new().with("script", format!("{CHILD} echo started >&3; wait"));
        let mut fairway = watched(&folder, "--timeout 600").stderr(Stdio::piped()).spawn().unwrap();
        let mut stderr = BufReader::new(fairway.stderr.take().unwrap());
        let mut printed = String::new();
        stderr.read_line(&mut printed).unwrap();
        folder.command("sh").args(["-c", &format!("kill -{name} {}", fairway.id())]).status().unwrap();
        stderr.read_to_string(&mut printed).unwrap();
        assert_eq!((printed.as_str(), fairway.wait().unwrap().signal()), ("started\n", Some(number)));
    }
}

#[test]
fn a_daemon_that_holds_the_pipes_does_not_hold_up_the_verdict() {
    // It leaves the process group, so Fairway cannot end it. It dies when Fairway's end of the pipe closes.
    let daemon = "child_process.spawn('sh', ['-c', 'while echo >&2; do sleep 1; done'], \
        { detached: true, stdio: ['ignore', 1, 2] }).unref()";
    test_script("bingo --cases 1", &format!("\"$FAIRWAY\" solve bingo; node -e \"{daemon}\"")).exits(0);
}

#[test]
fn a_flood_of_output_ends_at_the_cap() {
    let outcome = run_watched("--cases 2 --timeout 600", "trap '' PIPE; yes; wait").exits(1);
    let outcome = outcome.prints("2 unreadable").prints("limit of 1 MB");
    assert!(outcome.stdout.len() < 4_000);
}

#[test]
fn a_flood_of_standard_error_is_no_fault() {
    test_script("bingo --cases 2", "yes | head -n 2000000 >&2; \"$FAIRWAY\" solve bingo").exits(0);
    test_script("bingo --cases 1 --timeout 0.05", "yes >&2").exits(1).prints("1 too slow");
}

#[test]
fn a_program_may_close_its_pipes() {
    test_script("bingo --cases 2", "exec <&-; echo no").exits(1).prints("2 unreadable");
    test_script("bingo --cases 1 --timeout 0.05", "exec <&- >&- 2>&-; sleep 120")
        .exits(1)
        .prints("1 too slow");
}

#[test]
fn a_closed_standard_output_leaves_the_exit_code_as_it_is() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(PROGRAM);
    command.args("test bingo --cases 1 --timeout 600 -- false".split(' ')).stdout(writer);
    assert_eq!(Outcome::from(command.output().unwrap()).exits(1).stderr, "");
}
