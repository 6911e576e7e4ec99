//! Text to tokens, on demand. Look-alikes and LaTeX become the tokens of their plain forms, and
//! whatever cannot be read becomes a token too, for the parser to explain.

mod characters;
mod latex;
mod token;

pub use characters::plain;
pub(crate) use token::{Bracket, Kind, Token};

use crate::source::{is_line_end, is_page_break};
use crate::{Connective, Relation, Span};
use characters::{Height, digit};
use latex::Command;

/// A place in a text. To look ahead, copy it.
#[derive(Clone, Copy)]
pub(crate) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    previous: Kind,
    after_command: bool,
    /// Whether VT and FF count as line ends between tokens, and not as spaces.
    pub page_breaks_end_lines: bool,
}

/// What lies between two tokens.
#[derive(Default)]
struct Gap {
    /// Plain spaces, which LaTeX ignores next to a command.
    blank: bool,
    /// A space that separates in every style.
    wide: bool,
    line_end: bool,
    command: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Lexer<'a> {
        Lexer { text, at, previous: Kind::End, after_command: false, page_breaks_end_lines: false }
    }

    /// The next token. At the end of the text it is [`Kind::End`], for ever.
    pub fn token(&mut self) -> Token<'a> {
        let mut token = self.single();
        // `‖|` and `\mid\!\mid` are each one run.
        while let Kind::Bars(length) = token.kind {
            let mut ahead = *self;
            let Token { kind: Kind::Bars(more), touches: true, span, .. } = ahead.single() else {
                break;
            };
            *self = ahead;
            token.kind = Kind::Bars(length + more);
            token.span = token.span.to(span);
        }
        token
    }

    /// The next token for a pass that only pairs brackets, after one of the kind `previous`. A `<`
    /// or `>` becomes a bracket where it is one, and `<|` and `|>` become one relation each.
    pub fn token_in_context(&mut self, previous: Kind, in_angles: bool) -> Token<'a> {
        let mut token = self.token();
        let mut ahead = *self;
        let mut is_followed_by = |kind| {
            let next = ahead.token();
            next.touches && next.kind == kind
        };
        let relation = match token.kind {
            Kind::Exponent => return Token { kind: Kind::Open(Bracket::Angle), ..token },
            Kind::Less if !previous.ends_value() => {
                return Token { kind: Kind::Open(Bracket::Angle), ..token };
            }
            Kind::Greater | Kind::Relation(Relation::GreaterOrEqual) if in_angles => {
                if token.text == ">=" {
                    // In `^<2>==g`, only the first character closes the exponent.
                    self.at -= 1;
                    token.span.end -= 1;
                }
                return Token { kind: Kind::Close(Bracket::Angle), ..token };
            }
            Kind::Less if is_followed_by(Kind::Bars(1)) => Relation::LessOrConfused,
            Kind::Bars(1) if !in_angles && is_followed_by(Kind::Greater) => {
                Relation::GreaterOrConfused
            }
            _ => return token,
        };
        let span = token.span.to(self.token().span);
        Token { kind: Kind::Relation(relation), span, ..token }
    }

    /// The next token, with each sign in a run of bars taken by itself.
    fn single(&mut self) -> Token<'a> {
        let previous_end = self.at;
        let gap = self.gap();
        let start = self.at;
        let rest = &self.text[start..];
        let is_command = rest.starts_with('\\') || latex::braced_symbol(rest).is_some();
        let (mut kind, length, text) =
            if self.at_underscore() { (Kind::Underscore, 1, "_") } else { scan(rest) };
        let after = &rest[length..];
        match kind {
            Kind::Less if start == previous_end && self.at_exponent(after) => kind = Kind::Exponent,
            Kind::Plus | Kind::Minus if starts_with_subscript(after) => {
                kind = Kind::Tiny { miny: kind == Kind::Minus, drawn: true };
            }
            _ => {}
        }
        // A drawn tiny is also the sign of a sum, so it may have a space before it.
        let is_sign = matches!(kind, Kind::Tiny { drawn: true, .. });
        let ignores_blanks = self.after_command || gap.command || is_command || is_sign;
        self.at += length;
        self.previous = kind;
        self.after_command = is_command;
        Token {
            kind,
            span: Span { start, end: self.at },
            text,
            touches: !gap.wide && !gap.line_end && (!gap.blank || ignores_blanks),
            starts_line: gap.line_end,
        }
    }

    /// Whether a `<` here opens an exponent, when this text comes after it. In `^<|*` it does not.
    fn at_exponent(&self, after: &str) -> bool {
        matches!(self.previous, Kind::Arrows { drawn: false, .. })
            && !matches!(scan(after).0, Kind::Bars(_))
    }

    /// Whether a `_` comes next that begins a subscript, and not a name.
    fn at_underscore(&self) -> bool {
        let rest = &self.text[self.at..];
        let takes_subscript = match self.previous {
            Kind::Arrows { drawn, .. } => drawn,
            Kind::Star => self.after_command,
            Kind::Tiny { .. } => true,
            _ => false,
        };
        rest.starts_with('_') && (takes_subscript || starts_with_subscript(rest))
    }

    fn gap(&mut self) -> Gap {
        let mut gap = Gap::default();
        while let Some(c) = self.text[self.at..].chars().next() {
            let rest = &self.text[self.at..];
            let mut length = c.len_utf8();
            match c {
                _ if is_page_break(c) && !self.page_breaks_end_lines => gap.blank = true,
                _ if is_line_end(c) => gap.line_end = true,
                '/' if rest.starts_with("//") => {
                    length = rest.find(is_line_end).unwrap_or(rest.len());
                    // What ends a comment is never a mere space, even if it is VT or FF.
                    gap.line_end |= length < rest.len();
                }
                '$'
                | '\u{feff}'
                | '\u{200b}'..='\u{200f}'
                | '\u{2060}'
                | '\u{fe0e}'
                | '\u{fe0f}' => {}
                '{' if rest.starts_with("{}\\") || self.after_command && rest.starts_with("{}") => {
                    length = "{}".len();
                }
                '~' => gap.wide = true,
                '\\' => {
                    let name = latex::command_name(rest).unwrap_or_default();
                    match latex::command(name) {
                        Command::Space => gap.wide = true,
                        Command::Invisible => gap.command = true,
                        _ => break,
                    }
                    length += name.len();
                }
                _ if c.is_whitespace() => gap.blank = true,
                _ => break,
            }
            self.at += length;
        }
        gap
    }
}

