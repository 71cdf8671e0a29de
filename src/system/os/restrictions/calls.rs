//! Seccomp: the system calls that a program may make. One that is not listed here, as those of a
//! future kernel are not, fails as if it did not exist.

use std::collections::BTreeMap;
use std::io;

use anyhow::Result;
use libc::*;
use seccompiler::SeccompAction::{Allow, Errno};
use seccompiler::SeccompCmpOp::{Eq, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use crate::ordering::IntoMap;

/// Harmless, or kept in bounds by Landlock and the signal guard.
#[rustfmt::skip]
const ALLOWED: &[c_long] = &[
    // Files.
    SYS_read, SYS_write, SYS_readv, SYS_writev, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev,
    SYS_openat, SYS_close, SYS_close_range, SYS_lseek, SYS_dup, SYS_dup3, SYS_pipe2, SYS_flock,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat, SYS_faccessat2,
    SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_readlinkat, SYS_umask, SYS_mkdirat,
    SYS_mknodat, SYS_unlinkat, SYS_symlinkat, SYS_linkat, SYS_renameat2,
    SYS_truncate, SYS_ftruncate, SYS_fsync, SYS_fdatasync,
    // Socket pairs, which reach nothing but each other.
    SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
    // Memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_membarrier,
    // Processes and threads.
    SYS_execve, SYS_execveat, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_futex,
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max, SYS_getpriority, SYS_getcpu, SYS_seccomp,
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid,
    SYS_getresuid, SYS_getgid, SYS_getegid, SYS_getresgid, SYS_getgroups, SYS_capget,
    // Signals.
    SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
    SYS_rt_sigpending, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4,
    SYS_restart_syscall,
    // Waiting and time.
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
    SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    // Facts.
    SYS_uname, SYS_sysinfo, SYS_times, SYS_getrusage, SYS_getrandom,
];

/// Refused with "operation not permitted", which says more to whoever tries them. Landlock does
/// not govern a file's mode, owner, times or attributes, and seccomp cannot read a path.
#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    SYS_socket, SYS_connect, SYS_bind, SYS_ptrace, SYS_fchmod, SYS_fchmodat, SYS_fchown,
    SYS_fchownat, SYS_utimensat, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr,
];

/// These return success but do nothing. A program then cannot leave its process group, so one
/// signal ends it and all that it started.
const IGNORED: &[c_long] = &[SYS_setsid, SYS_setpgid];

/// Older forms of the allowed and of the refused calls.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: [&[c_long]; 2] = [
    &[
        SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_getdents, SYS_readlink,
        SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_symlink, SYS_link, SYS_rename, SYS_dup2, SYS_pipe,
        SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_fork, SYS_vfork, SYS_getpgrp,
        SYS_getrlimit, SYS_alarm, SYS_pause, SYS_time, SYS_arch_prctl, SYS_renameat,
    ],
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes],
];
/// Just `renameat`, for which `libc` has no name here.
#[cfg(target_arch = "aarch64")]
const OLDER: [&[c_long]; 2] = [&[38], &[]];

/// Each call, with the cases that match; all do if there are none.
type Table = BTreeMap<c_long, Vec<SeccompRule>>;

pub struct Filters([BpfProgram; 4]);

impl Filters {
    pub fn new(landlock_governs_truncation: bool) -> Result<Self> {
        let always = |calls: &[&[c_long]]| -> Table {
            calls.concat().into_iter().map(|call| (call, Vec::new())).into_map()
        };
        let mut allowed = always(&[ALLOWED, OLDER[0]]);
        allowed.extend(allowed_in_part()?);
        let mut refused = always(&[REFUSED, OLDER[1]]);
        if !landlock_governs_truncation {
            refused.extend(truncation_without_writing()?);
        }
        // Where two filters give an error, the later one's is returned.
        Ok(Self([
            filter(allowed, Allow, Errno(ENOSYS as u32))?,
            filter(refused, Errno(EPERM as u32), Allow)?,
            filter(always(&[IGNORED]), Errno(0), Allow)?,
            // `fallocate` could fill a disk at once. Linkers fall back to writing only on this
            // error.
            filter(always(&[&[SYS_fallocate]]), Errno(EOPNOTSUPP as u32), Allow)?,
        ]))
    }

