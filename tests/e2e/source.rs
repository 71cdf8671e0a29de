//! Rules that the source itself must keep.

use std::path::Path;

use regex_lite::Regex;

#[test]
fn a_module_imports_only_from_those_listed_before_it() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let main = std::fs::read_to_string(source.join("main.rs")).unwrap();
    let layers: Vec<_> =
        main.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';')).collect();
    let rank = |name: &str| layers.iter().position(|layer| *layer == name);
    let import = Regex::new(r"crate::(\w+)").unwrap();
    let mut imports = 0;
    for file in walkdir::WalkDir::new(&source)
        .into_iter()
        .flatten()
        .filter(|file| file.file_type().is_file())
    {
        let path = file.path().strip_prefix(&source).unwrap();
        let own = rank(path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs"));
        for used in import.captures_iter(&std::fs::read_to_string(file.path()).unwrap()) {
            assert!(rank(&used[1]) <= own, "{} imports from {}", path.display(), &used[1]);
            imports += 1;
        }
    }
    assert!(imports > 100);
}
