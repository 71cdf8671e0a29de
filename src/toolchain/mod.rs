//! Finds, installs and diagnoses the programs that Greenroom starts.
