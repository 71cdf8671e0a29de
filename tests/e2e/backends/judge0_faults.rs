//! Judge0's settings, and that its failures are set-up errors.

use serde_json::{Value, json};
use tiny_http::Header;

use super::stand_in::StandIn;
use super::*;
use crate::support::Output;

const RUN: [&str; 2] = ["run", "x"];
const TOKEN: &str = "a-planted-token";

/// A host that accepts the one public case without running it.
fn accepting() -> (Workspace, StandIn) {
    let workspace = doubling(1, "");
    let host = StandIn::serving(&workspace);
    host.state().verdict = Some(json!({"status": {"id": 3}, "stdout": "Mg==\n"}));
    (workspace, host)
}

fn run_with(workspace: &Workspace, variables: &[(&str, &str)]) -> Output {
    Output::of(workspace.command(&RUN).envs(variables.iter().copied()))
}

#[test]
fn the_environment_chooses_the_back_end() {
    let (workspace, host) = accepting();
    workspace.configure("");
    let url = ("JUDGE0_URL", &*format!("{}/", host.url));
    for variables in [&[][..], &[("JUDGE0_URL", "")], &[url, ("USE_MOCK_RUNNER", "True")]] {
        run_with(&workspace, variables).exits(0).never_says("Judge0");
    }
    assert_eq!(host.state().requests, [""; 0]);
    run_with(&workspace, &[url, ("USE_MOCK_RUNNER", "false")]).exits(0).prints("Judge0");
    run_with(&workspace, &[("JUDGE0_URL", "judge:2358")]).exits(2).complains("JUDGE0_URL");
}

#[test]
fn each_kind_of_credential_goes_in_its_header() {
    let (workspace, host) = accepting();
    let guard = |name| host.state().guards = vec![(name, TOKEN.into())];
    guard("X-Auth-Token");
    run_with(&workspace, &[("JUDGE0_TOKEN", "wrong")]).exits(2).complains("401");
    assert_eq!(host.state().requests.len(), 1, "a refusal is not tried again");
    run_with(&workspace, &[("JUDGE0_TOKEN", TOKEN)]).exits(0);
    for (header, setting) in [
        ("X-Auth-Token", "token"),
        ("X-Renamed", "headers.X-Renamed"),
        ("X-RapidAPI-Key", "rapidapi_key"),
    ] {
        guard(header);
        host.configure(&workspace, &format!("{setting} = '{TOKEN}'"));
        workspace.run(&RUN).exits(0);
    }
    host.state().guards.push(("X-RapidAPI-Host", "127.0.0.1".into()));
    workspace.run(&RUN).exits(0);
}

#[test]
fn a_token_reaches_no_worker_journal_message_or_other_host() {
    let (workspace, host) = accepting();
    let token = ("JUDGE0_TOKEN", TOKEN);
    workspace.run(&["history", "start", "x"]);
    let quoting = json!({"message": format!("bad key {TOKEN}")});
    host.state().refusals.push_back((403, quoting, None));
    run_with(&workspace, &[token]).exits(2).complains("bad key").never_says(TOKEN);
    Output::of(workspace.command(&["submit", "x"]).envs([token])).exits(1);
    assert!(!json!(host.state().submissions).to_string().contains(TOKEN));
    let search = Output::of(workspace.program("grep").args(["-r", TOKEN, "."]));
    search.exits(1);

    let other = StandIn::serving(&workspace);
    host.configure(&workspace, &format!("token = '{TOKEN}'"));
    let elsewhere = Header::from_bytes("Location", &*other.url).ok();
    host.state().refusals.push_back((302, Value::Null, elsewhere));
    workspace.run(&RUN).exits(2).complains("redirects");
    assert_eq!(other.state().requests, [""; 0]);
    other.state().guards = vec![("X-Auth-Token", TOKEN.into())];
    run_with(&workspace, &[("JUDGE0_URL", &other.url)]).exits(2).complains("401");

    workspace.write(
        "exercises/x/solution.py",
        "import os; exit(str(list(os.environ.values())).count('planted') + 40)",
    );
    run_with(&workspace, &[token, ("USE_MOCK_RUNNER", "true")]).prints("status 40");
}

#[test]
fn a_mistake_in_the_settings_is_named_with_its_line() {
    let (workspace, host) = accepting();
    for (mistake, complaint) in [
        ("tokn = 'x'", "unknown field `tokn`"),
        ("token = 7654321", "quotes"),
        ("token = \"7654321\\nmore\"", "one line"),
        ("headers.'no good' = '7654321'", "header's name"),
        ("languages.cobol = 77", "`cobol`"),
        ("languages.python = 0", "nonzero"),
    ] {
        host.configure(&workspace, mistake);
        let output = workspace.run(&RUN);
        output.exits(2).complains("line 4").complains(complaint).never_says("7654321");
    }
    let url = host.url.replace("//", "//me:7654321@");
    workspace.configure(&format!("\u{feff}[judge0]\r\nurl = '{url}'\r\n"));
    workspace.run(&RUN).exits(2).complains("line 2").complains("password").never_says("7654321");
    assert_eq!(host.state().requests, [""; 0]);
}

