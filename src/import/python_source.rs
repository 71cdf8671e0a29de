//! Small rewrites of imported Python, which go by its indentation.

use std::ops::Range;

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
}

/// The lines of the `def` or `class` on line `first`, without the blank lines after it.
pub fn block(lines: &[&str], first: usize) -> Range<usize> {
    let (mut end, mut in_string) = (first + 1, false);
    for (index, line) in lines.iter().enumerate().skip(first + 1) {
        let code = line.trim();
        let is_deeper = !code.is_empty() && indent_of(line) > indent_of(lines[first]);
        if is_deeper || in_string || code.starts_with([')', ']', '}']) {
            end = index + 1;
        } else if !code.is_empty() && !code.starts_with('#') {
            break;
        }
        in_string ^= (line.matches("\"\"\"").count() + line.matches("'''").count()) % 2 == 1;
    }
    first..end
}

/// Makes each function that does nothing raise `NotImplementedError`. Sites leave bodies empty,
/// which Python refuses, and a level counts as unfinished only by that error.
pub fn with_markers(source: &str) -> String {
    let lines: Vec<_> = source.lines().collect();
    let (mut result, mut index) = (String::new(), 0);
    while let Some(line) = lines.get(index) {
        let is_function = line.trim_start().starts_with("def ");
        let end = if is_function { block(&lines, index).end } else { index + 1 };
        let own = &lines[index..end];
        index = end;
        let header = own.iter().position(|line| line.trim_end().ends_with(':'));
        let Some(header) = header.filter(|&at| is_function && does_nothing(&own[at + 1..])) else {
            own.iter().for_each(|line| result += &format!("{line}\n"));
            continue;
        };
        let kept = own.iter().filter(|line| line.trim() != "pass");
        kept.for_each(|line| result += &format!("{line}\n"));
        let outer = &line[..indent_of(line)];
        let deeper = format!("{outer}{}", if outer.contains('\t') { "\t" } else { "    " });
        let body = own[header + 1..].iter().find(|line| !line.trim().is_empty());
        let indent = body.map_or(&*deeper, |line| &line[..indent_of(line)]);
        let marker = if line.contains("__init__") { "pass" } else { "raise NotImplementedError" };
        result += &format!("{indent}{marker}\n");
    }
    result
}

fn does_nothing(body: &[&str]) -> bool {
    let text = body.join("\n");
    let mut code = text.split("\"\"\"").step_by(2).flat_map(str::lines).map(str::trim);
    code.all(|line| line.is_empty() || line == "pass" || line.starts_with('#'))
}
