//! The entries of a paper, which a claim file and `claims!` write alike.

use std::borrow::Cow;
use std::fmt;
use std::time::Duration;

use crate::{Error, Name, Span, Tree};

/// One entry.
#[derive(Clone, Debug)]
pub struct Claim {
    /// Its name, which may be a quoted id: `"lemma-3.1a"`.
    pub name: Name,
    /// What is written above it.
    pub attributes: Attributes,
    /// What it says.
    pub kind: ClaimKind<Tree>,
}

/// What an entry expects of its statements, which are `S`.
#[derive(Clone, Debug)]
pub enum ClaimKind<S> {
    /// It must hold.
    Claim(S),
    /// It must hold, and is offered as open.
    Conjecture(S),
    /// The first statement must be refuted, and its correction must hold.
    Erratum(Cause, S, S),
    /// It rests on a proof that cannot be run.
    Cited,
    /// It is an open problem, with nothing to run.
    Open,
}

/// Whose slip an erratum seems to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// It probably came in when our copy was scanned.
    Transcription,
    /// A slip of the pen, which the context corrects.
    Misprint,
    /// The mathematics is wrong as it stands.
    Substantive,
    /// We cannot tell.
    Unknown,
    /// It fails only for an empty set, a zero or a first index that a reader would leave out.
    EdgeCase,
}

impl Cause {
    /// Every cause, from the gravest to the slightest.
    #[doc(hidden)]
    pub const ALL: [Cause; 5] = [
        Cause::Substantive,
        Cause::Misprint,
        Cause::EdgeCase,
        Cause::Unknown,
        Cause::Transcription,
    ];

    /// What is written between the parentheses of `erratum(..)`.
    #[doc(hidden)]
    pub fn word(self) -> &'static str {
        match self {
            Cause::Transcription => "transcription",
            Cause::Misprint => "misprint",
            Cause::Substantive => "substantive",
            Cause::Unknown => "unknown",
            Cause::EdgeCase => "edge case",
        }
    }

    /// The cause with these words between the parentheses at `span`.
    #[doc(hidden)]
    pub fn read(words: &str, span: Span) -> Result<Cause, Error> {
        let words = Vec::from_iter(words.split_whitespace()).join(" ").replace('_', " ");
        Cause::ALL.into_iter().find(|cause| cause.word() == words).ok_or_else(|| {
            Error::new(span, "an erratum needs a cause").with_help(
                "write `erratum(substantive)`, `(misprint)`, `(edge case)`, `(transcription)` or \
                 `(unknown)`",
            )
        })
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Cause::Transcription => "probably a scanning error",
            Cause::Misprint => "seems a misprint",
            Cause::Substantive => "seems substantive",
            Cause::Unknown => "cause unknown",
            Cause::EdgeCase => "an edge case",
        })
    }
}

impl<S> ClaimKind<S> {
    /// The statement, and then any correction.
    pub fn statements(&self) -> Vec<&S> {
        match self {
            ClaimKind::Claim(statement) | ClaimKind::Conjecture(statement) => vec![statement],
            ClaimKind::Erratum(_, written, corrected) => vec![written, corrected],
            ClaimKind::Cited | ClaimKind::Open => Vec::new(),
        }
    }

    /// An entry of this kind, with each statement changed.
    pub fn map<T>(self, mut change: impl FnMut(S) -> T) -> ClaimKind<T> {
        match self {
            ClaimKind::Claim(statement) => ClaimKind::Claim(change(statement)),
            ClaimKind::Conjecture(statement) => ClaimKind::Conjecture(change(statement)),
            ClaimKind::Erratum(cause, a, b) => ClaimKind::Erratum(cause, change(a), change(b)),
            ClaimKind::Cited => ClaimKind::Cited,
            ClaimKind::Open => ClaimKind::Open,
        }
    }
}

/// What `#[..]` says of an entry.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Attributes {
    /// `#[garbled]`: the statement is a reading of a damaged copy.
    pub garbled: bool,
    /// `#[at_least(N)]`: so many cases must meet its hypothesis.
    pub at_least: u64,
    /// `#[seed(N)]`: what fixes its samples.
    pub seed: u64,
    /// `#[depth(deep)]`: it is searched further.
    pub is_deep: bool,
    /// `#[timeout(SECONDS)]`: how long it may take.
    pub timeout: Option<Duration>,
    /// `#[slip(NAME)]`: the errata with this name are repeats of one slip.
    pub slip: Option<Cow<'static, str>>,
}

impl Attributes {
    /// Adds the attribute that has this text between its square brackets, and is at `span`.
    pub fn read(&mut self, text: &str, span: Span) -> Result<(), Error> {
        let text = String::from_iter(text.split_whitespace());
        let (name, argument) = match text.strip_suffix(')').and_then(|call| call.split_once('(')) {
            Some((name, argument)) => (name, argument.replace('_', "")),
            None => (&*text, String::new()),
        };
        let fault = |example| {
            Error::new(span, "this attribute cannot be read")
                .with_help(format!("write it as in `#[{example}]`"))
        };
        match name {
            "garbled" if argument.is_empty() => self.garbled = true,
            "at_least" => self.at_least = argument.parse().map_err(|_| fault("at_least(1000)"))?,
            "seed" => self.seed = argument.parse().map_err(|_| fault("seed(7)"))?,
            "depth" if ["normal", "deep"].contains(&&*argument) => {
                self.is_deep = argument == "deep"
            }
            "depth" => return Err(fault("depth(deep)")),
            "timeout" => match argument.parse().map(Duration::try_from_secs_f64) {
                Ok(Ok(limit)) => self.timeout = Some(limit),
                _ => return Err(fault("timeout(60)")),
            },
            "slip" if argument.is_empty() => return Err(fault("slip(stray_star)")),
            "slip" => self.slip = Some(argument.into()),
            _ => {
                return Err(Error::new(span, "there is no such attribute").with_help(
                    "write `#[garbled]`, `#[slip(NAME)]`, `#[at_least(N)]`, `#[seed(N)]`, \
                     `#[depth(deep)]` or `#[timeout(SECONDS)]`",
                ));
            }
        }
        Ok(())
    }
}
