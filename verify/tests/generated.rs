//! The pages of the manual that are generated from the code. `CGT_BLESS=1` writes them afresh.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use cgt_syntax::SIGNATURES;
use verify::{Settings, catalogue};

const NOTICE: &str = "<!-- Generated: CGT_BLESS=1 cargo test --test generated -->";

fn is_current(page: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs").join(page);
    let text = format!("{NOTICE}\n\n{text}");
    if env::var_os("CGT_BLESS").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let written = fs::read_to_string(&path).unwrap();
    assert!(written.lines().eq(text.lines()), "docs/{page} is out of date: {NOTICE}");
}

#[test]
fn the_function_reference_is_current() {
    let mut text = String::from(
        "# Functions\n\nEvery function, constant and domain of [the notation](notation.md). Where \
         several share a name, a call goes to\nthe first that takes its arguments. At the prompt, \
         `help NAME` gives the same text.\n\nA function looks at how a game is written only where it \
         takes a form or a loopy graph. Wherever it takes a short game,\na form or a position stands for \
         its value.\n",
    );
    let named = Vec::from_iter(SIGNATURES.iter().filter(|signature| signature.is_named()));
    for subject in named.chunk_by(|a, b| a.subject == b.subject) {
        write!(text, "\n## {}\n\n| Written | Takes | Gives |\n|---|---|---|\n", subject[0].subject)
            .unwrap();
        for signature in subject {
            let (takes, about) = (signature.takes(), signature.about().replace('|', r"\|"));
            writeln!(text, "| `{}` | {takes} | {about} |", signature.usage).unwrap();
        }
    }
    is_current("functions.md", &text);
}

#[test]
fn the_list_of_errata_is_current() {
    let mut text = String::from(
        "# Errata\n\nThe statements that are false as written in our copies, each with a correction. \
         The copies are scans, and the\ncauses are model-labelled, without the originals. \
         `cgt explain ID` also shows the definitions that a statement uses.\n",
    );
    for paper in catalogue() {
        write!(text, "\n## {}\n", paper.citation).unwrap();
        for (claim, cause) in paper.claims().filter_map(|claim| Some((claim, claim.cause()?))) {
            let audit = claim.run(&Settings::default()).unwrap();
            write!(text, "\n### `{}`\n\n```text\n{cause}{audit}\n```\n", claim.id()).unwrap();
        }
    }
    is_current("errata.md", &text);
}
