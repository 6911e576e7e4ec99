//! The methods of a [`Session`] that need the leaves. The session itself knows nothing of them.

#[cfg(feature = "catalogue")]
use crate::catalogue::exports;
#[cfg(any(feature = "picture", feature = "workbench"))]
use crate::error::Error;
#[cfg(feature = "picture")]
use crate::picture::{self, Kind, Picture};
use crate::session::{Session, Settings};
#[cfg(feature = "workbench")]
use crate::workbench::{self, Card, Layout, Naming, Reply, Table};

impl Session {
    /// A session with no definitions.
    pub fn new(settings: Settings) -> Session {
        #[cfg(not(feature = "catalogue"))]
        let exports = Vec::new;
        Session::with_exports(settings, exports)
    }

    /// The card of each expression in the text, in the manner of [`evaluate`](Session::evaluate).
    ///
    /// ```
    /// let mut session = verify::Session::default();
    /// let card = session.show("{2 | -1}", &Default::default()).next().unwrap()?;
    /// assert!(card.lines().any(|line| line == ("outcome", "N: the first player wins")));
    /// # Ok::<(), verify::Error>(())
    /// ```
    #[cfg(feature = "workbench")]
    pub fn show(
        &mut self,
        text: &str,
        naming: &Naming,
    ) -> impl Iterator<Item = Result<Card, Error>> + use<'_> {
        let naming = naming.clone();
        self.each_question(text, move |session, question| {
            workbench::show(session, question, &naming)
        })
    }

    /// Reads all the definitions in the texts, and then tabulates their expressions. Each entry has
    /// a budget of its own.
    ///
    /// # Errors
    ///
    /// A text or the layout has a mistake, a domain is infinite, or the work is cancelled.
    #[cfg(feature = "workbench")]
    pub fn tabulate(
        &mut self,
        texts: &[&str],
        layout: &Layout,
        naming: &Naming,
    ) -> Result<Table, Error> {
        workbench::tabulate(self, texts, layout, naming)
    }

    /// [Checks](Session::check) each statement that asserts something, and
    /// [evaluates](Session::evaluate) the others.
    #[cfg(feature = "workbench")]
    #[doc(hidden)]
    pub fn reply(
        &mut self,
        text: &str,
        naming: &Naming,
    ) -> impl Iterator<Item = Result<Reply, Error>> + use<'_> {
        let naming = naming.clone();
        self.each_question(text, move |session, question| {
            workbench::reply(session, question, &naming)
        })
    }

    /// A picture of each expression in the text, in the manner of [`evaluate`](Session::evaluate).
    ///
    /// With no `kind`, a list has its Hasse diagram, a position its board, a loopy game its graph
    /// and a short game its tree. A call such as `clobber("xo|ox")` counts as a position.
    #[cfg(feature = "picture")]
    pub fn draw(
        &mut self,
        text: &str,
        kind: Option<Kind>,
    ) -> impl Iterator<Item = Result<Picture, Error>> + use<'_> {
        self.each_question(text, move |session, question| picture::draw(session, question, kind))
    }
}

impl Default for Session {
    fn default() -> Session {
        Session::new(Settings::default())
    }
}
