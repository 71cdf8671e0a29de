//! An MCP server on standard input and output, through which an assistant prepares exercises and
//! reviews attempts.

mod attempts;
mod exercises;
mod protocol;
mod server;
mod tool;

use std::io;

use tool::{Call, Tool, ToolContext};

use crate::authoring::Checker;
use crate::exercise::Workspace;
use crate::runner::{Options, Runner};

const INSTRUCTIONS: &str = "Greenroom is a practice environment for coding interviews. Write \
    exercises with add_coding_question and mend whatever its check finds. Review recorded attempts \
    with attempt_summary, export_review and code_at. Hidden tests and reference solutions spoil an \
    exercise: pass reveal_hidden only when the user is its author, or asks to see them.";

const TOOLS: [Tool; 10] = [
    Tool::of::<exercises::Add>(),
    Tool::of::<exercises::List>(),
    Tool::of::<exercises::Read>(),
    Tool::of::<exercises::Check>(),
    Tool::of::<attempts::Run>(),
    Tool::of::<attempts::Submit>(),
    Tool::of::<attempts::List>(),
    Tool::of::<attempts::Summarise>(),
    Tool::of::<attempts::ExportReview>(),
    Tool::of::<attempts::CodeAt>(),
];

/// Serves one client until it closes standard input.
pub fn serve(workspace: Workspace, options: Options) -> io::Result<()> {
    let context =
        ToolContext { workspace, checker: Checker::new(&options), runner: Runner::new(options) };
    server::Server::new(INSTRUCTIONS, &TOOLS, context).serve(&mut io::stdin().lock())
}
