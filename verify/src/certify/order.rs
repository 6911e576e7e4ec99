//! Proofs about short games. The engine says what is true, and these steps say why.
//!
//! Each form is shown equal to its canonical form, from its parts up. Only canonical forms, their
//! sums, and braces around those are ever compared option by option.

use cgt::{Dyadic, Game, Player};
use cgt_kernel::{Form, Number, Shape};
use num_rational::BigRational;

use super::script::{Fact, Script};
use super::text::Result;

impl Script {
    /// Shows whether `G <= H`.
    pub(super) fn compare(&mut self, g: Form, h: Form) -> Result<bool> {
        if let Some(holds) = self.known(self.order(g, h)) {
            return Ok(holds);
        }
        let (simple_g, simple_h) = (self.simplify(g)?, self.simplify(h)?);
        let holds = self.play((simple_g, simple_h))?;
        if holds {
            self.chain([g, simple_g, simple_h], (g, simple_h), true)?;
            self.chain([g, simple_h, h], (g, h), true)?;
        } else {
            self.chain([simple_g, g, simple_h], (g, simple_h), false)?;
            self.chain([g, h, simple_h], (g, h), false)?;
        }
        Ok(holds)
    }

    /// Shows what the canonical form is, and that it is canonical.
    pub(super) fn show_canonical(&mut self, g: Form) -> Result<Form> {
        let k = self.simplify(g)?;
        if self.known(Fact::Canonical(g)).is_some() {
            return Ok(k);
        }
        if g != k {
            self.show_canonical(k)?;
        } else {
            for k in [k, self.forms.negative(k)] {
                let options = self.forms.left(k)?;
                for &option in options.iter() {
                    self.deeper(|this| this.show_canonical(option))?;
                    for &other in options.iter().filter(|&&other| other != option) {
                        self.play((option, other))?;
                    }
                    for &reply in self.forms.left(self.forms.negative(option))?.iter() {
                        self.play((self.forms.negative(reply), k))?;
                    }
                }
            }
        }
        self.step("canonical", &[g, k])?;
        self.learn(Fact::Canonical(g), true);
        self.learn(Fact::Canonical(self.forms.negative(g)), true);
        Ok(k)
    }

    /// Shows that the form equals its canonical form, and gives that.
    fn simplify(&mut self, g: Form) -> Result<Form> {
        let value = self.value(g)?;
        let simple = self.form(value)?;
        if self.is_equal(g, simple) {
            return Ok(simple);
        }
        let flat = self.deeper(|this| this.flatten(g))?;
        if flat != simple {
            self.play((flat, simple))?;
            self.play((simple, flat))?;
            self.chain([g, flat, simple], (g, simple), true)?;
            self.chain([simple, flat, g], (simple, g), true)?;
        }
        Ok(simple)
    }

    /// Shows that the form equals a sum of two canonical forms, or braces around such sums.
    fn flatten(&mut self, g: Form) -> Result<Form> {
        if let Shape::Sum(a, b) = *self.forms.shape(g) {
            let (c, d) = (self.simplify(a)?, self.simplify(b)?);
            let flat = self.forms.make(Shape::Sum(c, d));
            for (parts, low, high) in [([a, b, c, d], g, flat), ([c, d, a, b], flat, g)] {
                if low != high && self.known(self.order(low, high)).is_none() {
                    self.step("monotonicity", &parts)?;
                    self.learn(self.order(low, high), true);
                }
            }
            return Ok(flat);
        }
        let [left, right] = self.options(g)?.map(|options| {
            let flat = |option| match self.forms.shape(option) {
                Shape::Sum(..) => self.flatten(option),
                _ => self.simplify(option),
            };
            options.into_iter().map(flat).collect::<Result<_>>()
        });
        let flat = self.forms.make(Shape::Braces(left?, right?));
        if !self.is_equal(g, flat) {
            self.step("replacement", &[g, flat])?;
            self.learn(self.order(g, flat), true);
            self.learn(self.order(flat, g), true);
        }
        Ok(flat)
    }

    /// Shows whether `G <= H` by the definition.
    fn play(&mut self, (g, h): (Form, Form)) -> Result<bool> {
        if let Some(holds) = self.known(self.order(g, h)) {
            return Ok(holds);
        }
        let threats = self.forms.threats((g, h))?;
        let holds = self.value(g)? <= self.value(h)?;
        if holds {
            for threat in threats {
                self.deeper(|this| this.play(threat))?;
            }
        } else if !threats.iter().any(|&threat| self.known(Fact::Order(threat)) == Some(true)) {
            let mut winners = Vec::new();
            for (x, y) in threats {
                let (low, high) = (self.value(x)?, self.value(y)?);
                if low <= high {
                    winners.push((low.birthday() + high.birthday(), (x, y)));
                }
            }
            if let Some((_, simplest)) = winners.into_iter().min() {
                self.deeper(|this| this.play(simplest))?;
            }
        }
        self.step(if holds { "le" } else { "nle" }, &[g, h])?;
        self.learn(self.order(g, h), holds);
        Ok(holds)
    }

    /// Concludes by transitivity, unless the conclusion is one of the premises.
    fn chain(&mut self, forms: [Form; 3], (g, h): (Form, Form), holds: bool) -> Result<()> {
        if self.known(self.order(g, h)).is_none() {
            self.step("transitivity", &forms)?;
            self.learn(self.order(g, h), holds);
        }
        Ok(())
    }

    fn is_equal(&self, g: Form, h: Form) -> bool {
        g == h || [(g, h), (h, g)].iter().all(|&(g, h)| self.known(self.order(g, h)) == Some(true))
    }

    fn options(&mut self, g: Form) -> Result<[Vec<Form>; 2]> {
        let (left, turned) = (self.forms.left(g)?, self.forms.left(self.forms.negative(g))?);
        Ok([left.to_vec(), turned.iter().map(|&option| self.forms.negative(option)).collect()])
    }

    /// What the engine says that a short form is worth.
    pub(super) fn value(&mut self, g: Form) -> Result<Game> {
        if let Some(&value) = self.values.get(&g) {
            return Ok(value);
        }
        let value = self.deeper(|this| match *this.forms.shape(g) {
            _ if this.forms.negative(g) < g => Ok(-this.value(this.forms.negative(g))?),
            Shape::Number(x) => {
                let (p, q) = x.fraction();
                let x = Dyadic::from_rational(&BigRational::new(p.into(), q.into()));
                Ok(x.expect("the kernel's numbers are dyadic").into())
            }
            Shape::Sum(a, b) => Ok(this.value(a)? + this.value(b)?),
            _ => {
                let [left, right] = this.options(g)?.map(|options| {
                    options.into_iter().map(|option| this.value(option)).collect::<Result<Vec<_>>>()
                });
                Ok(Game::new(left?, right?))
            }
        })?;
        self.values.insert(g, value);
        Ok(value)
    }

    /// The canonical form, as the engine has it.
    fn form(&mut self, value: Game) -> Result<Form> {
        if let Some(&form) = self.canonical.get(&value) {
            return Ok(form);
        }
        let shape = match value.as_number() {
            Some(x) => Shape::Number(Number::parse(&x.to_string())?),
            None => {
                let [left, right] = Player::BOTH.map(|player| {
                    let options = value.options(player).iter();
                    options
                        .map(|&option| self.deeper(|this| this.form(option)))
                        .collect::<Result<_>>()
                });
                Shape::Braces(left?, right?)
            }
        };
        let form = self.forms.make(shape);
        self.canonical.insert(value, form);
        self.values.insert(form, value);
        Ok(form)
    }
}
