//! Authoring and review over MCP.
