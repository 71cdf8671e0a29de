//! A three-level exercise, with a planted word in every place that must stay secret.

use super::Workspace;

pub const NAME: &str = "counter";
pub const SOLUTION: &str = "exercises/counter/solution.py";

pub const STARTER: &str = "\
def add(a, b):
    raise NotImplementedError


def double(a):
    raise NotImplementedError


def negate(a):
    raise NotImplementedError
";

const BODIES: [&str; 3] = ["return a + b", "return 2 * a", "return -a"];

/// The starter with its first `levels` done.
pub fn solved(levels: usize) -> String {
    BODIES[..levels]
        .iter()
        .fold(STARTER.into(), |code, body| code.replacen("raise NotImplementedError", body, 1))
}

fn test(name: &str, call: &str, expected: i32, remark: &str) -> String {
    format!(
        "import unittest\n\nimport solution\n\n\nclass Test(unittest.TestCase):\n    \
         def test_{name}(self):\n        print('{remark}')\n        self.assertEqual(solution.{call}, {expected})\n"
    )
}

impl Workspace {
    /// A workspace that holds the exercise, and starts no language server.
    pub fn with_counter() -> Self {
        let workspace = Self::new();
        let write =
            |path: &str, text: &str| workspace.write(format!("exercises/{NAME}/{path}"), text);
        let spec = "# Counter\n\nSmall sums.\n\n## Level 1: Adding\n\nAdd two numbers.\n\n\
                    ## Level 2: Doubling\n\nLOCKED_SPEC_2\n\n## Level 3: Negating\n\nLOCKED_SPEC_3\n";
        write("README.md", spec);
        write("exercise.toml", "level_minutes = [10, 20, 30]\n");
        write("solution.py", STARTER);
        write("reference/solution.py", &format!("# SECRET_REFERENCE\n{}", solved(3)));
        write("reference/guide.md", "SECRET_GUIDE\n");
        write("reference/hints.md", "## Level 1\n\n- Use a plus.\n- SECRET_LAST_HINT\n");
        let visible = [
            ("adds", "add(1, 2)", 3),
            ("LOCKED_doubles", "double(2)", 4),
            ("LOCKED_negates", "negate(2)", -2),
        ];
        let hidden = [("add(40, 2)", 42), ("double(0)", 0), ("negate(-7)", 7)];
        for (((name, call, result), (secret_call, secret)), level) in
            visible.into_iter().zip(hidden).zip(1..)
        {
            write(
                &format!("tests/public/test_level_{level}.py"),
                &test(name, call, result, "checking"),
            );
            write(
                &format!("tests/hidden/test_level_{level}.py"),
                &test("SECRET_NAME", secret_call, secret, "SECRET_OUTPUT"),
            );
        }
        workspace.settings("");
        workspace
    }

    /// Writes these settings, and keeps language servers off.
    pub fn settings(&self, settings: &str) -> &Self {
        self.configure(&format!("{settings}\n[servers]\npython = []\n"))
    }

    /// The entry file as the journal has it.
    pub fn replayed(&self) -> String {
        self.run(&["history", "replay", NAME]).exits(0).stdout.clone()
    }

    /// The id of every attempt, oldest first.
    pub fn attempt_ids(&self) -> Vec<String> {
        let index = self.read(&format!(".practice-history/{NAME}/.attempts"));
        index.lines().map(String::from).collect()
    }

    /// The entry file at the end of an attempt, counting from the oldest.
    pub fn replayed_attempt(&self, index: usize) -> String {
        let id = &self.attempt_ids()[index];
        self.run(&["history", "replay", NAME, "--attempt", id]).exits(0).stdout.clone()
    }

    pub fn summary(&self) -> serde_json::Value {
        self.run(&["history", "summary", NAME, "--json"]).exits(0).json()
    }

    /// The text of every segment in the workspace.
    pub fn journal(&self) -> String {
        let files = walkdir::WalkDir::new(self.path(".practice-history")).into_iter().flatten();
        let segments = files
            .filter(|file| file.path().extension().is_some_and(|extension| extension == "jsonl"));
        segments.map(|file| std::fs::read_to_string(file.path()).unwrap()).collect()
    }

    /// The whole records of one kind.
    pub fn records(&self, kind: &str) -> Vec<serde_json::Value> {
        let journal = self.journal();
        let records = journal.lines().flat_map(serde_json::from_str::<serde_json::Value>);
        records.filter(|record| record["kind"] == kind).collect()
    }
}