#[test]
fn a_language_s_id_comes_from_the_exercise_the_settings_or_the_default() {
    let (workspace, host) = accepting();
    workspace.run(&RUN).exits(0);
    host.configure(&workspace, "languages.Python = 100");
    workspace.run(&RUN).exits(0);
    let ids: Vec<_> = host.state().submissions.iter().map(|it| it["language_id"].clone()).collect();
    assert_eq!(ids, [71, 100]);
    workspace.write("exercises/x/exercise.toml", "mode = 'io'\njudge0_language_id = 999");
    workspace.run(&RUN).exits(2).complains("999 doesn't exist").complains("[judge0.languages]");
    assert_eq!(host.posts(), 3);
}

#[test]
fn a_busy_host_is_tried_again_but_not_for_ever() {
    let (workspace, host) = accepting();
    let after = |seconds: &str| Header::from_bytes("Retry-After", seconds).ok();
    let full = |header| (503, json!({"error": "queue is full"}), header);
    host.state().refusals = [full(None), (429, json!({"message": "slow down"}), after("0"))].into();
    workspace.run(&RUN).exits(0);
    assert_eq!(host.posts(), 3);
    host.state().refusals = vec![(503, json!({"error": "maintenance"}), after("0")); 9].into();
    workspace.run(&RUN).exits(2).complains("maintenance");
    assert_eq!(host.posts(), 3 + 5);
    host.state().refusals = [(429, json!({"message": "daily quota"}), after("86400"))].into();
    workspace.run(&RUN).exits(2).complains("daily quota");
    assert_eq!(host.posts(), 3 + 5 + 1);
}

#[test]
fn a_full_queue_is_waited_for_until_the_run_s_timeout() {
    let (workspace, host) = accepting();
    let full =
        (503, json!({"error": "queue is full"}), Header::from_bytes("Retry-After", "0").ok());
    host.state().refusals = vec![full.clone(); 8].into();
    workspace.run(&RUN).exits(0);
    assert_eq!(host.posts(), 9);
    host.state().refusals = vec![full; 1000].into();
    workspace.run(&["run", "x", "--timeout", "2"]).exits(2).complains("queue is full");
}

#[test]
fn answers_that_make_no_sense_are_set_up_errors() {
    let (workspace, host) = accepting();
    for (status, reply, complaint) in [
        (200, json!("<html>"), "not one that Judge0 gives"),
        (201, json!([]), "every submission"),
        (201, json!([{"token": "unknown"}]), "lost a submission"),
        (201, json!([{"stdin": ["is \u{1b}[31modd"]}]), "stdin: is"),
        (500, Value::Null, "HTTP 500"),
    ] {
        host.state().refusals.push_back((status, reply, None));
        workspace.run(&RUN).exits(2).complains(&host.url).complains(complaint).never_says("\u{1b}");
    }
}

#[test]
fn every_status_has_its_meaning() {
    let (workspace, host) = accepting();
    for (status, code, says) in [
        (3, 0, "PASSED"),
        (4, 0, "PASSED"),
        (5, 124, "time limit"),
        (6, 1, "compile"),
        (7, 1, "SIGSEGV"),
        (8, 1, "at most 4096 KB in a file"),
        (9, 1, "SIGFPE"),
        (10, 1, "SIGABRT"),
        (11, 1, "status 1"),
        (12, 1, "SIGKILL"),
        (13, 2, "status 13"),
        (14, 2, "status 14"),
        (15, 2, "status 15"),
    ] {
        host.state().verdict = Some(json!({"status": {"id": status}, "stdout": "Mg==\n"}));
        let output = workspace.run(&RUN);
        if code == 2 { output.complains(says) } else { output.prints(says) }.exits(code);
    }
}

#[test]
fn the_host_s_limits_are_kept_to_and_named_when_they_bind() {
    let (workspace, host) = accepting();
    host.state().config["max_cpu_time_limit"] = json!(2);
    host.state().config["max_memory_limit"] = json!(102_400);
    workspace.run(&RUN).exits(0);
    host.state().verdict = Some(json!({"status": {"id": 5}}));
    workspace.run(&RUN).exits(2).complains("after 2 s, before the exercise's limit of 5 s");
    host.state().verdict = Some(json!({"status": {"id": 12}, "memory": 102_400}));
    workspace.run(&RUN).exits(1).prints("Judge0 allows at most 100 MB");
    host.state().verdict = Some(json!({"status": {"id": 7}, "memory": 102_400}));
    workspace.run(&RUN).exits(1).prints("stack overflow").prints("at most 100 MB of stack");
    assert_eq!(host.state().submissions[0]["stack_limit"], 102_400);
    host.state().config["max_extract_size"] = json!(1);
    workspace.write("exercises/x/data.txt", "x".repeat(2000));
    workspace.run(&RUN).exits(2).complains("at most 1 KB of files");
}

#[test]
fn a_framework_that_the_host_lacks_is_a_set_up_error() {
    let workspace = exercise_that_runs("pass");
    workspace.write("exercises/x/exercise.toml", "framework = 'pytest'");
    let host = StandIn::serving(&workspace);
    workspace.configure(&format!(
        "judge0 = {{ url = '{}', tools = {:?} }}",
        host.url,
        workspace.root()
    ));
    workspace.run(&RUN).exits(2).complains("lacks pytest").complains("Dockerfile");
}

#[test]
fn a_broken_checker_is_a_set_up_error_there_too() {
    let workspace = doubling(1, "checker = 'judge.py'\ntime_limit_ms = 60000");
    let _host = StandIn::serving(&workspace);
    workspace.write("exercises/x/judge.py", "\nif (");
    workspace.run(&RUN).exits(2).complains("judge.py").complains("line 2 raised SyntaxError");
}
