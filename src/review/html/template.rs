//! Joins the files of `assets/replay` and an attempt's parts into one page.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

/// How every page starts.
pub const SIGNATURE: &str = "<!doctype html>\n<!-- A Greenroom replay page. -->\n";

const PAGE: &str = include_str!("../../../assets/replay/page.html");
const STYLES: [&str; 5] = [
    include_str!("../../../assets/replay/theme.css"),
    include_str!("../../../assets/replay/layout.css"),
    include_str!("../../../assets/replay/code.css"),
    include_str!("../../../assets/replay/panes.css"),
    include_str!("../../../assets/replay/timeline.css"),
];
/// Each comes after those that it imports. They become one module, so their names must differ.
const MODULES: [&str; 11] = [
    include_str!("../../../assets/replay/dom.js"),
    include_str!("../../../assets/replay/data.js"),
    include_str!("../../../assets/replay/versions.js"),
    include_str!("../../../assets/replay/colours.js"),
    include_str!("../../../assets/replay/code.js"),
    include_str!("../../../assets/replay/files.js"),
    include_str!("../../../assets/replay/playhead.js"),
    include_str!("../../../assets/replay/player.js"),
    include_str!("../../../assets/replay/timeline.js"),
    include_str!("../../../assets/replay/panes.js"),
    include_str!("../../../assets/replay/main.js"),
];

/// What differs from page to page. All but `json` is HTML.
#[derive(Default)]
pub struct Parts {
    pub title: String,
    pub subtitle: String,
    pub spec: String,
    pub scorecard: String,
    pub json: String,
}

pub fn fill(parts: &Parts) -> String {
    let style = STYLES.concat();
    let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    let script: String = lines.filter(|line| !line.starts_with("import ")).collect();
    let policy = format!(
        "default-src 'none'; script-src '{}'; style-src '{}'; base-uri 'none'; form-action 'none'",
        hash_source(&script),
        hash_source(&style)
    );
    // JSON has `<` only inside strings. Without it, nothing can end the script element.
    let data = parts.json.replace('<', "\\u003c");
    let values = [
        ("policy}}", &policy),
        ("style}}", &style),
        ("script}}", &script),
        ("data}}", &data),
        ("title}}", &parts.title),
        ("subtitle}}", &parts.subtitle),
        ("spec}}", &parts.spec),
        ("scorecard}}", &parts.scorecard),
    ];
    // One pass, so that a value which looks like a placeholder stays as it is.
    let mut page = String::new();
    for piece in PAGE.split("{{") {
        match values.iter().find(|(name, _)| piece.starts_with(*name)) {
            Some((name, value)) => page.extend([value.as_str(), &piece[name.len()..]]),
            None => page.push_str(piece),
        }
    }
    page
}

/// How a Content-Security-Policy names one inline script or style.
fn hash_source(text: &str) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(text)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_starts_with_the_signature_and_has_every_placeholder_filled() {
        let page = fill(&Parts::default());
        assert!(page.starts_with(SIGNATURE));
        for piece in PAGE.split("{{").skip(1) {
            let name = piece.split_inclusive("}}").next().unwrap();
            assert!(!page.contains(name), "{name}");
        }
    }

    #[test]
    fn a_value_is_neither_filled_in_nor_able_to_end_the_script() {
        let json = r#""</script><!--""#.to_owned();
        let page = fill(&Parts { spec: "{{data}}".into(), json, ..Parts::default() });
        assert!(page.contains(">{{data}}<") && page.contains(r#""\u003c/script>\u003c!--""#));
        assert_eq!(page.matches("</script").count(), 2);
    }
}
