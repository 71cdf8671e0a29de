//! The compilers, interpreters and frameworks that jobs name. `toolchain` finds them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Python,
    /// The Python that runs pytest.
    Pytest,
    /// The folder of packages that this Python is to take pytest from.
    PytestFolder,
    Node,
    /// Jest's `bin/jest.js`.
    Jest,
    /// The folder of the `@swc/core` package.
    Swc,
    /// The folder of the `typescript` package.
    TypeScript,
    Php,
    /// PHPUnit's script.
    PhpUnit,
    Java,
    Javac,
    /// JUnit's standalone console jar.
    JUnit,
    Cxx,
    /// A quicker linker, used if it is there.
    Gold,
    /// The prefix that holds GoogleTest's `include/` and `lib/`.
    GoogleTest,
    Go,
    Rustc,
}

impl Tool {
    pub fn name(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Pytest | Self::PytestFolder => "pytest",
            Self::Node => "Node.js",
            Self::Jest => "Jest",
            Self::Swc => "swc",
            Self::TypeScript => "TypeScript",
            Self::Php => "PHP",
            Self::PhpUnit => "PHPUnit",
            Self::Java => "Java",
            Self::Javac => "javac",
            Self::JUnit => "JUnit 5",
            Self::Cxx => "g++ or clang++",
            Self::Gold => "gold",
            Self::GoogleTest => "GoogleTest",
            Self::Go => "Go",
            Self::Rustc => "rustc",
        }
    }
}
