//! The prompt, cards, tables, explanations and claim files, through the command.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use verify::cgt::{Game, Player, families};
use verify::{Session, Verdict};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

#[derive(Debug, PartialEq)]
struct Run {
    out: String,
    errors: String,
    status: i32,
}

fn fed(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_cgt"))
        .args(arguments)
        .current_dir(ROOT)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Run { out, errors, status: output.status.code().unwrap() }
}

fn cgt(arguments: &[&str]) -> String {
    let run = fed(arguments, "");
    assert_eq!((&*run.errors, run.status), ("", 0), "{arguments:?}");
    run.out
}

fn refusal(arguments: &[&str]) -> String {
    let run = fed(arguments, "");
    assert_eq!(run.status, 2, "{arguments:?}: {run:?}");
    run.errors
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_move_given_for_a_failed_comparison_is_legal_and_wins() {
    let day = families::day(2).unwrap();
    let mut session = Session::default();
    for (g, h) in day.iter().flat_map(|&g| day.iter().map(move |&h| (g, h))) {
        for (relation, player) in [("<=", Player::Left), (">=", Player::Right)] {
            let text = format!("let g = {g}; let h = {h}; g {relation} h");
            let report = session.check(&text).next().unwrap().unwrap();
            if report.verdict == Verdict::Proved || g.is_number() && h.is_number() {
                assert_eq!(report.why, None);
                continue;
            }
            let why = report.why.unwrap();
            let start = format!("{player:?}, going first, wins the difference by moving from ");
            let (from, to) = why.strip_prefix(&start).unwrap().split_once(" to ").unwrap();
            let (moved, other) = if from == "g" { (g, -h) } else { (-h, g) };
            let to: Game = to.parse().unwrap();
            assert!(moved.options(player).contains(&to), "{text}: {why}");
            assert!(!(to + other).outcome().wins_moving_first(!player), "{text}: {why}");
        }
    }
}

#[test]
fn other_failures_have_their_reasons() {
    for (statement, why) in [
        ("^ || 0", Some("Left wins the difference, whoever starts")),
        ("*2 != * + *3", Some("the second player wins the difference, so the two are equal")),
        ("0 < ^ < v", Some("Left, going first, wins the difference by moving from ^ to 0")),
        ("over <= ^", Some("Left, going first, wins the difference by moving from -^ to *")),
        ("*100000000000 == *99999999999", None),
        (
            "0 >= 1 + *",
            Some("Right, going first, wins the difference by moving from -(1 + *) to -1"),
        ),
        ("dud == 0", None),
        ("outcome(*) == P", None),
    ] {
        let report = Session::default().check(statement).next().unwrap().unwrap();
        assert_eq!((report.verdict, report.why.as_deref()), (Verdict::Refuted, why), "{statement}");
    }
}

#[test]
fn a_card_has_what_applies() {
    let values = ["{2 | -1}", "^*", "over", "tis", "position(\"nim\", \"1 2\")", "*99999999999"];
    let cards = objects(&cgt(&[&["show", "--json"], &values[..]].concat()));
    let [switch, up_star, over, tis, nim, wide] = &cards[..] else { panic!("{cards:?}") };
    assert_eq!([&switch["mean"], &switch["temperature"]], ["1/2", "3/2"]);
    assert_eq!(switch["atomic_weight"], Value::Null);
    assert_eq!([&up_star["canonical_form"], &up_star["uptimal"]], ["{0, * | 0}", ".1*"]);
    assert_eq!(
        [&over["left_winning_moves"], &over["right_winning_moves"]],
        [&json!(["0"]), &json!([])]
    );
    assert_eq!([&switch["outcome"], &tis["outcome"]], ["N", "PHat"]);
    assert_eq!([&tis["onside"], &tis["offside"]], ["1", "0"]);
    assert_eq!(nim["left_winning_moves"], json!(["position(\"nim\", \"1 1\")"]));
    assert_eq!(wide["birthday"], "99999999999");
}

#[test]
fn haffs_table_reads_back_by_his_names() {
    let cases = "n in 2..=12, m in n..=12";
    let rows =
        objects(&cgt(&["table", "--rows", cases, "use haff; bynum(n, m)", "--named", "--json"]));
    assert_eq!((rows.len(), &rows[0]["header"]), (1 + 66, &json!(["n", "m", "bynum(n, m)"])));
    let mut session = Session::default();
    assert!(session.define("use haff").is_empty());
    for row in &rows[1..] {
        let [n, m, value] = [0, 1, 2].map(|place| row["row"][place].as_str().unwrap());
        let equal = session.evaluate(&format!("bynum({n}, {m}) == ({value})")).next().unwrap();
        assert_eq!(equal.unwrap(), "true", "{n} x {m}");
        if (n, m) == ("4", "9") {
            assert_eq!(value, "{beta(2) | -alpha(1)}");
        }
    }
}

#[test]
fn every_sequence_of_haffs_is_usable_and_replaces_the_users() {
    let names = "alpha beta gamma_a gamma_b gamma_c delta epsilon_a theta_a epsilon_b theta_b";
    for name in names.split(' ') {
        let text = format!("let {name}(n) = n; use haff; is_dicotic({name}(3))");
        assert_eq!(cgt(&["eval", &text]), "true\n");
    }
    assert!(refusal(&["eval", "use hafff"]).contains("haff`"));
}

#[test]
fn users_text_stays_text_in_every_format() {
    let table =
        |format| cgt(&["table", "--rows", r#"s in ["a,|`$\b_"]"#, "{1|0}", "--format", format]);
    assert_eq!(table("csv"), "s,{1|0}\n\"\"\"a,|`$\\b_\"\"\",{1 | 0}\n");
    assert!(table("markdown").ends_with("| `` \"a,\\|`$\\b_\" `` | `{1 \\| 0}` |\n"));
    let row = r#"\texttt{"a,|{}`\symbol{36}\symbol{92}b\symbol{95}"} & $\{1 \mid 0\}$ \\"#;
    assert!(table("latex").contains(row));
}

#[test]
fn a_table_marks_gaps_and_refuses_bad_layouts() {
    let run = fed(&["table", "--rows", "g in [^, 1]", "atomic_weight(g)", "--format=csv"], "");
    assert_eq!((&*run.out, run.status), ("g,atomic_weight(g)\n^,1\n1,?\n", 2));
    assert!(run.errors.contains("`atomic_weight(1)` is undefined"));
    for (arguments, word) in [
        (&["n in 1..", "n"][..], "finite"),
        (&["1..=3", "n"], "n in 1..=9"),
        (&["n in 1..=3", "m"], "unknown name"),
        (&["n in 1..=3", "let a = 1"], "no expression"),
        (&["n in 1..=3", "--columns", "n in 1..=3", "n"], "rename"),
        (&["n in 1..=3", "--columns", "m in 1..=3", "n", "m"], "one expression"),
        (&["n in 1..=3", "--names", "nobody", "n"], "`nobody`"),
    ] {
        let errors = refusal(&[&["table", "--rows"], arguments].concat());
        assert!(errors.contains(word), "{arguments:?}: {errors}");
    }
}

#[test]
fn the_prompt_keeps_definitions_through_mistakes() {
    let typed = "let f(n) =\n  {0 |\n n.*}\n{1 |\n\nf(1)\nhelp f\nforget f\nf(1)\nquit\n2";
    let run = fed(&["repl"], typed);
    assert_eq!(run.out, "^\nlet f(n) =\n  {0 |\n n.*}\n");
    assert_eq!((run.errors.matches("error:").count(), run.status), (2, 2));
}

#[test]
fn an_entry_at_the_prompt_goes_on_as_it_would_in_a_file() {
    let entries = [
        ("<0 |\n*>", "^"),
        ("<0 | *\n>", "^"),
        ("\\left\\{0 \\mid \\ast\n\\right\\}", "^"),
        ("3 −\n1", "2"),
        ("1 // {\n-1", "1\n-1"),
        ("use haff; 1 +\n1", "2"),
        ("table n in 1..=2: n\n7", "n  n\n1  1\n2  2\n7"),
        ("table n in 1..=2:\nn", "n  n\n1  1\n2  2"),
    ];
    for (typed, printed) in entries {
        let expected = Run { out: format!("{printed}\n"), errors: String::new(), status: 0 };
        assert_eq!(fed(&["repl"], typed), expected, "{typed}");
    }
    for typed in ["show <0 | *>\n7", "show <0 | *\n>\n7"] {
        assert_eq!(fed(&["repl"], typed).out, cgt(&["show", "^"]) + "7\n", "{typed}");
    }
}

#[test]
fn a_path_or_a_name_at_the_prompt_ends_with_its_line() {
    let entries = [
        ("load a/b", "cannot read `a/b`"),
        ("load a/(", "cannot read `a/(`"),
        ("explain haff/", "ids start with `haff/`"),
        ("help +", "nothing is called `+`"),
        ("forget in", "you have not defined `in`"),
    ];
    for (typed, words) in entries {
        let run = fed(&["repl"], format!("{typed}\n7"));
        assert!(run.out == "7\n" && run.errors.contains(words), "{run:?}");
    }
}

#[test]
fn errors_count_every_kind_of_line_end() {
    for end in ["\n", "\r", "\r\n", "\u{b}", "\u{c}", "\u{85}", "\u{2028}", "\u{2029}"] {
        let run = fed(&["eval", "--file", "-"], format!("// one{end}2{end}?"));
        assert!(run.out == "2\n" && run.errors.contains("line 3, column 1"), "{end:?}: {run:?}");
        let damaged = [format!("1{end}2{end}").as_bytes(), b"\xff"].concat();
        let run = fed(&["eval", "--file", "-"], damaged);
        assert!(run.errors.contains("line 3 of"), "{end:?}: {run:?}");
    }
}

#[test]
fn loading_a_file_starts_its_functions_afresh() {
    let run = fed(&["repl"], "let heap(n) = 7\nload examples/splitting.cgt\nheap(0)");
    assert!(
        run.out.starts_with("step: proved symbolically") && run.out.ends_with("\n0\n"),
        "{run:?}"
    );
}

#[test]
fn every_function_has_help() {
    let typed: String = verify::functions().map(|(_, f)| format!("help {}\n", f.name())).collect();
    let run = fed(&["repl"], typed);
    assert!(verify::functions().all(|(_, function)| run.out.contains(function.about())));
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let clean =
        "let f(0) = 0\nlet f(n) = {0 |\n f(n - 1)}\nclaim c: forall n in 1..=3: f(n) >= *\n";
    let pasted =
        clean.replace('-', "−").replace(">=", "≥").replace('*', "∗").replace(' ', "\u{a0}");
    let check = |bytes: Vec<u8>| {
        let report = &objects(&fed(&["check", "--json", "--file", "-"], bytes).out)[0];
        (report["verdict"].clone(), report["witness"].clone())
    };
    let expected = check(clean.into());
    assert_eq!(expected.0, "refuted");
    for text in
        [clean.replace('\n', "\r\n"), clean.replace('\n', "\r"), format!("\u{feff}{clean}"), pasted]
    {
        let wide = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [text.clone().into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            assert_eq!(check(bytes), expected, "{text:?}");
        }
    }
}

#[test]
fn explain_offers_ids() {
    assert!(refusal(&["explain", "haff/lemma-3.1"]).contains("haff/lemma-3.1b"));
    assert!(refusal(&["explain", "lemma-3.6a"]).contains("haff/lemma-3.6a"));
    assert!(cgt(&["completions", "bash"]).contains("haff/lemma-3.6a"));
}

#[test]
fn options_may_follow_expressions() {
    assert_eq!(cgt(&["eval", "-^", "--style", "unicode", "--1", "--", "-1"]), "↓\n1\n−1\n");
    assert!(refusal(&["eval", "1", "2", "--timeout"]).contains("--timeout"));
}

#[test]
fn every_subcommand_has_examples() {
    let help = cgt(&["--help"]);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names: Vec<_> = listed.filter_map(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"table"));
    for name in names.into_iter().filter(|name| *name != "help") {
        assert!(cgt(&[name, "--help"]).contains(&format!("  cgt {name}")), "{name}");
    }
}

#[test]
fn the_tutorial_shows_the_test_that_is_run() {
    let read = |path| std::fs::read_to_string(format!("{ROOT}/{path}")).unwrap();
    assert!(read("docs/guide/tutorial.md").contains(&read("verify/tests/tutorial.rs")));
}

#[test]
fn a_line_that_seems_to_continue_a_definition_is_never_dropped() {
    for file in ["let g(n) = n\n    -1\n", "let g(n) = n // less one\n- 1\n"] {
        for command in
            [&["show", "g(3)"][..], &["table", "--rows", "n in 1..3", "g(n)"], &["draw", "g(3)"]]
        {
            let run = fed(&[command, &["--file", "-"]].concat(), file);
            assert!(
                run.status == 2 && run.errors.contains("end its line with the operator"),
                "{run:?}"
            );
        }
        let run = fed(&["eval", "--file", "-", "g(3)"], file);
        assert!(run.out == "-1\n3\n" && run.errors.starts_with("warning"), "{run:?}");
    }
    for file in ["let g(n) = n\n-1\n", "let g(n) = n;\n  - 1\n", "let g(n) = n\n\n  - 1\n"] {
        let run = fed(&["table", "--file", "-", "--rows", "n in [3]", "g(n)"], file);
        assert_eq!((&*run.out, &*run.errors), ("n  g(n)\n3  3\n", ""));
    }
}

#[test]
fn a_spreadsheet_gets_values_as_text() {
    let rows = r#"g in [1/2, -^, +-1, -3, 1000000000000000, "=A1"]"#;
    let table = cgt(&["table", "--format", "spreadsheet", "--rows", rows, "--header", "-g", "1"]);
    let cells = [
        r#""=""g""","=""-g""""#,
        r#""=""1/2""",1"#,
        r#""=""v""",1"#,
        r#""=""+-1""",1"#,
        "-3,1",
        r#""=""1000000000000000""",1"#,
        r#""=""""""=A1""""""",1"#,
    ];
    assert_eq!(Vec::from_iter(table.lines()), cells);
}

#[test]
fn every_shell_completes_the_ids_of_claims() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        // Once for `explain`, and once for `verify`.
        assert_eq!(cgt(&["completions", shell]).matches("haff/lemma-4.41 ").count(), 2, "{shell}");
    }
}
