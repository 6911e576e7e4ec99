//! The HTML report: what it says, in what order, and that users' words stay words.

use std::fs;
use std::process::Command;

/// The exit status, and the page if one was written.
fn run(arguments: &[&str]) -> (i32, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_cgt"));
    command.args(arguments).args(["--html", "page.html"]).current_dir(&folder);
    let status = command.output().unwrap().status.code().unwrap();
    (status, fs::read_to_string(folder.path().join("page.html")).ok())
}

fn page(arguments: &[&str]) -> String {
    run(arguments).1.unwrap()
}

/// What a reader sees, with `_(..)` for a subscript and `^(..)` for a superscript.
fn text(html: &str) -> String {
    let html = html.replace("<sub>", "_(").replace("<sup>", "^(");
    let html = html.replace("</sub>", ")").replace("</sup>", ")").replace("</dt>", ": ");
    let words = html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, rest)| rest));
    let words = words.collect::<String>().replace('\u{202f}', "");
    let words = words.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"");
    words.replace("&amp;", "&").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn parts(html: &str, open: &str, close: &str) -> Vec<String> {
    let inside = |rest: &str| text(&format!("<{}", rest.split_once(close).unwrap().0));
    html.split(open).skip(1).map(inside).collect()
}

fn cards(html: &str) -> Vec<String> {
    parts(html, "<article", "</article>")
}

#[track_caller]
fn assert_says(text: &str, phrases: &[&str]) {
    phrases.iter().for_each(|phrase| assert!(text.contains(phrase), "no `{phrase}` in: {text}"));
}

#[test]
fn statements_are_typeset_with_the_parentheses_that_they_need() {
    let table = [
        ("forall n in 2.. upto 3: alpha(n) >= v*", "∀n ≥ 2 (tried to 3): α_(n) ≥ ↓∗"),
        ("exists n in 1..4: gamma_a(n + 1) != *n", "∃n ∈ {1, …, 3}: γ^(a)_(n + 1) ≠ ∗n"),
        ("^<3/2> <| ^[2] |> vv || *(1 + 1)", "↑^(3/2) ≱ ↑^([2]) ≰ ⇓ ‖ ∗(1 + 1)"),
        ("-(1^) < -1^ + -1", "−(1↑) < −1↑ + (−1)"),
        ("1 - (2 - 3) == (1 - 2) - 3", "1 − (2 − 3) = 1 − 2 − 3"),
        ("2.(^ + *) == -(1^3*)", "2·(↑ + ∗) = −(1 + 3·↑ + ∗)"),
        ("(*:1)* == +-(1*) + 1/(1/2)", "(∗:1)∗ = ±(1∗) + 1/(1/2)"),
        ("{1 || 0 | -1} == a{0 | {a | pass}}", "{1 | {0 | −1}} = a{0 | {a | pass}}"),
        ("(true or false) and not 0 < 1", "(true or false) and not (0 < 1)"),
        ("(true => true) => (true <=> true)", "(true ⟹ true) ⟹ (true ⟺ true)"),
        ("(forall g in [0]: g == 0) or false", "(∀g ∈ [0]: g = 0) or false"),
        ("(count g in day(1): g > 0) == pow(-1, 2)", "#{g ∈ day(1) : g > 0} = (−1)^(2)"),
    ];
    for (statement, expected) in table {
        let html = page(&["check", "let alpha(n) = n; let gamma_a(n) = n", statement]);
        assert_eq!(parts(&html, "<p class=\"statement\"", "</p>"), [expected]);
    }
}

#[test]
fn counterexamples_come_first_and_a_search_is_not_called_a_proof() {
    let (status, html) = run(&[
        "check",
        "claim searched: forall x in numbers: birthday(x) == birthday(-x)",
        "conjecture guess: forall x in numbers: temperature(x) < 0",
        "claim wrong: forall g in day(1): g + g == 0 => g == 0",
        "claim empty: forall g in day(1): g > 1 => false",
        "claim whole: forall g in day(2): g - g == 0",
    ]);
    let html = html.unwrap();
    let [wrong, searched, guess, empty, whole] = &cards(&html)[..] else { panic!("{html}") };
    assert_eq!(status, 1);
    assert_says(wrong, &["wrong", "refuted", "Counterexample: g = ∗"]);
    assert_says(searched, &["checked", "Covered: x in numbers to birthday", "100 samples"]);
    assert_says(guess, &["open", "Covered: "]);
    assert_says(empty, &["vacuous", "no case met g > 1"]);
    assert_says(whole, &["proved", "all 22 cases"]);
    assert_says(&text(&html), &["This is not a proof."]);
}

