//! A user's own list: a text file with one exercise on each line.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;

use anyhow::{Result, ensure};

use crate::exercise::{Listing, read_text, suggestion};
use crate::text::truncate;

/// The most unknown lines that one error names.
const MOST_NAMED: usize = 10;

/// The names in a list, in its order and without repeats. A line is a name or a title, in any
/// letter case and with any punctuation. `#` starts a comment.
pub fn read_name_list(path: &Path, listings: &[Listing]) -> Result<Vec<String>> {
    let text = read_text(path)?.replace("\r\n", "\n");
    let titles = listings.iter().map(|it| (letters(&it.title), &it.name));
    let loose = listings.iter().map(|it| (letters(&it.name), &it.name));
    // Of two equal keys the later wins, so a name prevails over a title.
    let mut known: HashMap<_, _> = titles.chain(loose).collect();
    known.extend(listings.iter().map(|it| (it.name.clone(), &it.name)));
    let (mut names, mut seen, mut unknown) = (Vec::new(), BTreeSet::new(), Vec::new());
    for (line, number) in text.split(['\n', '\r']).zip(1..) {
        let written = line.split('#').next().unwrap_or(line).trim();
        if letters(written).is_empty() {
            continue;
        }
        let unnumbered = written.trim_start_matches(|c: char| !c.is_alphabetic());
        let keys = [written.into(), letters(written), letters(unnumbered)];
        match keys.iter().find_map(|key| known.get(key)) {
            Some(&name) if seen.insert(name) => names.push(name.clone()),
            Some(_) => {}
            None => unknown.push((number, written)),
        }
    }
    let all = listings.iter().map(|listing| listing.name.clone()).collect();
    let describe = |&(number, written): &(usize, &str)| {
        let (shown, advice) = (truncate(written, 60), suggestion(written, &all));
        let line = format!("\n  line {number}: there is no exercise `{shown}`; {advice}");
        line.trim_end_matches([' ', ';']).to_owned()
    };
    let mut faults: String = unknown.iter().take(MOST_NAMED).map(describe).collect();
    if unknown.len() > MOST_NAMED {
        faults += &format!("\n  and {} more", unknown.len() - MOST_NAMED);
    }
    let (path, advice) =
        (path.display(), "Write one on each line; `greenroom list` shows them all");
    ensure!(unknown.is_empty(), "{path} names unknown exercises:{faults}\n{advice}");
    ensure!(!names.is_empty(), "{path} names no exercise. {advice}");
    Ok(names)
}

fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
