//! Problem pages as people paste them.

use std::fs::File;

use crate::support::{Output, Random, Workspace, keys};

const PAGE: &str = "7. Heavy Crates\nSolved\nEasy\nTopics\nCompanies\n\
    Return the weights that are above limit, in any order.\n\n\
    Example 1:\n\nInput: weights = [4,9,\n7], limit = 5\nOutput: [9,7]\nExplanation: 4 is light.\n\
    Example 2:\n\nInput: limit = -1, weights = []\nOutput:\n[]\n\n\
    Constraints:\n\n0 <= weights.length <= 105\n\
    Seen this question in a real interview before?\n1/5\nAccepted\n1,204\n";
const PYTHON: &str = "class Solution:\n    \
    def heavyCrates(self, weights: List[int], limit: int) -> List[int]:\n        \n";
const STARTERS: [(&str, &str); 8] = [
    ("solution.py", PYTHON),
    (
        "solution.js",
        "/**\n * @param {number[]} weights\n * @param {number} limit\n * @return {number[]}\n */\n\
         var heavyCrates = function(weights, limit) {\n    \n};\n",
    ),
    ("solution.ts", "function heavyCrates(weights: number[], limit: number): number[] {\n\n};\n"),
    (
        "solution.php",
        "class Solution {\n\n    /**\n     * @param Integer[] $weights\n     * @param Integer $limit\n     \
         * @return Integer[]\n     */\n    function heavyCrates($weights, $limit) {\n\n    }\n}\n",
    ),
    (
        "Solution.java",
        "class Solution {\n    public List<Integer> heavyCrates(int[] weights, int limit) {\n\n    }\n}\n",
    ),
    (
        "solution.cpp",
        "class Solution {\npublic:\n    vector<int> heavyCrates(vector<int>& weights, int limit) {\n\n    }\n};\n",
    ),
    ("solution.go", "func heavyCrates(weights []int, limit int) []int {\n\n}\n"),
    (
        "solution.rs",
        "impl Solution {\n    pub fn heavy_crates(weights: Vec<i32>, limit: i32) -> Vec<i32> {\n\n    }\n}\n",
    ),
];
const DESIGN: &str = "Tally\nKeep a total.\nExample 1:\nInput\n[\"Tally\", \"addUp\", \"total\"]\n\
    [[2], [3], []]\nOutput\n[null, null, 5]\nExplanation\nTally tally = new Tally(2);\n";
const CLASSES: [&str; 8] = [
    "class Tally:\n\n    def __init__(self, start: int):\n\n    def addUp(self, n: int) -> None:\n\n    \
     def total(self) -> int:\n\n# obj = Tally(start)\n",
    "/**\n * @param {number} start\n */\nvar Tally = function(start) {\n};\n/**\n * @param {number} n\n \
     * @return {void}\n */\nTally.prototype.addUp = function(n) {\n};\n/**\n * @return {number}\n */\n\
     Tally.prototype.total = function() {\n};\n",
    "class Tally {\n    constructor(start: number) {\n    }\n    addUp(n: number): void {\n    }\n    \
     total(): number {\n    }\n}\n",
    "class Tally {\n    /**\n     * @param Integer $start\n     */\n    function __construct($start) {\n    }\n    \
     /**\n     * @param Integer $n\n     * @return NULL\n     */\n    function addUp($n) {\n    }\n    \
     /**\n     * @return Integer\n     */\n    function total() {\n    }\n}\n",
    "class Tally {\n    public Tally(int start) {\n    }\n    public void addUp(int n) {\n    }\n    \
     public int total() {\n    }\n}\n",
    "class Tally {\npublic:\n    Tally(int start) {\n    }\n    void addUp(int n) {\n    }\n    \
     int total() {\n    }\n};\n",
    "type Tally struct {\n}\nfunc Constructor(start int) Tally {\n}\nfunc (this *Tally) AddUp(n int)  {\n}\n\
     func (this *Tally) Total() int {\n}\n",
    "struct Tally {\n}\nimpl Tally {\n    fn new(start: i32) -> Self {\n    }\n    \
     fn add_up(&self, n: i32) {\n    }\n    fn total(&self) -> i32 {\n    }\n}\n",
];
const CASES: &str = "## example_1\nheavyCrates([4, 9, 7], 5) -> [9, 7]\n\n\
    ## example_2\nheavyCrates([], -1) -> []\n";

