//! Certificates: what is certified, that it replays, and that nothing false does.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use cgt_kernel::{Checker, HEADER, SHORTHANDS, Theorem, replay};
use serde_json::Value;
use verify::Certification::{EngineAlone, Instances, Whole};
use verify::{Certificate, Certification, Session, Settings, Verdict, catalogue};

/// How much of each statement is certified, and the certificate.
fn certify(text: &str) -> (Vec<Certification>, String) {
    let (mut session, certificate) = (Session::default(), Certificate::default());
    session.settings.certificate = Some(certificate.clone());
    let reports = session.check(text).map(|report| report.unwrap().certification.unwrap());
    (reports.collect(), certificate.text())
}

/// What the engine makes of a statement as the kernel prints it.
fn is_true(theorem: &Theorem) -> Result<bool, verify::Error> {
    let text = format!("{}\n{}", theorem.definitions.join("\n"), theorem.statement);
    let report = Session::default().check(&text).next().expect("a statement")?;
    Ok(matches!(report.verdict, Verdict::Proved | Verdict::Vacuous))
}

/// Draws numbers below a bound, the same on every run.
fn seeded(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    }
}

/// Between them, these use every rule and every kind of form.
const VARIED: &str = "
    let alpha(1) = ^[1/2]; let alpha(n) = {0 | alpha(n - 1)}
    forall n in 2..=3: alpha(n) - alpha(n - 1) == ^*
    forall n in 1..: alpha(n + 1) > alpha(n)
    bynum(3, 4) == v and outcome(bynum(2, 3)) == N
    {*|*}:1 == ^ and (*2:-1/2) != 0
    canonical(^ + *) === {0, * | 0}
    over + * == over and not (under >= v) and on > 2
    (count n in 0..4: *n || 0) == 3
    exists n in 1..: n.^ > *2
    +-{i for i in 1..=3 if is_odd(i)} <| 1/2";

#[test]
fn the_kernel_prints_statements_that_the_engine_finds_true() {
    let (certified, text) = certify(VARIED);
    assert_eq!(certified, vec![Whole; 9]);
    let theorems = replay(&text).unwrap();
    assert!(theorems.iter().all(|theorem| is_true(theorem).unwrap()));
    assert_eq!(theorems[1].statement, "let n = 1 in n >= 1 and not (alpha(n + 1) > alpha(n))");
    let definitions = &theorems[1].definitions;
    assert!(definitions.contains(&"// * = {0 | 0}".into()));
    assert!(definitions.ends_with(
        &["let alpha(1) = ^[1/2]", "let alpha(n) = {0 | alpha(n - 1)}"].map(String::from)
    ));
    assert_eq!(certify(VARIED).1, text);
}

#[test]
fn facts_and_witnesses_are_certified_whole() {
    for statement in [
        "^[on] > ^[5] and 0 < ^<on> < ^<7> and over + over == over",
        "forall s in stoppers: s + * != s",
        "forall g in games: g + g == 0 => g == 0",
        "forall g in dicotics: g < ^3",
        "forall g in day(2): g < 2",
        "not forall n in 1..: n < 7",
        "forall g in games: birthday(g) < 2",
        "forall n in 1..=100: mod(n, 2) == 1 <=> floor(n/2) != ceil(n/2)",
        "compare(^, *) == compare(*, 0) and tiny(2) < ^<5> and .1(-2)* || 0",
        "let g = 1; exists g, h in left_options({g, 1* | 0}): g || h",
        "let α(n) = *n; let bynum(n, m) = n; α(2) + α(3) == * and bynum(2, 2) == 2",
        "let f(0) = 0; let f(n) = {f(n - 1) |}; f(20000) > 0",
    ] {
        let (certified, text) = certify(statement);
        assert_eq!(certified, [Whole], "{statement}");
        assert!(is_true(&replay(&text).unwrap()[0]).unwrap(), "{statement}");
    }
    assert_eq!(certify("{^ || 0 | pass} > 0; a{0 || {a | 0} | -1} != 5").0, [Whole, Whole]);
}