/// The token at the start of `text`: its kind, its length, and its text without any wrapping.
fn scan(text: &str) -> (Kind, usize, &str) {
    let Some(first) = text.chars().next() else { return (Kind::End, 0, "") };
    let (kind, length) = match first {
        _ if let Some((height, _)) = digit(first) => digits(text, height),
        '^' => arrows(false, text.len() - text.trim_start_matches('^').len()),
        '＾' => (Kind::Arrows { down: false, count: 1, drawn: false }, first.len_utf8()),
        '"' | '“' | '”' | '„' => return quoted(text, first.len_utf8()),
        '\\' => return command(text),
        '#' if let Some(inside) = attribute(text) => {
            return (Kind::Attribute, inside.len() + "#[]".len(), inside);
        }
        '{' => latex::braced_symbol(text).unwrap_or((Kind::Open(Bracket::Curly), 1)),
        _ if first.is_alphabetic() || first == '_' => word(text),
        _ => operator(text).unwrap_or((Kind::of_symbol(first), first.len_utf8())),
    };
    (kind, length, &text[..length])
}

/// The run of digits of one height at the start of `text`.
fn digits(text: &str, height: Height) -> (Kind, usize) {
    let rest = text.trim_start_matches(|c| digit(c).is_some_and(|(other, _)| other == height));
    let kind = match height {
        Height::Lowered => Kind::Subscript,
        Height::Level => Kind::Digits,
        Height::Raised => Kind::Superscript,
    };
    (kind, text.len() - rest.len())
}

/// Whether the text starts with a subscript that cannot be a name, as `_2` can.
fn starts_with_subscript(text: &str) -> bool {
    match text.strip_prefix('_') {
        Some(rest) => match latex::command_name(rest) {
            Some(name) => matches!(
                latex::command(name),
                Command::Word | Command::Font | Command::Token(Kind::Frac)
            ),
            None => rest.starts_with('{'),
        },
        None => text.starts_with(|c| matches!(digit(c), Some((Height::Lowered, _)))),
    }
}

