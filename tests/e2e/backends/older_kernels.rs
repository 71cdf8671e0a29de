//! Runs the binary as it would run on the kernels that users have.

use std::process::Command;

use crate::support::{BINARY, Output, Workspace};

#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    pub landlock: u8,
    /// Whether an ancestor holds the one seccomp listener, as on WSL with mirrored networking.
    pub listener_is_taken: bool,
}

/// Linux 5.15, as in Ubuntu 22.04.
pub const OLDEST: Kernel = with_landlock(1);
pub const WSL: Kernel = Kernel { landlock: 3, listener_is_taken: true };
pub const KERNELS: [Kernel; 7] = [
    with_landlock(6),
    with_landlock(5),
    with_landlock(4),
    with_landlock(3),
    with_landlock(2),
    OLDEST,
    WSL,
];

/// Installs a filter that allows every call, keeps its listener open, and starts a program.
const TAKE_LISTENER: &str = "import ctypes, os, struct, sys
libc = ctypes.CDLL(None)
allow = ctypes.create_string_buffer(struct.pack('HBBI', 6, 0, 0, 0x7FFF0000))
no_new_privileges = libc.prctl(38, 1, 0, 0, 0)
listener = libc.syscall(int(sys.argv[1]), 1, 8, struct.pack('HP', 1, ctypes.addressof(allow)))
os.set_inheritable(listener, True)
os.execv(sys.argv[2], sys.argv[2:])";

const fn with_landlock(landlock: u8) -> Kernel {
    Kernel { landlock, listener_is_taken: false }
}

impl Kernel {
    pub fn command(self, workspace: &Workspace, arguments: &[&str]) -> Command {
        let mut command = workspace.command(&[]);
        if self.listener_is_taken {
            command = workspace.program("python3");
            command.args(["-c", TAKE_LISTENER, &libc::SYS_seccomp.to_string(), BINARY]);
        }
        command.args(arguments).env("GREENROOM_LANDLOCK_ABI", self.landlock.to_string());
        command
    }

    pub fn run(self, workspace: &Workspace, arguments: &[&str]) -> Output {
        Output::of(&mut self.command(workspace, arguments))
    }
}
