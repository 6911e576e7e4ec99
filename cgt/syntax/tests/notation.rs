//! What each spelling means, and what is refused.

mod common;

use cgt_syntax::*;
use common::shape;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The rows of a table whose two columns are separated by `⟶`.
fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.trim().lines().map(|row| row.split_once('⟶').unwrap()).map(|(a, b)| (a.trim(), b.trim()))
}

fn read(text: &str) -> String {
    shape(
        &parse_expression(text)
            .unwrap_or_else(|error| panic!("{}", error.render(&text[..].into()))),
    )
}

#[test]
fn spellings_have_their_meanings() {
    let table = r#"
        6/8                          ⟶ 3/4
        -18/12                       ⟶ -3/2
        123456789012345678901234567890/10 ⟶ 12345678901234567890123456789
        -3/4v5*3                     ⟶ <-3/4 ^-5 *3>
        1/2^<2>*                     ⟶ <1/2 (Single 2) *1>
        -1^[on]*                     ⟶ <-1 (Sum On) *1>
        -1Miny(2)                    ⟶ <-1 (Miny 2)>
        ^^v<2>                       ⟶ <^2 (-Single 2)>
        vv*2                         ⟶ <^-2 *2>
        1over                        ⟶ <1 Over>
        value + very_good            ⟶ (value Add very_good)
        2 -1^                        ⟶ (2 Subtract <1 ^1>)
        2 + -1^                      ⟶ (2 Add <-1 ^1>)
        -(1^)                        ⟶ (- <1 ^1>)
        2 +-1*                       ⟶ (2 Add (Switch <1 *1>))
        +-{2|1}*                     ⟶ (Switch <{2|1} *1>)
        +-{1/2,{1|*}} + 1            ⟶ ((Switch 1/2 {1|*1}) Add 1)
        {+-1||-4|-6}                 ⟶ {(Switch 1)|{-4|-6}}
        {1|2||3|||4,5||6|7}          ⟶ {{{1|2}|3}|{4 5|{6|7}}}
        < <|0> | <0|> >              ⟶ {{|0}|{0|}}
        <0|^<2>>==g                  ⟶ ({0|(Single 2)} Equal g)
        ^<2>>=^<|*                   ⟶ ((Single 2) GreaterOrEqual ^1 LessOrConfused *1)
        ^<=g |> <0|*> || 0           ⟶ (^1 LessOrEqual g GreaterOrConfused {0|*1} Confused 0)
        .1(-1)4*                     ⟶ <(Digits 1 -1 4) *1>
        -alpha(1)*                   ⟶ (- <alpha(1) *1>)
        2.k + 1                      ⟶ ((2 Times k) Add 1)
        (n - 1).^[m - 3]             ⟶ ((n Subtract 1) Times (Sum (m Subtract 3)))
        1/-a/b                       ⟶ ((1 Divide (- a)) Divide b)
        -*:1/2:*i + 1                ⟶ (((- *1) OrdinalSum (1/2 OrdinalSum *i)) Add 1)
        *(n + 1) & *omega            ⟶ (*(n Add 1) Sides *Omega)
        a{0|a||pass|||b{a|b}}        ⟶ {{{0|@2}|@0}|{@1|@0}}
        N1{N1{N1|}|+-{N1|pass}} + N1 ⟶ ({{@0|}|(Switch {@1|@0})} Add N1)
        not p and q or r => s => t   ⟶ ((((not p) And q) Or r) Implies (s Implies t))
        let a = 1, b = a in b || 0   ⟶ (let a=1 b=a in (b Confused 0))
        {x | if g || 0 then 1 else 2 || 3}  ⟶ {{x|(if (g Confused 0) 1 2)}|3}
        {*i for i in 0..5 if i != 3 || 0|1} ⟶ {(*i for [i in (0..5)] if (i Unequal 3))|{0|1}}
        {i for i in A, j in B, k, l |}      ⟶ {(i for [i in A] [j in B]) k l|}
        [g for g in A for h in B if g || h] ⟶ [(g for [g in A] [h in B] if (g Confused h))]
        forall g, h in A, n in 2..: g:n = h ⟶ (Forall [g h in A] [n in (2..)] ((g OrdinalSum n) Equal h))
        exists k in 1.. upto 9: p           ⟶ (Exists [k in (1..) upto 9] p)
        f(count g in day(3), x) == 1        ⟶ (f((Count [g in day(3)]) x) Equal 1)
        forall n in -1..=count g in A: p    ⟶ (Forall [n in (-1..=(Count [g in A]))] p)
        clobber(“xo|ox”)                    ⟶ clobber('xo|ox')
    "#;
    for (text, meaning) in rows(table) {
        assert_eq!(read(text), meaning, "{text}");
    }
}

