//! Huge inputs, endless work and failing devices: an answer or a clear error, and never an abort.

#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The shell's exit status and all that it printed, with 2 GB of address space and `cgt` defined.
fn confined(folder: &Path, script: &str) -> (i32, String) {
    let script = format!("exec 2>&1; ulimit -v 2000000; cgt() {{ \"$CGT\" \"$@\"; }}; {script}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).env("CGT", env!("CARGO_BIN_EXE_cgt")).current_dir(folder);
    let ended = shell.output().unwrap();
    (ended.status.code().unwrap(), String::from_utf8(ended.stdout).unwrap())
}

fn evaluate(text: &str, options: &str) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("input"), text).unwrap();
    confined(folder.path(), &format!("cgt eval --threads 2 --file input {options}"))
}

#[test]
fn what_is_too_large_is_answered_or_refused() {
    let amazons = format!("amazons(\"x.^19|{}.^19o\")", ".^20|".repeat(18));
    let cases = [
        ("*1000000000000", 0, "*1000000000000"),
        ("bynum(1000, 1000)", 3, "out of"),
        ("pow(2, pow(2, 40))", 3, "out of memory"),
        ("pow(2, pow(2, 28))", 3, "out of"),
        ("let f(n) = f(n + 1); f(0)", 2, "calls deep"),
        ("let f(n) = f(n); f(0)", 2, "needs its own value"),
        (&amazons, 3, "out of"),
        (&"{".repeat(1_000_000), 2, "limit"),
        (&"9".repeat(2_000_000), 2, "limit"),
    ];
    for (text, status, words) in cases {
        let ended = evaluate(text, if status == 3 { "--timeout 0.5" } else { "" });
        assert!(ended.0 == status && ended.1.contains(words), "{text:.40}: {ended:?}");
    }
}

#[test]
fn deep_and_long_inputs_are_read() {
    let nested = format!("birthday({}0{})", "{*|".repeat(10_000), "}".repeat(10_000));
    // The game is `v[10000]`, and `v[n]` is born on day n + 1.
    assert_eq!(evaluate(&nested, ""), (0, "10001\n".into()));
    assert_eq!(evaluate(&format!("0{}", "+1-2".repeat(250_000)), ""), (0, "-250000\n".into()));
    let commented = format!("// {}\n", "x".repeat(1020)).repeat(1 << 16) + "1 + 1";
    assert_eq!(evaluate(&commented, ""), (0, "2\n".into()));
}

#[test]
fn a_dense_input_keeps_to_the_memory_limit() {
    let (status, printed) =
        evaluate(&format!("{{{}0|}}\n7", "0,".repeat(4 << 20)), "--memory 100M");
    assert!(status == 3 && printed.contains("out of memory") && printed.ends_with("\n7\n"));

    // Each line makes new values, so the run must restart without keeping every answer.
    let lines: String = (0..150_000).map(|n| format!("{n}^ + 1/2\n")).collect();
    let (status, printed) = evaluate(&lines, "--memory 64M");
    let expected = (0..150_000).map(|n| format!("{}/2^", 2 * n + 1));
    assert!(status == 0 && printed.lines().eq(expected), "{printed:.200}");
}

#[test]
fn large_graphs_and_texts_keep_to_the_memory_limit() {
    let folder = tempfile::tempdir().unwrap();
    let texts = [r#"split(board(3000, 3000, "."), ".")"#, r#"board(3, 30000000, "x")"#];
    for text in ["{on | *8000}"].into_iter().chain(texts) {
        // The system would abort a process that took three times its limit.
        let script = format!("ulimit -d 360000; cgt eval --threads 1 --memory 120M '{text}'");
        let (status, printed) = confined(folder.path(), &script);
        assert!(status == 3 && printed.contains("out of memory"), "{text}: {printed:.200}");
    }
}

#[test]
fn a_full_disk_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    for script in ["cgt eval 1 > /dev/full", "cgt check --html /dev/full '^ > 0'"] {
        let (status, printed) = confined(folder.path(), script);
        assert!(status == 2 && printed.contains("error: cannot write"), "{printed}");
    }
    fs::write(folder.path().join("page"), "old").unwrap();
    let cramped = "trap '' XFSZ; ulimit -f 1; cgt check --html page '^ > 0'; cat page; ls -A";
    let (_, printed) = confined(folder.path(), cramped);
    assert!(printed.contains("cannot write `page`") && printed.ends_with("oldpage\n"), "{printed}");
}

