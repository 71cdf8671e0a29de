//! Compiles and runs one submission as Judge0 does, within the limits that it asked for.

use std::fs::{self, File};
use std::io::Cursor;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, setsid};
use serde_json::{Value, json};

use super::rules::{MULTI_FILE, decoded, encoded, language};

pub fn judge(submission: &Value, config: &Value) -> Value {
    let scratch = tempfile::tempdir().unwrap();
    let (outer, dir) = (scratch.path(), scratch.path().join("box"));
    fs::create_dir(&dir).unwrap();
    fs::write(outer.join("stdin"), decoded(&submission["stdin"])).unwrap();
    if submission["additional_files"].is_string() {
        let zip = Cursor::new(decoded(&submission["additional_files"]));
        zip::ZipArchive::new(zip).unwrap().extract(&dir).unwrap();
    }
    let id = submission["language_id"].as_u64().unwrap();
    if id != MULTI_FILE {
        let (name, compile, run) = language(id).unwrap();
        let options = submission["compiler_options"].as_str().unwrap_or("");
        fs::write(dir.join(name), decoded(&submission["source_code"])).unwrap();
        fs::write(dir.join("run"), format!("{run}\nexit")).unwrap();
        fs::write(dir.join("compile"), compile.unwrap_or("").replace("%s", options)).unwrap();
    }
    let printed = |stream: &str| {
        let bytes = fs::read(outer.join(stream)).unwrap();
        // On Judge0 the folder is always /box, which only a script can find out for itself.
        match String::from_utf8(bytes) {
            Ok(text) if id != MULTI_FILE => text.replace(outer.to_str().unwrap(), "").into_bytes(),
            Ok(text) => text.into_bytes(),
            Err(other) => other.into_bytes(),
        }
    };
    if dir.join("compile").exists() {
        let compiled = execute(outer, "compile", |limit| config[format!("max_{limit}")].as_f64());
        if compiled["status"]["id"] != 3 {
            let output = [printed("stdout"), printed("stderr")].concat();
            return json!({"status": {"id": 6}, "compile_output": encoded(&output)});
        }
    }
    let mut result = execute(outer, "run", |limit| submission[limit].as_f64());
    for stream in ["stdout", "stderr"] {
        result[stream] = encoded(&printed(stream));
    }
    result
}

fn execute(outer: &Path, script: &str, limit: impl Fn(&str) -> Option<f64>) -> Value {
    let (file, stack) =
        (limit("max_file_size").unwrap_or(1024.0), limit("stack_limit").unwrap_or(64_000.0));
    let limited = format!("ulimit -f {file} -s {stack}; exec bash {script}");
    let tools = std::env::var("GREENROOM_TOOLS").map(|it| std::path::absolute(it).unwrap());
    let mut command = Command::new("bash");
    (command.args(["-c", &limited]).current_dir(outer.join("box")))
        .envs(tools.map(|tools| ("TOOLS", tools)))
        .env("TMPDIR", outer)
        .stdin(File::open(outer.join("stdin")).unwrap())
        .stdout(File::create(outer.join("stdout")).unwrap())
        .stderr(File::create(outer.join("stderr")).unwrap());
    // SAFETY: one system call.
    unsafe { command.pre_exec(|| Ok(setsid().map(drop)?)) };
    let (mut child, started) = (command.spawn().unwrap(), Instant::now());
    let (mut memory, mut cpu, mut late) = (0.0_f64, 0.0_f64, false);
    let exit = loop {
        let (exit, members) = (child.try_wait().unwrap(), session(child.id()));
        memory = memory.max(members.iter().map(|member| member.kilobytes).sum());
        cpu = cpu.max(members.iter().map(|member| member.seconds).sum());
        late |= cpu > limit("cpu_time_limit").unwrap_or(5.0)
            || started.elapsed().as_secs_f64() > limit("wall_time_limit").unwrap_or(10.0);
        if late || exit.is_some() || memory > limit("memory_limit").unwrap_or(128_000.0) {
            members.iter().for_each(|member| _ = kill_process(member.id, Signal::KILL));
        }
        match exit {
            Some(exit) => break exit,
            None => std::thread::sleep(Duration::from_millis(20)),
        }
    };
    let status = match exit.code() {
        _ if late => 5,
        Some(0) => 3,
        Some(_) => 11,
        None => 12,
    };
    json!({
        "status": {"id": status}, "exit_code": exit.code(), "exit_signal": exit.signal(),
        "time": format!("{cpu:.3}"), "memory": memory as u64,
        "wall_time": format!("{:.3}", started.elapsed().as_secs_f64()),
    })
}

struct Member {
    id: Pid,
    seconds: f64,
    kilobytes: f64,
}

/// The processes in the session that `leader` began.
fn session(leader: u32) -> Vec<Member> {
    let member = |entry: fs::DirEntry| {
        let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let figures = fs::read_to_string(entry.path().join("stat")).ok()?;
        let figures: Vec<_> = figures.rsplit_once(") ")?.1.split(' ').collect();
        let figure = |index: usize| figures[index].parse::<f64>().unwrap();
        let (seconds, kilobytes) = ((figure(11) + figure(12)) / 100.0, figure(21) * 4.0);
        (figure(3) == f64::from(leader)).then_some(Member { id, seconds, kilobytes })
    };
    fs::read_dir("/proc").unwrap().flatten().filter_map(member).collect()
}
