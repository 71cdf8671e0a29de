//! `greenroom host`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::rc::Rc;

use anyhow::Result;

use super::context::LanguageArg;
use super::practice::ExamArgs;
use super::{Context, out, screen};
use crate::exercise::Exercise;
use crate::frontend::ssh::{Access, Addresses, GuestList, Host, Outside, RelayTarget, listen};
use crate::session::{
    Fresh, Frontend, InterviewTerms, Role, blank_rubric, in_chosen_language, interview_exercise,
};
use crate::ui::Services;
use crate::ui::practice::SharedSession;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Seat {
    Interviewer,
    Candidate,
}

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom host parcel_lockers --exam
  greenroom host refund_pairs frozen_pond --relay bore.example.org
  greenroom host --blank --relay you@example.org
  greenroom host parcel_lockers --listen 0.0.0.0:2222 --address example.org --headless")]
pub struct Args {
    /// The exercises to ask, in order: their names, or the paths of their folders
    #[arg(value_name = "NAME", required_unless_present = "blank")]
    names: Vec<String>,
    /// Add a blank pad, whose question the interviewer writes and which has no tests
    #[arg(long)]
    blank: bool,
    /// Let guests in through a bore server, HOST[:PORT], or an ssh account, USER@HOST[:PORT]
    #[arg(long, value_name = "HOST")]
    relay: Option<RelayTarget>,
    /// The candidate's name
    #[arg(long, value_name = "NAME")]
    candidate: Option<String>,
    /// The criteria to rate, one on each line [default: rubric.txt in your settings, or four]
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
    /// Keep guests in a lobby until the interviewer starts the clock [default unless --headless]
    #[arg(long, overrides_with = "no_lobby")]
    lobby: bool,
    /// Show the candidate the exercise as soon as they join
    #[arg(long)]
    no_lobby: bool,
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
        start(&args, context, &services)?.serve(events, out::message)?;
        return Ok(ExitCode::SUCCESS);
    }
    screen::show_with(engines, context.theme.as_deref(), |services| {
        let mut host = start(&args, context, services)?;
        let role = match args.seat {
            Seat::Interviewer => Role::Interviewer,
            Seat::Candidate => Role::Candidate,
        };
        host.take_seat(role)?;
        Ok(Box::new(host))
    })
}

/// Starts listening, and prints the invitations.
fn start(args: &Args, context: &Context, services: &Rc<Services>) -> Result<Host> {
    let key_files =
        [&args.candidate_keys, &args.interviewer_keys, &args.observer_keys].map(Option::as_deref);
    let terms = InterviewTerms {
        candidate: args.candidate.clone(),
        rubric: blank_rubric(args.rubric.as_deref())?,
        lobby: args.lobby || !(args.headless || args.no_lobby),
    };
    let (listener, keys) =
        (listen(args.listen.as_deref().unwrap_or("127.0.0.1"))?, Access::read_keys(key_files)?);
    let fresh = args.exam.fresh().or(args.fresh.then_some(Fresh::Starter));
    let mut shared =
        SharedSession::open(services, exercise(args, context)?, Frontend::Host, fresh)?;
    shared.session.set_terms(terms);
    if shared.session.attempt().edits > 0 && args.exam.fresh().is_some() {
        shared.session.announce("Resuming the exam that was being hosted.");
    } else if shared.session.attempt().edits > 0 {
        shared.session.warn("Resuming the last attempt, with its code. Hosting with --fresh or --exam starts from the starter.");
    }
    let access = Access::new(&shared.session, keys, args.new_invitations)?;
    let addresses =
        Addresses { listener, outside: args.address.clone(), relay: args.relay.clone() };
    let mut guests = GuestList::start(&shared, addresses, access)?;
    guests.wait_for_relay()?;
    let (invitations, name) = (guests.invitations(), &shared.session.exercise().name);
    if args.json {
        let mut fields = invitations.json();
        fields["exercise"] = name.as_str().into();
        out::json(&fields)?;
    } else {
        out::line(&invitations.text())?;
        out::line(&format!(
            "Afterwards, `greenroom review {}` replays it.",
            shell_words::quote(name)
        ))?;
    }
    Ok(Host::new(shared, guests))
}

fn exercise(args: &Args, context: &Context) -> Result<Exercise> {
    let workspace = context.workspace()?;
    let questions = args.names.iter().map(|name| workspace.open(name)).collect::<Result<_>>()?;
    let exercise = interview_exercise(&workspace, questions, args.blank, !args.fresh)?;
    in_chosen_language(exercise, args.language.language)
}
