//! Random expressions, each written as text and, side by side, as a closure that evaluates it.

use std::rc::Rc;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::forms::Form;

/// The values of the variables `n0, n1, ..`, `g0, g1, ..` and `x0, x1, ..`.
#[derive(Clone, Default)]
pub struct Variables {
    pub integers: Vec<i64>,
    /// Only their values may matter.
    pub games: Vec<Form>,
    pub forms: Vec<Form>,
}

pub type Meaning<T> = Rc<dyn Fn(&Variables) -> T>;

pub struct Term<T> {
    pub text: String,
    pub meaning: Meaning<T>,
}

pub fn term<T>(text: impl Into<String>, meaning: impl Fn(&Variables) -> T + 'static) -> Term<T> {
    Term { text: text.into(), meaning: Rc::new(meaning) }
}

impl<T: 'static> Term<T> {
    /// `template` has `$` in place of this term.
    fn map<U>(self, template: &str, f: impl Fn(T) -> U + 'static) -> Term<U> {
        term(template.replace('$', &self.text), move |v| f((self.meaning)(v)))
    }

    fn join<U: 'static, V>(
        self,
        word: &str,
        other: Term<U>,
        f: impl Fn(T, U) -> V + 'static,
    ) -> Term<V> {
        let text = format!("(({}) {word} ({}))", self.text, other.text);
        term(text, move |v| f((self.meaning)(v), (other.meaning)(v)))
    }
}

/// How many variables of each kind are in scope, and how much deeper a term may nest.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    pub integers: usize,
    pub games: usize,
    pub forms: usize,
    pub depth: u32,
}

impl Scope {
    fn inner(self) -> Scope {
        Scope { depth: self.depth.saturating_sub(1), ..self }
    }
}

/// The definitions that terms may call, once they have been written.
#[derive(Clone)]
pub struct Definitions {
    /// `step(n)`, for `n` from 0 to 2.
    pub step: Rc<dyn Fn(i64) -> Form>,
    /// `choose(g)`, whose first clauses match values.
    pub choose: Rc<dyn Fn(Form) -> Form>,
    /// `build(x)`, which takes and gives a form.
    pub build: Rc<dyn Fn(Form) -> Form>,
}

pub struct Writer {
    random: TestRng,
    pub definitions: Option<Definitions>,
}