#[test]
fn an_ordinal_sum_keeps_the_form_of_its_base() {
    for (statement, checked) in [
        ("{*|*}:1 == ^", "{* | *}:1 == ^"),
        ("^*:1 == ^[2]*", "canonical(^ + *):1 == ^[2] + *"),
        ("form(* + *):1 == ^", "(canonical(*) + canonical(*)):1 == ^"),
        ("canonical(* + *):1 == 1", "canonical(* + *):1 == 1"),
        ("let g = * + *; {g|g}:1 == ^*", "{canonical(g) | canonical(g)}:1 == ^ + *"),
        (
            "forall g in forms: (g:1) == (canonical(g):1)",
            "let g = { | 1} in not ({ | 1}:1 == canonical(g):1)",
        ),
    ] {
        let theorems = replay(&certify(statement).1).unwrap();
        assert_eq!(theorems[0].statement, checked);
        assert!(is_true(&theorems[0]).unwrap(), "{statement}");
    }
    let lost = certify("let g = form(* + *); let f(h) = form(h):1; f(g) == ^").0;
    assert!(matches!(lost[..], [EngineAlone(_)]));
}

#[test]
fn what_is_not_wholly_checked_is_not_called_certified() {
    let instances =
        |statement, which: &str| assert_eq!(certify(statement).0, [Instances(which.into())]);
    instances("forall n in 1..: n.^ > 0", "n in 1..=32");
    instances("forall n in 3.. upto 5: n.^ > *", "n in 3..=5");
    instances("forall n in 1.., m in n..: *n <| *m + 1", "n in 1..=12, m in n..=n + 11");
    for statement in [
        "atomic_weight(^) == 1",
        "^ > 0 and atomic_weight(^) == 1",
        "forall g in day(2): g <= 2",
        "forall g in uptimals: g < ^",
        "on - on == 0",
        "1 > 2 => 1 > 2",
        "pow(2, 70) > 0",
        "1000000000* > 0",
        "(forall x in integers: x + x != 0 or x == 0) and forall x in games: x != *",
    ] {
        let (certified, text) = certify(&format!("{statement}; * || 0"));
        assert!(matches!(certified[..], [EngineAlone(_), Whole]), "{statement}: {certified:?}");
        assert_eq!(replay(&text).unwrap().len(), 1);
    }
}

#[test]
fn a_rust_function_is_not_taken_for_the_built_in_one_of_its_name() {
    let mut session = Session::default();
    session.settings.certificate = Some(Certificate::default());
    session.register(verify::Function::new("abs(x)", "Itself.", |x: i64| x));
    let report = session.check("abs(1) == 1").next().unwrap().unwrap();
    assert!(matches!(report.certification, Some(EngineAlone(_))));
}

#[test]
fn haffs_order_facts_replay() {
    let (mut settings, certificate) = (Settings::default(), Certificate::default());
    settings.certificate = Some(certificate.clone());
    // The squares past 14x14 take several times as long as all the rest.
    let claims = catalogue()
        .iter()
        .flat_map(|paper| paper.claims())
        .filter(|claim| claim.id().starts_with("haff/"));
    let is_beyond = |text: String| {
        ["atomic_weight", "uptimal", "infinitesimal", "18"].iter().any(|word| text.contains(word))
    };
    let mut labels = Vec::new();
    for claim in claims.filter(|claim| !claim.standalone().is_none_or(is_beyond)) {
        let audit = claim.run(&settings).unwrap();
        for report in [&audit.report].into_iter().chain(&audit.correction) {
            let is_finite =
                report.verdict == Verdict::Refuted || !report.statement.contains("forall");
            let how = report.certification.as_ref().unwrap();
            assert!(
                *how == Whole || !is_finite && matches!(how, Instances(_)),
                "{}: {how}",
                claim.id()
            );
        }
        labels.push(claim.id().to_owned());
        labels.extend(audit.correction.map(|_| format!("{}/corrected", claim.id())));
    }
    assert!(labels.len() > 250);
    let squares = "claim squares: forall n in 2..=14: bynum(n, n) == * <=> n != 10 and n != 14";
    let report = Session::new(settings).check(squares).next().unwrap().unwrap();
    assert_eq!(report.certification, Some(Whole));
    labels.push("squares".into());

    let theorems = replay(&certificate.text()).unwrap();
    assert_eq!(Vec::from_iter(theorems.iter().map(|theorem| theorem.label.clone())), labels);
}

