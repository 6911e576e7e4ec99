//! The pages of the manual that are generated from the code. `CGT_BLESS=1` writes them afresh.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use cgt_syntax::SIGNATURES;
use verify::__private::Errata;
use verify::{Settings, catalogue};

const NOTICE: &str = "<!-- Generated: CGT_BLESS=1 cargo test --test generated -->";

fn is_current(page: &str, text: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/reference").join(page);
    let text = format!("{NOTICE}\n\n{text}");
    if env::var_os("CGT_BLESS").is_some() {
        fs::write(&path, &text).unwrap();
    }
    let written = fs::read_to_string(&path).unwrap();
    assert!(written.lines().eq(text.lines()), "{page} is out of date: {NOTICE}");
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
    let claims = Vec::from_iter(catalogue().iter().flat_map(|paper| paper.claims()));
    let groups = Errata::by_cause(&claims);
    let mut text = String::from(
        "# Errata\n\nThese statements are false as written in our copies, and each has a correction that \
         holds. None overturns a main\ntheorem. Our copies are scans, the course notes are unpublished, \
         and our copy of Wolfe and Fraser's paper is a preprint, so\na slip may not be in the version \
         that you have. The causes are model-labelled, which means that a language model\nassigned them \
         and no person has checked them.\n\n",
    );
    for group in &groups {
        writeln!(text, "- {group}").unwrap();
    }
    let restored = Vec::from_iter(claims.iter().filter(|claim| claim.is_garbled()));
    write!(
        text,
        "\nApart from these, {} claims are [our reconstruction](#reconstructed-from-damaged-text) of \
         damaged text. `cgt explain ID` shows the\ndefinitions that a statement uses.\n",
        restored.len()
    )
    .unwrap();
    for group in &groups {
        let (heading, lead) = (Errata::heading(group.cause), Errata::explanation(group.cause));
        write!(text, "\n## {heading}\n\n{lead}\n").unwrap();
        for slip in &group.slips {
            let repeats = if slip.len() > 1 { ", and its repeats" } else { "" };
            write!(text, "\n### `{}`{repeats}\n", slip[0].id()).unwrap();
            for claim in slip {
                let audit = claim.run(&Settings::default()).unwrap();
                write!(text, "\n```text\n{}{audit}\n```\n", claim.id()).unwrap();
            }
        }
    }
    text += "\n## Reconstructed from damaged text\n\nThese hold as we read them. They are not errata, \
        and say nothing against the originals.\n\n";
    for claim in restored {
        writeln!(text, "- `{}`", claim.id()).unwrap();
    }
    is_current("errata.md", &text);
}