#[test]
fn errata_come_first_with_their_corrections_and_definitions() {
    let html = page(&["verify", "haff/lemma-4.7b", "haff/lemma-4.28a"]);
    let first = &cards(&html)[0];
    assert_says(first, &["Lemma 4.28a", "cause unknown", "As writtenrefuted", "Correctedproved"]);
    assert_says(first, &["α_(n) := {0 | α_(n − 1)}"]);
    assert_says(&parts(&html, "<h1", "</h1>")[0], &["Haff"]);
}

#[test]
fn a_claim_links_to_the_definitions_that_it_saw() {
    let html = page(&["check", "let a = 1; let g = 7; let a = 2; forall g in [a]: g == 2"]);
    assert_eq!(parts(&html, "<div class=\"definition\"", "</div>"), ["a := 2"]);
    for link in html.split("href=\"").skip(1).map(|rest| rest.split_once('"').unwrap().0) {
        assert!(html.contains(&format!("id=\"{}\"", link.strip_prefix('#').unwrap())), "{link}");
    }
}

#[test]
fn certificates_and_assumptions_are_shown() {
    let html = page(&["check", "--certify", "proofs", "^ > 0"]);
    assert_says(&cards(&html)[0], &["proved certified"]);
    assert!(!cards(&page(&["check", "^ > 0"]))[0].contains("certified"));

    let html =
        page(&["check", "forall n in 2..: atomic_weight(n.^) == n", "forall n in 1..: n + 1 > n"]);
    let [resting, outright] = &cards(&html)[..] else { panic!("{html}") };
    assert_says(resting, &["proved, assuming", "Assuming: haff/"]);
    assert!(outright.contains("symbolic proof") && !outright.contains("ssuming"), "{outright}");
}

#[test]
fn names_and_comments_stay_text() {
    let words = "</title></script><img src=x> &amp; <!--";
    let claim = format!("/// {words} `{words}`\nclaim \"{words}\": \"{words}\" === \"{words}\"");
    let html = page(&["check", "--title", words, &claim, words]);
    assert!(!html.contains("<img") && !html.contains("<!--"), "{html}");
    assert_eq!(["</title>", "</script>"].map(|tag| html.matches(tag).count()), [1, 1]);
    assert_eq!(cards(&html)[0].matches(words).count(), 5);
    assert_eq!(parts(&html, "<h1", "</h1>"), [words]);
}

#[test]
fn the_page_needs_nothing_else_and_is_the_same_every_time() {
    let with = |threads| page(&["verify", "haff/lemma-4.7", "--threads", threads]);
    let html = with("1");
    assert_eq!(html, with("2"));
    assert!(["src=", "url(", "@import", "<link", "://"].iter().all(|fetch| !html.contains(fetch)));
}

#[test]
fn shards_merge_into_the_page_of_the_whole_run() {
    let folder = tempfile::tempdir().unwrap();
    let statement = "forall g, h in day(2): g + h == h + g";
    let files = ["1/2", "2/2"].map(|shard| {
        let file = folder.path().join(&shard[..1]).to_str().unwrap().to_owned();
        let arguments = ["check", statement, "--shard", shard, "--save", &file];
        assert_eq!(run(&arguments), (2, None));
        assert!(
            Command::new(env!("CARGO_BIN_EXE_cgt")).args(arguments).status().unwrap().success()
        );
        file
    });
    assert_eq!(page(&["merge", &files[0], &files[1]]), page(&["check", statement]));
}

#[test]
fn errors_are_owned_up_to_and_no_page_is_written_of_nothing() {
    let (status, html) = run(&["check", "0 == 0", "nonsense(1) == 0"]);
    assert_eq!(status, 2);
    assert_says(&text(&html.unwrap()), &["incomplete, because of 1 error", "nonsense"]);
    assert_eq!(run(&["verify", "no-such-paper"]), (2, None));
    assert_eq!(run(&["check", "let a = 1"]), (2, None));
}

#[test]
fn the_page_never_replaces_its_own_claims() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "0 == 0").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_cgt"));
    command.args(["check", "--file"]).arg(file.path()).arg("--html").arg(file.path());
    assert_eq!(command.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(&file).unwrap(), "0 == 0");
}
