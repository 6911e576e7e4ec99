//! A macro's tokens as text for the one parser, and the parser's errors back at those tokens.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, Literal, Spacing, Span, TokenStream, TokenTree};
use syn::Lit;

use crate::touching::{Token, touches};

/// The text of a macro's input. It has line ends only around doc comments.
#[derive(Default)]
pub(crate) struct Source {
    text: String,
    /// Each token's bytes in the text, in order.
    tokens: Vec<(Range<usize>, Span)>,
    splices: Vec<TokenStream>,
    /// The bytes of each splice's marker.
    markers: Vec<Range<usize>>,
    /// Whether the text is the contents of one string literal.
    quoted: bool,
    /// The last token, unless no space is wanted after it.
    previous: Option<Token>,
}

impl Source {
    /// The text that these tokens spell. `'↑'` is `↑`, and a splice is `#()` or `#(..)`.
    pub(crate) fn from_tokens(tokens: TokenStream) -> syn::Result<Source> {
        let mut source = Source::default();
        let mut open = vec![(tokens.into_iter(), None)];
        while let Some((tokens, group)) = open.last_mut() {
            match tokens.next() {
                Some(TokenTree::Punct(hash)) if hash.as_char() == '#' => {
                    source.after_hash(hash.span(), tokens.next())?;
                }
                Some(TokenTree::Punct(punct)) => {
                    source.push(&punct.to_string(), punct.span(), punct.spacing())?;
                }
                Some(TokenTree::Ident(word)) => source.word(&word.to_string(), word.span())?,
                Some(TokenTree::Literal(literal)) => source.literal(literal)?,
                Some(TokenTree::Group(inner)) => {
                    if !source.plain_fragment(&inner)? {
                        source.open(&inner)?;
                        open.push((inner.stream().into_iter(), Some(inner)));
                    }
                }
                None => {
                    if let Some(group) = group {
                        source.close(group)?;
                    }
                    open.pop();
                }
            }
        }
        Ok(source)
    }

    /// The contents of a string literal, if that is all there is.
    pub(crate) fn from_string(tokens: TokenStream) -> Option<Source> {
        let string = sole_string(tokens)?;
        Some(Source::from_text(string.value(), string.span()))
    }

