//! `greenroom check`, the bundled library and the MCP server.

mod check;
mod library;

/// A suite of one test, which expects `double(input)` to be `expected`.
pub fn suite(name: &str, input: i32, expected: i32) -> String {
    format!(
        "import unittest\nfrom solution import double\n\nclass T(unittest.TestCase):\n    \
         def test_{name}(self):\n        self.assertEqual(double({input}), {expected})\n"
    )
}

pub const STARTER: &str = "def double(n):\n    raise NotImplementedError\n";
pub const REFERENCE: &str = "def double(n):\n    return n * 2\n";
