//! Every framework, and input/output mode.