#[test]
fn typeset_spellings_read_as_plain_ones() {
    let table = r"
        ⇑∗ − ↓3 + 2·↑ ± ½                          ⟶ ^^* - v3 + 2.^ +-1/2
        {↑², ↑^2, ↑^{3/2}, ↓^<n> ‖| ↑^[3] ‖ ↑^{[3]}} ⟶ {^<2>, ^<2>, ^<3/2>, v<n> ||| ^[3] || ^[3]}
        ↑<⇑ ≤ ω ≠ −⅜⋆                              ⟶ ^ < ^^ <= omega != -3/8*
        $\{0 \mid \ast, \Downarrow, \frac{1}{2}\}$ ⟶ {0 | *, vv, 1/2}
        \left\{1 \mid\!\mid\!| 2 \Vert 3 \middle| 4\right\} ⟶ {1 ||| 2 || 3 | 4}
        -\tfrac{3}{4} \uparrow \ast 2              ⟶ -3/4^*2
        1{\uparrow}3{\ast}2 + {\downarrow}^{[3]}   ⟶ 1^3*2 + v[3]
        \uparrow^{\frac32} + 2 \cdot \uparrow^{2}   ⟶ ^<3/2> + 2.^<2>
        \uparrow < \ast \lhd \pm 1 \parallel \frac{\omega}{2} ⟶ ^ < * <| +-1 || omega/2
        \mathrm{a}\{\,\mid a\} \mathbin{\&} 1\mathbf{over} ⟶ a{|a} & 1over
        \text{let }a = {\uparrow\ast}\text{ in }\operatorname{left\_stop}(a) ⟶ let a = ^* in left_stop(a)
        \omega^{1/2} \ge \alpha(1) \quad           ⟶ pow(omega, 1/2) >= alpha(1)
    ";
    for (typeset, plain) in rows(table) {
        assert_eq!(read(typeset), read(plain), "{typeset}");
    }
}

