//! Keys through the real ssh client on loopback: to the other person, and under an audience.

use std::path::Path;

use rustix::process::Signal;

use crate::probe::{Probe, Samples, letter, verdict};
use crate::support::counter::SOLUTION;
use crate::support::{Host, Workspace};
use crate::typing::source;

const KEYS: usize = 200;
const OBSERVERS: usize = 20;

/// Times each key to the typist's screen or, if there is one, the `watcher`'s. Also gives the
/// bytes that a key costs on that screen.
fn type_keys(typist: &mut Probe, mut watcher: Option<&mut Probe>) -> (Samples, f64) {
    let (mut samples, mut bytes) = (Samples::default(), 0);
    for number in 0..KEYS {
        if number % 20 == 0 {
            typist.send(" \r");
            typist.rest(100);
            watcher.iter_mut().for_each(|watcher| watcher.rest(10));
        }
        let sent = typist.send(letter(number));
        let screen = watcher.as_deref_mut().unwrap_or(typist);
        let before = screen.bytes;
        samples.add(sent, screen.draws(letter(number)));
        screen.rest(60);
        bytes += screen.bytes - before;
    }
    (samples, bytes as f64 / KEYS as f64)
}

pub fn compare(_: &Path) {
    let workspace = Workspace::with_counter();
    workspace.write(SOLUTION, source(300));
    let host = Host::start(&workspace, &[]);
    let join = |role| {
        let mut probe = Probe::spawn(&host.ssh(role, &[]));
        probe.shows(|screen| screen.contains("class Ledger"));
        probe
    };
    let mut candidate = join("candidate");
    let (alone, own_bytes) = type_keys(&mut candidate, None);
    let (across, other_bytes) = type_keys(&mut candidate, Some(&mut join("interviewer")));
    let mut observers: Vec<_> = (0..OBSERVERS).map(|_| host.join("observer", 140, 40)).collect();
    observers[0].signal(Signal::STOP);
    let (watched, _) = type_keys(&mut candidate, None);
    println!(
        "the typist's own key: {:.2} ms alone, {:.2} ms with {OBSERVERS} observers",
        alone.median(),
        watched.median()
    );
    verdict("a key on the other person's screen, median ms", across.median(), 5.0);
    verdict("bytes a key, to the other person", other_bytes, 150.0);
    verdict("bytes a key, to the typist", own_bytes, 150.0);
    verdict(
        "with observers, one of them stalled, to alone",
        watched.median() / alone.median(),
        2.0,
    );
}
