//! Problems from the Competitive Companion browser extension.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpStream};

use serde_json::json;

use crate::support::{Terminal, Workspace, eventually, keys};

const EXTENSION: &str =
    "Host: localhost\r\nOrigin: moz-extension://abc\r\nContent-Type: application/json";

fn problem(name: &str, interactive: bool) -> String {
    let tests = [json!({"input": "2\n", "output": "2 2\n"})];
    json!({"name": name, "interactive": interactive, "timeLimit": 4000, "memoryLimit": 256, "tests": tests})
        .to_string()
}

fn port_on(terminal: &mut Terminal) -> u16 {
    let read = |terminal: &Terminal| -> Option<u16> {
        let text = terminal.text();
        let rest = text.split_once("Listening on 127.0.0.1:")?.1;
        rest[..rest.find(|it: char| !it.is_ascii_digit())?].parse().ok()
    };
    read(terminal.until("the port shows", |it| read(it).is_some())).unwrap()
}

/// The status of the reply.
fn post(port: u16, headers: &str, body: &str) -> String {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    let request =
        format!("POST / HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
    stream.write_all(request.as_bytes()).unwrap();
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    String::from_utf8_lossy(&start[9..]).into()
}

#[test]
fn the_extension_is_heard_and_a_web_page_is_not() {
    let workspace = Workspace::new();
    let mut listener = workspace.open(&["import", "--listen", "0"]);
    let port = port_on(&mut listener);
    for headers in [
        EXTENSION.replace("moz-extension://abc", "https://page.example"),
        EXTENSION.replace("moz-extension://abc", "null"),
        EXTENSION.replace("localhost", "page.example"),
        EXTENSION.replace("application/json", "text/plain"),
    ] {
        assert_eq!(post(port, &headers, &problem("Page", false)), "403", "{headers}");
    }
    assert!(!workspace.path("exercises/page").exists());
    assert_eq!(post(port, EXTENSION, &problem("B. Guess", true)), "422");
    assert_eq!(post(port, EXTENSION, &problem("A. Echo", false)), "200");
    listener.shows("interactive problems are not supported").shows("Imported a_echo").kill();
    workspace.write("exercises/a_echo/solution.py", "print(input() + '\\n2')");
    workspace.run(&["submit", "a_echo"]).exits(0);
}

#[test]
fn the_home_screen_listens_until_it_is_told_to_stop() {
    let workspace = Workspace::new();
    let mut home =
        Terminal::spawn(workspace.command(&[]).env("GREENROOM_COMPANION_PORT", "0"), 140, 40);
    let port = port_on(home.shows("Type to filter").palette("Competitive Companion"));
    assert_eq!(post(port, EXTENSION, &problem("A. Echo", false)), "200");
    home.shows("▸ a_echo").send(keys::ENTER).shows("until you type");
    assert_eq!(post(port, EXTENSION, &problem("B. Again", false)), "200");
    home.palette("Home screen")
        .shows("▸ b_again")
        .palette("Competitive Companion")
        .shows("Stopped listening");
    eventually("the port is closed", || TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err());
    home.quit();
}
