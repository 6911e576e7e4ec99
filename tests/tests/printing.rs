//! What values print as, and that whatever is printed reads back.

use cgt::render::{Bracket, Document, Exponent, Piece, Style};
use cgt::rulesets::Bynum;
use cgt::transfinite::{Ordinal, Surreal, TransfiniteNimber};
use cgt::{Dyadic, Form, Game, Player, Uptimal, families, generate};
use proptest::prelude::*;

const STYLES: [Style; 3] = [Style::Ascii, Style::Unicode, Style::Latex];

#[track_caller]
fn game(text: &str) -> Game {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

#[track_caller]
fn assert_reads_back(value: Game) {
    for style in STYLES {
        assert_eq!(game(&value.display(style).to_string()), value, "{style:?}");
    }
}

#[track_caller]
fn assert_form_reads_back(form: Form) {
    for style in STYLES {
        let text = form.display(style).to_string();
        assert_eq!(text.parse::<Form>().unwrap(), form, "{text}");
    }
}

#[test]
fn values_go_by_the_names_people_know() {
    for row in [
        ["0", "0", "0"],
        ["-5/8", "−5/8", r"-\frac{5}{8}"],
        ["^^*", "⇑∗", r"{\Uparrow}{\ast}"],
        ["1/2^3*2", "1/2↑3∗2", r"\frac{1}{2}{\uparrow}3{\ast}2"],
        ["-1v*", "−1↓∗", r"-1{\downarrow}{\ast}"],
        ["+-1", "±1", r"\pm 1"],
        ["+-(1*)", "±(1∗)", r"\pm (1{\ast})"],
        ["+-{0, ^*}", "±{0, ↑∗}", r"\pm \{0, {\uparrow}{\ast}\}"],
        ["+-{2 | 1}", "±{2 | 1}", r"\pm \{2 \mid 1\}"],
        ["^[3]", "↑^[3]", r"{\uparrow}^{[3]}"],
        ["v[5/4]*", "↓^[5/4]∗", r"{\downarrow}^{[5/4]}{\ast}"],
        ["1v<12>*", "1↓¹²∗", r"1{\downarrow}^{12}{\ast}"],
        ["^<3/2>", "↑^<3/2>", r"{\uparrow}^{3/2}"],
        ["Tiny(2)", "Tiny(2)", r"\mathrm{Tiny}(2)"],
        ["1Miny({2 | 1})", "1Miny({2 | 1})", r"1\mathrm{Miny}(\{2 \mid 1\})"],
        ["^^* - ^<3/2>", "⇑∗ − ↑^<3/2>", r"{\Uparrow}{\ast} - {\uparrow}^{3/2}"],
        ["2.v<2> + *", "2·↓² + ∗", r"2 \cdot {\downarrow}^{2} + {\ast}"],
        ["{3 || 2 | 1, 1*}", "{3 ‖ 2 | 1, 1∗}", r"\{3 \parallel 2 \mid 1, 1{\ast}\}"],
    ] {
        let value = game(row[0]);
        assert_eq!(STYLES.map(|style| value.display(style).to_string()), row);
        assert_reads_back(value);
    }
}

#[test]
fn runs_of_bars_stop_at_three() {
    let value = game("{9 ||||| 7 |||| 5 ||| 3 || 1 | -1/2}");
    assert_eq!(value.to_string(), "{9 || 7 | {5 ||| 3 || 1 | -1/2}}");
}

#[test]
fn every_power_of_up_has_its_name() {
    for sixteenths in 17..64 {
        let (x, below) = (Dyadic::new(sixteenths, 4), Dyadic::new(sixteenths - 16, 4));
        let mut names = vec![format!("^<{x}>"), format!("-3/2v<{x}>*"), format!("v[{x}]")];
        names.extend((below != Dyadic::ONE).then(|| format!("2^[{below}]*")));
        for name in names {
            assert_eq!(game(&name).to_string(), name);
            assert_reads_back(game(&name));
        }
    }
}

#[test]
fn uptimals_print_as_sums() {
    for text in ["0", "*", "^ - ^<3/2>", "^<3/2>*", "v<2>* + 2.^<5>", "^4* - 2.^<3/2> - ^[7]"] {
        assert_eq!(Uptimal::try_from(game(text)).unwrap().to_string(), text);
    }
    assert_eq!(Uptimal::up_sum(u32::MAX).to_string(), "^[4294967295]");
}

#[test]
fn forms_keep_their_shape() {
    for text in ["0", "{-1 | 1}", "{* | *}", "{0, 1 |}", "{| {1 | -1}, ^*}", "{0 || 0 | -2}"] {
        assert_eq!(text.parse::<Form>().unwrap().to_string(), text);
    }
    assert_eq!(Form::from(game("-3/4^3*2")).to_string(), "-3/4^3*2");
}

#[test]
fn every_early_value_and_form_reads_back() {
    families::day(3).unwrap().iter().copied().for_each(assert_reads_back);
    families::form_day(2).unwrap().iter().copied().for_each(assert_form_reads_back);
}

#[test]
fn compact_values_print_at_once() {
    for text in ["^100000000000", "*5000000000", "{100000000000000000000* | v100000000000}"] {
        assert_eq!(game(text).to_string(), text);
    }
}

#[test]
fn a_long_value_has_its_shared_parts_named() {
    let shared = (2..20).fold(Game::STAR, |g, n| Game::new([g + Game::from(n)], [g]));
    for value in [Bynum::cautious(14, 14).value(), shared] {
        let options = |g: &Game| Player::BOTH.map(|p| g.options(p).len()).iter().sum::<usize>();
        let moves: usize = value.followers().iter().map(options).sum();
        assert!(value.to_string().len() < 30 * moves);
        assert_reads_back(value);
    }
    assert!(shared.to_string().starts_with("let a = {"));

    let doubled = (0..200).fold(Form::ZERO, |form, _| Form::new([form], [form]));
    assert!(doubled.to_string().len() < 4000);
    assert_form_reads_back(doubled);
}

#[test]
fn a_deep_value_prints_and_reads_back() {
    let deep = (0..100_000).fold(Form::ZERO, |form, _| Form::new([form], [Form::ZERO]));
    assert_eq!(deep.to_string().parse::<Form>().unwrap(), deep);

    let deep = (0..100_000).fold(game("Tiny(2)"), |g, _| Game::new([Game::ZERO], [g]));
    assert_eq!(game(&deep.to_string()), deep);
    assert_eq!(Game::from(Uptimal::up_sum(20_000)).to_string(), "^[20000]");
}

#[test]
fn a_callers_names_are_used_and_stay_text() {
    let names = [(game("^[1/2]"), "alpha(1)"), (game("{0 | ^<3/2>}"), "beta_2")];
    let print = |style| game("{{0 | ^<3/2>} | v[1/2]}").display(style).with_names(names);
    assert_eq!(print(Style::Ascii).to_string(), "{beta_2 | -alpha(1)}");
    assert_eq!(print(Style::Latex).to_string(), r"\{\text{beta\_2} \mid -\text{alpha(1)}\}");

    let deep = (0..300).fold(game("Tiny(2)"), |g, _| Game::new([Game::ZERO], [g]));
    let text = deep.display(Style::Ascii).with_names([(game("Tiny(2)"), "a")]).to_string();
    assert_eq!(game(&format!("let a = Tiny(2) in {text}")), deep);
    assert!(text.starts_with("let b = "));
}

#[test]
fn a_document_has_a_piece_for_each_symbol() {
    let half = Dyadic::new(1, 1);
    let pieces = [
        Piece::Open(Bracket::Curly),
        Piece::Name("alpha".into(), Some(3)),
        Piece::Space,
        Piece::Bars(1),
        Piece::Space,
        Piece::Minus,
        Piece::Number(half.clone()),
        Piece::UpSum(Player::Right, Exponent::Number(half)),
        Piece::Star,
        Piece::Close(Bracket::Curly),
    ];
    let names = [(game("{3 | 2}"), "alpha".into(), Some(3))];
    let document = game("{{3 | 2} | -1/2v[1/2]*}").document_with_names(&names);
    assert_eq!(document.pieces(), pieces);
    assert_eq!(document.spell(Style::Ascii), "{alpha(3) | -1/2v[1/2]*}");
    assert!(document.spell(Style::Latex).starts_with(r"\{\text{alpha(3)} \mid"));
}

#[test]
fn a_let_in_parentheses_is_an_operand() {
    let doubled = (0..40).fold(Form::ZERO, |form, _| Form::new([form], [form])).document();
    let mut operand = Document::new();
    operand.append_within(Bracket::Round, &doubled);
    assert!(doubled.begins_with_let() && !operand.begins_with_let());
    assert_eq!(operand.spell(Style::Ascii), format!("({})", doubled.spell(Style::Ascii)));
}

#[test]
fn transfinite_values_are_spelt_in_each_style() {
    for row in [
        ["-1/3", "-1/3", "-1/3"],
        ["-3.omega/4 - 1", "-3·ω/4 - 1", r"-3 \cdot \omega/4 - 1"],
        ["pow(omega, 1/2)", "pow(ω, 1/2)", r"\mathrm{pow}(\omega, 1/2)"],
        ["1 + 2/(3.omega)", "1 + 2/(3·ω)", r"1 + 2/(3 \cdot \omega)"],
        ["(omega - 1)/(omega + 1)", "(ω - 1)/(ω + 1)", r"(\omega - 1)/(\omega + 1)"],
    ] {
        let document = row[0].parse::<Surreal>().unwrap().document();
        assert_eq!(STYLES.map(|style| document.spell(style)), row);
    }
    let heap = TransfiniteNimber::new(Ordinal::omega() + Ordinal::from(5_u64)).document();
    let row = ["*(omega + 5)", "*(ω + 5)", r"\ast (\omega + 5)"];
    assert_eq!(STYLES.map(|style| heap.spell(style)), row);
}

#[test]
fn width_pads_and_precision_never_cuts() {
    assert_eq!(format!("{:>5}|{:.1}|{:?}", Game::UP, game("^^*"), game("1/2")), "    ^|^^*|1/2");
}

proptest! {
    #![proptest_config(cgt_tests::seeded(300))]

    #[test]
    fn games_read_back(g in generate::games(5), h in generate::games(2)) {
        for value in [g, g + h, g.switch(), g.tiny(), g.miny() + h] {
            assert_reads_back(value);
        }
    }

    #[test]
    fn uptimals_read_back(value in generate::uptimals_plus(5), x in generate::numbers(3)) {
        let g = Game::from(&value);
        for style in STYLES {
            prop_assert_eq!(game(&value.display(style).to_string()), g);
        }
        let shifted = g + Game::from(x);
        for value in [shifted, shifted.switch(), Game::new([shifted, Game::STAR], [Game::from(-4)])] {
            assert_reads_back(value);
        }
    }

    #[test]
    fn forms_read_back(form in generate::forms(4), g in generate::games(4)) {
        assert_form_reads_back(form);
        assert_form_reads_back(Form::new([form, g.into()], [g.into()]));
    }
}
