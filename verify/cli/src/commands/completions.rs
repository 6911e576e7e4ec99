//! `cgt completions`.

use std::io;

use clap::CommandFactory;
use clap::builder::PossibleValuesParser;
use clap_complete::Shell;
use verify::catalogue;

use crate::io::Output;
use crate::options::Arguments;

/// The subcommands that take claims' ids, each with the name of that argument.
const TAKE_IDS: [(&str, &str); 2] = [("explain", "id"), ("verify", "prefix")];

pub fn run(shell: Shell, output: &mut Output) -> io::Result<()> {
    let claims = catalogue().iter().flat_map(|paper| paper.claims());
    let ids = Vec::from_iter(claims.map(|claim| claim.id()));
    let mut command = Arguments::command();
    for (name, argument) in TAKE_IDS {
        let values = PossibleValuesParser::new(&ids);
        command = command
            .mut_subcommand(name, |taker| taker.mut_arg(argument, |id| id.value_parser(values)));
    }
    // The generator panics if it cannot write, so it does not get the real output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "cgt", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    for (name, _) in TAKE_IDS {
        add_ids(&mut script, shell, name, &ids);
    }
    output.line(script.trim_end())
}

/// The generator lists the values of a positional argument only for bash and zsh.
fn add_ids(script: &mut String, shell: Shell, subcommand: &str, ids: &[&str]) {
    let words = ids.join(" ");
    let (opening, candidates) = match shell {
        Shell::Fish => {
            let condition = format!("__fish_cgt_using_subcommand {subcommand}");
            return *script += &format!("complete -c cgt -n '{condition}' -f -a '{words}'\n");
        }
        Shell::Elvish => (format!("&'cgt;{subcommand}'= {{\n"), format!("put {words}\n")),
        Shell::PowerShell => (
            format!("'cgt;{subcommand}' {{\n"),
            format!("-split '{words}' | ForEach-Object {{ [CompletionResult]::new($_) }}\n"),
        ),
        _ => return,
    };
    *script = script.replacen(&opening, &format!("{opening}{candidates}"), 1);
}