#[test]
fn a_mutant_is_rejected_or_proves_only_truths() {
    let text = certify(VARIED).1;
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    let of_claims: Vec<_> =
        (0..lines.len()).filter(|&i| matches!(lines[i][0], "let" | "claim")).collect();
    let mut seen = Vec::from_iter(replay(&text).unwrap());
    let mut below = seeded(7);
    let (mut rejected, originals) = (0, seen.len());
    for round in 0..1200 {
        let mut line = || match round % 2 {
            0 => below(lines.len()),
            _ => of_claims[below(of_claims.len())],
        };
        let (here, there) = (line(), line());
        let [word, other] = [here, there].map(|line| below(lines[line].len()));
        let (mut mutant, negative) = (lines.clone(), format!("-{}", lines[here][word]));
        match below(8) {
            0 => drop(mutant.remove(here)),
            1 => mutant.swap(here, there),
            2 => drop(mutant[here].remove(word)),
            3 => mutant[here][word] = &negative,
            4 => mutant[here].swap(word, word.saturating_sub(1)),
            _ => mutant[here][word] = lines[there][other],
        }
        match replay(&Vec::from_iter(mutant.iter().map(|words| words.join(" "))).join("\n")) {
            Err(rejection) => {
                assert!(rejection.line >= here.min(there), "{rejection}");
                rejected += 1;
            }
            Ok(theorems) => {
                for theorem in theorems {
                    if !seen.contains(&theorem) {
                        // Only the engine looks up the names in a part that is never reached.
                        let is_unreached =
                            |error: verify::Error| error.message().contains("unknown name");
                        assert!(is_true(&theorem).unwrap_or_else(is_unreached), "{theorem:?}");
                        seen.push(theorem);
                    }
                }
            }
        }
    }
    assert!(rejected > 800 && seen.len() > originals + 10, "{rejected}, {}", seen.len());
}

/// Offers the kernel every step on a few forms, right or wrong, and then every claim about them.
#[test]
fn no_steps_lead_to_a_false_comparison() {
    let pool = [
        ("number 0", "0"),
        ("number 1", "1"),
        ("braces 0 | 0", "*"),
        ("braces 0 | 2", "^"),
        ("number 1/2", "1/2"),
        ("braces 2 | 2", "* [1] * [1] {|}"),
        ("sum 2 2", "* * +"),
        ("sum 2 3", "* ^ +"),
        ("ordinal 2 1", "* 1 :"),
        ("ordinal 5 1", "* [1] * [1] {|} 1 :"),
        ("node 0 @0 |", "on"),
        ("node 0 0 | @0", "over"),
        ("sum 11 2", "over * +"),
        ("sum 10 -10", "on on -"),
        ("sum 11 -11", "over over -"),
    ];
    let mut checker = Checker::default();
    checker.read(HEADER).unwrap();
    let mut forms = Vec::new();
    for (name, (shape, words)) in pool.into_iter().enumerate() {
        checker.read(&format!("{name} = {shape}")).unwrap();
        forms.extend([
            (name.to_string(), words.to_owned()),
            (format!("-{name}"), format!("{words} neg")),
        ]);
    }
    let pairs = || forms.iter().flat_map(|g| forms.iter().map(move |h| (g, h)));
    let mut below = seeded(9);
    let mut accepted = HashSet::new();
    for ((g, _), (h, _)) in (0..6).flat_map(|_| pairs()) {
        let [j, k] = [(); 2].map(|()| &forms[below(forms.len())].0);
        let rules = ["le", "nle", "replacement", "canonical", "stoppers", "survives", "loses"];
        let others = [("transitivity", j.clone()), ("monotonicity", format!("{j} {k}"))];
        for (rule, more) in rules.map(|rule| (rule, String::new())).into_iter().chain(others) {
            accepted.extend(checker.read(&format!("{rule} {g} {h} {more}")).ok().map(|()| rule));
        }
    }
    assert_eq!(accepted.len(), 9);
    for ((_, g), (_, h)) in pairs() {
        for statement in [
            format!("{g} {h} <="),
            format!("{g} {h} |>"),
            format!("{g} canonical {h} canonical ==="),
        ] {
            SHORTHANDS
                .iter()
                .for_each(|shorthand| checker.read(&format!("let {shorthand}")).unwrap());
            let _ = checker.read(&format!("claim - {statement}"));
        }
    }
    assert!(checker.theorems().len() > 500);
    for theorem in checker.theorems() {
        assert!(is_true(theorem).unwrap(), "{}", theorem.statement);
    }
}