impl Writer {
    pub fn new(seed: u64) -> Writer {
        let seed = [seed.to_le_bytes(); 4];
        Writer {
            random: TestRng::from_seed(RngAlgorithm::ChaCha, seed.as_flattened()),
            definitions: None,
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    /// One of `leaves + branches` cases, but a leaf at the greatest depth.
    fn case(&mut self, scope: Scope, leaves: usize, branches: usize) -> usize {
        self.below(if scope.depth == 0 { leaves } else { leaves + branches })
    }

    pub fn integer(&mut self, scope: Scope) -> Term<i64> {
        let inner = scope.inner();
        match self.case(scope, 3, 4) {
            1 | 2 if scope.integers > 0 => {
                let i = self.below(scope.integers);
                term(format!("n{i}"), move |v| v.integers[i])
            }
            3 => self.integer(inner).join("-", self.integer(inner), |a, b| a - b),
            4 => self.form(inner).map("formal_birthday($)", Form::height),
            5 => self.form(inner).map("size(right_options($))", |x| x.options(1).len() as i64),
            6 => {
                let (cases, within) = self.binder(inner);
                let truths = each_case(cases, self.truth(within));
                truths.map("(count $)", |truths| truths.into_iter().map(i64::from).sum())
            }
            _ => {
                let n = self.below(3) as i64;
                term(n.to_string(), move |_| n)
            }
        }
    }

    /// An expression that keeps its written form.
    pub fn form(&mut self, scope: Scope) -> Term<Form> {
        let inner = scope.inner();
        match (self.case(scope, 5, 8), self.definitions.clone()) {
            (0..=2, _) if scope.forms > 0 => {
                let i = self.below(scope.forms);
                term(format!("x{i}"), move |v| v.forms[i])
            }
            (0 | 3, _) => term("form(*)", |_| Form::star()),
            (5, _) => self.form(inner).join("+", self.form(inner), Form::plus),
            (6, _) => self.form(inner).map("(-($))", Form::negative),
            (7, _) => self.form(inner).join(":", self.form(inner), Form::ordinal_sum),
            (8, _) => self.form(inner).map("times(2, $)", |x| x.plus(x)),
            (9, Some(defined)) => self.form(inner).map("build($)", move |x| (defined.build)(x)),
            (9 | 10, _) => self.braces(inner, Writer::form).map("form($)", |x| x),
            (11, _) => self.form(inner).map("{$ |}", |x| Form::new([x], [])),
            (12, _) => self.conditional(inner, Writer::form),
            _ => {
                let n = self.below(3) as i64 - 1;
                term(format!("form({n})"), move |_| Form::integer(n))
            }
        }
    }

    /// An expression of which only the value counts.
    pub fn game(&mut self, scope: Scope) -> Term<Form> {
        let inner = scope.inner();
        match (self.case(scope, 5, 10), self.definitions.clone()) {
            (0 | 1, _) if scope.games > 0 => {
                let i = self.below(scope.games);
                term(format!("g{i}"), move |v| v.games[i])
            }
            (0, _) => term("*", |_| Form::star()),
            (1 | 2, _) => term("^", |_| Form::new([Form::integer(0)], [Form::star()])),
            (3, _) => self.form(inner),
            (5, _) => self.game(inner).join("+", self.game(inner), Form::plus),
            (6, _) => self.game(inner).join("-", self.game(inner), |g, h| g.plus(h.negative())),
            (7, _) => self.form(inner).join(":", self.game(inner), Form::ordinal_sum),
            (8, Some(defined)) => self.game(inner).map("choose($)", move |g| (defined.choose)(g)),
            (9, Some(defined)) => {
                self.integer(inner).map("step(mod($, 3))", move |n| (defined.step)(n.rem_euclid(3)))
            }
            (8..=11, _) => self.braces(inner, Writer::game),
            (12, _) => self.conditional(inner, Writer::game),
            (13, _) => self.binding(inner, Writer::game),
            (14, _) => {
                let (cases, within) = self.binder(inner);
                let (option, condition) = (self.game(within), self.truth(within));
                let text =
                    format!("{{{} for {} if {} | 0}}", option.text, cases.text, condition.text);
                term(text, move |v| {
                    let met =
                        (cases.meaning)(v).into_iter().filter(|case| (condition.meaning)(case));
                    Form::new(met.map(|case| (option.meaning)(&case)), [Form::integer(0)])
                })
            }
            _ => self.integer(inner).map("$", Form::integer),
        }
    }

    pub fn truth(&mut self, scope: Scope) -> Term<bool> {
        let inner = scope.inner();
        let at_most = Form::is_at_most;
        match self.case(scope, 7, 12) {
            0 => self.game(inner).join("<=", self.game(inner), at_most),
            1 => self.game(inner).join("==", self.game(inner), Form::equals),
            2 => self.game(inner).join("|>", self.game(inner), move |g, h| !at_most(g, h)),
            3 => self
                .game(inner)
                .join("||", self.game(inner), move |g, h| !at_most(g, h) && !at_most(h, g)),
            4 => self.form(inner).join("===", self.form(inner), |x, y| x == y),
            5 => self.integer(inner).join("<", self.integer(inner), |a, b| a < b),
            6 => self.game(inner).map("(outcome($) == L)", move |g| {
                at_most(Form::integer(0), g) && !at_most(g, Form::integer(0))
            }),
            7 => self.truth(inner).map("(not $)", |p| !p),
            8 => self.truth(inner).join("and", self.truth(inner), |p, q| p && q),
            9 => self.truth(inner).join("or", self.truth(inner), |p, q| p || q),
            10 => self.truth(inner).join("=>", self.truth(inner), |p, q| !p || q),
            11 => self.truth(inner).join("<=>", self.truth(inner), |p, q| p == q),
            12 => self.conditional(inner, Writer::truth),
            13 => self.binding(inner, Writer::truth),
            case => {
                let (cases, within) = self.binder(inner);
                let truths = each_case(cases, self.truth(within));
                match case % 2 {
                    0 => truths.map("(forall $)", |truths| !truths.contains(&false)),
                    _ => truths.map("(exists $)", |truths| truths.contains(&true)),
                }
            }
        }
    }

    fn braces(&mut self, scope: Scope, option: fn(&mut Writer, Scope) -> Term<Form>) -> Term<Form> {
        let mut side = || Vec::from_iter((0..self.below(3)).map(|_| option(self, scope)));
        let (left, right) = (side(), side());
        let text = |side: &[Term<Form>]| Vec::from_iter(side.iter().map(|o| &*o.text)).join(", ");
        term(format!("{{{} | {}}}", text(&left), text(&right)), move |v| {
            Form::new(left.iter().map(|o| (o.meaning)(v)), right.iter().map(|o| (o.meaning)(v)))
        })
    }

    fn conditional<T: 'static>(
        &mut self,
        scope: Scope,
        part: fn(&mut Writer, Scope) -> Term<T>,
    ) -> Term<T> {
        let (condition, yes, no) = (self.truth(scope), part(self, scope), part(self, scope));
        let text = format!("(if {} then {} else {})", condition.text, yes.text, no.text);
        term(text, move |v| if (condition.meaning)(v) { (yes.meaning)(v) } else { (no.meaning)(v) })
    }

    fn binding<T: 'static>(
        &mut self,
        scope: Scope,
        part: fn(&mut Writer, Scope) -> Term<T>,
    ) -> Term<T> {
        let (value, body) =
            (self.form(scope), part(self, Scope { forms: scope.forms + 1, ..scope }));
        term(format!("(let x{} = {} in {})", scope.forms, value.text, body.text), move |v| {
            let mut inside = v.clone();
            inside.forms.push((value.meaning)(v));
            (body.meaning)(&inside)
        })
    }