#[test]
fn a_closed_pipe_neither_hides_a_doubt_nor_loses_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let status = |options: &[&str]| {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_cgt"));
        command.args(["check", "^ > 0", "^ < 0"]).args(options).current_dir(&folder).stdout(writer);
        command.status().unwrap().code()
    };
    assert_eq!((status(&[]), status(&["--certify", "proof"])), (Some(3), Some(1)));
    assert_eq!(confined(folder.path(), "cgt replay proof").0, 0);
}

#[test]
fn ctrl_c_leaves_only_whole_files() {
    let folder = tempfile::tempdir().unwrap();
    let endless = "forall n in 1..=100000000000: n > 0";
    let mut command = Command::new(env!("CARGO_BIN_EXE_cgt"));
    command.args(["check", "--save", "run", "--html", "page", endless]).current_dir(&folder);
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    while !folder.path().join("run").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(5));
    }
    confined(folder.path(), &format!("kill -INT {}", child.id()));
    // A shell stops its loop only if the command has ended by the signal.
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    assert_eq!(confined(folder.path(), "ls -A").1, "run\n");
    let saved = fs::read_to_string(folder.path().join("run")).unwrap();
    assert_eq!(saved.parse::<serde_json::Value>().unwrap()["finished"], false);
}

#[test]
fn streams_are_added_to_and_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    for script in [
        "cgt draw '^' -o /dev/stdout >> log",
        "cgt draw '^' -o /dev/stderr 2>> log",
        "cgt draw '^' -o /dev/fd/5 5>> log",
        "ln -sf /dev/stdout out; cgt draw '^' -o out >> log",
        "mkfifo pipe; cat pipe >> log & cgt draw '^' -o pipe; wait; test -p pipe",
    ] {
        let script =
            format!("echo old > log; {script}; echo $?; cut -c 1-4 log | sed -n '1,2p;$p'");
        assert_eq!(confined(folder.path(), &script).1, "0\nold\n<svg\n</sv\n", "{script}");
    }
    let script =
        "cgt check --certify /dev/stdout '^ > 0' > both; head -n 1 both; grep -c claim both";
    assert_eq!(confined(folder.path(), script).1, "proved\n1\n");
}

#[test]
fn links_and_modes_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| confined(folder.path(), script).1;
    let through_link = "cgt draw '^' -o link; test -L link && head -c 4 real/picture";
    assert_eq!(run(&format!("mkdir real; ln -s real/picture link; {through_link}")), "<svg");
    assert_eq!(run(&format!("echo old > link; {through_link}")), "<svg");
    assert_eq!(run("umask 077; chmod 664 link; cgt draw '^' -o link; stat -Lc %a link"), "664\n");
    assert_eq!(run("umask 027; cgt draw '^' -o new; stat -c %a new"), "640\n");
    let refused = run("echo old > kept; chmod 444 kept; cgt draw '^' -o kept; cat kept");
    assert!(refused.contains("read-only") && refused.ends_with("\nold\n"), "{refused}");
    assert!(run("ln -s round round; cgt draw '^' -o round").contains("cannot write `round`"));
}

#[test]
fn the_shells_limits_are_kept_with_any_number_of_threads() {
    let folder = tempfile::tempdir().unwrap();
    for limit in ["-v 600000", "-d 300000"] {
        let run = |text| {
            confined(folder.path(), &format!("ulimit {limit}; cgt eval --threads 8 '{text}'"))
        };
        let (status, printed) = run("count g in day(3), h in dicotic_day(3): g + h > 0 <=> g > -h");
        assert_eq!((status, &*printed), (0, "98758\n"), "{limit}");
        let (status, printed) = run("birthday(^[100000000])");
        assert!(status == 3 && printed.contains("out of memory"), "{limit}: {printed}");
    }
}

#[test]
fn a_restart_does_not_need_the_program_to_be_in_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let lines: String = (0..150_000).map(|n| format!("{n}^ + 1/2\n")).collect();
    fs::write(folder.path().join("input"), lines).unwrap();
    // The pipe is opened once the program runs, and gives it nothing until it has been replaced.
    let script = "cp \"$CGT\" own; mkfifo pipe; ./own eval --memory 64M --file pipe > out & \
                  (rm own; echo 'exit 9' > own; cat input) > pipe; wait $!; echo $?; tail -n 1 out";
    assert_eq!(confined(folder.path(), script).1, "0\n299999/2^\n");
}