#[test]
fn a_forgery_is_rejected_at_its_step() {
    const ONE: &str = "0 = number 0; 1 = number 1; canonical 0 0; canonical 1 1";
    for (lines, line, reason) in [
        ("0 = braces 0 |", 2, "not an earlier form"),
        ("0 = number 0; 1 = braces 0 | 0; nle 1 0; le 0 0", 4, "no earlier step"),
        ("0 = number 0; 1 = number 1; transitivity 1 1 0", 4, "premises"),
        ("0 = node 0 @0 |; 1 = number 0; le 0 1", 4, "not short"),
        ("0 = node 0 @0 | @0; stoppers 0", 3, "alternating play"),
        ("0 = node 0 @0 |; 1 = number 0; survives 0 1", 4, "no safe reply"),
        (
            "0 = node 0 @0 | @0; survives 0 0; claim - @0 [1] @0 [1] graph(1) g g <= let:g",
            4,
            "stopper",
        ),
        ("0 = node 0 @7 |; stoppers 0 -0", 3, "alternating play"),
        ("let * = 0; claim - * 0 ==", 2, "cannot be defined"),
        ("let x floor(1) = 0", 2, "no word"),
        ("let f = 0; let f = 1", 3, "twice"),
        ("let p = p; claim - p", 3, "circular"),
        ("claim - 1/2 1/2 + 1 : 2 ==", 2, "only a value"),
        ("claim - 1 [1] [0] {|} left_options true forall:g", 2, "only canonical"),
        ("claim - 0 1 .. [0] {|} 0 ==", 2, "must be listed"),
        ("claim - @0 neg [1] [0] graph(1)", 2, "outside a list"),
        ("claim - @0 [1] [0] {|}", 2, "outside its graph"),
        ("claim - 0 true let:on", 2, "not allowed"),
        ("let n n f(2) = n", 2, "new name"),
        ("claim 1==2: true", 2, "label"),
        ("1 = number 0", 2, "in order"),
        ("0 = node 0 | @0 @1 | @0 |; stoppers 0", 3, "negative"),
        (&format!("{ONE}; 2 = braces 0 1 |; canonical 2 2"), 7, "dominated"),
        (&format!("{ONE}; 2 = braces 1 |; 3 = braces 2 |; canonical 3 3"), 8, "not be canonical"),
        (&format!("{ONE}; canonical -1 -1; 2 = braces -1 |; canonical 2 2"), 8, "reversible"),
        ("claim - 1 2 ==", 2, "false"),
        ("claim - 0 [1] 0 [1] {|} 0 ||", 2, "no earlier step"),
        ("claim - 1/3 0 >", 2, "not dyadic"),
        ("claim - 0 99999999999 .. true forall:n", 2, "too long"),
        ("claim - true; end 2", 3, "number of claims"),
        ("claim - true; end 1; claim - true", 4, "after"),
    ] {
        let rejection = replay(&format!("{HEADER}\n{}", lines.replace("; ", "\n"))).unwrap_err();
        assert!(
            rejection.line == line && rejection.reason.contains(reason),
            "{lines}: {rejection}"
        );
    }
    assert_eq!(replay("cgt-certificate 2\nend 0").unwrap_err().line, 1);
}