    /// Binds the calling process and its descendants. Safe between `fork` and `exec`.
    pub fn enforce(&self) -> io::Result<()> {
        (self.0.iter().try_for_each(|program| seccompiler::apply_filter(program)))
            .map_err(|_| io::Error::last_os_error())
    }
}

fn allowed_in_part() -> Result<Table> {
    let escapes = CLONE_PARENT | CLONE_NEWNS | CLONE_NEWUSER | CLONE_NEWPID | CLONE_NEWNET;
    // The other requests can change a file that is only open for reading.
    let requests = [TCGETS, TIOCGWINSZ, FIONBIO, FIONREAD, FIOCLEX, FIONCLEX].map(|it| it as c_int);
    let descriptors = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    let locks = [F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW];
    let settings = [PR_SET_NAME, PR_GET_NAME, PR_SET_NO_NEW_PRIVS];
    let own_priority = vec![argument(0, Eq, PRIO_PROCESS as c_int)?, argument(1, Eq, 0)?];
    // Shared anonymous memory would be charged to no process.
    let mappings = [MAP_PRIVATE, MAP_PRIVATE | MAP_ANONYMOUS, MAP_SHARED];
    let rules = [
        (SYS_clone, one_of(0, bits(escapes), &[0])?),
        (SYS_ioctl, one_of(1, Eq, &requests)?),
        (SYS_fcntl, one_of(1, Eq, &[descriptors, locks].concat())?),
        (SYS_prctl, one_of(0, Eq, &settings)?),
        (SYS_prlimit64, one_of(0, Eq, &[0])?),
        (SYS_setpriority, vec![SeccompRule::new(own_priority)?]),
        (SYS_mmap, one_of(3, bits(MAP_TYPE | MAP_ANONYMOUS | MAP_HUGETLB), &mappings)?),
        // Half of a datagram pair could send to any address.
        (SYS_socketpair, one_of(1, bits(0xf), &[SOCK_STREAM, SOCK_SEQPACKET])?),
    ];
    Ok(rules.into_map())
}

/// The ways to empty a file without opening it for writing.
fn truncation_without_writing() -> Result<Table> {
    // The fourth access mode opens a file for neither reading nor writing.
    let modes = [O_TRUNC | O_RDONLY, O_TRUNC | O_ACCMODE];
    let in_argument = |index| one_of(index, bits(O_TRUNC | O_ACCMODE), &modes);
    let rules = [
        (SYS_truncate, Vec::new()),
        (SYS_openat, in_argument(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, in_argument(1)?),
    ];
    Ok(rules.into_map())
}

fn argument(index: u8, comparison: SeccompCmpOp, value: c_int) -> Result<SeccompCondition> {
    Ok(SeccompCondition::new(index, SeccompCmpArgLen::Dword, comparison, value as u32 as u64)?)
}

fn one_of(index: u8, comparison: SeccompCmpOp, values: &[c_int]) -> Result<Vec<SeccompRule>> {
    let rule = |&value| Ok(SeccompRule::new(vec![argument(index, comparison.clone(), value)?])?);
    values.iter().map(rule).collect()
}

fn bits(mask: c_int) -> SeccompCmpOp {
    MaskedEq(mask as u32 as u64)
}

fn filter(table: Table, listed: SeccompAction, otherwise: SeccompAction) -> Result<BpfProgram> {
    let processor = std::env::consts::ARCH.try_into()?;
    Ok(SeccompFilter::new(table, otherwise, listed, processor)?.try_into()?)
}
