//! Judge0's languages, its limits, and what it refuses in a submission.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

pub const MULTI_FILE: u64 = 89;

/// swc, from Greenroom's tools, in the place of `tsc`. Like that, it gives CommonJS modules no
/// default export unless it is asked to.
const TSC: &str = r#"node -e 'const swc = require(path.resolve(process.env.TOOLS, "node/node_modules/@swc/core"));
const module = {type: "commonjs", noInterop: !process.argv.includes("--esModuleInterop")};
for (const file of fs.readdirSync(".").filter((name) => name.endsWith(".ts")))
fs.writeFileSync(file.replace(/ts$/, "js"), swc.transformFileSync(file, {module}).code)' -- %s"#;

/// The source's name, and the commands that compile and run it. They are a stock host's, less the
/// folders of its tools; an option added here would hide a mistake in the client.
pub fn language(id: u64) -> Option<(&'static str, Option<&'static str>, &'static str)> {
    Some(match id {
        71 | 100 => ("script.py", None, "python3 script.py"),
        63 => ("script.js", None, "node script.js"),
        74 => ("script.ts", Some(TSC), "node script.js"),
        68 => ("script.php", None, "php script.php"),
        62 => ("Main.java", Some("javac %s Main.java"), "java Main"),
        54 => ("main.cpp", Some("g++ %s main.cpp"), "./a.out"),
        60 => ("main.go", Some("GOCACHE=$PWD/.cache go build %s main.go"), "./main"),
        73 => ("main.rs", Some("rustc %s main.rs"), "./main"),
        _ => return None,
    })
}

/// Judge0's defaults, but for the times, which a busy test machine needs more of.
pub fn config() -> Value {
    json!({
        "max_cpu_time_limit": 100.0, "max_wall_time_limit": 120.0, "max_memory_limit": 512_000,
        "max_max_processes_and_or_threads": 120, "max_max_file_size": 4096,
        "max_stack_limit": 128_000, "max_extract_size": 10_240, "max_submission_batch_size": 20,
        "enable_batched_submissions": true,
    })
}

/// The first field that is not valid, and why.
pub fn mistake(submission: &Value, config: &Value) -> Option<(&'static str, String)> {
    let id = submission["language_id"].as_u64().unwrap_or(0);
    if id != MULTI_FILE && language(id).is_none() {
        return Some(("language_id", format!("language with id {id} doesn't exist")));
    }
    let least = [
        ("cpu_time_limit", 0.0),
        ("wall_time_limit", 1.0),
        ("memory_limit", 2048.0),
        ("max_processes_and_or_threads", 0.0),
        ("stack_limit", 0.0),
        ("max_file_size", 0.0),
    ];
    for (field, least) in least {
        let most = config[format!("max_{field}")].as_f64().unwrap();
        if submission[field].as_f64().is_some_and(|asked| !(least..=most).contains(&asked)) {
            return Some((field, format!("must be from {least} to {most}")));
        }
    }
    let given = |field: &str| !decoded(&submission[field]).trim_ascii().is_empty();
    let options = submission["compiler_options"].as_str().unwrap_or("");
    let compiled = language(id).is_some_and(|(_, compile, _)| compile.is_some());
    let (field, why) = match id {
        MULTI_FILE if given("source_code") => ("source_code", "must be blank"),
        MULTI_FILE if !given("additional_files") => ("additional_files", "can't be blank"),
        _ if id != MULTI_FILE && !given("source_code") => ("source_code", "can't be blank"),
        _ if options.len() > 512 => ("compiler_options", "is too long"),
        _ if !options.is_empty() && !compiled => ("compiler_options", "needs a compiled language"),
        _ => return None,
    };
    Some((field, why.into()))
}

pub fn decoded(field: &Value) -> Vec<u8> {
    BASE64_STANDARD.decode(field.as_str().unwrap_or("")).unwrap()
}

/// With a line break every 60 characters, and null for nothing.
pub fn encoded(bytes: &[u8]) -> Value {
    let lines: String = bytes.chunks(45).map(|line| BASE64_STANDARD.encode(line) + "\n").collect();
    if bytes.is_empty() { Value::Null } else { lines.into() }
}
