//! Results as JSON objects.

use serde_json::{Map, Value, json};
use verify::cgt::Player;
use verify::workbench::Card;
use verify::{Audit, Binding, Cause, Certification, Formalisation, Report};

pub fn report(report: &Report) -> Value {
    let mut object = json!({});
    extend(&mut object, "id", report.name.as_deref());
    object["verdict"] = report.verdict.to_string().into();
    object["method"] = report.method.to_string().into();
    object["cases"] = report.cases.into();
    for (field, bindings) in [("witness", &report.witness), ("sides", &report.sides)] {
        if !bindings.is_empty() {
            object[field] = values(bindings);
        }
    }
    object["met"] = report.met.into();
    extend(&mut object, "assumes", Some(&report.assumes[..]).filter(|ids| !ids.is_empty()));
    extend(&mut object, "coverage", Some(&report.coverage[..]).filter(|parts| !parts.is_empty()));
    extend(&mut object, "why", report.why.as_deref());
    extend(&mut object, "reason", report.reason.as_deref());
    extend(&mut object, "unproved", report.unproved.as_deref());
    extend(&mut object, "conjecture", report.conjecture.then_some(true));
    extend(&mut object, "erratum", report.erratum.then_some(true));
    extend(&mut object, "unexpected", report.unexpected.as_deref());
    let warnings = Vec::from_iter(report.warnings.iter().map(ToString::to_string));
    extend(&mut object, "warnings", Some(warnings).filter(|warnings| !warnings.is_empty()));
    if let Some(certification) = &report.certification {
        object["certified"] = (*certification == Certification::Whole).into();
        match certification {
            Certification::Instances(which) => object["certified_instances"] = which[..].into(),
            Certification::EngineAlone(why) => object["uncertified_because"] = why[..].into(),
            _ => {}
        }
    }
    match &report.lean {
        Some(Formalisation::Proved) => object["lean"] = "proved".into(),
        Some(Formalisation::Stated(_)) => object["lean"] = "stated".into(),
        Some(Formalisation::Untranslated(why)) => object["untranslated_because"] = why[..].into(),
        _ => {}
    }
    object
}

/// Each value under its name. A name that is taken gets primes.
fn values(bindings: &[Binding]) -> Value {
    let mut values = Map::new();
    for Binding { name, value, .. } in bindings {
        let mut name = name.clone();
        while values.contains_key(&name) {
            name.push('\'');
        }
        values.insert(name, value[..].into());
    }
    values.into()
}

pub fn audit(audit: &Audit) -> Value {
    let claim = audit.claim;
    let mut object = report(&audit.report);
    extend(&mut object, "statement", claim.standalone());
    if let Some(correction) = &audit.correction {
        object["correction"] = report(correction);
        extend(&mut object["correction"], "statement", claim.standalone_correction());
    }
    extend(&mut object, "cause", claim.cause().map(Cause::word));
    extend(&mut object, "garbled", claim.is_garbled().then_some(true));
    extend(&mut object, "note", Some(claim.note()).filter(|note| !note.is_empty()));
    extend(&mut object, "unexpected", audit.surprise());
    object
}

pub fn card(card: &Card) -> Value {
    let mut object = json!({});
    for (label, text) in card.lines().filter(|(label, _)| !label.ends_with("moves")) {
        object[label.replace(' ', "_")] = text.into();
    }
    extend(&mut object, "outcome", card.outcome().map(|outcome| outcome.to_string()));
    extend(&mut object, "left_winning_moves", card.winning_moves(Player::Left));
    extend(&mut object, "right_winning_moves", card.winning_moves(Player::Right));
    object
}

pub fn error(id: Option<&str>, message: String, is_undecided: bool) -> Value {
    let mut object = json!({});
    extend(&mut object, "id", id);
    object["error"] = message.into();
    extend(&mut object, "undecided", is_undecided.then_some(true));
    object
}

/// Adds the field if it has a value.
pub fn extend(object: &mut Value, field: &str, value: Option<impl Into<Value>>) {
    if let Some(value) = value {
        object[field] = value.into();
    }
}
