//! What a guest, or a stranger, cannot do.

use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;

use crate::support::counter::{NAME, SOLUTION, STARTER};
use crate::support::{Host, Output, PATIENCE, Terminal, Workspace, eventually, keys};

/// The start of what the host says to a bare connection; nothing, if it turns that away.
fn greeting(stream: &mut TcpStream) -> Vec<u8> {
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut greeting = Vec::new();
    let _ = stream.take(4).read_to_end(&mut greeting);
    greeting
}

fn connect(host: &Host) -> TcpStream {
    TcpStream::connect(("127.0.0.1", host.port())).unwrap()
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_wrong_token_is_refused_and_too_many_bar_the_address() {
    let workspace = Workspace::with_counter();
    let host = Host::start(&workspace, &[]);
    let mut seated = host.join("candidate", 80, 24);
    let token = host.token("candidate");
    for user in ["root", &token[1..], &format!("{token}0"), &token.to_uppercase(), "i"].repeat(2) {
        Output::of(host.client("ssh").arg(format!("{user}@127.0.0.1")))
            .exits(255)
            .complains("Permission denied");
    }
    eventually("the address is barred", || greeting(&mut connect(&host)).is_empty());
    seated.send("x").shows("xdef add");
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_shell_other_commands_sftp_and_forwarding_are_refused() {
    let workspace = Workspace::with_counter();
    let host = Host::start(&workspace, &[]);
    let (marker, socket) = (workspace.outside("marker"), workspace.outside("socket"));
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let target = listener.local_addr().unwrap().to_string();
    let ssh = |role, options: &[&str], command: &[&str]| {
        Output::of(host.ssh(role, options).args(command))
    };
    ssh("interviewer", &[], &["touch", marker.to_str().unwrap()])
        .exits(2)
        .complains("there is no shell");
    ssh("interviewer", &[], &["bundle; id"]).exits(2).complains("there is no shell");
    ssh("candidate", &["-T"], &[]).exits(2).complains("needs a terminal");
    ssh("observer", &[], &["bundle"]).exits(2).complains("observers cannot");
    ssh("interviewer", &["-W", &target], &[]).exits(255).complains("administratively prohibited");
    for remote in [format!("0:{target}"), format!("{}:{target}", socket.display())] {
        ssh("interviewer", &["-N", "-o", "ExitOnForwardFailure=yes", "-R", &remote], &[])
            .exits(255)
            .complains("forwarding failed");
    }
    Output::of(host.client("sftp").arg(format!("{}@127.0.0.1", host.token("interviewer"))))
        .exits(255)
        .complains("subsystem request failed");
    let x11 = Output::of(host.ssh("interviewer", &["-Y"]).env("DISPLAY", ":99").arg("id"));
    x11.complains("X11 forwarding request failed");
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err() && !marker.exists() && !socket.exists());
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_role_can_be_limited_to_keys_and_the_host_key_is_private_and_as_announced() {
    let workspace = Workspace::with_counter();
    for key in ["known", "other"] {
        Output::of(
            workspace.program("ssh-keygen").args(["-q", "-t", "ed25519", "-N", "", "-f", key]),
        )
        .exits(0);
    }
    workspace.write(
        "keys",
        format!("\u{feff}# the panel\r\n\r\n{}\r\n", workspace.read("known.pub").trim()),
    );
    let host = Host::start(&workspace, &["--interviewer-keys", "keys"]);
    for options in [&[][..], &["-i", "other"]] {
        Output::of(host.ssh("interviewer", options).arg("bundle"))
            .exits(255)
            .complains("Permission denied");
    }
    Terminal::spawn(&host.ssh("interviewer", &["-i", "known"]), 100, 30).shows("Guide");
    let key = workspace.outside("config/greenroom/ssh_host_ed25519_key");
    assert_eq!(key.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let seen = Output::of(
        workspace.program("ssh-keygen").arg("-lf").arg(workspace.outside("known_hosts")),
    );
    seen.prints(host.invitations["fingerprint"].as_str().unwrap());
    drop(host);
    workspace.write("keys", "\nnot a key\n");
    workspace
        .run(&["host", NAME, "--headless", "--listen", "0", "--observer-keys", "keys"])
        .exits(2)
        .complains("keys, line 2");
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn idle_handshakes_are_limited_in_number_and_in_time() {
    let workspace = Workspace::with_counter();
    let host = Host::start(&workspace, &[]);
    let mut idle: Vec<_> = (0..24).map(|_| connect(&host)).collect();
    assert!(idle.iter_mut().all(|stream| greeting(stream) == b"SSH-"));
    assert!(greeting(&mut connect(&host)).is_empty());
    idle[0].read_to_end(&mut Vec::new()).expect("the host hangs up");
    host.join("candidate", 80, 24);
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn windows_and_pastes_are_limited() {
    let workspace = Workspace::with_counter();
    let host = Host::start(&workspace, &[]);
    let mut candidate = host.join("candidate", 900, 250);
    assert_eq!(candidate.text().lines().position(|line| line.contains("Ctrl+P")), Some(199));
    candidate
        .send(keys::paste(&"x".repeat(300 << 10)))
        .shows("Nothing was pasted")
        .send("y")
        .shows("ydef add");
    eventually("only the key is saved", || workspace.read(SOLUTION) == format!("y{STARTER}"));
}

#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn a_guests_code_runs_in_the_sandbox() {
    let workspace = Workspace::with_counter();
    let reference = workspace.path("exercises/counter/reference/solution.py");
    workspace.write(SOLUTION, format!("def add(a, b):\n    return open({reference:?}).read()\n"));
    let host = Host::start(&workspace, &[]);
    let mut candidate = host.join("candidate", 140, 40);
    candidate.send(keys::f(5)).shows("PermissionError");
    assert!(!candidate.transcript().contains("SECRET"));
}
