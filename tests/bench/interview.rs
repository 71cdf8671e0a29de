//! Keys through the real ssh client on loopback: to the other person, and under an audience.

use std::path::Path;

use rustix::process::Signal;

use crate::probe::{Probe, Samples, letter, verdict};
use crate::support::counter::SOLUTION;
use crate::support::{Host, Terminal, Workspace};
use crate::typing::source;

const LINES: usize = 10;
const KEYS_A_LINE: usize = 20;
const OBSERVERS: usize = 20;

/// One interview. Each key is timed to the interviewer's screen, or without one, to the typist's.
struct Room<'a> {
    typist: Probe,
    interviewer: Option<Probe>,
    observers: Vec<Terminal>,
    keys: Samples,
    bytes: usize,
    _host: Host<'a>,
}

impl<'a> Room<'a> {
    fn new(workspace: &'a Workspace, interviewer: bool, observers: usize) -> Self {
        workspace.write(SOLUTION, source(300));
        let host = Host::start(workspace, &[]);
        let join = |role| {
            let mut probe = Probe::spawn(&host.ssh(role, &[]));
            probe.shows(|screen| screen.contains("class Ledger"));
            probe
        };
        Self {
            typist: join("candidate"),
            interviewer: interviewer.then(|| join("interviewer")),
            observers: (0..observers).map(|_| host.join("observer", 140, 40)).collect(),
            keys: Samples::default(),
            bytes: 0,
            _host: host,
        }
    }

    fn type_a_line(&mut self) {
        self.typist.send(" \r");
        self.typist.rest(100);
        self.interviewer.iter_mut().for_each(|interviewer| interviewer.rest(10));
        for number in 0..KEYS_A_LINE {
            let sent = self.typist.send(letter(number));
            let screen = self.interviewer.as_mut().unwrap_or(&mut self.typist);
            let before = screen.bytes;
            self.keys.add(sent, screen.draws(letter(number)));
            screen.rest(60);
            self.bytes += screen.bytes - before;
        }
    }

    fn bytes_a_key(&self) -> f64 {
        self.bytes as f64 / (LINES * KEYS_A_LINE) as f64
    }
}

pub fn compare(_: &Path) {
    let [a, b, c] = &[(); 3].map(|()| Workspace::with_counter());
    let mut rooms = [Room::new(a, false, 0), Room::new(b, true, 0), Room::new(c, false, OBSERVERS)];
    rooms[2].observers[0].signal(Signal::STOP);
    // In turns, so that a busy moment falls on all of them alike.
    (0..LINES).for_each(|_| rooms.iter_mut().for_each(Room::type_a_line));
    let [alone, across, watched] = rooms.each_ref().map(|room| room.keys.median());
    println!(
        "the typist's own key: {alone:.2} ms alone, {watched:.2} ms with {OBSERVERS} observers"
    );
    verdict("a key on the other person's screen, median ms", across, 5.0);
    verdict("bytes a key, to the other person", rooms[1].bytes_a_key(), 150.0);
    verdict("bytes a key, to the typist", rooms[0].bytes_a_key(), 150.0);
    verdict("with observers, one of them stalled, to alone", watched / alone, 2.0);
}
