//! Reading the command line and files, and writing results and files.

pub mod command_line;
pub mod folder;
pub mod input;
pub mod json;
mod output;
pub mod progress;
pub mod repeats;
pub mod save;
mod signals;
mod status;
mod warnings;

pub use output::{Output, complain};
pub use status::Status;