    /// `NAME in DOMAIN`, whose meaning is the variables in each case, and the scope inside it.
    fn binder(&mut self, scope: Scope) -> (Term<Vec<Variables>>, Scope) {
        fn cases<T: 'static>(
            name: String,
            domain: Term<Vec<T>>,
            add: fn(&mut Variables, T),
        ) -> Term<Vec<Variables>> {
            term(format!("{name} in {}", domain.text), move |v| {
                let with = |member| {
                    let mut case = v.clone();
                    add(&mut case, member);
                    case
                };
                (domain.meaning)(v).into_iter().map(with).collect()
            })
        }

        let (Scope { integers, games, forms, .. }, inner) = (scope, scope.inner());
        match self.below(3) {
            0 => {
                let range = self.integer(inner).map("($)..=2", |start| Vec::from_iter(start..=2));
                let cases = cases(format!("n{integers}"), range, |v, n| v.integers.push(n));
                (cases, Scope { integers: integers + 1, ..scope })
            }
            1 => {
                let list =
                    self.game(inner).map("[0, $, *]", |g| vec![Form::integer(0), g, Form::star()]);
                (
                    cases(format!("g{games}"), list, |v, g| v.games.push(g)),
                    Scope { games: games + 1, ..scope },
                )
            }
            _ => {
                let options = self.form(scope).map("left_options($)", |x| x.options(0));
                (
                    cases(format!("x{forms}"), options, |v, x| v.forms.push(x)),
                    Scope { forms: forms + 1, ..scope },
                )
            }
        }
    }
}

/// A statement's truth in each case.
fn each_case(cases: Term<Vec<Variables>>, truth: Term<bool>) -> Term<Vec<bool>> {
    term(format!("{}: {}", cases.text, truth.text), move |v| {
        (cases.meaning)(v).iter().map(|case| (truth.meaning)(case)).collect()
    })
}
