//! The command's contract: what it prints, and its exit status.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn cgt(arguments: &[&str], input: &[u8]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cgt"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let ended = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (ended.status.code().expect("no signal"), text(ended.stdout), text(ended.stderr))
}

fn objects(arguments: &[&str]) -> Vec<Value> {
    cgt(arguments, b"").1.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn eval_prints_a_line_for_each_expression() {
    let (status, out, _) =
        cgt(&["eval", "-1", "let a = ^; a + a; -a", "--threads", "1", "// nothing"], b"");
    assert_eq!((status, &*out), (0, "-1\n^^\nv\n"));
    assert_eq!(objects(&["eval", "-^", "--json"]), [json!({"value": "v"})]);
}

#[test]
fn an_error_gives_its_place_and_the_other_lines_still_run() {
    let (status, out, error) = cgt(&["eval", "--file", "-"], b"1 + 1\n{0 | 1\n\n* + *\n");
    assert_eq!((status, &*out), (2, "2\n0\n"));
    assert!(error.starts_with("error: line 2, column") && error.contains("help:"), "{error}");
}

#[test]
fn bad_input_outranks_a_refutation_which_outranks_doubt() {
    let status = |statements: &[&str]| cgt(&[&["check"], statements].concat(), b"").0;
    let (vacuous, refuted) = ("0 > 0 => 0 > 0", "0 > 0");
    assert_eq!(status(&["^ > 0"]), 0);
    assert_eq!(status(&["^ > 0", vacuous]), 3);
    assert_eq!(status(&[refuted, vacuous]), 1);
    assert_eq!(status(&["{", refuted, vacuous]), 2);
    assert_eq!(cgt(&["eval", "--file", "no such file"], b"").0, 2);
    assert_eq!(cgt(&["verify", "no-such-paper"], b"").0, 2);
}

#[test]
fn limits_give_status_3_and_spare_the_next_expression() {
    let (status, out, error) = cgt(&["eval", "--timeout", "0.3", "bynum(99, 99)", "1"], b"");
    assert!(status == 3 && out == "1\n" && error.contains("--timeout"), "{error}");
    let (status, out, error) = cgt(&["eval", "--memory", "200M", "{*1000000000 | 0}", "1"], b"");
    assert!(status == 3 && out == "1\n" && error.contains("--memory"), "{error}");
}

#[test]
fn check_gives_the_witness_in_json() {
    let report = &objects(&["check", "--json", "forall n in 2..: bynum(n, n) == *"])[0];
    let fields = ["verdict", "method", "cases", "witness"].map(|field| report[field].clone());
    assert_eq!(fields, [json!("refuted"), json!("search"), json!(9), json!({"n": "10"})]);
}

#[test]
fn a_catalogue_statement_runs_as_it_stands() {
    let audit = &objects(&["verify", "--json", "haff/lemma-4.41"])[0];
    assert_eq!((&audit["id"], &audit["verdict"]), (&json!("haff/lemma-4.41"), &json!("refuted")));
    for report in [audit, &audit["correction"]] {
        let again = &objects(&["check", "--json", report["statement"].as_str().unwrap()])[0];
        assert_eq!(
            (&again["verdict"], &again["witness"]),
            (&report["verdict"], &report["witness"])
        );
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ended = Command::new(env!("CARGO_BIN_EXE_cgt"))
        .args(["eval", "1"])
        .stdout(writer)
        .output()
        .unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
fn a_misspelt_option_is_not_taken_for_an_expression() {
    let (status, out, error) = cgt(&["eval", "1", "--jsno"], b"");
    assert!(status == 2 && out.is_empty() && error.contains("--json"), "{error}");
    assert_eq!(cgt(&["eval", "--up"], b"").1, "^\n");
}

#[test]
fn json_keeps_every_witness_and_tells_doubt_from_bad_input() {
    let both = "claim c: (exists x in [1]: x == 1) and (exists x in [2]: x == 2)";
    let report = &objects(&["check", "--json", both])[0];
    assert_eq!((&report["id"], &report["witness"]), (&json!("c"), &json!({"x": "1", "x'": "2"})));
    let errors = objects(&["eval", "--json", "1/0", "pow(2, pow(2, 50))"]);
    assert_eq!([&errors[0]["undecided"], &errors[1]["undecided"]], [&Value::Null, &json!(true)]);
}

#[test]
fn a_warning_goes_to_standard_error_and_leaves_the_status_alone() {
    let (status, out, error) = cgt(&["eval", "10^6 < 11"], b"");
    assert_eq!((status, &*out), (0, "true\n"));
    assert!(
        error.starts_with("warning: line 1, column 1") && error.contains("pow(10, 6)"),
        "{error}"
    );
    assert_eq!(cgt(&["eval", "--deny-warnings", "10^6 < 11"], b"").0, 2);
    assert_eq!(cgt(&["eval", "--deny-warnings", "10^6"], b""), (0, "10^6\n".into(), "".into()));
}

#[test]
fn json_has_a_warning_in_the_next_result_and_in_each_report_that_it_bears_on() {
    let counts = |arguments: &[&str]| -> Vec<usize> {
        objects(arguments)
            .iter()
            .map(|one| one["warnings"].as_array().map_or(0, Vec::len))
            .collect()
    };
    let slip = "let f(n) = n.^; let f(3) = *";
    assert_eq!(counts(&["eval", "--json", slip, "1", "f(3)"]), [1, 0]);
    assert_eq!(counts(&["check", "--json", slip, "f(3) > 0", "^ > 0", "f(2) > 0"]), [1, 0, 1]);
    assert_eq!(counts(&["eval", "--json", "1", slip]), [0, 1]);
}

#[test]
fn input_with_nothing_to_run_gets_a_warning() {
    let (status, out, error) = cgt(&["check", "--file", "-"], b"let a = ^ // claim up: a > 0");
    assert_eq!((status, &*out), (0, ""));
    assert!(error.contains("no statement to run"), "{error}");
    assert_eq!(cgt(&["check", "--file", "-", "a > 0"], b"let a = ^").2, "");
}
