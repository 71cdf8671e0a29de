//! Keeps a program's signals inside its sandbox where Landlock cannot, as before Linux 6.12.
//!
//! A seccomp filter passes each `kill`, `tkill` and `tgkill` to a thread of Greenroom, which lets it
//! go on only if the target is in the program's process group. The kernel allows one such listener,
//! and on WSL the system may hold it already. The filter then refuses those calls itself.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::{MaybeUninit, offset_of, zeroed};
use std::os::fd::{AsFd, AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::thread;

use libc::*;
use rustix::event::{PollFd, PollFlags};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags,
};

use super::errno::checked;

const DESCRIPTOR_SPACE: usize = rustix::cmsg_space!(ScmRights(1));

/// The socket on which a program that is about to start sends its id and its listener.
pub struct SignalGuard(UnixStream);

impl SignalGuard {
    /// Starts a thread that answers for each program that registers, until that program ends.
    pub fn start() -> io::Result<Self> {
        let (registrations, registration) = UnixStream::pair()?;
        thread::Builder::new().spawn(move || {
            // A start that fails may be tried again.
            while let Some((program, listener)) = next_program(&registrations) {
                while let Some(request) = next_request(&listener) {
                    answer(&listener, &request, program);
                }
            }
        })?;
        Ok(Self(registration))
    }

    /// Binds the calling process and its descendants. Safe between `fork` and `exec`.
    pub fn enforce(&self) -> io::Result<()> {
        let program = rustix::process::getpid().as_raw_pid();
        let descriptor =
            match install(program, SECCOMP_RET_USER_NOTIF, SECCOMP_FILTER_FLAG_NEW_LISTENER) {
                Err(error) if error.raw_os_error() == Some(EBUSY) => {
                    return install(program, SECCOMP_RET_ERRNO | EPERM as u32, 0).map(drop);
                }
                installed => installed?,
            };
        // SAFETY: the kernel has just made this descriptor.
        let listener = unsafe { OwnedFd::from_raw_fd(descriptor) };
        let (descriptors, mut space) =
            ([listener.as_fd()], [MaybeUninit::uninit(); DESCRIPTOR_SPACE]);
        let mut attached = SendAncillaryBuffer::new(&mut space);
        attached.push(SendAncillaryMessage::ScmRights(&descriptors));
        let id = program.to_ne_bytes();
        rustix::net::sendmsg(&self.0, &[IoSlice::new(&id)], &mut attached, SendFlags::empty())?;
        Ok(())
    }
}

/// Installs a filter that allows signals to `program`, and gives all others the action `otherwise`.
fn install(program: pid_t, otherwise: u32, flags: c_ulong) -> io::Result<c_int> {
    let step = |code: u32, k, jt, jf| sock_filter { code: code as u16, jt, jf, k };
    let load = |offset: usize| step(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0, 0);
    let skip_if = |value: c_long, if_equal, if_not| {
        step(BPF_JMP | BPF_JEQ | BPF_K, value as u32, if_equal, if_not)
    };
    let mut steps = [
        load(offset_of!(seccomp_data, nr)),
        skip_if(SYS_kill, 2, 0),
        skip_if(SYS_tkill, 1, 0),
        skip_if(SYS_tgkill, 0, 3),
        // Both processors are little-endian, so this is the low half of the first argument.
        load(offset_of!(seccomp_data, args)),
        skip_if(program.into(), 1, 0),
        step(BPF_RET | BPF_K, otherwise, 0, 0),
        step(BPF_RET | BPF_K, SECCOMP_RET_ALLOW, 0, 0),
    ];
    let filter = sock_fprog { len: steps.len() as u16, filter: steps.as_mut_ptr() };
    // SAFETY: the filter has the kernel's layout, and outlives the call.
    let result = unsafe { syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter) };
    checked(result).map(|()| result as c_int)
}

fn next_program(registrations: &UnixStream) -> Option<(pid_t, OwnedFd)> {
    let (mut id, mut space) = ([0; 4], [MaybeUninit::uninit(); DESCRIPTOR_SPACE]);
    let mut attached = RecvAncillaryBuffer::new(&mut space);
    let parts = &mut [IoSliceMut::new(&mut id)];
    rustix::io::retry_on_intr(|| {
        rustix::net::recvmsg(registrations, parts, &mut attached, RecvFlags::CMSG_CLOEXEC)
    })
    .ok()?;
    let RecvAncillaryMessage::ScmRights(mut descriptors) = attached.drain().next()? else {
        return None;
    };
    Some((pid_t::from_ne_bytes(id), descriptors.next()?))
}

/// Waits for a call. Gives `None` once the program and all its descendants have ended.
fn next_request(listener: &OwnedFd) -> Option<seccomp_notif> {
    loop {
        let mut watched = [PollFd::new(listener, PollFlags::IN)];
        rustix::io::retry_on_intr(|| rustix::event::poll(&mut watched, None)).ok()?;
        if watched[0].revents().contains(PollFlags::HUP) {
            return None;
        }
        // SAFETY: the kernel wants this structure zeroed, and fills it.
        unsafe {
            let mut request: seccomp_notif = zeroed();
            // This fails if the caller was killed or interrupted since the poll.
            if ioctl(listener.as_raw_fd(), SECCOMP_IOCTL_NOTIF_RECV, &mut request) == 0 {
                return Some(request);
            }
        }
    }
}

fn answer(listener: &OwnedFd, request: &seccomp_notif, program: pid_t) {
    let (error, flags) = match refusal(request.data.args[0] as pid_t, program) {
        Some(error) => (-error, 0),
        None => (0, SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
    };
    let mut response = seccomp_notif_resp { id: request.id, val: 0, error, flags };
    // SAFETY: the response has the kernel's layout. The call fails if the caller has gone.
    unsafe { ioctl(listener.as_raw_fd(), SECCOMP_IOCTL_NOTIF_SEND, &mut response) };
}

/// The error for a signal to `target`, a process, thread or group as `kill` names it, if the
/// sandbox of `program` may not send it.
fn refusal(target: pid_t, program: pid_t) -> Option<c_int> {
    // SAFETY: a plain query.
    let group_of = |process| unsafe { getpgid(process) };
    let group = group_of(program);
    let is_inside = if target <= 0 {
        // A language server's group is led by a process of Greenroom's, which is outside.
        group == program && (target == 0 || target == -program)
    } else if group_of(target) < 0 {
        return Some(ESRCH);
    } else {
        group_of(target) == group && target != group
    };
    if is_inside { None } else { Some(EPERM) }
}