    /// A text that one token stands for: a string's contents, or the file that it names.
    pub(crate) fn from_text(text: String, token: Span) -> Source {
        let tokens = vec![(0..text.len(), token)];
        Source { text, tokens, quoted: true, ..Source::default() }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// The Rust expression of each splice, in order.
    pub(crate) fn splices(&self) -> &[TokenStream] {
        &self.splices
    }

    /// The splices that lie in these bytes of the text.
    pub(crate) fn splices_in(&self, bytes: Range<usize>) -> &[TokenStream] {
        &self.splices[self.markers_in(&bytes)]
    }

    fn markers_in(&self, bytes: &Range<usize>) -> Range<usize> {
        let before = |byte| self.markers.partition_point(|marker| marker.start < byte);
        before(bytes.start)..before(bytes.end)
    }

    /// These bytes of the text, with each splice as it was written.
    pub(crate) fn with_splices(&self, bytes: Range<usize>) -> String {
        let (mut text, mut done) = (String::new(), bytes.start);
        for place in self.markers_in(&bytes) {
            let (marker, value) = (&self.markers[place], &self.splices[place]);
            text += &self.text[done..marker.start];
            text += &match &self.text[marker.clone()] {
                "#()" if value.clone().into_iter().count() == 1 => format!("#{value}"),
                open => format!("{}{value})", open.trim_end_matches(')')),
            };
            done = marker.end;
        }
        text + &self.text[done..bytes.end]
    }

    /// The token at this byte of the text, or the last one before it.
    pub(crate) fn span_at(&self, byte: usize) -> Span {
        let before = self.tokens.partition_point(|(range, _)| range.start <= byte);
        self.tokens.get(before.saturating_sub(1)).map_or_else(Span::call_site, |(_, span)| *span)
    }

    /// What to say of a mistake in the text.
    pub(crate) fn message(&self, error: &cgt_syntax::Error) -> String {
        let mut message = error.message().to_owned();
        if self.quoted {
            // The compiler cannot point into a string.
            message = format!("{message}\n{}", error.excerpt(&self.text));
        }
        if let Some(help) = error.help() {
            message = format!("{message}\nhelp: {help}");
        }
        message
    }

    /// A mistake in the text, as an error at the user's own tokens.
    pub(crate) fn error(&self, error: &cgt_syntax::Error) -> syn::Error {
        let Range { start, end } = error.span().range();
        let last = end.saturating_sub(1);
        let ends = [start.min(last), last].map(|byte| {
            let mut marker = Literal::u8_unsuffixed(0);
            marker.set_span(self.span_at(byte));
            TokenTree::from(marker)
        });
        syn::Error::new_spanned(TokenStream::from_iter(ends), self.message(error))
    }

    /// Adds a fragment such as `$n:literal` that is only a string or digits, and says whether it is one.
    ///
    /// In parentheses digits would not mean what their text does: `-(1)^` is not `-1^`, and `.(23)`
    /// is not `.23`. They keep their parentheses after `n.`, where digits alone are refused.
    fn plain_fragment(&mut self, group: &Group) -> syn::Result<bool> {
        if group.delimiter() != Delimiter::None {
            return Ok(false);
        }
        if let Some(string) = sole_string(group.stream()) {
            self.literal(string.token())?;
            return Ok(true);
        }
        let text = group.stream().to_string();
        let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        let follows_count = self
            .text
            .strip_suffix('.')
            .is_some_and(|count| count.ends_with(|c: char| c.is_alphanumeric() || c == ')'));
        if !is_digits || follows_count {
            return Ok(false);
        }
        self.word(&text, group.span())?;
        Ok(true)
    }

    /// Any other fragment, such as `$e:expr`, is one unit, so it gets parentheses.
    fn open(&mut self, group: &Group) -> syn::Result<()> {
        self.word(brackets(group)[0], group.span_open())?;
        if group.delimiter() == Delimiter::None {
            self.previous = None;
        }
        Ok(())
    }

    fn close(&mut self, group: &Group) -> syn::Result<()> {
        if group.delimiter() == Delimiter::None {
            self.previous = None;
        }
        self.word(brackets(group)[1], group.span_close())
    }

    fn literal(&mut self, literal: Literal) -> syn::Result<()> {
        let (span, written) = (literal.span(), literal.to_string());
        let refuse = |message| Err(syn::Error::new(span, message));
        match Lit::new(literal) {
            Lit::Char(c) if c.value().is_ascii() || c.value().is_whitespace() => {
                refuse("only symbols that Rust cannot read, such as '↑', go in single quotes")
            }
            Lit::Char(c) => self.word(&format!("{}{}", c.value(), c.suffix()), span),
            Lit::Str(text) if text.value().contains(['"', '“', '”', '\n', '\r']) => {
                refuse("a text cannot hold quotes or line ends\nhelp: `|` separates a board's rows")
            }
            Lit::Str(text) => self.word(&format!("\"{}\"{}", text.value(), text.suffix()), span),
            _ => self.word(&written, span),
        }
    }

    /// A splice, or a doc comment.
    fn after_hash(&mut self, hash: Span, next: Option<TokenTree>) -> syn::Result<()> {
        let (marker, value, end) = match next {
            Some(TokenTree::Ident(name)) => {
                ("#()", TokenTree::from(name.clone()).into(), name.span())
            }
            Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Bracket => {
                return self.doc_comment(&group);
            }
            Some(TokenTree::Group(group))
                if group.delimiter() != Delimiter::Brace && !group.stream().is_empty() =>
            {
                let is_dot = |token| matches!(token, TokenTree::Punct(p) if p.as_char() == '.');
                if group.stream().into_iter().next().is_some_and(is_dot) {
                    ("#(..)", group.stream().into_iter().skip(2).collect(), group.span())
                } else {
                    ("#()", group.stream(), group.span())
                }
            }
            _ => return Err(syn::Error::new(hash, BAD_SPLICE)),
        };
        if TokenStream::is_empty(&value) {
            return Err(syn::Error::new(end, BAD_SPLICE));
        }
        self.splices.push(value);
        self.word(&marker[..1], hash)?;
        self.previous = None;
        self.word(&marker[1..], end)?;
        self.markers.push(self.text.len() - marker.len()..self.text.len());
        Ok(())
    }

    fn doc_comment(&mut self, attribute: &Group) -> syn::Result<()> {
        let mut tokens = attribute.stream().into_iter();
        let is_doc = tokens.next().is_some_and(|name| name.to_string() == "doc");
        let Some(doc) = sole_string(tokens.skip(1).collect()).filter(|_| is_doc) else {
            return Err(syn::Error::new(attribute.span(), "only `///` comments can go here"));
        };
        for line in doc.value().replace("\r\n", "\n").split(['\n', '\r']) {
            let fresh_line = if self.text.ends_with('\n') { "" } else { "\n" };
            self.text += &format!("{fresh_line}///{line}\n");
        }
        self.previous = None;
        Ok(())
    }

    fn word(&mut self, text: &str, span: Span) -> syn::Result<()> {
        self.push(text, span, Spacing::Alone)
    }

    fn push(&mut self, text: &str, span: Span, spacing: Spacing) -> syn::Result<()> {
        if text.starts_with(|c: char| c.is_ascii_digit()) && self.join_fraction() {
            self.previous = None;
        }
        let token = Token { span, spacing, symbol: text.parse().ok() };
        if let Some(previous) = self.previous.replace(token)
            && !touches(previous, token)?
        {
            self.text.push(' ');
        }
        self.tokens.push((self.text.len()..self.text.len() + text.len(), span));
        self.text.push_str(text);
        Ok(())
    }

    /// rustfmt turns `1/2` into `1 / 2`, so between digits a slash always touches both.
    fn join_fraction(&mut self) -> bool {
        let [.., (above, _), (slash, _)] = &mut self.tokens[..] else { return false };
        let is_fraction = self.text[slash.start..] == *"/"
            && self.text[above.clone()].starts_with(|c: char| c.is_ascii_digit());
        if is_fraction {
            self.text.replace_range(above.end.., "/");
            *slash = above.end..self.text.len();
        }
        is_fraction
    }
}

const BAD_SPLICE: &str = "this `#` splices nothing\n\
    help: write `#name` or `#(expression)` for a value, or `#(..iterator)` for options";

fn brackets(group: &Group) -> [&'static str; 2] {
    match group.delimiter() {
        Delimiter::Parenthesis | Delimiter::None => ["(", ")"],
        Delimiter::Bracket => ["[", "]"],
        Delimiter::Brace => ["{", "}"],
    }
}

fn sole_string(tokens: TokenStream) -> Option<syn::LitStr> {
    let mut tokens = tokens.into_iter();
    match (tokens.next()?, tokens.next()) {
        (TokenTree::Group(group), None) if group.delimiter() == Delimiter::None => {
            sole_string(group.stream())
        }
        (TokenTree::Literal(literal), None) => match Lit::new(literal) {
            Lit::Str(string) if string.suffix().is_empty() => Some(string),
            _ => None,
        },
        _ => None,
    }
}