fn import(text: &str) -> (Workspace, Output) {
    let workspace = Workspace::new();
    workspace.write("page.txt", text);
    let page = File::open(workspace.path("page.txt")).unwrap();
    let output = Output::of(workspace.command(&["import", "-", "--name", "it"]).stdin(page));
    (workspace, output)
}

#[test]
fn a_page_becomes_an_exercise_that_its_examples_solve() {
    let (workspace, output) = import(&format!("{PAGE}{PYTHON}"));
    output.exits(0).complains("`any_order`").complains("105 as 10^5");
    let spec = workspace.read("exercises/it/README.md");
    assert!(spec.starts_with("# Heavy Crates\n\nReturn the weights"), "{spec}");
    assert!(spec.trim_end().ends_with("10^5"), "{spec}");
    workspace.run(&["submit", "it"]).exits(1).prints("not implemented");
    let solved =
        format!("{}\n        return [w for w in weights[::-1] if w > limit]", PYTHON.trim_end());
    workspace.write("exercises/it/solution.py", solved);
    workspace.run(&["submit", "it"]).exits(0).prints("100/100");
    workspace.run(&["import", "page.txt", "--name", "it"]).exits(2).complains("never overwritten");
}

#[test]
fn every_language_s_starter_gives_the_same_interface() {
    for ((entry, starter), class) in STARTERS.into_iter().zip(CLASSES) {
        let (workspace, output) = import(&format!("{PAGE}{starter}Saved\nLn 1, Col 1\n"));
        output.exits(0).never_says("states no types");
        let manifest = workspace.read("exercises/it/exercise.toml");
        let signature = "heavyCrates(weights: list[int], limit: int) -> list[int]";
        assert!(manifest.contains(signature), "{manifest}");
        let kept = workspace.read(&format!("exercises/it/reference/starter/{entry}"));
        assert_eq!(kept.replace("raise NotImplementedError", ""), starter);

        let (workspace, output) = import(&format!("{DESIGN}{class}"));
        output.exits(0).never_says("states no types");
        assert!(workspace.path(&format!("exercises/it/{entry}")).exists(), "{entry}");
        let cases = workspace.read("exercises/it/tests/public/level_1.calls");
        assert_eq!(cases, "## example_1\nnew(2)\naddUp(3)\ntotal() -> 5\n", "{entry}");
    }
}

#[test]
fn an_arrow_function_is_a_starter_too() {
    let starter = "const heavyCrates = (weights: number[], limit: number): number[] => {\n\n};\n";
    let (workspace, output) = import(&format!("{PAGE}{starter}"));
    output.exits(0).never_says("states no types");
    assert!(workspace.read("exercises/it/solution.ts").contains("heavyCrates"));
}

#[test]
fn the_debris_of_copying_changes_nothing() {
    let numbered = |gap: &str| -> String {
        PYTHON.lines().zip(1..).map(|(line, number)| format!("{number}{gap}{line}\n")).collect()
    };
    let whole = format!("{PAGE}{PYTHON}");
    for text in [
        whole.replace(' ', "\u{a0}"),
        format!("\u{feff}{}", whole.replace('\n', "\r\n")),
        whole.replace("-1", "\u{2212}1"),
        whole.replace("Input:", "**Input:**").replace("Output:", "**Output:**"),
        format!("{PAGE}Python3\n1\n2\n3\n{PYTHON}Saved\n"),
        format!("{PAGE}{}Testcase\n", numbered("")),
        format!("{PAGE}{}", numbered(" ")),
        format!("{PAGE}{}", numbered("\n")),
    ] {
        let (workspace, output) = import(&text);
        output.exits(0);
        assert_eq!(workspace.read("exercises/it/tests/public/level_1.calls"), CASES);
        let starter = format!("{}\n        raise NotImplementedError\n", PYTHON.trim_end());
        assert_eq!(workspace.read("exercises/it/solution.py"), starter);
    }
}

#[test]
fn five_decimals_are_enough_and_a_changed_argument_is_the_result() {
    for (example, code) in [
        ("x = 8\nOutput: 2.66667", "def f(self, x: int) -> float:\n        return x / 3"),
        ("a = [2,1]\nOutput: [1,2]", "def merge(self, a: List[int]) -> None:\n        a.sort()"),
        (
            "t = [1,null,2]\nOutput: [2]",
            "def f(self, t: TreeNode) -> TreeNode:\n        return t.right",
        ),
    ] {
        let (workspace, output) = import(&format!("Input: {example}\nclass Solution:\n    {code}"));
        output.exits(0);
        workspace.run(&["submit", "it"]).exits(0).prints("1 passed");
    }
}

