//! `greenroom import`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context as _, Result, ensure};

use super::{Context, out};
use crate::exercise::{Exercise, Workspace};
use crate::import::{self, Found, Imported, Listener, Source, Sources};
use crate::text::plural;

const BAR_WIDTH: usize = 30;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  greenroom import page.txt                 A problem page, followed by its starter code
  pbpaste | greenroom import -              The same from the clipboard
  greenroom import --listen                 Problems from Competitive Companion
  greenroom import ~/Exercism/python/two-fer --name greeting
  greenroom import contest/                 Every problem in a folder")]
pub struct Args {
    /// A pasted page, a JSON or JSON Lines file, a Kattis package, a kit, an Exercism exercise, a
    /// folder of any of them, or - for standard input
    #[arg(required_unless_present = "listen")]
    path: Option<PathBuf>,
    /// The new exercise's name; several questions become NAME_1, NAME_2 and so on
    #[arg(long)]
    name: Option<String>,
    /// Take problems from the Competitive Companion browser extension [default port: 27121]
    #[arg(long, value_name = "PORT", conflicts_with_all = ["path", "name"])]
    listen: Option<Option<u16>>,
}

pub fn run(args: Args, context: &Context) -> Result<ExitCode> {
    let workspace = context.workspace()?;
    let Some(path) = args.path else {
        return listen(&workspace, args.listen.flatten());
    };
    let sources = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            out::message(
                "Paste the problem and its starter code, then press Ctrl+D on a new line.",
            );
        }
        Sources::in_stream("standard input", io::stdin())?
    } else {
        Sources::at(&path)?
    };
    let first = match sources {
        Sources::One(source) => import_one(&workspace, &source, args.name)?,
        Sources::Many(sources) => import_many(&workspace, &sources, args.name.as_deref())?,
    };
    if let Some(first) = first {
        let name = shell_words::quote(&first.name);
        out::message(&format!("Start with `greenroom practice {name}`."));
    }
    Ok(ExitCode::SUCCESS)
}

fn import_one(
    workspace: &Workspace,
    source: &Source,
    name: Option<String>,
) -> Result<Option<Exercise>> {
    let found = source.read(name.as_deref());
    let Found { mut drafts, skipped } =
        found.with_context(|| format!("cannot import {}", source.label()))?;
    match (name, &mut drafts[..]) {
        (Some(name), [only]) => only.name = name,
        (Some(name), several) => {
            (1..).zip(several).for_each(|(number, it)| it.name = format!("{name}_{number}"));
        }
        (None, _) => {}
    }
    let exercises = import::create(workspace, &drafts)?;
    for (exercise, draft) in exercises.iter().zip(&drafts) {
        announce(exercise, &draft.notes)?;
    }
    skipped.iter().for_each(|why| out::message(&format!("skipped: {why}")));
    Ok(exercises.into_iter().next())
}

fn import_many(
    workspace: &Workspace,
    sources: &[Source],
    name: Option<&str>,
) -> Result<Option<Exercise>> {
    let (mut first, mut new, mut known, mut failed) = (None, 0, 0, 0);
    for (done, source) in sources.iter().enumerate() {
        let filled = BAR_WIDTH * done / sources.len();
        let bar = "█".repeat(filled) + &"░".repeat(BAR_WIDTH - filled);
        out::status_line(&format!("{bar} {done}/{}", sources.len()));
        let found = source.read(None);
        out::status_line("");
        let Found { drafts, mut skipped } = found
            .unwrap_or_else(|error| Found { drafts: vec![], skipped: vec![format!("{error:#}")] });
        for mut draft in drafts {
            if let Some(name) = name {
                draft.name = format!("{name}_{}", new + known + 1);
            }
            match import::create_once(workspace, draft) {
                Ok(imported) => {
                    report(&imported)?;
                    *if imported.is_new { &mut new } else { &mut known } += 1;
                    first.get_or_insert(imported.exercise);
                }
                Err(error) => skipped.push(format!("{error:#}")),
            }
        }
        failed += skipped.len();
        for why in skipped {
            // The list of known formats is not repeated for each file.
            let why = why.split(". These are known").next().unwrap_or_default();
            out::message(&format!("skipped: {}: {why}", source.label()));
        }
    }
    ensure!(
        first.is_some(),
        "nothing could be imported; `greenroom import --help` lists the formats"
    );
    let new = plural(new, "exercise");
    out::message(&format!("{new} imported, {known} there already, {failed} skipped."));
    Ok(first)
}

fn listen(workspace: &Workspace, port: Option<u16>) -> Result<ExitCode> {
    let listener = Listener::bind(port)?;
    out::message(&format!(
        "Listening on 127.0.0.1:{}. Press Competitive Companion's button on a problem or a \
         contest; Ctrl+C stops.",
        listener.port
    ));
    loop {
        match listener.receive(|draft| import::create_once(workspace, draft)) {
            Some(Ok(imported)) => report(&imported)?,
            Some(Err(error)) => out::message(&format!("skipped: {error:#}")),
            None => {}
        }
    }
}

fn report(Imported { exercise, is_new, notes }: &Imported) -> Result<()> {
    if *is_new {
        return announce(exercise, notes);
    }
    out::message(&format!("{} is there already, and is left as it is", exercise.name));
    Ok(())
}

fn announce(exercise: &Exercise, notes: &[String]) -> Result<()> {
    out::line(&format!("Imported {} into {}", exercise.name, exercise.dir.display()))?;
    notes.iter().for_each(|note| out::message(&format!("note: {note}")));
    Ok(())
}
