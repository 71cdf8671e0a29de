//! The difference between two versions of an attempt's files.

use std::collections::BTreeSet;
use std::time::Duration;

use similar::TextDiff;

use crate::exercise::Files;

/// After this long, the diff stops looking for smaller hunks.
const TIMEOUT: Duration = Duration::from_millis(200);

/// A unified diff of every file, which is empty if none differs.
pub fn unified(before: &Files, after: &Files) -> String {
    let files: BTreeSet<_> = before.keys().chain(after.keys()).collect();
    let diff = |file: &String| {
        let [old, new] = [before, after].map(|files| files.get(file).map_or("", String::as_str));
        let diff = TextDiff::configure().timeout(TIMEOUT).diff_lines(old, new);
        diff.unified_diff().header(&format!("a/{file}"), &format!("b/{file}")).to_string()
    };
    files.into_iter().filter(|file| before.get(*file) != after.get(*file)).map(diff).collect()
}
