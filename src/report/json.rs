//! A run as JSON, for scripts, assistants and editors.

use serde_json::{Map, Value, json};

use super::{Counts, GroupReport, Run, Status};
use crate::problem::Group;

pub fn json(exercise: &str, run: &Run) -> Value {
    let report = &run.report;
    let mut groups: Map<_, _> =
        report.groups.iter().map(|(group, report)| (group.to_string(), in_full(report))).collect();
    if let Some(hidden) = &report.hidden {
        let mut shown =
            run.revealed.as_ref().map_or(summary(hidden.status, hidden.counts), in_full);
        shown["levels"] = json!(hidden.levels);
        groups.insert(Group::Hidden.to_string(), shown);
    }
    let mut value = json!({
        "exercise": exercise,
        "level": report.level.level,
        "last_level": report.last_level,
        "unfinished_level": report.level.unfinished,
        "level_reason": report.level.reason,
        "probes": report.probes,
        "status": report.status,
        "note": report.note,
        "groups": groups,
        "backend": report.backend,
        "seconds": report.seconds,
    });
    if let Some(score) = report.score {
        value["score"] = json!(score);
    }
    value
}

fn summary(status: Status, counts: Counts) -> Value {
    let mut value = json!(counts);
    value["status"] = json!(status);
    value
}

fn in_full(group: &GroupReport) -> Value {
    let mut value = summary(group.status, group.counts);
    value["cases"] = json!(group.cases);
    value["not_run"] = json!(group.not_run());
    value["output"] = json!(group.output);
    value["problem"] = json!(group.problem);
    value
}
