//! The LaTeX of contest statements as Markdown. Commands that it does not know stay as they are.

use anyhow::Result;
use regex_lite::{Captures, Regex};

use crate::text::fence_for;

const REWRITES: [(&str, &str); 16] = [
    (r"(?m)(^|[^\\])%.*$", "$1"),
    (r"(?m)^[ \t]+", ""),
    (r"``|''", "\""),
    (r"\\problemname\{.*\}|\\illustration(\{[^{}]*\})*|\\(noindent|centering|hline)\b", ""),
    (r"\\includegraphics(\[[^\]]*\])?\{([^{}]*)\}", "(figure: $2)"),
    (r"\\(?:sub)*section\*?\{([^{}]*)\}", "\n## $1\n"),
    (r"\\(?:emph|textit)\{([^{}]*)\}", "*$1*"),
    (r"\\textbf\{([^{}]*)\}", "**$1**"),
    (r"\\texttt\{([^{}]*)\}", "`$1`"),
    (r"\\(begin|end)\{\w+\*?\}(\{[^{}]*\}|\[\w+\])?", ""),
    (r"\\item\b\s*", "- "),
    (r"\\[lc]?dots\b", "…"),
    (r"\\\\", "  "),
    (r"\\[()\[\]]", "$$"),
    (r"~|\\,", " "),
    (r"\n{3,}", "\n\n"),
];
const SYMBOLS: [(&str, &str); 5] = [
    (r"\\leq?\b", "≤"),
    (r"\\geq?\b", "≥"),
    (r"\\neq?\b", "≠"),
    (r"\\(cdot|times)\b", "×"),
    (r"([\^_])\{(\w+)\}", "$1$2"),
];

pub fn markdown(latex: &str) -> Result<String> {
    let mut result = String::new();
    let verbatim = Regex::new(r"\\(begin|end)\{verbatim\}")?;
    for (index, part) in verbatim.split(&latex.replace("\r\n", "\n")).enumerate() {
        if index % 2 == 1 {
            result +=
                &format!("\n{0}text\n{1}\n{0}\n", fence_for(part, 3), part.trim_matches('\n'));
            continue;
        }
        let mut text = part.replace("\\$", "&#36;");
        for (pattern, replacement) in REWRITES.iter().chain(&SYMBOLS) {
            text = Regex::new(pattern)?.replace_all(&text, *replacement).into();
        }
        let formula = |found: &Captures| format!("`{}`", found[1].trim().replace('\n', " "));
        result += &Regex::new(r"\$+([^$]+)\$+")?.replace_all(&text, formula);
    }
    Ok(result.trim().into())
}
