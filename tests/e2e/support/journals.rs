//! Makes journals from recorded ones: changed, moved in time, or copied to another exercise.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use super::Workspace;

/// A segment's text with its records changed, and summed afresh as `docs/journal.md` says.
pub fn resummed(segment: &str, change: impl FnOnce(&mut Vec<Value>)) -> String {
    let mut records: Vec<Value> =
        segment.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    change(&mut records);
    let mut sum = crc32fast::Hasher::new();
    let line = |(seq, mut record): (usize, Value)| {
        record["seq"] = seq.into();
        record.as_object_mut().unwrap().remove("sum");
        let mut body = record.to_string();
        body.pop();
        sum.update(body.as_bytes());
        format!("{body},\"sum\":\"{:08x}\"}}\n", sum.clone().finalize())
    };
    (1..).zip(records).map(line).collect()
}

impl Workspace {
    /// The segment files of an attempt.
    pub fn segment_files(&self, exercise: &str, attempt: &str) -> Vec<PathBuf> {
        let folder = self.path(&format!(".practice-history/{exercise}/{attempt}/segments"));
        folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
    }

    /// Stores `segments` as an attempt of `exercise` that was made `hours` earlier than they say.
    pub fn add_attempt(&self, exercise: &str, attempt: &str, segments: &[PathBuf], hours: u64) {
        for path in segments {
            let text = resummed(&fs::read_to_string(path).unwrap(), |records| {
                records[0]["attempt"] = attempt.into();
                for record in records {
                    record["utc_ms"] =
                        (record["utc_ms"].as_u64().unwrap() - hours * 3_600_000).into();
                }
            });
            let name = path.file_name().unwrap().to_str().unwrap();
            self.write(format!(".practice-history/{exercise}/{attempt}/segments/{name}"), text);
        }
    }
}
