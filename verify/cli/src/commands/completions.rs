//! `cgt completions`.

use std::io;

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use verify::catalogue;

use crate::io::Output;
use crate::options::Arguments;

pub fn run(shell: Shell, output: &mut Output) -> io::Result<()> {
    let ids = catalogue().iter().flat_map(|paper| paper.claims()).map(|claim| claim.id());
    let mut command = Arguments::command().mut_subcommand("explain", |explain| {
        explain.mut_arg("id", |id| id.value_parser(PossibleValuesParser::new(ids)))
    });
    // The generator panics if it cannot write, so it does not get the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "cgt", &mut script);
    output.line(String::from_utf8_lossy(&script).trim_end())
}
