//! What a confined program may read besides its own folder: the system's libraries, and the
//! installation of each tool in use.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Result;

use crate::system::paths_in;
use crate::toolchain;

const SYSTEM_PREFIXES: [&str; 3] = ["/usr/local", "/usr", "/"];
/// The parts of a prefix that hold software. Beside them, `~/.cargo` holds a registry token.
const SOFTWARE: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];
const SYSTEM: [&str; 10] = [
    "/usr/share",
    "/usr/local/etc/php",
    "/nix/store",
    "/dev/zero",
    "/dev/random",
    "/dev/urandom",
    "/etc/ssl/openssl.cnf",
    "/etc/crypto-policies",
    "/proc/meminfo",
    "/sys/devices/system/cpu/online",
];
/// How the names of toolchains' settings in `/etc` begin.
const SETTINGS: [&str; 5] = ["ld.so.", "localtime", "java", "php", "python"];
/// What marks a prefix as one toolchain and nothing else: Go's, and a JDK.
const DEDICATED: [&str; 2] = ["pkg/tool", "lib/jrt-fs.jar"];
const PACKAGE_FOLDERS: [&str; 2] = ["node_modules", "vendor"];

pub struct Readable {
    private: Vec<PathBuf>,
    admitted: BTreeSet<PathBuf>,
    paths: BTreeSet<PathBuf>,
    tool_folders: Vec<PathBuf>,
}

impl Readable {
    pub fn new(private: Vec<PathBuf>) -> Self {
        // Greenroom's binary holds the bundled exercises' hidden tests and references.
        let always = [
            env::home_dir(),
            env::current_exe().ok(),
            Some(env::temp_dir()),
            toolchain::cache_folder().ok(),
        ];
        let private = private.into_iter().chain(always.into_iter().flatten());
        let private = private.map(|path| path.canonicalize().unwrap_or(path)).collect();
        let (admitted, paths, tool_folders) = Default::default();
        let mut readable = Self { private, admitted, paths, tool_folders };
        let software = SYSTEM_PREFIXES.iter().flat_map(|prefix| software_in(Path::new(prefix)));
        let settings = paths_in(Path::new("/etc")).filter(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            SETTINGS.iter().any(|start| name.starts_with(start))
        });
        for path in software.chain(settings).chain(SYSTEM.map(PathBuf::from)) {
            readable.allow(&path);
        }
        readable
    }

    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.paths.iter().map(PathBuf::as_path)
    }

    pub fn search_path(&self) -> Result<OsString> {
        let system = SYSTEM_PREFIXES.map(|prefix| Path::new(prefix).join("bin"));
        Ok(env::join_paths(self.tool_folders.iter().chain(&system))?)
    }

    /// Adds an installed file or folder, and what it cannot work without.
    pub fn admit(&mut self, installed: &Path) {
        if !self.admitted.insert(installed.into()) {
            return;
        }
        if let Ok(real) = installed.canonicalize() {
            self.admit(&real);
        }
        let is_packages = |path: &&Path| PACKAGE_FOLDERS.iter().any(|name| path.ends_with(name));
        let bin = installed.parent().filter(|folder| folder.ends_with("bin"));
        if let Some(packages) = installed.ancestors().filter(is_packages).last() {
            self.allow(packages);
            toolchain::find("node").inspect(|node| self.admit(node));
        } else if let Some(prefix) = bin.and_then(Path::parent) {
            self.admit_prefix(prefix);
        } else if installed.join("include").is_dir() {
            return self.admit_prefix(installed);
        }
        self.allow(installed);
    }

    fn admit_prefix(&mut self, prefix: &Path) {
        let is_system = SYSTEM_PREFIXES.iter().any(|system| prefix == Path::new(system));
        // A tool in `~/bin` must not make the home folder readable.
        if is_system || prefix.canonicalize().is_ok_and(|real| self.private.contains(&real)) {
            return;
        }
        if DEDICATED.iter().any(|mark| prefix.join(mark).exists()) {
            self.allow(prefix);
        }
        software_in(prefix).for_each(|part| self.allow(&part));
        if !self.tool_folders.contains(&prefix.join("bin")) {
            self.tool_folders.push(prefix.join("bin"));
        }
        // A virtual environment borrows the library of the Python that made it.
        let settings = fs::read_to_string(prefix.join("pyvenv.cfg")).unwrap_or_default();
        if let Some(base) = settings.lines().find_map(|line| line.strip_prefix("home = ")) {
            self.admit(&Path::new(base).join("python3"));
        }
    }

    /// Allows `path`; or, if something private is inside it, everything around that.
    fn allow(&mut self, path: &Path) {
        let Ok(path) = path.canonicalize() else { return };
        if !self.private.iter().any(|private| private.starts_with(&path)) {
            if !path.ancestors().any(|outer| self.paths.contains(outer)) {
                self.paths.insert(path);
            }
        } else if !self.private.contains(&path) {
            paths_in(&path)
                .filter(|inner| !inner.is_symlink())
                .for_each(|inner| self.allow(&inner));
        }
    }
}

fn software_in(prefix: &Path) -> impl Iterator<Item = PathBuf> {
    SOFTWARE.iter().map(|part| prefix.join(part))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_toolchain_is_readable_but_nothing_private_around_or_inside_it() {
        let scratch = tempfile::tempdir().unwrap();
        let home = scratch.path().canonicalize().unwrap();
        let open = ["bin/linter", ".prebuilt/bin/compiler", ".prebuilt/lib/runtime/core"];
        let closed =
            ["bin/backup", "lib/diary", ".prebuilt/token", ".prebuilt/lib/workspace/hidden"];
        for file in open.iter().chain(&closed).map(|file| home.join(file)) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        let mut readable = Readable::new(vec![home.clone(), home.join(".prebuilt/lib/workspace")]);
        readable.admit(&home.join(open[0]));
        readable.admit(&home.join(open[1]));
        let can_read = |file| readable.paths().any(|path| home.join(file).starts_with(path));
        assert_eq!(open.map(can_read), [true; 3]);
        assert_eq!(closed.map(can_read), [false; 4]);
    }
}
