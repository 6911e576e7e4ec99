//! What web pages, pictures and LaTeX share in setting mathematics.

use cgt::render::{Exponent, Piece};

/// The Greek letters that names are typeset as, each with its name in LaTeX.
#[rustfmt::skip]
pub(crate) const GREEK: [(char, &str); 33] = [
    ('α', "alpha"), ('β', "beta"), ('γ', "gamma"), ('δ', "delta"), ('ε', "epsilon"), ('ζ', "zeta"),
    ('η', "eta"), ('θ', "theta"), ('ι', "iota"), ('κ', "kappa"), ('λ', "lambda"), ('μ', "mu"),
    ('ν', "nu"), ('ξ', "xi"), ('π', "pi"), ('ρ', "rho"), ('σ', "sigma"), ('τ', "tau"),
    ('υ', "upsilon"), ('φ', "phi"), ('χ', "chi"), ('ψ', "psi"), ('ω', "omega"), ('Γ', "Gamma"),
    ('Δ', "Delta"), ('Θ', "Theta"), ('Λ', "Lambda"), ('Ξ', "Xi"), ('Π', "Pi"), ('Σ', "Sigma"),
    ('Φ', "Phi"), ('Ψ', "Psi"), ('Ω', "Omega"),
];

/// The arrow of `^<x>` or `^[x]`, and the text that is raised after it.
pub(crate) fn superscripted(piece: &Piece) -> Option<(&'static str, String)> {
    let (Piece::UpPower(player, exponent) | Piece::UpSum(player, exponent)) = piece else {
        return None;
    };
    let exponent = match exponent {
        Exponent::Number(x) => x.to_string(),
        Exponent::On => "on".into(),
    };
    let raised = if let Piece::UpSum(..) = piece { format!("[{exponent}]") } else { exponent };
    Some((player.orient("↑", "↓").0, raised))
}
