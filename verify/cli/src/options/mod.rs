//! The command line, as clap's types. Their doc comments are the help.

mod common;
mod workbench;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
pub use common::{Choices, Common, Depth, Style, parse_size};
use verify::__private::Shard;
pub use workbench::{Draw, Guess, PictureFormat, PictureKind, Subject, Table, TableFormat};

/// Combinatorial game theory, checked by machine.
#[derive(Parser)]
#[command(name = "cgt", version, after_help = STATUSES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub common: Common,
}

/// Ends the help.
const STATUSES: &str = "Exit status: 0 all well; 1 a statement refuted, or a catalogue verdict not as \
    expected; 2 bad input; 3 vacuous, undecided or out of budget. Where several apply, 2 wins, then 1.";

#[derive(Subcommand)]
pub enum Command {
    /// Print the value of each expression
    #[command(
        after_help = "Examples:\n  cgt eval '{0 | *, ^} + ^<3/2>' 'bynum(4, 9)'\n  cgt eval --style latex --file values.cgt"
    )]
    Eval {
        #[command(flatten)]
        text: Text,
        #[command(flatten)]
        saving: Saving,
    },
    /// Check each statement, and look for a smallest counterexample
    #[command(
        after_help = "Examples:\n  cgt check 'forall g in games: g + g == 0 => g == 0'\n  cgt check --file conjectures.cgt\n  cgt check --file conjectures.cgt --claim period --mutate"
    )]
    Check {
        #[command(flatten)]
        text: Text,
        /// Only the claim with this name, or those whose names start with it, as `verify` reports them
        #[arg(long, value_name = "NAME")]
        claim: Vec<String>,
        #[command(flatten)]
        mutation: Mutation,
        #[command(flatten)]
        checking: Checking,
    },
    /// Check the catalogue of claims, or a claim file, and list its errata
    #[command(
        after_help = "Examples:\n  cgt verify\n  cgt verify haff/lemma-4.41 siegel\n  cgt verify --file paper.cgt lemma-3"
    )]
    Verify {
        /// Only the claims whose ids start with one of these
        prefix: Vec<String>,
        /// Check this claim file in place of the catalogue; `-` is standard input
        #[arg(long, value_name = "FILE")]
        file: Vec<PathBuf>,
        #[command(flatten)]
        mutation: Mutation,
        #[command(flatten)]
        checking: Checking,
    },
    /// Join the saved shards of a run, and print what the whole run would have
    #[command(
        after_help = "Example:\n  cgt verify --shard 1/2 --save 1.run\n  cgt verify --shard 2/2 --save 2.run\n  cgt merge 1.run 2.run"
    )]
    Merge {
        /// Every shard's file, in any order
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[command(flatten)]
        html: Html,
    },
    /// Check a certificate with the kernel alone, and print what it proves
    #[command(
        after_help = "Example:\n  cgt verify --certify haff.cert haff/table\n  cgt replay haff.cert"
    )]
    Replay {
        /// What `--certify` wrote; `-` is standard input
        file: PathBuf,
    },
    /// Show a claim from the catalogue: its verdict, what was covered, and any erratum
    #[command(after_help = "Examples:
  cgt explain haff/text/all-boards-uptimal-plus
  cgt explain haff/lemma-3.1a --depth deep")]
    Explain {
        /// The claim's id, or enough of its start to single it out
        id: String,
        /// Look in this claim file in place of the catalogue
        #[arg(long, value_name = "FILE")]
        file: Vec<PathBuf>,
    },
    /// Print a value's card: its canonical form, outcome, invariants and winning moves
    #[command(after_help = "Examples:
  cgt show '{2 | -1}' 'domineering(\"...|...\")'
  cgt show --named 'use haff' 'bynum(4, 9)'
  cgt show '{0 | pass}'")]
    Show(Subject),
    Table(Table),
    Guess(Guess),
    Draw(Draw),
    /// Work at a prompt, with history, completion and `help`
    #[command(after_help = "Examples:
  cgt repl
  cgt repl --file examples/splitting.cgt --style unicode

History is kept in ~/.cgt_history, or in the file that CGT_HISTORY names; set it empty to keep none.")]
    Repl {
        /// Read a file's definitions first
        #[arg(long, value_name = "FILE")]
        file: Vec<PathBuf>,
    },
    /// Print a script that completes subcommands, options and claims' ids in your shell
    #[command(after_help = "Examples:
  cgt completions bash > ~/.local/share/bash-completion/completions/cgt
  cgt completions fish > ~/.config/fish/completions/cgt.fish
  cgt completions zsh > ~/.zfunc/_cgt")]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

/// Text in the notation.
#[derive(Args)]
pub struct Text {
    /// Expressions, statements or definitions; `;` separates several in one argument
    #[arg(allow_hyphen_values = true, num_args = 1, required_unless_present = "file")]
    pub text: Vec<String>,
    /// Read a file first; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub file: Vec<PathBuf>,
}

#[derive(Args)]
pub struct Mutation {
    /// Spoil each statement in small ways, and list the mutants that still hold. Each gets 10
    /// seconds, unless `--timeout` says otherwise
    #[arg(long, conflicts_with_all = ["save", "certify", "lean", "html"])]
    pub mutate: bool,
}

/// What `check` and `verify` can write besides their output.
#[derive(Args, Default)]
pub struct Checking {
    #[command(flatten)]
    pub saving: Saving,
    /// Write proofs of the verdicts to this file, for `cgt replay`
    #[arg(long, value_name = "FILE", conflicts_with = "save")]
    pub certify: Option<PathBuf>,
    /// Write the statements and their proofs to this folder for Lean 4; `DIR/check` has Lean check them
    #[arg(long, value_name = "DIR", conflicts_with = "save")]
    pub lean: Option<PathBuf>,
    #[command(flatten)]
    pub html: Html,
}

#[derive(Args, Clone, Default)]
pub struct Saving {
    /// Keep the run's progress in this file, and carry on from it if it exists
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Do only the Kth of N parts, and print nothing: `cgt merge` joins the saved parts
    #[arg(long, value_name = "K/N", requires = "save")]
    pub shard: Option<Shard>,
}

#[derive(Args, Default)]
pub struct Html {
    /// Also write the results as one web page, which works offline
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// The page's heading [default: the paper's title, or the files' names]
    #[arg(long, value_name = "TEXT", requires = "html")]
    pub title: Option<String>,
}