/// What lies within `#[` and `]`, on one line.
fn attribute(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("#[")?;
    let end = rest.find(|c| matches!(c, ']' | '#') || is_line_end(c))?;
    rest[end..].starts_with(']').then(|| &rest[..end])
}

fn arrows(down: bool, length: usize) -> (Kind, usize) {
    (Kind::Arrows { down, count: length as u32, drawn: false }, length)
}

fn word(text: &str) -> (Kind, usize) {
    let mut length = 0;
    loop {
        let rest = &text[length..];
        length += rest
            .find(|c: char| !(c.is_alphabetic() || c.is_ascii_digit() || c == '_'))
            .unwrap_or(rest.len());
        if !text[length..].starts_with("\\_") {
            break;
        }
        length += "\\_".len();
    }
    let word = &text[..length];
    let after_downs = word.trim_start_matches('v');
    if after_downs.bytes().all(|byte| byte.is_ascii_digit()) {
        arrows(true, length - after_downs.len())
    } else {
        (Kind::of_word(word), length)
    }
}

/// An operator of two or more characters.
fn operator(text: &str) -> Option<(Kind, usize)> {
    let mut characters = text.chars().map(plain);
    let start = [(); 3].map(|()| characters.next().unwrap_or(' '));
    let (kind, count) = match start {
        ['<', '=', '>'] => (Kind::Connective(Connective::Iff), 3),
        ['=', '>', _] => (Kind::Connective(Connective::Implies), 2),
        ['=', '=', '='] => (Kind::Relation(Relation::Identical), 3),
        ['=', '=', _] => (Kind::Relation(Relation::Equal), 2),
        ['!', '=', _] => (Kind::Relation(Relation::Unequal), 2),
        ['<', '=', _] => (Kind::Relation(Relation::LessOrEqual), 2),
        ['>', '=', _] => (Kind::Relation(Relation::GreaterOrEqual), 2),
        ['.', '.', '='] => (Kind::Range { inclusive: true }, 3),
        ['.', '.', _] => (Kind::Range { inclusive: false }, 2),
        ['#', '(', ')'] => (Kind::Splice { many: false }, 3),
        ['#', ..] if text.starts_with("#(..)") => (Kind::Splice { many: true }, 5),
        ['&', '&', _] => (Kind::Unknown, 2),
        // `1++-2` is `1 + +-2`, and `1++_{2}` is `1 + tiny(2)`.
        ['+', '+', third] if third != '-' && !is_tiny_after_plus(text) => (Kind::Join, 2),
        ['+', '-', _] => (Kind::PlusMinus, 2),
        _ => return None,
    };
    Some((kind, text.chars().take(count).map(char::len_utf8).sum()))
}

fn is_tiny_after_plus(text: &str) -> bool {
    text.strip_prefix("++").is_some_and(starts_with_subscript)
}

/// Closed quotes may hold any line end but LF and CR. Unclosed ones stop at the first of any kind.
fn quoted(text: &str, opener: usize) -> (Kind, usize, &str) {
    let inside = &text[opener..];
    let mut line_end = None;
    for (at, c) in inside.char_indices() {
        if matches!(c, '"' | '“' | '”') {
            return (Kind::Text, opener + at + c.len_utf8(), &inside[..at]);
        }
        if is_line_end(c) {
            line_end.get_or_insert(at);
        }
        // Stopping at a later line's opener keeps a file of unclosed quotes linear to read.
        if matches!(c, '\n' | '\r') || c == '„' && line_end.is_some() {
            break;
        }
    }
    let end = line_end.unwrap_or(inside.len());
    (Kind::UnclosedText, opener + end, &inside[..end])
}

fn command(text: &str) -> (Kind, usize, &str) {
    let name = latex::command_name(text).unwrap_or_default();
    let length = 1 + name.len();
    match latex::command(name) {
        Command::Token(kind) => return (kind, length, name),
        Command::Word => return (Kind::of_word(name), length, name),
        Command::Font => {
            if let Some((inside, more)) = latex::argument(&text[length..]) {
                let mut lexer = Lexer::new(inside, 0);
                let only = lexer.token();
                if only.kind != Kind::End && lexer.token().kind == Kind::End {
                    return (only.kind, length + more, only.text);
                }
            }
        }
        Command::Space | Command::Invisible => {}
    }
    (Kind::Unknown, length, name)
}
