//! Kits with a spec for each level and one test file.

use crate::support::Workspace;

const STARTER: &str = "import numpy\n\ndef one():\n    pass\n\ndef two():\n    \"\"\"Two.\"\"\"\n";
const BY_CLASS: &str = "import unittest\nfrom shop import one, two\n\n\
    class TestLevel1(unittest.TestCase):\n    def test_one(self):\n        assert one() == 1\n\n\
    class TestLevel2(unittest.TestCase):\n    def test_two(self):\n        assert two() == 2\n";
const BY_METHOD: &str = "import unittest\nfrom shop import one, two\n\n\
    class TestShop(unittest.TestCase):\n    def test_group_1(self):\n        assert one() == 1\n\n    \
    @unittest.skipIf(False, '')\n    def test_group_2(self):\n        assert two() == 2\n";

#[test]
fn levels_come_from_classes_or_methods_and_from_separate_or_cumulative_specs() {
    let first = "Run a shop.\n\n## Level 1\n\nGive one.\n";
    for (tests, second) in
        [(BY_CLASS, "Give two.".into()), (BY_METHOD, format!("{first}\n## Level 2\n\nGive two."))]
    {
        let workspace = Workspace::new();
        (workspace.write("kit/level1.md", first).write("kit/level2.md", second))
            .write("kit/shop.py", STARTER)
            .write("kit/shop_solution.py", "def one(): return 1\ndef two(): return 2\n")
            .write("kit/test_shop.py", tests);
        workspace.run(&["import", "kit"]).exits(0).complains("`import numpy`");
        let spec = format!("# Kit\n\n{first}\n## Level 2\n\nGive two.\n");
        assert_eq!(workspace.read("exercises/kit/README.md"), spec);
        let half = workspace.read("exercises/kit/shop.py").replacen(
            "raise NotImplementedError",
            "return 1",
            1,
        );
        workspace.write("exercises/kit/shop.py", half);
        workspace.run(&["run", "kit"]).exits(0).prints("1 passed");
        workspace.write("exercises/kit/shop.py", workspace.read("exercises/kit/reference/shop.py"));
        workspace.run(&["submit", "kit"]).exits(0).prints("2 passed");
        workspace.write("kit/level3.md", "Give three.");
        workspace.run(&["import", "kit"]).exits(2).complains("no test of level 3");
    }
}
