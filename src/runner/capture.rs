//! Keeps a bounded part of what a program prints.

use std::collections::VecDeque;

/// The start shows what a test began with; the end is where a crash explains itself.
const HEAD_BYTES: usize = 12 * 1024;
const TAIL_BYTES: usize = 4 * 1024;
/// Past this much in one group, further tests keep no output.
const GROUP_BYTES: usize = 2 << 20;

/// The most tests in one group.
pub const MAX_TESTS: usize = 20_000;
/// What a harness prints before and after each test.
const BOUNDARY: &[u8] = b"\x1e\x1egreenroom\x1e\x1e";

#[derive(Default)]
pub struct Capture {
    head: Vec<u8>,
    tail: Vec<u8>,
    dropped: usize,
}

impl Capture {
    pub fn push(&mut self, bytes: &[u8]) {
        let room = if self.is_cut() { 0 } else { HEAD_BYTES - self.head.len() };
        let (head, rest) = bytes.split_at(room.min(bytes.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(rest);
        let excess = self.tail.len().saturating_sub(TAIL_BYTES);
        self.tail.drain(..excess);
        self.dropped += excess;
    }

    pub fn is_cut(&self) -> bool {
        self.dropped > 0
    }

    /// The text, with paths inside `folder` made relative.
    pub fn text(&self, folder: &str) -> String {
        let gap = if self.is_cut() {
            format!("\n… {} bytes cut …\n", self.dropped)
        } else {
            "".into()
        };
        let bytes = [&self.head, gap.as_bytes(), &self.tail].concat();
        relative(&String::from_utf8_lossy(&bytes), folder)
    }

    fn kept(&self) -> usize {
        self.head.len() + self.tail.len()
    }
}

/// Text without the name of the disposable folder that it was made in.
pub fn relative(text: &str, folder: &str) -> String {
    if folder.is_empty() { text.into() } else { text.replace(&format!("{folder}/"), "") }
}

/// A suite's output, split into what each test printed and what was printed between tests.
#[derive(Default)]
pub struct Transcript {
    pub outside: Capture,
    tests: VecDeque<Capture>,
    running: Option<Capture>,
    /// The end of the last chunk, if it could be the start of a boundary.
    held: Vec<u8>,
    kept: usize,
}

impl Transcript {
    pub fn push(&mut self, bytes: &[u8]) {
        let mut pending = std::mem::take(&mut self.held);
        pending.extend_from_slice(bytes);
        let mut rest = &pending[..];
        while let Some(at) = memchr::memmem::find(rest, BOUNDARY) {
            self.current().push(&rest[..at]);
            self.cross_boundary();
            rest = &rest[at + BOUNDARY.len()..];
        }
        let partial = (0..BOUNDARY.len()).rfind(|&length| rest.ends_with(&BOUNDARY[..length]));
        let (text, held) = rest.split_at(rest.len() - partial.unwrap_or(0));
        self.current().push(text);
        self.held = held.into();
    }

    /// The output of the earliest test that has not been taken, even if it never ended.
    pub fn take_test(&mut self) -> Capture {
        let running = || self.running.as_mut().map(std::mem::take);
        self.tests.pop_front().or_else(running).unwrap_or_default()
    }

    fn current(&mut self) -> &mut Capture {
        self.running.as_mut().unwrap_or(&mut self.outside)
    }

    fn cross_boundary(&mut self) {
        let Some(mut ended) = self.running.take() else {
            self.running = Some(Capture::default());
            return;
        };
        self.kept += ended.kept();
        if self.kept > GROUP_BYTES {
            ended = Capture { dropped: ended.dropped + ended.kept(), ..Capture::default() };
        }
        if self.tests.len() < MAX_TESTS {
            self.tests.push_back(ended);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn each_test_gets_its_own_output_however_the_stream_is_chunked(
            printed in prop::collection::vec("[aé\x1e\n]{0,20}", 0..6),
            size in 1..40usize,
        ) {
            let stream: Vec<u8> = (printed.iter())
                .flat_map(|text| [b"-", BOUNDARY, text.as_bytes(), BOUNDARY].concat())
                .collect();
            let mut transcript = Transcript::default();
            stream.chunks(size).for_each(|chunk| transcript.push(chunk));
            for text in &printed {
                prop_assert_eq!(&transcript.take_test().text(""), text);
            }
            prop_assert_eq!(transcript.outside.text(""), "-".repeat(printed.len()));
        }
    }
}
