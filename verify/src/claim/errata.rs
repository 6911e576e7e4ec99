//! Errata as an author should get them: by cause, with the repeats of one slip counted once.

use std::fmt;

use super::{Cause, Claim};

/// The errata that have one cause. It displays as a headline with their number.
#[derive(Clone, Debug)]
pub struct Errata {
    /// Whose slips they seem to be.
    pub cause: Cause,
    /// Each slip, as the claims that it makes false.
    pub slips: Vec<Vec<Claim>>,
}

impl Errata {
    /// The errata among these claims, for each cause that has any, the mathematical ones first.
    pub fn by_cause(claims: &[Claim]) -> Vec<Errata> {
        let mut all = Vec::new();
        for cause in Cause::ALL {
            let mut slips: Vec<Vec<Claim>> = Vec::new();
            for &claim in claims.iter().filter(|claim| claim.cause() == Some(cause)) {
                match slips.iter_mut().find(|slip| is_same_slip(slip[0], claim)) {
                    Some(slip) => slip.push(claim),
                    None => slips.push(vec![claim]),
                }
            }
            if !slips.is_empty() {
                all.push(Errata { cause, slips });
            }
        }
        all
    }

    /// What errata with this cause are called.
    pub fn heading(cause: Cause) -> &'static str {
        match cause {
            Cause::Substantive => "Mathematical slips",
            Cause::Misprint => "Misprints",
            Cause::EdgeCase => "Edge cases",
            Cause::Transcription => "Errors of the scan",
            _ => "Slips of unknown cause",
        }
    }

    /// What errata with this cause have in common.
    pub fn explanation(cause: Cause) -> &'static str {
        match cause {
            Cause::Substantive => "The mathematics seems wrong as it stands.",
            Cause::Misprint => "These seem slips of the pen, which the context corrects.",
            Cause::EdgeCase => {
                "Each fails only for an empty set, a zero or a first index that a reader would leave out."
            }
            Cause::Transcription => "These probably came in when our copy was scanned.",
            _ => "Our copy does not show whether the slip is the author's.",
        }
    }

    /// The claims, with those of each slip together.
    pub fn claims(&self) -> impl Iterator<Item = Claim> {
        self.slips.iter().flatten().copied()
    }

    /// If this claim repeats a slip, the first claim that has it.
    pub fn repeated_by(&self, claim: Claim) -> Option<Claim> {
        self.slips.iter().find(|slip| slip[1..].contains(&claim)).map(|slip| slip[0])
    }
}

/// Whether two claims of one paper have the same `#[slip(..)]`.
fn is_same_slip(a: Claim, b: Claim) -> bool {
    let paper = |claim: Claim| claim.id().split_once('/').map(|(paper, _)| paper);
    let slip = &a.entry.attributes.slip;
    slip.is_some() && *slip == b.entry.attributes.slip && paper(a) == paper(b)
}

impl fmt::Display for Errata {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (slips, statements) = (self.slips.len(), self.claims().count());
        write!(f, "{}: {slips}", Errata::heading(self.cause))?;
        if statements > slips {
            write!(f, ", in {statements} statements")?;
        }
        Ok(())
    }
}
