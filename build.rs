//! Rebuilds when a file is added to a folder that is embedded in the binary.

fn main() {
    for folder in ["assets", "exercises", "themes"] {
        // A folder that is missing would force a rebuild every time.
        if std::path::Path::new(folder).exists() {
            println!("cargo::rerun-if-changed={folder}");
        }
    }
}
