//! Reading the command line and files, and writing results and files.

pub mod command_line;
pub mod input;
pub mod json;
pub mod output;
pub mod save;
mod status;

pub use output::{Output, complain};
pub use status::Status;
