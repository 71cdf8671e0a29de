//! Calls mode: a re-run after a one-line edit, and the time and memory of very large cases.

use std::process::Command;
use std::time::Instant;

use crate::probe::{Samples, verdict};
use crate::support::{BINARY, Output, Workspace};

const ROUNDS: usize = 5;
const NAME: &str = "parcel_lockers";
const JEST_TESTS: &str = "for (let size = 1; size <= 40; size++) test(`t${size}`, () => \
    expect(new ParcelLockers().addLocker('A', size)).toBe(true));";

struct Track {
    language: &'static str,
    entry: &'static str,
    /// A line that changes the program. `EDIT` becomes a new number in every round.
    edit: &'static str,
    /// The peer's file, what follows the solution in it, and the shell command that runs it. C++
    /// and Rust compile only the methods that are used, so their endings name them all.
    peer: [&'static str; 3],
    target: f64,
}

const TRACKS: [Track; 6] = [
    Track {
        language: "cpp",
        entry: "solution.cpp",
        edit: "int edit = EDIT;",
        peer: [
            "main.cpp",
            "using P = ParcelLockers; auto methods = std::make_pair(&P::addLocker, \
                std::make_tuple(&P::deposit, &P::collect, &P::locate, &P::busiestLockers, \
                &P::freeLockers, &P::wastedSpace, &P::depositUntil, &P::extend, \
                &P::advanceTo, &P::history, &P::parcelAt)); int main() { P p; }",
            "g++ -std=c++20 -O2 -pipe -w main.cpp -o main && ./main",
        ],
        target: 1.2,
    },
    Track {
        language: "java",
        entry: "Solution.java",
        edit: "class Edit { int edit = EDIT; }",
        peer: [
            "ParcelLockers.java",
            "class Main { public static void main(String[] a) { new ParcelLockers(); } }",
            "javac -d out ParcelLockers.java && java -cp out Main",
        ],
        target: 1.2,
    },
    Track {
        language: "go",
        entry: "solution.go",
        edit: "var edit = EDIT",
        peer: [
            "main.go",
            "func main() { println(edit, NewParcelLockers().AddLocker(\"A\", 1)) }",
            "go build -o main main.go && ./main",
        ],
        target: 1.2,
    },
    Track {
        language: "rust",
        entry: "solution.rs",
        edit: "pub static CHANGE: u32 = EDIT;",
        peer: [
            "main.rs",
            "fn main() { type P = ParcelLockers; std::hint::black_box([P::new as usize, \
                P::add_locker as usize, P::deposit as usize, P::collect as usize, P::locate as usize, \
                P::busiest_lockers as usize, P::free_lockers as usize, P::wasted_space as usize, P::deposit_until as usize, \
                P::extend as usize, P::advance_to as usize, P::history as usize, P::parcel_at as usize]); }",
            "rustc --edition=2021 -Copt-level=2 -Awarnings main.rs && ./main",
        ],
        target: 1.2,
    },
    Track {
        language: "javascript",
        entry: "solution.js",
        edit: "const edit = EDIT;",
        peer: ["a.test.js", JEST_TESTS, r#"echo {} >package.json; node "$JEST" -i"#],
        target: 0.25,
    },
    // Its peer is Jest on the JavaScript solution, which has no types to remove.
    Track {
        language: "typescript",
        entry: "solution.ts",
        edit: "const edit = EDIT;",
        peer: ["a.test.js", JEST_TESTS, r#"echo {} >package.json; node "$JEST" -i"#],
        target: 0.25,
    },
];

pub fn compare() {
    let doctor = Workspace::new().run(&["doctor", "--json"]).json();
    let jest = doctor.as_array().unwrap().iter().find(|finding| finding["tool"] == "Jest");
    let jest = jest.and_then(|finding| finding["path"].as_str()).unwrap_or_default();
    for track in &TRACKS {
        match track.measure(jest) {
            Some([ours, peer]) => {
                let what = format!("{}: {ours:.0} ms, to {peer:.0} ms", track.language);
                verdict(&what, ours / peer, track.target);
            }
            None => println!("{}: not measured, as a tool is missing", track.language),
        }
    }
    scaling("calls", 100_000, |size| "total([1]) -> 1\n".repeat(size));
    scaling("numbers", 1_000_000, |size| format!("total([{}0]) -> {size}\n", "1, ".repeat(size)));
}

fn solution(entry: &str) -> String {
    let path = format!("{}/tests/solutions/{NAME}/{entry}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

fn timed(command: &mut Command, samples: &mut Samples) -> Option<()> {
    let started = Instant::now();
    let output = Output::of(command);
    samples.add(started, Instant::now());
    (output.code == 0).then_some(()).or_else(|| {
        eprintln!("{}", output.stderr);
        None
    })
}

impl Track {
    /// Median milliseconds for Greenroom and for the peer, taken in turns.
    fn measure(&self, jest: &str) -> Option<[f64; 2]> {
        let (workspace, [peer_file, ending, script]) = (Workspace::new(), self.peer);
        workspace.run(&["starter", NAME]).exits(0);
        let mut ours = workspace.command(&["run", NAME, "--language", self.language]);
        let mut peer = workspace.program("sh");
        peer.args(["-c", script]).current_dir(workspace.path("peer")).env("JEST", jest);
        let peer_solution = solution(&self.entry.replace(".ts", ".js"));
        let mut samples: [Samples; 2] = Default::default();
        for round in 0..=ROUNDS {
            // The first round fills each side's caches.
            if round == 1 {
                samples = Default::default();
            }
            let edit = self.edit.replace("EDIT", &round.to_string());
            let entry = format!("exercises/{NAME}/{}", self.entry);
            workspace.write(entry, format!("{}{edit}\n", solution(self.entry)));
            workspace
                .write(format!("peer/{peer_file}"), format!("{peer_solution}{edit}\n{ending}"));
            timed(&mut ours, &mut samples[0])?;
            timed(&mut peer, &mut samples[1])?;
        }
        Some(samples.map(|it| it.median()))
    }
}

/// Runs one Python case at a quarter of `size` and at `size`. Linear growth gives ratios up to 4.
fn scaling(unit: &str, size: usize, calls: fn(usize) -> String) {
    const MEASURE: &str = "import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print([time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss])";
    let workspace = Workspace::new();
    let manifest = "mode = 'calls'\n[interface]\nlevels = [['total(numbers: list[int]) -> int']]";
    workspace.write("exercises/x/exercise.toml", manifest).write("exercises/x/README.md", "# X\n");
    workspace.write("exercises/x/solution.py", "def total(numbers):\n    return sum(numbers)\n");
    let [small, large] = [size / 4, size].map(|size| {
        workspace.write("exercises/x/tests/public/level_1.calls", format!("## a\n{}", calls(size)));
        let arguments = ["-c", MEASURE, BINARY, "run", "x"];
        let cost = Output::of(workspace.program("python3").args(arguments)).exits(0).json();
        [0, 1].map(|index| cost[index].as_f64().unwrap())
    });
    verdict(&format!("{size} {unit}: {:.2} s, to a quarter", large[0]), large[0] / small[0], 5.0);
    verdict(&format!("{size} {unit}: peak memory, to a quarter"), large[1] / small[1], 5.0);
}
