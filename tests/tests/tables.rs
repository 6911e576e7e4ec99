//! The tables in `tests/data`: known answers, honest verdicts, refusals and pitfalls.

use std::fs;
use std::path::Path;
use std::sync::mpsc;

use cgt_tests::{print, value};
use verify::cgt::render::Style;
use verify::{Error, Session, Warning};

/// Runs `fault` on each row of each table in the folder, and fails with all that it finds.
fn each_row(folder: &str, fault: impl Fn(&[&str]) -> Result<Option<String>, Error>) {
    let (mut rows, mut faults) = (0, Vec::new());
    for table in
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("data").join(folder)).unwrap()
    {
        let path = table.unwrap().path();
        for (line, row) in fs::read_to_string(&path).unwrap().lines().enumerate() {
            rows += 1;
            let found =
                fault(&row.split('\t').collect::<Vec<_>>()).unwrap_or_else(|e| Some(e.to_string()));
            faults.extend(found.map(|found| format!("{}:{}: {found}", path.display(), line + 1)));
        }
    }
    assert!(
        rows > 0 && faults.is_empty(),
        "{} of {rows} rows fail:\n{}",
        faults.len(),
        faults.join("\n")
    );
}

/// The value of the text's last expression, and the first warning about the text.
fn value_and_warning(text: &str) -> (Result<String, Error>, Option<Warning>) {
    let (mut session, (sender, warnings)) = (Session::default(), mpsc::channel());
    session.on_warning(move |warning| sender.send(warning).unwrap());
    (session.evaluate(text).last().expect("an expression"), warnings.try_recv().ok())
}

#[test]
fn answers_are_right_and_read_back_in_every_style() {
    each_row("answers", |row| {
        let [expression, expected] = *row else { panic!("two columns: {row:?}") };
        let found = match value_and_warning(expression) {
            (_, Some(warning)) => return Ok(Some(warning.to_string())),
            (found, None) => found?,
        };
        if ["<", ">", "=", "||"].contains(&expected) {
            return Ok((found != expected).then_some(found));
        }
        let prints_alike = found == value(expected)? || expression.starts_with("uptimal(");
        for style in [Style::Ascii, Style::Unicode, Style::Latex] {
            let printed = print(expression, style)?;
            if !prints_alike || value(&format!("({printed}) == ({expected})"))? != "true" {
                return Ok(Some(format!("expected {expected}, got {printed}")));
            }
        }
        Ok(None)
    });
}

#[test]
fn verdicts_are_honest() {
    each_row("statements", |row| {
        let report = Session::default().check(row[0]).last().expect("a statement")?;
        let mut right = row[1].split(' ').any(|verdict| verdict == report.verdict.to_string());
        for (name, expected) in row[2..].iter().filter_map(|witness| witness.split_once('=')) {
            let expected = value(expected)?;
            right &=
                report.witness.iter().any(|found| found.name == name && found.value == expected);
        }
        Ok((!right).then(|| report.to_string()))
    });
}

#[test]
fn bad_input_is_refused_with_its_place() {
    each_row("refusals", |row| {
        Ok(match value(row[0]) {
            Ok(value) => Some(format!("accepted as {value}")),
            Err(error) => {
                let text = error.to_string();
                // The quoted line holds the input itself, which would match too easily.
                let said = text.replacen(&format!(" {}\n", row[0]), "", 1);
                let clear = said.contains(row[1])
                    && text.starts_with("line 1, column")
                    && text.contains('^');
                (!clear || error.is_undecided()).then_some(text)
            }
        })
    });
}

#[test]
fn what_is_easily_misread_is_never_silently_something_else() {
    each_row("pitfalls", |row| {
        Ok(match value_and_warning(row[0]) {
            (Ok(value), None) if value != row[1] => Some(format!("silently gave {value}")),
            _ => None,
        })
    });
}
