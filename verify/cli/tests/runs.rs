//! Runs that outlast a process: restarts, saved progress and shards.

#![cfg(unix)]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// Makes a new number in each case, so its memory grows with its length.
const LONG: &str = "forall n in 1..=600, m in 1..=1000: n > 7 => is_number((1000.n + m)/1024)";

fn command(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cgt"));
    command
        .current_dir(folder)
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// The exit status, and all that was printed.
fn typed(folder: &Path, arguments: &[&str], input: &str) -> (i32, String) {
    let mut child = command(folder, arguments).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let ended = child.wait_with_output().unwrap();
    (
        ended.status.code().unwrap(),
        String::from_utf8([ended.stdout, ended.stderr].concat()).unwrap(),
    )
}

fn cgt(folder: &Path, arguments: &[&str]) -> (i32, String) {
    typed(folder, arguments, "")
}

#[test]
fn a_long_sweep_keeps_to_its_memory_and_prints_each_result_once() {
    let folder = tempfile::tempdir().unwrap();
    let text = format!("^ > 0\n{{\n{LONG}\n^ > *\n");
    let free = typed(folder.path(), &["check", "--file", "-"], &text);
    assert!(free.1.contains("proved in 600000 cases, of which 593000"), "{}", free.1);
    assert_eq!(typed(folder.path(), &["check", "--memory", "64M", "--file", "-"], &text), free);

    // Under `not` it cannot be resumed, which shows that the limit is too small for it.
    let whole = cgt(folder.path(), &["check", "--memory", "64M", &format!("not ({LONG})")]);
    assert!(whole.0 == 3 && whole.1.starts_with("undecided: out of memory\n"), "{whole:?}");
}

#[test]
fn running_out_of_memory_spoils_neither_the_next_statement_nor_the_prompt() {
    let folder = tempfile::tempdir().unwrap();
    let text = "let a = 1\nlet b = a\nlet a = 2\n^[10000000]\nbirthday(^[20000]) + b\na\n";
    for arguments in [&["eval", "--memory", "96M", "--file", "-"][..], &["repl", "--memory", "96M"]]
    {
        let (status, printed) = typed(folder.path(), arguments, text);
        assert!(status == 3 && printed.starts_with("20002\n2\nerror"), "{printed}");
        assert_eq!(printed.matches("out of memory").count(), 1);
    }
}

#[test]
fn a_killed_run_carries_on_to_the_same_result() {
    let folder = tempfile::tempdir().unwrap();
    let slow = "forall n in 1..=3000, m in 1..=3000: n + m < 5999";
    let arguments = ["check", "--json", "--threads", "1", "--save", "long.run", slow];
    let mut child = command(folder.path(), &arguments).spawn().unwrap();
    let saved = || fs::read_to_string(folder.path().join("long.run")).unwrap_or_default();
    while !saved().contains("progress") && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(cgt(folder.path(), &arguments), cgt(folder.path(), &["check", "--json", slow]));

    let (status, refusal) = cgt(folder.path(), &["check", "--save", "long.run", "^ > 0"]);
    assert!(
        status == 2 && refusal.contains("another run") && saved().contains("5999"),
        "{refusal}"
    );
}

#[test]
fn saved_progress_is_used_and_not_redone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.run"), include_str!("data/version-1.run")).unwrap();
    // The record has 600 cases done. It says that none met the condition, so only the rest count.
    let resumed = cgt(folder.path(), &["eval", "--save", "old.run", "count n in 1..=1000"]);
    assert_eq!(resumed, (0, "400\n".into()));
}

#[test]
fn merged_shards_print_what_the_whole_run_does() {
    let folder = tempfile::tempdir().unwrap();
    let runs: [&[&str]; 3] = [
        &["eval", "count g in day(3), h in day(1): g <= h", "bynum(4, 9)", "1/0", "^ + ^"],
        &["verify", "haff/lemma-4.4"],
        &[
            "check",
            "forall g in games: left_stop(g) >= right_stop(g)",
            "forall n, m in 1..=60: n.m != 1763",
            "exists n in 1..=3000: n.n > 7000000",
            "forall n in 1..=3000: n == 2999 => n > 0",
            "forall n in 1..=3000: mod(1, 2500 - n) >= 0",
            "^ > *",
        ],
    ];
    for run in runs {
        let files = [3, 1, 2].map(|shard| {
            let file = format!("{}-{shard}.run", run[0]);
            let part = cgt(
                folder.path(),
                &[run, &["--shard", &format!("{shard}/3"), "--save", &file]].concat(),
            );
            assert_eq!(part, (0, String::new()));
            file
        });
        let merged = cgt(folder.path(), &["merge", "--json", &files[0], &files[1], &files[2]]);
        assert_eq!(merged, cgt(folder.path(), &[run, &["--json"]].concat()));
    }
    let middle = fs::read_to_string(folder.path().join("eval-2.run")).unwrap();
    assert!(middle.contains(r#""done":{"start":1965,"end":3930}"#), "{middle}");
}

#[test]
fn merge_refuses_shards_that_do_not_make_one_run() {
    let folder = tempfile::tempdir().unwrap();
    for (file, shard, seed) in
        [("a", "1/2", "0"), ("b", "2/2", "0"), ("seed", "2/2", "1"), ("third", "2/3", "0")]
    {
        cgt(folder.path(), &["check", "^ > 0", "--shard", shard, "--save", file, "--seed", seed]);
    }
    let second = fs::read_to_string(folder.path().join("b")).unwrap();
    fs::write(folder.path().join("cut"), &second[..second.len() / 2]).unwrap();
    fs::write(
        folder.path().join("open"),
        second.replace(r#""finished":true"#, r#""finished":false"#),
    )
    .unwrap();
    fs::write(folder.path().join("future"), second.replace(r#""version":2"#, r#""version":3"#))
        .unwrap();

    assert_eq!(cgt(folder.path(), &["merge", "b", "a"]), (0, "proved\n".into()));
    let refusals: [(&[&str], &str); 8] = [
        (&["a"], "2/2 is missing"),
        (&["b"], "1/2 is missing"),
        (&["a", "b", "a"], "repeated"),
        (&["a", "seed"], "different runs"),
        (&["a", "third"], "different runs"),
        (&["a", "cut"], "not a whole saved run"),
        (&["a", "open"], "unfinished"),
        (&["a", "future"], "version 3"),
    ];
    for (files, words) in refusals {
        let (status, printed) = cgt(folder.path(), &[&["merge"], files].concat());
        assert!(status == 2 && printed.contains(words), "{files:?}: {printed}");
    }
}

#[test]
fn the_prompts_definitions_keep_their_order_over_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let before = "let z = ^\nlet f(0) = z\nlet a = ^\nlet z = *\nlet f(n) = z\nnames all\n\
        table n in 0..1: 1/0; let b = 1/2\n";
    let after = "[f(0), f(1), b]\n^\nhelp f\n";
    let run = |middle| {
        typed(folder.path(), &["repl", "--memory", "96M"], &format!("{before}{middle}{after}")).1
    };
    let (plain, restarted) = (run(""), run("^[10000000]\n"));
    assert!(
        restarted.contains("out of memory") && restarted.starts_with(&plain),
        "{plain}\n{restarted}"
    );
}
