//! The pages, and the scripts and styles that they load.

pub mod assets;
pub mod bundle;
pub mod policy;
pub mod shells;
