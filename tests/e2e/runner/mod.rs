//! `run` and `submit` with Python and unittest.
