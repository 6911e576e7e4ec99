//! A mistake in the user's text: its place, what is wrong, and the remedy.

use unicode_width::UnicodeWidthStr;

use crate::source::BOM;
use crate::{Source, Span};

/// How many characters of a long line are shown on each side of a mistake's start.
const WINDOW: usize = 60;

/// A mistake at some place in a text. It displays as its message; [`Error::render`] shows it all.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    span: Span,
    message: String,
    help: Option<String>,
}

impl Error {
    /// A mistake at `span`.
    pub fn new(span: Span, message: impl Into<String>) -> Error {
        Error(Box::new(Details { span, message: message.into(), help: None }))
    }

    /// Adds the remedy.
    pub fn with_help(mut self, remedy: impl Into<String>) -> Error {
        self.0.help = Some(remedy.into());
        self
    }

    /// The same mistake, in a text that has so many more bytes before it.
    pub fn moved_by(mut self, bytes: usize) -> Error {
        self.0.span = Span { start: self.0.span.start + bytes, end: self.0.span.end + bytes };
        self
    }

    /// Where the mistake is.
    pub fn span(&self) -> Span {
        self.0.span
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The line and column at which the mistake starts in `source`. Both count from 1, and
    /// columns count characters.
    pub fn position(&self, source: &Source) -> (usize, usize) {
        source.position(self.span().start)
    }

    /// The message with its line and column, the line with carets under the place, and the remedy.
    pub fn render(&self, source: &Source) -> String {
        let (line, column) = self.position(source);
        let mut text = String::new();
        if let Some(name) = &source.name {
            text += &format!("in {}, ", printable(name));
        }
        text += &format!("line {line}, column {column}: {self}\n{}", self.excerpt(source));
        if let Some(help) = self.help() {
            text += &format!("\nhelp: {help}");
        }
        text
    }

    /// The line of `source` that holds the mistake, shortened if it is long, over a line of carets.
    pub fn excerpt(&self, source: &str) -> String {
        let (before, after) = source.split_at(source.floor_char_boundary(self.span().start));
        let cut = before.char_indices().nth_back(WINDOW).map_or(0, |(at, _)| at);
        let lead = match before[cut..].rsplit_once(crate::is_line_end) {
            Some((_, line)) => printable(line),
            None if cut > 0 => format!("...{}", printable(&before[cut..])),
            None => printable(before.trim_start_matches(BOM)),
        };
        let window = &after[..after.char_indices().nth(WINDOW).map_or(after.len(), |(at, _)| at)];
        let (shown, more) = match window.split_once(crate::is_line_end) {
            Some((line, _)) => (line, ""),
            None => (window, if window.len() < after.len() { "..." } else { "" }),
        };
        let marked = &shown[..shown.floor_char_boundary(self.span().range().len())];
        let indent = " ".repeat(lead.width());
        let carets = "^".repeat(printable(marked).width().max(1));
        format!("    {lead}{}{more}\n    {indent}{carets}", printable(shown))
    }
}

/// Control characters would move the carets, or command the terminal.
fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// The user's text, cut to a length that fits in a message.
pub(crate) fn brief(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("{}...", printable(&text[..cut])),
        None => printable(text),
    }
}
