//! Runs the commands in the `console` blocks of the README and the manual, and follows their links.
//!
//! A line that starts `$ cgt `, `$ cargo run --release -- `, `$ cat ` or `$ echo ` goes to `sh`, and
//! a final `\` continues it. Other commands are passed over. A page's commands run in order, in a
//! scratch directory that holds a copy of examples/.
//!
//! The lines below a command are what it must print, errors included, and `...` stands for any text.
//! If none are shown, it must succeed. `$ echo $?` gives the last status, and lines that start
//! `cgt> ` or `...> ` are typed at the prompt.
//!
//! A block that is too slow or never prints the same twice, such as a benchmark, opts out with a
//! second word after its opening fence: `console untested`.

#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, thread};

const RUN: [&str; 4] = ["cgt ", "cargo run --release -- ", "cat ", "echo "];

#[derive(Default)]
struct Example {
    line: usize,
    command: String,
    typed: String,
    shown: String,
}

fn examples(page: &str) -> Vec<Example> {
    let (mut examples, mut inside) = (Vec::<Example>::new(), false);
    let mut lines = (1..).zip(page.lines());
    let mut first = 0;
    while let Some((number, line)) = lines.next() {
        if line.starts_with("```") {
            (inside, first) = (line.trim_end() == "```console", examples.len());
        } else if inside && let Some(command) = line.strip_prefix("$ ") {
            let mut command = command.to_owned();
            while command.ends_with('\\') {
                command.extend(["\n", lines.next().expect("a continued line").1]);
            }
            examples.push(Example { line: number, command, ..Example::default() });
        } else if inside && let Some(example) = examples[first..].last_mut() {
            match line.strip_prefix("cgt> ").or(line.strip_prefix("...> ")) {
                Some(typed) => example.typed.extend([typed, "\n"]),
                None => example.shown.extend([line, "\n"]),
            }
        }
    }
    examples.retain(|example| RUN.iter().any(|start| example.command.starts_with(start)));
    examples
}

fn matches(shown: &str, printed: &str) -> bool {
    let tidy = |text: &str| text.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let (shown, printed) = (tidy(shown), tidy(printed));
    let Some((first, rest)) = shown.split_once("...") else { return shown == printed };
    let (middle, last) = rest.rsplit_once("...").unwrap_or(("", rest));
    let between = printed.strip_prefix(first).and_then(|text| text.strip_suffix(last));
    between
        .and_then(|text| middle.split("...").try_fold(text, |t, part| Some(t.split_once(part)?.1)))
        .is_some()
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file())
}

fn pages(root: &Path) -> Vec<PathBuf> {
    let folders = ["", "docs", "docs/guide", "docs/reference"].map(|folder| root.join(folder));
    let mut pages = Vec::from_iter(folders.iter().flat_map(|folder| files(folder)));
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    pages.sort();
    assert!(pages.len() > folders.len());
    pages
}

/// The targets of a page's links to files of the project.
fn links(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let outside_code = String::from_iter(text.split('`').step_by(2));
    let targets = outside_code.split("](").skip(1).filter_map(|rest| rest.split(')').next());
    targets.filter(|target| !target.starts_with("https://")).map(String::from).collect()
}

/// The names by which a link can point to a page's headings.
fn anchors(page: &Path) -> Vec<String> {
    let anchor = |line: &str| {
        let heading = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        heading.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    let text = fs::read_to_string(page).unwrap();
    text.lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

/// What went wrong on one page.
fn failures(root: &Path, page: &Path) -> Vec<String> {
    let name = page.strip_prefix(root).unwrap();
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("pages").join(name);
    let _ = fs::remove_dir_all(&scratch);
    fs::create_dir_all(scratch.join("examples")).unwrap();
    for file in files(&root.join("examples")) {
        fs::copy(&file, scratch.join(file.strip_prefix(root).unwrap())).unwrap();
    }
    let (mut failures, mut status) = (Vec::new(), 0);
    for Example { line, command, typed, shown } in examples(&fs::read_to_string(page).unwrap()) {
        let script = format!(
            "exec 2>&1; cgt() {{ \"$CGT\" \"$@\"; }}; (exit {status}); {}",
            command.replace("cargo run --release -- ", "cgt ")
        );
        let input = scratch.join(".typed");
        fs::write(&input, typed).unwrap();
        let output = Command::new("sh")
            .args(["-c", &script])
            .env("CGT", env!("CARGO_BIN_EXE_cgt"))
            .current_dir(&scratch)
            .stdin(fs::File::open(input).unwrap())
            .output()
            .unwrap();
        status = output.status.code().unwrap_or(255);
        let printed = String::from_utf8_lossy(&output.stdout);
        let is_right = match shown.trim() {
            "" => status == 0,
            shown => status <= 3 && matches(shown, &printed),
        };
        if !is_right {
            failures.push(format!(
                "{}:{line}: $ {command}\n--- shown\n{shown}--- printed, with status {status}\n{printed}",
                name.display()
            ));
        }
    }
    failures
}

#[test]
fn documented_commands_print_what_is_shown() {
    let root = &Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = pages(root);
    let failures: Vec<_> = thread::scope(|scope| {
        let runs: Vec<_> = pages.iter().map(|page| scope.spawn(|| failures(root, page))).collect();
        runs.into_iter().flat_map(|run| run.join().unwrap()).collect()
    });
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn every_link_leads_somewhere_and_every_page_is_in_the_book() {
    let root = &Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let contents = links(&root.join("docs/SUMMARY.md"));
    for page in pages(root) {
        for link in links(&page) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_there = anchor.is_empty() || anchors(&target).contains(&anchor.into());
            assert!(target.exists() && is_there, "{}: {link}", page.display());
        }
        if let Ok(name) = page.strip_prefix(root.join("docs")) {
            let is_listed = name == "SUMMARY.md" || contents.iter().any(|listed| name == listed);
            assert!(is_listed, "{} is not in SUMMARY.md", name.display());
        }
    }
}

#[test]
fn only_dots_match_other_text() {
    assert!(matches("a ... d\n...\nz", "a b c d\ne\nf\nz\n"));
    assert!(!matches("a ... d", "a b c"));
    assert!(!matches("a", "a\nb"));
    assert!(!matches("ab...bc", "abc"));
    assert!(!matches("...b...a...", "a b"));
}

#[test]
fn blocks_can_opt_out() {
    let page =
        "```console\n$ cgt eval \\\n  1\n1\n$ ls\nx\n```\n```console untested\n$ cgt verify\n```";
    let [only] = &examples(page)[..] else { panic!("one example") };
    assert_eq!((&*only.command, &*only.shown), ("cgt eval \\\n  1", "1\n"));
}
