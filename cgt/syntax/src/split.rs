//! Where statements end.
//!
//! A line end or `;` inside brackets is a provisional cut, which is dropped when the bracket
//! closes. If the text shows that it never will, the cut stands. So one pass finds both the
//! statements that span lines and the good lines after a bracket that was left open.
//!
//! Texts exist that have VT or FF for a space, as in `1 <FF> - 2`, and they must keep their meaning.
//! So those two end statements only from the first one that cannot be read with them as spaces.

use crate::lexer::{Bracket, Kind, Lexer, Token};
use crate::parser::Parser;
use crate::source::is_page_break;
use crate::{Error, MAX_DEPTH, Span};

/// A bracket that has not been closed.
struct Open {
    bracket: Bracket,
    /// How many cuts came before it.
    cuts: u32,
}

/// Goes through the stretches of a text between cuts, looking no further ahead than it must.
#[derive(Debug, Default)]
pub struct Statements {
    start: usize,
    cuts: std::vec::IntoIter<Span>,
    page_breaks_end_lines: bool,
    /// Whether the scan has reached the end of the text, in a statement that a new line would join.
    is_unfinished: bool,
}

/// Whether the last statement of the text would carry on over a line end, because a bracket is open,
/// an operator awaits its operand, or an erratum awaits its correction.
pub fn is_unfinished(text: &str) -> bool {
    let mut statements = Statements::default();
    let mut last = None;
    while let Some(piece) = statements.next(text) {
        if let Ok(piece) = piece
            && !text[piece.range()].trim().is_empty()
        {
            last = Some(piece);
        }
    }
    statements.is_unfinished || last.is_some_and(|piece| lacks_correction(text, piece))
}

fn lacks_correction(text: &str, piece: Span) -> bool {
    Parser::new(&text[..piece.end], piece.start).lacks_correction()
}

impl Statements {
    /// The next stretch, which holds one statement or none after its comments. Every call must be
    /// given the same text.
    pub fn next(&mut self, text: &str) -> Option<Result<Span, Error>> {
        let mut whole = match self.next_piece(text)? {
            Ok(piece) => piece,
            Err(error) => return Some(Err(error)),
        };
        // A hint belongs to the line above it, and an erratum's correction to the erratum.
        while self.start <= text.len() {
            let next = Parser::new(text, self.start);
            let is_hint = self.start == whole.end && next.at_line_of_hint();
            let is_correction = next.at_correction() && lacks_correction(text, whole);
            if !is_hint && !is_correction {
                break;
            }
            match self.next_piece(text)? {
                Ok(piece) => whole = whole.to(piece),
                Err(error) => return Some(Err(error)),
            }
        }
        Some(Ok(whole))
    }

    fn next_piece(&mut self, text: &str) -> Option<Result<Span, Error>> {
        if self.start > text.len() {
            return None;
        }
        if let Err(error) = crate::check_length(text) {
            self.start = usize::MAX;
            return Some(Err(error));
        }
        if self.cuts.len() == 0 {
            let scanned = scan(text, self.start, self.page_breaks_end_lines);
            self.cuts = scanned.cuts.into_iter();
            self.is_unfinished = scanned.is_unfinished;
        }
        let cut = self.cuts.next()?;
        let piece = Span { start: self.start, end: cut.start };
        if !self.page_breaks_end_lines && must_end_at_page_break(text, piece) {
            *self =
                Statements { start: self.start, page_breaks_end_lines: true, ..Self::default() };
            return self.next_piece(text);
        }
        self.start = cut.end;
        Some(Ok(piece))
    }
}

/// Whether VT or FF would cut the piece short, and it is not a statement as it stands.
fn must_end_at_page_break(text: &str, piece: Span) -> bool {
    let text = &text[..piece.end];
    text[piece.start..].contains(is_page_break)
        && scan(text, piece.start, true).cuts[0].start < piece.end
        && Parser::new(text, piece.start).braced_statement().is_err()
}

struct Scan {
    /// Never empty.
    cuts: Vec<Span>,
    is_unfinished: bool,
}

/// The cuts from `start` to the first that no bracket can take back. The last of all ends past the text.
fn scan(text: &str, start: usize, page_breaks_end_lines: bool) -> Scan {
    let mut lexer = Lexer::new(text, start);
    lexer.page_breaks_end_lines = page_breaks_end_lines;
    let mut cuts = Vec::new();
    let mut open: Vec<Open> = Vec::new();
    let (mut previous, mut previous_end) = (Kind::Semicolon, start);
    loop {
        let in_angles = open.last().is_some_and(|last| last.bracket == Bracket::Angle);
        let Token { kind, span, starts_line, .. } = lexer.token_in_context(previous, in_angles);
        // A game without braces may end in a bar, as `0|` does.
        let awaits_operand =
            previous.awaits_operand() && !(open.is_empty() && previous == Kind::Bars(1));
        let here = Span { start: previous_end, end: previous_end };
        if kind == Kind::End {
            cuts.push(Span { end: usize::MAX, ..here });
            // After `;` a new line starts afresh, whatever is open.
            let in_brackets = !open.is_empty() && previous != Kind::Semicolon;
            return Scan { cuts, is_unfinished: in_brackets || awaits_operand };
        }
        if starts_line && previous_end > start {
            if starts_afresh(previous, kind) {
                open.clear();
            }
            let just_opened = open.last().is_some_and(|last| last.cuts as usize == cuts.len());
            let begins_claim =
                matches!(kind, Kind::Claim { .. } | Kind::Attribute) && previous != Kind::Attribute;
            if just_opened || !awaits_operand || begins_claim {
                cuts.push(here);
                if open.is_empty() {
                    return Scan { cuts, is_unfinished: false };
                }
            }
        }
        match kind {
            // Past the limit the statement is refused, however its brackets pair up.
            Kind::Open(_) if open.len() > MAX_DEPTH => {}
            Kind::Open(bracket) => open.push(Open { bracket, cuts: cuts.len() as u32 }),
            Kind::Close(_) => {
                if let Some(closed) = open.pop() {
                    cuts.truncate(closed.cuts as usize);
                }
            }
            Kind::Semicolon => {
                cuts.push(span);
                if open.is_empty() {
                    return Scan { cuts, is_unfinished: false };
                }
            }
            _ => {}
        }
        (previous, previous_end) = (kind, span.end);
    }
}

/// Whether a line that starts with `next` cannot carry on from one that ends with `previous`.
fn starts_afresh(previous: Kind, next: Kind) -> bool {
    let starts_operand =
        next.starts_value() || matches!(next, Kind::Let | Kind::Quantifier(_) | Kind::Not);
    previous == Kind::Semicolon
        || matches!(next, Kind::Claim { .. } | Kind::Attribute)
        || previous.ends_value() && starts_operand
}
