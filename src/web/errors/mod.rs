//! What can go wrong with a request, and how it is worded.

pub mod api_error;
pub mod problem;
pub mod roster_wording;
