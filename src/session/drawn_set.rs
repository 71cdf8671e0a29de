//! Sets whose questions are drawn at random from the problems that are not solved yet.

use anyhow::{Context, Result};
use rand::seq::SliceRandom;

use super::offline::latest_attempt;
use crate::attempt::Attempt;
use crate::exercise::{Exercise, Kind, Listing, Manifest, Workspace};
use crate::journal::History;
use crate::ordering::Order;

/// The latest set that was drawn for `template`, or a new one if that is finished or solved.
pub fn current(template: &Exercise) -> Result<Exercise> {
    let workspace = Workspace::locate(Some(&template.workspace))?;
    let drawn = workspace.numbered(&template.name).into_iter();
    let drawn: Vec<_> = drawn.filter_map(|(_, name)| workspace.open(&name).ok()).collect();
    if let Some(latest) = drawn.last() {
        let attempt = latest_attempt(&History::of(latest));
        if !attempt.is_finished() && attempt.submitted < latest.levels() {
            return Ok(latest.clone());
        }
    }
    let mut pool = workspace.list();
    pool.retain(|it| {
        it.kind == Kind::Problem && it.problem.is_none() && it.languages.len() > 1 && !it.one_off
    });
    pool.shuffle(&mut rand::rng());
    // Once all are solved or drawn, any will do.
    pool.order_by_key(|listing| {
        let was_drawn = drawn.iter().any(|set| set.manifest.problems.contains(&listing.name));
        (is_solved(&workspace, listing), was_drawn)
    });
    let mut questions = Vec::new();
    for difficulty in &template.manifest.draw {
        let place = pool.iter().position(|it| it.difficulty.as_ref() == Some(difficulty));
        let place = place.with_context(|| {
            format!(
                "there is no `{difficulty}` problem to draw; `draw` takes easy, medium and hard"
            )
        })?;
        questions.push(pool.remove(place));
    }
    let skills = questions.iter().filter_map(|it| it.skills.first().cloned()).collect();
    let problems = questions.into_iter().map(|listing| listing.name).collect();
    let manifest =
        Manifest { skills, problems, draw: Vec::new(), one_off: true, ..template.manifest.clone() };
    let files = [(crate::exercise::layout::MANIFEST.to_owned(), manifest.to_toml()?)];
    workspace.create(&workspace.free_name(&template.name), &files.into())
}

fn is_solved(workspace: &Workspace, listing: &Listing) -> bool {
    let history = History::new(workspace.root(), &listing.name);
    let recordings = history.attempts().into_iter().flat_map(|id| history.read(id));
    recordings
        .flat_map(|it| Attempt::replay(&it))
        .any(|attempt| attempt.submitted >= listing.levels)
}