#[test]
fn refusals_give_the_remedy() {
    let table = r#"
        {0|1}x       ⟶ `x`
        {0|1         ⟶ missing `}`
        {0|1)        ⟶ missing `}`
        <0|1         ⟶ missing `>`
        0|1}         ⟶ opening bracket
        {0, 1}       ⟶ has no `|`
        {1|0|-1}     ⟶ {A || B | C}
        {1||0|2||3}  ⟶ {A ||| B || C}
        {1/3*|0}     ⟶ dyadic
        +-omega      ⟶ transfinite
        {a < b|0}    ⟶ parentheses
        1/0          ⟶ zero
        n / 0        ⟶ zero
        \frac{1}{0}  ⟶ zero
        0.5          ⟶ `1/2`
        n.2          ⟶ `n.(2)`
        2*n          ⟶ `2.n`
        n*2          ⟶ `2.n`
        2*^          ⟶ `2.^`
        2 * 3        ⟶ times
        2^n          ⟶ pow(2, n)
        n^2          ⟶ pow(n, 2)
        ^n           ⟶ `n.^`
        1_000        ⟶ separators
        2n           ⟶ `2.n`
        2.^*         ⟶ `(2.^)*` or `2.(^*)`
        n/2/3        ⟶ `(n/2)/3` or `n/(2/3)`
        - 1^         ⟶ `-(1^)`
        ^^2          ⟶ ambiguous
        ↑↑2          ⟶ ambiguous
        1½           ⟶ ambiguous
        *1/2         ⟶ whole number
        ^<1/2>       ⟶ `^[1/2]`
        v<0>         ⟶ `v[0]`
        ^[-1]        ⟶ out of range
        ^[1/3]       ⟶ power of two
        ^<off>       ⟶ `on`
        ^<g          ⟶ leave a space
        pass         ⟶ not inside a game
        {+-{pass}|}  ⟶ both sides
        v{0|v}       ⟶ another label
        a{a for a in A|}  ⟶ label
        let on = 1 in on  ⟶ another name
        forall g, g in A: p ⟶ twice
        forall g in A       ⟶ `:`
        p => q <=> r ⟶ parentheses
        p && q       ⟶ `and`
        f("xo        ⟶ closing `"`
        #()          ⟶ literal
    "#;
    for (text, remedy) in rows(table) {
        let error = parse_expression(text).expect_err(text);
        let said = format!("{error} {}", error.help().unwrap());
        assert!(said.contains(remedy), "{text}: {said}");
    }
}

#[test]
fn errors_point_at_their_place() {
    let text = "\u{feff}1\r\n{↑ | 1/3}\r\n2";
    let error = parse_statements(text).nth(1).unwrap().unwrap_err();
    let shown = "line 2, column 6: `1/3` is not dyadic, so it cannot be an option\n    \
                 {↑ | 1/3}\n         ^^^\nhelp: ";
    assert!(
        error.render(&text[..].into()).starts_with(shown),
        "{}",
        error.render(&text[..].into())
    );

    let long = format!("{}?{}", "1 + ".repeat(1000), " + 1".repeat(1000));
    let shown = parse_expression(&long).unwrap_err().render(&long[..].into());
    assert!(shown.starts_with("line 1, column 4001") && shown.len() < 400, "{shown}");
}

#[test]
fn positions_count_characters_in_any_length_of_text() {
    let text = format!("\u{feff}↑?; ?\n\n{}?\n{}1; ?", "↑;".repeat(900), "1\n".repeat(2000));
    let source = text[..].into();
    let positions = parse_statements(&text).filter_map(|s| Some(s.err()?.position(&source)));
    assert_eq!(Vec::from_iter(positions), [(1, 2), (1, 5), (3, 1801), (2004, 4)]);
}

fn statements(text: &str) -> String {
    let show = |statement: Result<Statement, Error>| match statement.map(|s| s.kind) {
        Ok(StatementKind::Expression(tree)) => shape(&tree),
        Ok(StatementKind::Define(definitions)) => {
            let Definition { name, parameters, body, .. } = &definitions[0];
            format!("{}/{} = {}", name.text, parameters.len(), shape(body))
        }
        Ok(StatementKind::Use(paper)) => format!("use {}", paper.text),
        Ok(StatementKind::UseFile(file)) => format!("use '{}'", file.text),
        Ok(StatementKind::Prefix(prefix)) => format!("prefix {}", prefix.text),
        Ok(StatementKind::Claim(claim)) => {
            let statements = Vec::from_iter(claim.kind.statements().into_iter().map(shape));
            format!("{}: {}", claim.name.text, statements.join(" then "))
        }
        Err(error) => format!("error on {}", error.position(&text[..].into()).0),
    };
    parse_statements(text).map(show).collect::<Vec<_>>().join("; ")
}

#[test]
fn statements_end_where_they_should() {
    for (text, expected) in [
        ("// nothing\n\n;", ""),
        ("1\n-1; 2 +\n3 // sum\n*\n^", "1; -1; (2 Add 3); *1; ^1"),
        ("^<2>\n<0|\n1>\n1 >\n0", "(Single 2); {0|1}; (1 Greater 0)"),
        ("let f(0, n) =\n  {n,\n  0 |\n}\nlet a = 1 in a", "f/2 = {n 0|}; (let a=1 in a)"),
        ("claim \"lemma-3.1\":\n p\nconjecture c: q", "lemma-3.1: p; c: q"),
        ("count n in 1..\n2", "(Count [n in (1..)]); 2"),
        ("{0|1\n2\n{0|1}}\n3", "error on 1; 2; error on 3; 3"),
        ("{0|\n{1|\n2}\n-3", "error on 1; {1|2}; -3"),
        ("<0|\n1\nf(1; 2", "error on 1; 1; error on 3; 2"),
        ("{0 |\n 1/0,\n 2}\n3", "error on 2; 3"),
        ("0|\n1 <|\n2\n|1", "{0|}; (1 LessOrConfused 2); {|1}"),
        ("1 +\nclaim c: p", "error on 1; c: p"),
    ] {
        assert_eq!(statements(text), expected, "{text}");
    }
}

#[test]
fn a_statement_keeps_its_doc_comment() {
    let text = "/// One\r\n/// two\r\nclaim a: p /// not this\n1\n/// Three\n  2";
    let docs: Vec<_> = parse_statements(text).map(|s| s.unwrap().doc).collect();
    assert_eq!(docs, ["One\ntwo", "", "Three"]);
}

#[test]
fn splices_are_numbered_in_order() {
    assert_eq!(shape(&parse_template("{#()*, #(..) | -#()}").unwrap()), "{<#0 *1> #..1|(- #2)}");
}

#[test]
fn depth_and_length_do_not_reach_the_stack() {
    let n = 10_000;
    let nests = [("{0|", "}"), ("(", ")"), ("-", ""), ("+-{0,", "}"), ("a{a|", "}"), ("*:", "")];
    for (open, close) in nests.into_iter().chain([("p => ", ""), ("1 + ", ""), ("tiny(", ")")]) {
        parse_expression(&format!("{}0{}", open.repeat(n), close.repeat(n))).unwrap();
    }
    let bars: String = (1..1000).map(|length| format!("0{}", "|".repeat(length))).collect();
    parse_expression(&format!("{{{bars}0}}")).unwrap();
    assert_eq!(parse_statements(&"{0|\n".repeat(n)).count(), n);
}

#[test]
fn limits_are_refused_by_name() {
    for text in ["{".repeat(1_000_000), "9".repeat(MAX_DIGITS + 1)] {
        let error = parse_statements(&text).next().unwrap().unwrap_err();
        assert!(error.message().contains("limit"), "{error}");
    }
}

fn near_notation() -> impl Strategy<Value = String> {
    let pieces = r#"{ } { } ( ) [ ] < > | || , 0 1 2 / * ^ v ↑ ⇓ ² ½ . .. = >= : ; + - +- & a f( pass on
        tiny let in for if then else count forall upto not => claim omega " // \ \frac \mid \text{ \{ #() _ ₂ ⧾ ∅ ｜ \cgtiny"#;
    let pieces: Vec<&str> = pieces.split_whitespace().chain([" ", " ", " ", "\n"]).collect();
    prop::collection::vec(prop::sample::select(pieces), 0..12).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 20_000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_text_gives_a_sound_tree_or_a_remedy(text in prop_oneof![9 => near_notation(), 1 => ".*"]) {
        for error in parse_statements(&text).filter_map(Result::err) {
            prop_assert!(text.get(error.span().range()).is_some());
            prop_assert!(error.render(&text[..].into()).contains("\nhelp: "));
        }
        if let Ok(tree) = parse_template(&text) {
            let mut parents = vec![0; tree.ids().count()];
            parents[tree.root().index()] = 1;
            for id in tree.ids() {
                prop_assert!(text.get(tree.span(id).range()).is_some());
                tree[id].for_each_part(|part| parents[part.index()] += if part < id { 1 } else { 2 });
            }
            prop_assert!(parents.iter().all(|&count| count == 1));
        }
    }
}
