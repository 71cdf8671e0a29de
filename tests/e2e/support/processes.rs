//! This machine's processes, read without `ps`, which a small system lacks.

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

fn read(which: ProcessesToUpdate) -> System {
    let mut system = System::new().unwrap();
    let details = ProcessRefreshKind::nothing().without_tasks().with_cmd(UpdateKind::Always);
    system.refresh_processes_specifics(which, true, details);
    system
}

fn status(pid: u32) -> Option<ProcessStatus> {
    let pid = Pid::from_u32(pid);
    read(ProcessesToUpdate::Some(&[pid])).process(pid).map(|process| process.status())
}

/// Whether a process exists and is not a zombie.
pub fn is_alive(pid: u32) -> bool {
    status(pid).is_some_and(|status| status != ProcessStatus::Zombie)
}

pub fn is_stopped(pid: u32) -> bool {
    status(pid) == Some(ProcessStatus::Stop)
}

pub fn any_command_holds(text: &str) -> bool {
    let system = read(ProcessesToUpdate::All);
    let mut words = system.processes().values().flat_map(|process| process.cmd());
    words.any(|word| word.to_string_lossy().contains(text))
}

pub fn descendant(ancestor: u32, name: &str) -> Option<u32> {
    let system = read(ProcessesToUpdate::All);
    let lineage = |pid| std::iter::successors(Some(pid), |&pid| system.process(pid)?.parent());
    let mut named = system.processes_by_exact_name(name.as_ref()).map(|process| process.pid());
    named.find(|&pid| lineage(pid).any(|pid| pid.as_u32() == ancestor)).map(Pid::as_u32)
}
