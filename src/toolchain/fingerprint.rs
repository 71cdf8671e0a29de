//! Keys for what is cached.

use std::path::Path;

use sha2::{Digest, Sha256};

/// A cache key: a hash of everything that the cached value depends on.
#[derive(Default)]
pub struct Fingerprint(Sha256);

impl Fingerprint {
    pub fn add(&mut self, part: impl AsRef<[u8]>) -> &mut Self {
        // The length keeps neighbouring parts apart.
        self.0.update(part.as_ref().len().to_le_bytes());
        self.0.update(part);
        self
    }

    /// Adds a file by its size and time, for installed files that are too large to read.
    pub fn add_installed(&mut self, path: impl AsRef<Path>) -> &mut Self {
        let path = path.as_ref();
        let stamp = path.metadata().ok().map(|file| (file.len(), file.modified().ok()));
        self.add(format!("{path:?} {stamp:?}"))
    }

    pub fn finish(self) -> String {
        self.0.finalize().iter().take(16).map(|byte| format!("{byte:02x}")).collect()
    }
}
