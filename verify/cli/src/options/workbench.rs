//! The options of `show`, `table`, `guess` and `draw`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use verify::workbench::Naming;

/// Expressions, and the definitions that they may use and be printed by.
#[derive(Args)]
pub struct Subject {
    /// Expressions or definitions; `;` separates several in one argument
    #[arg(allow_hyphen_values = true, num_args = 1, required = true)]
    pub text: Vec<String>,
    /// Read a file's definitions first; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub file: Vec<PathBuf>,
    /// Print values in terms of the constants and sequences that are defined
    #[arg(long)]
    pub named: bool,
    /// Print values in terms of only these, in order of preference
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', conflicts_with = "named")]
    pub names: Vec<String>,
    /// How many terms of each sequence can name a value
    #[arg(long, value_name = "N", default_value_t = Naming::TERMS)]
    pub terms: u32,
}

/// Tabulate expressions over one or two ranges, as text, CSV, Markdown or LaTeX
#[derive(Args)]
#[command(after_help = "Examples:
  cgt table --rows 'n in 1..=8' 'bynum(2, n)' 'outcome(bynum(2, n))'
  cgt table --rows 'n in 2..=5' --columns 'm in 2..=5' 'bynum(n, m)' --format csv
  cgt table --rows 'n in 2..=12, m in n..=12' --named --format latex 'use haff' 'bynum(n, m)'")]
pub struct Table {
    /// A row for each case, such as `n in 1..=9` or `n in 1..=4, m in n..=4`
    #[arg(long, value_name = "CASES")]
    pub rows: String,
    /// A column for each case [default: a column for each expression]
    #[arg(long, value_name = "CASES")]
    pub columns: Option<String>,
    /// Name a column; give this once for each column of values, or once for every column
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub header: Vec<String>,
    /// How to write the table
    #[arg(long, value_enum, default_value_t = TableFormat::Text, conflicts_with = "json")]
    pub format: TableFormat,
    #[command(flatten)]
    pub subject: Subject,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TableFormat {
    /// Columns that line up
    Text,
    /// Comma-separated values, for scripts
    Csv,
    /// CSV that a spreadsheet opens as it is, with no value taken for a date or a formula
    Spreadsheet,
    /// A table with each entry as code
    Markdown,
    /// A table for a paper
    Latex,
}

/// Guess the law of a sequence from a table of its values, and check it beyond them
#[derive(Args)]
#[command(after_help = "Examples:
  cgt guess --rows 'n in 0..=120' 'kayles(n)'
  cgt guess --rows 'n in 1..=30' 'bynum(2, n)'
  cgt guess --rows 'n in 0..=60' --file examples/splitting.cgt 'heap(n)'")]
pub struct Guess {
    /// The integers that the law is fitted on, such as `n in 0..=60`
    #[arg(long, value_name = "CASES")]
    pub rows: String,
    /// One expression, after any definitions; `;` separates several in one argument
    #[arg(allow_hyphen_values = true, num_args = 1, required = true)]
    pub text: Vec<String>,
    /// Read a file's definitions first; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub file: Vec<PathBuf>,
}

/// Draw a game's tree, graph or thermograph, a family's Hasse diagram, a board, or a plot of values
#[derive(Args)]
#[command(after_help = "Examples:
  cgt draw '{2 | {1 | -1}}' --output tree.svg
  cgt draw '{5 | {2 | -1}}' --as thermograph --output thermograph.tex
  cgt draw '[(n, kayles(n)) for n in 0..100]' --output plot.svg
  cgt draw 'day(2)' --format latex --output lattice.tex
  cgt draw 'hackenbush(\"0-1-2:g 2-2:b 2-2:b\")' > flower.svg")]
pub struct Draw {
    /// One expression, after any definitions; `;` separates several in one argument
    #[arg(allow_hyphen_values = true, num_args = 1, required = true)]
    pub text: Vec<String>,
    /// Read a file's definitions first; `-` is standard input
    #[arg(long, value_name = "FILE")]
    pub file: Vec<PathBuf>,
    /// Which picture [default: the one that suits the value]
    #[arg(long = "as", value_name = "KIND", value_enum)]
    pub kind: Option<PictureKind>,
    /// How to write it [default: tikz for a .tex or .tikz file, otherwise svg]
    #[arg(long, value_enum)]
    pub format: Option<PictureFormat>,
    /// Write to this file, not to standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PictureKind {
    /// A short game's tree
    Tree,
    /// A short or loopy game, with each position once
    Graph,
    /// A short game's thermograph, or those of a list on one pair of axes
    Thermograph,
    /// The order of a list of short games
    Hasse,
    /// A position of a ruleset
    Board,
    /// A list of nimbers or of numbers, against their places
    Plot,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PictureFormat {
    /// For a browser
    Svg,
    /// A tikzpicture, to \input in a paper
    Tikz,
    /// A whole document for pdflatex
    Latex,
}
