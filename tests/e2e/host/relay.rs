//! Interviews through a relay: bore's own server, and OpenSSH's, both on loopback.

use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Stdio};

use tokio::runtime::Runtime;

use crate::sets::{DOUBLED, workspace_with_set};
use crate::support::counter::NAME;
use crate::support::{Host, Output, Workspace, eventually, keys};

/// Dropping it closes the server with all of its connections.
fn bore_server() -> Runtime {
    let runtime = Runtime::new().unwrap();
    let mut server = bore_cli::server::Server::new(20_000..=30_000, Some("our secret"));
    server.set_bind_addr(Ipv4Addr::LOCALHOST.into());
    server.set_bind_tunnels(Ipv4Addr::LOCALHOST.into());
    runtime.spawn(server.listen());
    eventually("bore listens", || is_listening(bore_cli::shared::CONTROL_PORT));
    runtime
}

fn is_listening(port: u16) -> bool {
    TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_ok()
}

fn relay_port(host: &Host) -> u16 {
    host.invitations["relay"]["port"].as_u64().unwrap() as u16
}

/// bore's port is fixed, so this is the only test that starts its server.
#[test]
#[ignore = "needs OpenSSH and the sandbox; tests/all.sh runs it"]
fn two_questions_through_a_bore_server_that_dies_midway_lose_no_edit() {
    let (workspace, relay) = (workspace_with_set("pair"), bore_server());
    let args = ["host", "doubling", "tally", "--relay", "127.0.0.1"];
    workspace.run(&[&args[..], &["--headless"]].concat()).exits(2).complains("BORE_SECRET");
    let host = Host::of(&workspace, workspace.command(&args).env("BORE_SECRET", "our secret"));
    assert_ne!(relay_port(&host), host.port());
    let (mut candidate, mut interviewer) =
        (host.join("candidate", 140, 40), host.join("interviewer", 140, 40));
    candidate.replace_all(DOUBLED).send(keys::f(6)).shows("Q1 ✓");
    interviewer.send(keys::alt('u'));
    candidate.shows("class Tally").send("# before é😀").shows("# before");
    interviewer.shows("é😀");

    drop(relay);
    assert_ne!(candidate.exit_code(), 0);
    assert_ne!(interviewer.exit_code(), 0);
    let _relay = bore_server();
    eventually("the tunnel is back on its port", || is_listening(relay_port(&host)));
    let mut candidate = host.join("candidate", 140, 40);
    candidate.shows("# before").send(" and after\r").shows("and after");
    host.join("interviewer", 80, 24)
        .shows("and after")
        .palette("Finish")
        .shows("1 of 2 questions passed");

    let replayed =
        |file| workspace.run(&["history", "replay", "interview_1", "--file", file]).stdout;
    assert_eq!(replayed("q1_doubling/solution.py"), DOUBLED);
    assert!(replayed("q2_tally/solution.py").starts_with("# before é😀 and after\n"));
    host.fetch("candidate", "bundle", "a.greenroom");
    workspace.open(&["review", "a.greenroom"]).shows("Q1 ✓").shows("and after").quit();

    // Hosted again, the interview is where its invitations say.
    let port = relay_port(&host);
    drop(host);
    eventually("the tunnel is closed", || !is_listening(port));
    let again = ["host", "interview_1", "--relay", "127.0.0.1"];
    let host = Host::of(&workspace, workspace.command(&again).env("BORE_SECRET", "our secret"));
    assert_eq!(relay_port(&host), port);
    host.fetch("candidate", "bundle", "b.greenroom");
    workspace.open(&["review", "b.greenroom"]).shows("and after").quit();
}

/// An sshd that admits this user with one key, and allows nothing but remote forwarding.
struct Sshd {
    process: Child,
    port: u16,
}

impl Sshd {
    fn start(workspace: &Workspace) -> Self {
        let path = |name: &str| workspace.outside(name).display().to_string();
        for key in ["host_key", "user_key"] {
            Output::of(workspace.program("ssh-keygen").args([
                "-q",
                "-N",
                "",
                "-t",
                "ed25519",
                "-f",
                &path(key),
            ]))
            .exits(0);
        }
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let settings = format!(
            "ListenAddress 127.0.0.1:{port}\nHostKey {}\nAuthorizedKeysFile {}.pub\nPidFile none\n\
             StrictModes no\nAllowTcpForwarding remote\nMaxSessions 0\nUsePAM no\n",
            path("host_key"),
            path("user_key"),
        );
        workspace.write(path("sshd_config"), settings);
        // An sshd that runs as root insists on this folder. Any other needs none.
        let _ = std::fs::create_dir_all("/run/sshd");
        let mut command = workspace.program("/usr/sbin/sshd");
        let process = command
            .args(["-D", "-e", "-f", &path("sshd_config")])
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        eventually("sshd listens", || is_listening(port));
        Self { process, port }
    }
}

impl Drop for Sshd {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs OpenSSH's client and server, and the sandbox; tests/all.sh runs it"]
fn an_ssh_relay_is_opened_again_when_it_drops_and_is_closed_with_the_host() {
    let workspace = Workspace::with_counter();
    let sshd = Sshd::start(&workspace);
    let relay = format!("ssh://127.0.0.1:{}", sshd.port);
    let command = |key: &str| {
        // The script notes its process, for the test to end it as a network fault would.
        let script = format!(
            "echo $$ >{}; exec ssh -F /dev/null -o IdentitiesOnly=yes -i {} \
             -o UserKnownHostsFile=/dev/null -o StrictHostKeyChecking=no \"$@\"",
            workspace.outside("tunnel.pid").display(),
            workspace.outside(key).display(),
        );
        let mut command = workspace.command(&["host", NAME, "--relay", &relay]);
        command
            .env("GREENROOM_SSH", shell_words::join(["sh", "-c", &script, "sh"]))
            .env_remove("SSH_AUTH_SOCK");
        command
    };
    Output::of(command("host_key").arg("--headless")).exits(2).complains("Permission denied");
    let host = Host::of(&workspace, &mut command("user_key"));
    let (port, mut candidate) = (relay_port(&host), host.join("candidate", 80, 24));
    candidate.send("# one").shows("# one");

    let tunnel = || std::fs::read_to_string(workspace.outside("tunnel.pid")).unwrap();
    let first = tunnel();
    let pid = rustix::process::Pid::from_raw(first.trim().parse().unwrap()).unwrap();
    rustix::process::kill_process(pid, rustix::process::Signal::KILL).unwrap();
    assert_ne!(candidate.exit_code(), 0);
    eventually("the tunnel is back on its port", || tunnel() != first && is_listening(port));
    host.join("candidate", 80, 24).shows("# one");
    drop(host);
    eventually("the tunnel is closed", || !is_listening(port));
}

#[test]
fn a_relay_that_could_be_an_option_or_a_command_is_refused() {
    let workspace = Workspace::with_counter();
    for relay in
        ["-oProxyCommand=x", "-o@host", "me@-x", "a b", "host:port", "ssh://", "me;id@host"]
    {
        workspace
            .run(&["host", NAME, "--headless", &format!("--relay={relay}")])
            .exits(2)
            .complains("USER@HOST");
    }
}
