//! The binary as an installed program.

use std::process::Command;

use crate::support::{Output, Workspace};

#[test]
fn help_has_examples_and_there_is_a_version_and_shell_completion() {
    let workspace = Workspace::new();
    workspace.run(&["--help"]).exits(0).prints("Examples:").prints("Exit status");
    workspace.run(&["--version"]).exits(0).prints(env!("CARGO_PKG_VERSION"));
    workspace.run(&["no-such-command"]).exits(2).complains("--help");
    for shell in ["bash", "zsh", "fish"] {
        workspace.run(&["completions", shell]).exits(0).prints("reveal-hidden");
    }
    workspace.write("completions", workspace.run(&["completions", "bash"]).stdout);
    Output::of(workspace.program("bash").args(["-n", "completions"])).exits(0);
}

#[test]
fn the_package_holds_every_file_that_the_binary_embeds() {
    let root = env!("CARGO_MANIFEST_DIR");
    let listed = Output::of(
        Command::new(env!("CARGO"))
            .args(["package", "--list", "--allow-dirty", "--offline"])
            .current_dir(root),
    );
    let listed: Vec<_> = listed.exits(0).stdout.lines().collect();
    for folder in ["assets", "exercises", "themes"] {
        let files = walkdir::WalkDir::new(format!("{root}/{folder}"))
            .into_iter()
            .flatten()
            .filter(|file| file.file_type().is_file());
        for path in
            files.map(|file| file.path().strip_prefix(root).unwrap().to_str().unwrap().to_owned())
        {
            assert!(
                listed.contains(&&*path) || path.contains("__pycache__"),
                "{path} is not packaged"
            );
        }
    }
}
