//! `greenroom host`.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::{Context as _, Result};

use super::context::LanguageArg;
use super::practice::ExamArgs;
use super::{Context, out, screen};
use crate::frontend::ssh::{Access, Host, Invitations, Outside};
use crate::session::{Fresh, Frontend, Role};
use crate::ui::Services;
use crate::ui::practice::SharedSession;

const USUAL_PORT: u16 = 2222;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Seat {
    Interviewer,
    Candidate,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom host parcel_lockers --exam
  greenroom host parcel_lockers --listen 0.0.0.0:2222 --address example.org --headless")]
pub struct Args {
    /// An exercise's name, or the path of its folder
    name: String,
    #[command(flatten)]
    language: LanguageArg,
    /// The address, port or both to listen on [default: 127.0.0.1, on 2222 if that is free]
    #[arg(long, value_name = "ADDR")]
    listen: Option<String>,
    /// The host, or host:port, that invitations show, as behind NAT
    #[arg(long, value_name = "HOST")]
    address: Option<Outside>,
    /// The seat that you take
    #[arg(long = "as", value_name = "SEAT", default_value = "interviewer")]
    seat: Seat,
    /// Take no seat: print the invitations and serve until interrupted
    #[arg(long)]
    headless: bool,
    /// Print the invitations as one line of JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    exam: ExamArgs,
    /// Start a new attempt from the starter, in the place of resuming the last
    #[arg(long, conflicts_with_all = ["exam", "millis"])]
    fresh: bool,
    /// Void the invitations that this attempt had
    #[arg(long)]
    new_invitations: bool,
    /// Admit only a candidate with a key from this authorized_keys file
    #[arg(long, value_name = "FILE")]
    candidate_keys: Option<PathBuf>,
    /// The same, for interviewers
    #[arg(long, value_name = "FILE")]
    interviewer_keys: Option<PathBuf>,
    /// The same, for observers
    #[arg(long, value_name = "FILE")]
    observer_keys: Option<PathBuf>,
    /// Run guests' code with all of your own rights
    #[arg(long, conflicts_with = "sandbox")]
    no_sandbox: bool,
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let engines = (context.hosting_runner(args.no_sandbox)?, context.launcher(!args.no_sandbox));
    if args.headless {
        let (events, services) = screen::services(engines)?;
        start(&args, context, &services)?.0.serve(events, out::message)?;
        return Ok(ExitCode::SUCCESS);
    }
    screen::show_with(engines, context.theme.as_deref(), |services| {
        let (mut host, invitations) = start(&args, context, services)?;
        let role = match args.seat {
            Seat::Interviewer => Role::Interviewer,
            Seat::Candidate => Role::Candidate,
        };
        host.take_seat(role, &invitations)?;
        Ok(Box::new(host))
    })
}

/// Starts listening, and prints the invitations.
fn start(args: &Args, context: &Context, services: &Rc<Services>) -> Result<(Host, Invitations)> {
    let exercise = context.exercise_in(&args.name, &args.language)?;
    let key_files =
        [&args.candidate_keys, &args.interviewer_keys, &args.observer_keys].map(Option::as_deref);
    let (listener, keys) = (listen(args.listen.as_deref())?, Access::read_keys(key_files)?);
    let fresh = args.exam.fresh().or(args.fresh.then_some(Fresh::Starter));
    let mut shared = SharedSession::open(services, exercise, Frontend::Host, fresh)?;
    if shared.session.attempt().edits > 0 && args.exam.fresh().is_some() {
        shared.session.announce("Resuming the exam that was being hosted.");
    } else if shared.session.attempt().edits > 0 {
        shared.session.warn("Resuming the last attempt, with its code. Hosting with --fresh or --exam starts from the starter.");
    }
    let access = Access::new(&shared.session, keys, args.new_invitations)?;
    let invitations = Invitations::new(&access, listener.local_addr()?, args.address.clone());
    let host = Host::start(shared, listener, access)?;
    if args.json { out::json(&invitations.json()) } else { out::line(&invitations.text()) }?;
    Ok((host, invitations))
}

fn listen(wanted: Option<&str>) -> Result<TcpListener> {
    let wanted = wanted.unwrap_or("127.0.0.1");
    let listener = match (wanted.parse::<IpAddr>(), wanted.parse::<u16>()) {
        (Ok(address), _) => match TcpListener::bind(SocketAddr::new(address, USUAL_PORT)) {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                TcpListener::bind(SocketAddr::new(address, 0))
            }
            outcome => outcome,
        },
        (_, Ok(port)) => TcpListener::bind(("127.0.0.1", port)),
        _ => TcpListener::bind(wanted),
    };
    listener.with_context(|| {
        format!("cannot listen on {wanted}; give --listen a free address such as 127.0.0.1:2222")
    })
}
