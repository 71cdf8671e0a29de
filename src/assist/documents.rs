//! The files that servers may see, their copies on disk, and what was found wrong in them.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::{Diagnostic, Reply};
use crate::language::Language;
use crate::ordering::Order;
use crate::system::{path_of, uri_of};
use crate::text::Buffer;

/// Servers see a larger file as empty.
pub const MAX_FILE_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Document {
    pub uri: String,
    pub text: Buffer,
    pub version: i32,
    /// By the serial number of the connection that found them.
    findings: BTreeMap<usize, Vec<Diagnostic>>,
    unreported: bool,
}

impl Document {
    pub fn set_findings(&mut self, serial: usize, findings: Vec<Diagnostic>) {
        self.findings.insert(serial, findings);
        self.unreported = true;
    }

    /// Moves findings with the edited text, so that a slow server's ranges stay correct.
    fn set_text(&mut self, text: Buffer) {
        for findings in self.findings.values_mut() {
            Diagnostic::carry(findings, &self.text, &text);
        }
        self.text = text;
        self.version += 1;
    }
}

pub struct Documents {
    pub language: Language,
    root: PathBuf,
    files: BTreeMap<String, Document>,
}

impl Documents {
    pub fn new(language: Language, root: &Path) -> Self {
        Self { language, root: root.into(), files: BTreeMap::new() }
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Document)> {
        self.files.iter()
    }

    pub fn get(&self, file: &str) -> Option<&Document> {
        self.files.get(file)
    }

    /// Servers spell a URI in their own ways, so it is compared as a path.
    pub fn at_uri(&mut self, uri: &str) -> Option<(&String, &mut Document)> {
        let path = path_of(uri)?;
        self.files.iter_mut().find(|(file, _)| self.root.join(file) == path)
    }

    /// Files in other languages, and names that lead out of the folder, are left out.
    pub fn update(&mut self, file: &str, text: Buffer) -> io::Result<()> {
        let inside = Path::new(file).components().all(|part| matches!(part, Component::Normal(_)));
        let text = if text.len() > MAX_FILE_BYTES { Buffer::default() } else { text };
        if !inside
            || Language::of_path(file) != Some(self.language)
            || self.get(file).is_some_and(|known| known.text == text)
        {
            return Ok(());
        }
        let path = self.root.join(file);
        let document = self
            .files
            .entry(file.into())
            .or_insert_with(|| Document { uri: uri_of(&path), ..Document::default() });
        document.set_text(text);
        // Servers resolve imports on disk.
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        fs::write(path, document.text.to_string())
    }

    /// Drops what a connection that has ended found.
    pub fn forget(&mut self, serial: usize) {
        for document in self.files.values_mut() {
            document.unreported |= document.findings.remove(&serial).is_some();
        }
    }

    /// A reply for each file whose findings have changed since the last call.
    pub fn reports(&mut self) -> impl Iterator<Item = Reply> {
        self.files.iter_mut().filter(|(_, document)| document.unreported).map(|(file, document)| {
            document.unreported = false;
            let mut items: Vec<_> = document.findings.values().flatten().cloned().collect();
            items.order_by_key(|found| (found.range.start, found.severity));
            items.dedup();
            Reply::Diagnostics { file: file.clone(), text: document.text.clone(), items }
        })
    }
}
