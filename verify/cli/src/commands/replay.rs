//! `cgt replay`.

use std::collections::HashMap;
use std::io;
use std::path::Path;

use cgt_kernel::Theorem;
use serde_json::json;
use verify::cgt::{Budget, budget};

use crate::io::{Output, Status, input, json};

pub fn run(path: &Path, budget: &Budget, output: &mut Output) -> io::Result<()> {
    let text = match input::read(path) {
        Ok(text) if text.contains('\n') => text,
        Ok(text) => text.replace('\r', "\n"),
        Err(message) => return output.error(Status::BadInput, message),
    };
    let file = path.display();
    let theorems = match budget.run(|| cgt_kernel::replay_polling(&text, budget::checkpoint)) {
        Ok(Ok(theorems)) => theorems,
        Ok(Err(rejection)) => {
            let help = "write it again with `--certify`";
            let message = format!("`{file}` is rejected at {rejection}\nhelp: {help}");
            return output.error(Status::BadInput, message);
        }
        Err(why) => {
            let help = "allow more with `--timeout` or `--memory`";
            let message = format!("`{file}` was not checked: {why}\nhelp: {help}");
            return output.error(Status::Unsettled, message);
        }
    };
    let mut shown = HashMap::new();
    for Theorem { label, definitions, statement, .. } in &theorems {
        if !output.json {
            // A definition stands until another of its name is printed.
            for clauses in by_name(definitions) {
                if shown.insert(name(clauses[0]), clauses.clone()).as_ref() != Some(&clauses) {
                    clauses.iter().try_for_each(|clause| output.line(clause))?;
                }
            }
        }
        let name = if label == "-" { String::new() } else { format!(" {label}") };
        output.result(format_args!("certified{name}: {statement}"), || {
            let mut object = json!({ "definitions": definitions, "statement": statement });
            json::extend(&mut object, "id", (label != "-").then_some(&label[..]));
            object
        })?;
    }
    if theorems.is_empty() {
        return output.error(Status::Unsettled, "the certificate is sound, but proves nothing");
    }
    Ok(())
}

/// The clauses, with those of each name together and in order.
fn by_name(clauses: &[String]) -> Vec<Vec<&str>> {
    let (mut groups, mut places) = (Vec::<Vec<&str>>::new(), HashMap::new());
    for clause in clauses {
        let place = *places.entry(name(clause)).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(clause);
    }
    groups
}

/// A clause up to its parameters or its `=`.
fn name(clause: &str) -> &str {
    clause.split(['(', '=']).next().unwrap_or(clause)
}
