//! `claims!` in a user's own crate, under plain `cargo test`.

use std::fs;
use std::path::Path;
use std::process::Command;

const MORE: &str = r#"
mod expectations {
    fn double(g: verify::cgt::Game) -> verify::cgt::Game { g + g }

    verify::claims! {
        fn double;
        claim helper: double(^) == ^^;
        erratum(misprint) mended: ^ > *;
        corrected: ^^ > *;

        erratum(misprint) true_after_all: ^ > 0;
        corrected: ^ > 0;
        erratum(misprint) badly_mended: ^ > *;
        corrected: ^ < *;
        claim empty: forall g in day(1): g > 5 => g > 0;
        #[at_least(2)]
        claim thin: forall g in day(1): g > 0 => g >= 0;
        /// Someone else has proved it.
        cited elsewhere;
        claim two_sides: forall g in day(1): double(g) == g;
        #[timeout(1)]
        claim runaway: birthday(bynum(90, 90)) > 0;
    }
}

mod from_a_file {
    verify::claims! { include "paper.cgt"; }
}
"#;

const PAPER: &str = "
ruleset row(n) = {row(n - 1) if n > 0 |}
claim counts: forall n in 0..=9: row(n) == n
claim miscounts: row(2) == 3
";

/// The guide's block in this language that holds `mark`.
fn guide_block(language: &str, mark: &str) -> &'static str {
    let blocks = include_str!("../../docs/guide/rust.md")
        .split("```")
        .filter_map(|block| block.strip_prefix(language));
    blocks
        .into_iter()
        .find(|block| block.contains(mark))
        .expect("the guide has this example")
        .trim()
}

#[test]
fn a_false_conjecture_fails_with_its_smallest_witness() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let own = Path::new(env!("CARGO_TARGET_TMPDIR")).join("own-crate");
    fs::create_dir_all(own.join("src")).unwrap();
    let lines = guide_block("toml", "cgt-verify")
        .replace("../cgt/verify", &root.join("verify").display().to_string());
    let manifest = format!("[package]\nname = 'own'\nedition = '2024'\n[workspace]\n{lines}\n");
    fs::write(own.join("Cargo.toml"), manifest).unwrap();
    fs::copy(root.join("Cargo.lock"), own.join("Cargo.lock")).unwrap();
    fs::write(own.join("src/lib.rs"), guide_block("rust", "no_torsion").to_owned() + MORE).unwrap();
    fs::write(own.join("src/paper.cgt"), PAPER).unwrap();

    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["test", "--offline", "--lib", "--target-dir", "target"]).current_dir(&own);
    let ended = cargo.output().unwrap();
    let out = String::from_utf8_lossy(&ended.stdout);
    let expected = [
        guide_block("text", "no_torsion"),
        "stops_are_ordered ... ok",
        "helper ... ok",
        "mended ... ok",
        "true_after_all: it should be refuted as written, but is proved",
        "badly_mended: its correction should hold, but is refuted",
        "empty: it should hold, but is vacuous",
        "thin: 1 cases met its hypothesis, and it asks for 2",
        "elsewhere ... ignored, cited",
        "double(g) = 2",
        "runaway: it should hold, but is undecided",
        "counts ... ok",
        "row(2) = 2",
        "4 passed; 8 failed; 1 ignored",
    ];
    for text in expected {
        assert!(
            out.contains(text),
            "no `{text}` in\n{out}{}",
            String::from_utf8_lossy(&ended.stderr)
        );
    }

    cargo.args(["stops_are_ordered", "--", "--show-output"]).env("CGT_DEPTH", "deep");
    let out = String::from_utf8(cargo.output().unwrap().stdout).unwrap();
    assert!(out.contains("1000 samples"), "{out}");
}
