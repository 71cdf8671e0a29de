//! Replaces a file atomically.

use std::fs::{self, File};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;

use anyhow::{Result, ensure};

#[derive(Clone, Copy, PartialEq)]
pub enum Readers {
    /// Those of the file that is replaced, or else whoever may read any new file.
    Usual,
    Owner,
}

/// Replaces `path`, or what it links to, with what `fill` writes.
pub fn replace(
    path: &Path,
    readers: Readers,
    fill: impl FnOnce(&mut File) -> Result<()>,
) -> Result<()> {
    let target = path.canonicalize().unwrap_or_else(|_| path.into());
    ensure!(target.is_file() || !target.exists(), "it is not a file");
    // One fixed name, so that being killed here leaves at most one stray file.
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let (folder, staged_name) = (target.parent().unwrap_or(&target), format!(".{name}.saving"));
    let _ = fs::remove_file(folder.join(&staged_name));
    let mode = if readers == Readers::Owner { 0o600 } else { 0o666 };
    let create = |path: &Path| File::options().write(true).create_new(true).mode(mode).open(path);
    let mut staged =
        tempfile::Builder::new().prefix(&staged_name).rand_bytes(0).make_in(folder, create)?;
    if let (Readers::Usual, Ok(old)) = (readers, target.metadata()) {
        staged.as_file().set_permissions(old.permissions())?;
    }
    fill(staged.as_file_mut())?;
    staged.persist(&target).map_err(|failure| failure.error)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_link_and_a_mode_are_kept_and_a_failure_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let [real, link] = ["real", "link"].map(|name| folder.path().join(name));
        let state =
            || (fs::read_to_string(&real).unwrap(), real.metadata().unwrap().permissions().mode());
        replace(&real, Readers::Owner, |file| Ok(file.write_all(b"first")?)).unwrap();
        symlink(&real, &link).unwrap();
        replace(&link, Readers::Usual, |file| Ok(file.write_all(b"second")?)).unwrap();
        assert_eq!(state(), ("second".into(), 0o100600));

        let failing = |file: &mut File| {
            file.write_all(b"thi")?;
            anyhow::bail!("the disk is full")
        };
        replace(&link, Readers::Usual, failing).unwrap_err();
        assert_eq!(state(), ("second".into(), 0o100600));
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
