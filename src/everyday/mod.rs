//! Small helpers that most contests call for.