#[test]
fn every_truncation_is_rejected() {
    let text = certify("^ > 0; * || 0").1;
    let text = text.trim_end();
    assert!(replay(text).is_ok());
    assert!((0..text.len()).all(|end| replay(&text[..end]).is_err()));
}

#[test]
fn depth_never_reaches_the_kernels_stack() {
    let mut text = format!("{HEADER}\n0 = number 0\n1 = braces 0 |\n");
    text.extend((2..50_000).map(|name| format!("{name} = ordinal {} 0\n", name - 1)));
    text += &format!("le 0 0\nnle 49999 0\nclaim - true{}\nend 1", " not".repeat(10_000));
    let small = std::thread::Builder::new().stack_size(128 << 10);
    assert!(small.spawn(move || replay(&text).is_ok()).unwrap().join().unwrap());
}

/// The exit status, and all that was printed.
fn cgt(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let ended = Command::new(env!("CARGO_BIN_EXE_cgt"))
        .current_dir(folder)
        .args(arguments)
        .output()
        .unwrap();
    (
        ended.status.code().expect("no signal"),
        String::from_utf8([ended.stdout, ended.stderr].concat()).unwrap(),
    )
}

#[test]
fn the_commands_write_and_replay_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let (cgt, file) = (|arguments: &[&str]| cgt(folder.path(), arguments), folder.path().join("a"));
    let statements = "^ < 0; forall n in 1..: *n || 0; atomic_weight(^) == 1";
    let (status, printed) = cgt(&["check", "--json", "--certify", "a", statements]);
    let objects: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    assert_eq!(status, 1);
    assert_eq!(
        Vec::from_iter(objects.iter().map(|object| &object["certified"])),
        [true, false, false]
    );
    assert_eq!(objects[1]["verdict"], "proved");
    assert_eq!(objects[1]["certified_instances"], "n in 1..=32");
    assert!(!cgt(&["check", "--json", statements]).1.contains("certified"));

    let (status, printed) = cgt(&["replay", "a"]);
    assert!(
        status == 0 && printed.ends_with("certified: forall n in 1..=32: *n || 0\n"),
        "{printed}"
    );
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, format!("\u{feff}{}", text.replace('\n', " \r\n\r\n"))).unwrap();
    assert_eq!(cgt(&["replay", "a"]), (0, printed));

    // A rejected certificate proves nothing, not even the claims before the fault.
    fs::write(&file, text.replace("end 2", "")).unwrap();
    let (status, printed) = cgt(&["replay", "a"]);
    assert!(status == 2 && printed.starts_with("error: `a` is rejected at line"), "{printed}");

    let (status, printed) = cgt(&["verify", "--certify", "a", "haff/table-4.71/5x7"]);
    assert!(status == 0 && printed.contains("3 certified"), "{printed}");
    assert!(cgt(&["replay", "a"]).1.contains("certified haff/table-4.71/5x7/corrected: "));

    assert_eq!(cgt(&["verify", "--certify", "a", "no-such-paper"]).0, 2);
    assert_eq!(cgt(&["check", "--certify", "a", "0 > 0 => 0 > 0"]).0, 3);
    assert_eq!(cgt(&["check", "--certify", "./a", "--html", "a", "^ > 0"]).0, 2);
    assert_eq!(cgt(&["replay", "a"]).0, 0);
    assert_eq!(cgt(&["replay", "a", "--timeout", "0"]).0, 3);
    assert_eq!(cgt(&["check", "--certify", "a", "--file", "a"]).0, 2);
    let (status, printed) = cgt(&["check", "--certify", "missing/a", "^ > 0"]);
    assert!(status == 2 && !printed.contains("proved"), "{printed}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_witness_belongs_to_one_variable_and_not_to_its_name() {
    let (certified, text) = certify(
        "exists n in 0..: n > 2 and exists n in 0..: n > 4
         not forall n in 0..: n < 2 or forall n in 0..: n < 5
         (exists g in games: g > 0) and exists g in games: g < 0",
    );
    assert_eq!(certified, [Whole, Whole, Whole]);
    assert_eq!(replay(&text).unwrap().len(), 3);
}
