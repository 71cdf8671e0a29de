//! Exercise folders: layout, manifest, spec and the bundled set.
