//! Build products, kept by the hash of everything that made them.
//!
//! Only Greenroom reads and writes here: a product is stored before any of the solution's code has
//! run, and each job gets a copy of its own.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, ensure};
use walkdir::WalkDir;

use crate::language::{Prebuilt, Product, Step};
use crate::ordering::Order;
use crate::toolchain::{self, Fingerprint};

/// Past either, the products that were used longest ago are removed.
const MAX_BYTES: u64 = 256 << 20;
const MAX_PRODUCTS: usize = 400;

/// The place of one product in the cache, filled or not.
pub struct Slot {
    stored: PathBuf,
    built: PathBuf,
}

impl Slot {
    /// The slot for what `step` makes from the files now in `dir`. Builds with different
    /// `audience`s share nothing.
    pub fn of(step: &Step, product: &Product, dir: &Path, audience: &str) -> Result<Self> {
        let mut key = Fingerprint::default();
        key.add(audience);
        add_step(&mut key, step);
        for input in &product.inputs {
            if input.starts_with('/') {
                key.add_installed(input);
            } else {
                key.add(input).add(fs::read(dir.join(input))?);
            }
        }
        let stored = toolchain::cache_folder()?.join("builds").join(key.finish());
        Ok(Self { stored, built: dir.join(&product.path) })
    }

    pub fn restore(&self) -> Result<()> {
        copy(&self.stored, &self.built)?;
        Ok(File::open(&self.stored)?.set_modified(SystemTime::now())?)
    }

    pub fn store(&self) -> Result<()> {
        let folder = self.stored.parent().unwrap_or(&self.stored);
        fs::create_dir_all(folder)?;
        let staging = tempfile::tempdir_in(folder)?;
        copy(&self.built, &staging.path().join("product"))?;
        fs::rename(staging.path().join("product"), &self.stored)?;
        drop(staging);
        trim(folder, MAX_BYTES, MAX_PRODUCTS)
    }
}

/// Names the version of a prebuilt folder.
pub fn prebuilt_key(prebuilt: &Prebuilt) -> String {
    let mut key = Fingerprint::default();
    for step in &prebuilt.steps {
        add_step(&mut key, step);
    }
    for (path, bytes) in &prebuilt.files {
        key.add(path).add(bytes);
    }
    for path in &prebuilt.depends {
        key.add_installed(path);
    }
    key.finish()
}

fn add_step(key: &mut Fingerprint, step: &Step) {
    key.add(format!("{:?} {:?}", step.argv, step.env)).add_installed(&step.argv[0]);
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    for entry in WalkDir::new(from).follow_root_links(false) {
        let entry = entry?;
        let target: PathBuf = to.iter().chain(entry.path().strip_prefix(from)?).collect();
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else {
            ensure!(entry.file_type().is_file(), "a build made something other than files");
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}

fn trim(folder: &Path, max_bytes: u64, max_products: usize) -> Result<()> {
    let mut products: Vec<_> = (fs::read_dir(folder)?.flatten())
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    products.order_by(Ord::cmp);
    let mut bytes = 0;
    for (newer, (_, product)) in products.iter().rev().enumerate() {
        let files = WalkDir::new(product).into_iter().flatten();
        bytes += files.filter_map(|file| Some(file.metadata().ok()?.len())).sum::<u64>();
        if bytes > max_bytes || newer >= max_products {
            // Moved away first, so that nobody restores half of a folder.
            let bin = tempfile::tempdir_in(folder)?;
            fs::rename(product, bin.path().join("product"))?;
        }
    }
    Ok(())
}

#[cfg(test)]
#[test]
fn past_either_bound_the_products_used_longest_ago_go() {
    let folder = tempfile::tempdir().unwrap();
    for (name, used) in [("b", 1), ("d", 2), ("a", 3), ("c", 4)] {
        let product = File::create(folder.path().join(name)).unwrap();
        product.set_len(10).unwrap();
        product.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(used)).unwrap();
    }
    let left = |max_bytes, max_products| {
        trim(folder.path(), max_bytes, max_products).unwrap();
        ["a", "b", "c", "d"].map(|name| folder.path().join(name).exists())
    };
    assert_eq!(left(40, 3), [true, false, true, true]);
    assert_eq!(left(29, 3), [true, false, true, false]);
}
