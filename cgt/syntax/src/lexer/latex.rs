//! What LaTeX's commands mean.

use super::Kind;
use crate::source::is_line_end;

pub(super) enum Command {
    Token(Kind),
    /// A Greek letter, which stands for its name.
    Word,
    /// A change of font, whose argument is one token.
    Font,
    Space,
    /// A command that only adjusts sizes or positions.
    Invisible,
}

/// The name of the command at the start of `text`: a run of letters, or one other character.
pub(super) fn command_name(text: &str) -> Option<&str> {
    let rest = text.strip_prefix('\\')?;
    let letters = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
    let other = match rest.chars().next() {
        Some(c) if !c.is_control() && !is_line_end(c) => c.len_utf8(),
        _ => 0,
    };
    Some(&rest[..letters.max(other)])
}

pub(super) fn command(name: &str) -> Command {
    let symbol = match name {
        "," | ";" | ":" | " " | "quad" | "qquad" => return Command::Space,
        "!" | "(" | ")" | "[" | "]" | "left" | "right" | "middle" | "displaystyle" | "combgame"
        | "big" | "bigl" | "bigr" | "bigm" | "Big" | "Bigl" | "Bigr" | "Bigm" => {
            return Command::Invisible;
        }
        "mathrm" | "mathbf" | "mathit" | "mathsf" | "mathtt" | "operatorname" | "text"
        | "textrm" | "textbf" | "textit" | "textsc" | "texttt" | "mathord" | "mathbin"
        | "mathrel" => return Command::Font,
        "alpha" | "beta" | "gamma" | "delta" | "epsilon" | "zeta" | "eta" | "theta" | "iota"
        | "kappa" | "lambda" | "mu" | "nu" | "xi" | "pi" | "rho" | "sigma" | "tau" | "phi"
        | "chi" | "psi" | "omega" => return Command::Word,
        "frac" | "tfrac" | "dfrac" | "cfrac" | "nicefrac" | "sfrac" | "textfrac" | "cgfrac" => {
            return Command::Token(Kind::Frac);
        }
        "cgon" | "cgoff" | "cgover" | "cgunder" | "cgdud" => {
            return Command::Token(Kind::of_word(&name["cg".len()..]));
        }
        "half" | "textonehalf" => '½',
        "{" | "lbrace" => '{',
        "}" | "rbrace" => '}',
        "langle" => '⟨',
        "rangle" => '⟩',
        "mid" | "vert" | "textbar" | "cgslash" => '|',
        "|" | "Vert" | "parallel" => '‖',
        "ast" | "star" | "cgstar" => '*',
        "uparrow" | "up" | "cgup" => '↑',
        "downarrow" | "down" | "cgdown" => '↓',
        "Uparrow" | "upuparrows" | "cgdoubleup" => '⇑',
        "Downarrow" | "downdownarrows" | "cgdoubledown" => '⇓',
        "Uuparrow" | "cgtripleup" => '⤊',
        "Ddownarrow" | "cgtripledown" => '⤋',
        "UUparrow" | "cgquadup" => '⟰',
        "DDownarrow" | "cgquaddown" => '⟱',
        "cgtiny" | "Tiny" => '⧾',
        "cgminy" | "Miny" | "miny" => '⧿',
        "emptyset" | "varnothing" => '∅',
        "pm" => '±',
        "cdot" => '·',
        "colon" => ':',
        "&" => '&',
        "lt" => '<',
        "gt" => '>',
        "le" | "leq" | "leqslant" => '≤',
        "ge" | "geq" | "geqslant" => '≥',
        "ne" | "neq" => '≠',
        "equiv" | "cong" => '≡',
        "cgfuzzy" | "ngtrless" | "nlessgtr" => '≹',
        "lhd" | "triangleleft" | "vartriangleleft" | "ngeq" | "cglfuz" => '⧏',
        "rhd" | "triangleright" | "vartriangleright" | "nleq" | "cggfuz" => '⧐',
        "neg" | "lnot" => '¬',
        "land" | "wedge" => '∧',
        "lor" | "vee" => '∨',
        "Rightarrow" | "implies" => '⇒',
        "Leftrightarrow" | "iff" => '⇔',
        "forall" => '∀',
        "exists" => '∃',
        "in" => '∈',
        _ => return Command::Token(Kind::Unknown),
    };
    Command::Token(Kind::of_symbol(symbol))
}

/// `{\uparrow}` and its like at the start of `text`, where the braces only correct the spacing:
/// the symbol, and the length of it all.
pub(super) fn braced_symbol(text: &str) -> Option<(Kind, usize)> {
    let name = command_name(text.strip_prefix('{')?)?;
    let length = name.len() + "{\\}".len();
    match command(name) {
        Command::Token(
            kind @ (Kind::Star | Kind::Arrows { .. } | Kind::PlusMinus | Kind::RaisedDot),
        ) if text[length - 1..].starts_with('}') => Some((kind, length)),
        _ => None,
    }
}

/// The argument at the start of `text`, if it holds no further braces, and the length of it all.
pub(super) fn argument(text: &str) -> Option<(&str, usize)> {
    let inside = text.strip_prefix('{')?;
    let end = inside.find(['{', '}'])?;
    inside[end..].starts_with('}').then(|| (&inside[..end], end + "{}".len()))
}
