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

#[cfg(test)]
mod tests {
    use serde_json::{Map, Value};

    use super::*;

    fn schema<T: Call + schemars::JsonSchema>() -> (String, Value) {
        (T::NAME.into(), schemars::schema_for!(T).to_value())
    }

    /// The schemas are kept in a file, so that building Greenroom does not build schemars.
    #[test]
    fn the_file_of_schemas_follows_the_tools_arguments() {
        let schemas = Map::from_iter([
            schema::<exercises::Add>(),
            schema::<exercises::List>(),
            schema::<exercises::Read>(),
            schema::<exercises::Check>(),
            schema::<attempts::Run>(),
            schema::<attempts::Submit>(),
            schema::<attempts::List>(),
            schema::<attempts::Summarise>(),
            schema::<attempts::ExportReview>(),
            schema::<attempts::CodeAt>(),
        ]);
        assert!(TOOLS.iter().all(|tool| schemas.contains_key(tool.name)));
        let expected = format!("{:#}\n", Value::from(schemas));
        if std::env::var("INSTA_UPDATE").is_ok_and(|it| it == "always") {
            std::fs::write("src/frontend/mcp/schemas.json", &expected).unwrap();
        }
        let stored = std::fs::read_to_string("src/frontend/mcp/schemas.json").unwrap();
        assert!(stored == expected, "rewrite the file with `INSTA_UPDATE=always cargo test`");
    }
}
