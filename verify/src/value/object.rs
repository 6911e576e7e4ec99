//! Values of any other Rust type: positions, outcomes, and a user's own.

use std::any::Any;
use std::fmt::Display;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use cgt::Game;
use cgt::render::{Document, Piece, Style};
use rustc_hash::FxBuildHasher;

/// A Rust type whose values can pass through statements, such as a ruleset's positions.
///
/// ```
/// use std::fmt;
/// use verify::Object;
///
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Heap(u64);
///
/// impl fmt::Display for Heap {
///     fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
///         write!(f, "heap({})", self.0)
///     }
/// }
///
/// impl Object for Heap {
///     const KIND: &str = "a heap";
/// }
/// ```
pub trait Object: Clone + Display + Eq + Hash + Send + Sync + 'static {
    /// What to call one in an error: "a board".
    const KIND: &'static str;

    /// The short game that it stands for wherever one is wanted, if any.
    fn value(&self) -> Option<Game> {
        None
    }

    /// Of two witnesses, the one of lesser size is reported.
    fn size(&self) -> u64 {
        0
    }

    /// An expression that gives this value. The default is what it displays.
    fn print(&self, style: Style) -> String {
        let _ = style;
        self.to_string()
    }

    /// The same, for the outputs that set each symbol in their own way.
    #[doc(hidden)]
    fn document(&self, style: Style) -> Document {
        Piece::Verbatim(self.print(style)).into()
    }
}

/// An [`Object`] whose type is known only at run time.
#[derive(Clone)]
pub struct Shared(Arc<Inner>);

struct Inner {
    object: Box<dyn Erased>,
    /// Kept, since a member of a domain is an argument in many calls.
    hash: OnceLock<u64>,
}

pub trait Erased: Any + Send + Sync {
    fn value(&self) -> Option<Game>;
    fn size(&self) -> u64;
    fn document(&self, style: Style) -> Document;
    fn is(&self, other: &Shared) -> bool;
    fn hash_code(&self) -> u64;
}

impl<T: Object> Erased for T {
    fn value(&self) -> Option<Game> {
        Object::value(self)
    }

    fn size(&self) -> u64 {
        Object::size(self)
    }

    fn document(&self, style: Style) -> Document {
        Object::document(self, style)
    }

    fn is(&self, other: &Shared) -> bool {
        other.downcast() == Some(self)
    }

    fn hash_code(&self) -> u64 {
        FxBuildHasher.hash_one(self)
    }
}

impl Shared {
    pub(super) fn new(object: impl Object) -> Shared {
        Shared(Arc::new(Inner { object: Box::new(object), hash: OnceLock::new() }))
    }

    pub(super) fn downcast<T: Object>(&self) -> Option<&T> {
        self.as_any().downcast_ref()
    }

    pub(crate) fn is_same_kind(&self, other: &Shared) -> bool {
        self.as_any().type_id() == other.as_any().type_id()
    }

    fn as_any(&self) -> &dyn Any {
        &*self.0.object
    }
}

impl std::ops::Deref for Shared {
    type Target = dyn Erased;

    fn deref(&self) -> &dyn Erased {
        &*self.0.object
    }
}

impl PartialEq for Shared {
    fn eq(&self, other: &Shared) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.is(other)
    }
}

impl Eq for Shared {}

impl Hash for Shared {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(*self.0.hash.get_or_init(|| self.hash_code()));
    }
}