#[test]
fn what_cannot_be_read_or_is_unsupported_is_named() {
    for (old, new, why) in [
        ("7], limit", "7, ...], limit", "line 11: expected a number"),
        ("[9,7]", "[9,7] or [7,9]", "line 12: expected one value"),
        ("Output: [9,7]\n", "", "line 12: expected `Output:`"),
        ("Input: limit", "Given: limit", "line 14: this example has no `Input:`"),
        ("limit = 5", "limit = \"5\"", "line 10: `limit`: expected int"),
        ("limit = 5", "limit = 5, secret = 1", "`secret` is not a parameter"),
        ("weights: List[int]", "weights: 'Node'", "graph arguments"),
        ("weights: List[int]", "weights: Iterator", "iterator arguments"),
        ("Return the", "This is an interactive problem. Return the", "interactive problems"),
        ("Topics", "SQL Schema", "SQL problems"),
        (PYTHON, "", "no starter code"),
    ] {
        let (workspace, output) = import(&format!("{PAGE}{PYTHON}").replace(old, new));
        output.exits(2).complains(why);
        assert!(!workspace.path("exercises/it").exists());
    }
    import("Dear diary").1.exits(2).complains("no known format").complains("Kattis");
    import(&PAGE.repeat(4000)).1.exits(2).complains("over 1 MB");
}

#[test]
fn a_paste_on_the_home_screen_is_imported_and_selected() {
    let workspace = Workspace::new();
    let mut home = workspace.open(&[]);
    home.shows("Type to filter").send(keys::paste("Input: 1\rOutput: ?\r")).shows("line 2");
    home.send(keys::paste(&format!("{PAGE}{PYTHON}").replace('\n', "\r"))).shows("▸ heavy_crates");
    home.send(keys::ENTER).shows("def heavyCrates").quit();
}

#[test]
fn a_statement_and_its_starter_can_be_pasted_one_after_the_other() {
    let workspace = Workspace::new();
    let mut home = workspace.open(&[]);
    home.shows("Type to filter").send(keys::paste(PAGE)).shows("no starter code");
    home.send(keys::paste(PYTHON)).shows("Imported heavy_crates").quit();
    // It has only the page's examples, so no hidden tests are asked for.
    workspace.run(&["check", "heavy_crates"]).never_says("has no hidden tests");
}

#[test]
fn unusual_starters_are_read() {
    let named_result = "func heavyCrates(weights []int, limit int) (found []int) {\n}\n";
    let open_heredoc = "class Solution {\n    function heavyCrates($weights, $limit) {\n        $x = <<<\n    }\n}\n";
    for starter in [named_result, open_heredoc] {
        import(&format!("{PAGE}{starter}")).1.exits(0);
    }
}

/// The text with a few pieces of syntax put in, and a few pieces cut out.
pub fn damaged(text: &str, random: &mut Random) -> String {
    let pieces = [
        "[", "]", "(", ")", "\"", "'", "\\", "é", "“", "\n", ",", "=", "-", "/*", "{", "9**99", "1",
    ];
    let mut text = text.to_owned();
    for _ in 0..=random.below(3) {
        let start = text.floor_char_boundary(random.below(text.len()));
        let end = text.floor_char_boundary(start + random.below(4));
        text.replace_range(start..end, random.pick(&pieces));
    }
    text
}

#[test]
fn any_damaged_page_is_imported_whole_or_skipped_by_name() {
    let (workspace, mut random) = (Workspace::new(), Random::seeded(1));
    for number in 0..240 {
        let page = match number % 2 {
            0 => format!("{PAGE}{}", random.pick(&STARTERS).1),
            _ => format!("{DESIGN}{}", random.pick(&CLASSES)),
        };
        workspace.write(format!("pages/{number}.txt"), damaged(&page, &mut random));
    }
    workspace.run(&["import", "pages", "--name", "page"]).exits(0).complains("skipped: pages/");
    let listed = workspace.run(&["list", "--json"]).json();
    assert!(listed.as_array().unwrap().iter().all(|it| it["problem"].is_null()), "{listed}");
}
