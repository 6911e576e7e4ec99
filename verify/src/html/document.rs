//! The page around the claims: the summary and legend, the filter, the sections and the glossary.

use std::collections::BTreeMap;
use std::fmt;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::badge::Badge;
use super::card::{COLOURS, STYLE, is_certified};
use super::words::{self, count};
use super::{Entry, Page, math};
use crate::catalogue::catalogue;
use crate::claim::Cause;
use crate::claim::errata::Errata;
use crate::library::functions;
use crate::report::Verdict;
use crate::search::Depth;

/// The browser is told to fetch nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// What a reader might not know, as examples in the notation.
const NOTATION: [(&str, &str); 8] = [
    ("G || H", "G is confused with H: neither is at least the other."),
    ("G === H", "The two are the same form, and not only equal in value."),
    ("G*", "Parts that touch are added, so this is G + ∗."),
    ("n.G", "The sum of n copies of G."),
    ("[^<x>, ^[x]]", "Up-xth, and the ordinal sum ∗ : x less ∗."),
    ("G:H", "The ordinal sum."),
    ("S & T", "The loopy game with onside S and offside T."),
    ("forall n in 1..: P(n)", "A variable that is bounded in this way ranges over integers."),
];

/// The parts of the page, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Section {
    /// Errata, by their cause's place in [`Cause::ALL`].
    Cause(usize),
    /// Errata whose cause was not given to the page.
    Errata,
    Unexpected,
    Refuted,
    /// By its place in the catalogue.
    Paper(usize),
    Claims,
}

impl Section {
    /// A paper that the whole page is named for needs no heading of its own.
    fn of(entry: &Entry, title: &str) -> Section {
        match entry.claim {
            _ if entry.surprise.is_some() => Section::Unexpected,
            Some(claim) if let Some(cause) = claim.cause() => {
                Section::Cause(Cause::ALL.iter().take_while(|&&other| other != cause).count())
            }
            _ if entry.correction.is_some() => Section::Errata,
            _ if entry.report.verdict == Verdict::Refuted => Section::Refuted,
            _ => paper(entry)
                .filter(|&place| catalogue()[place].citation != title)
                .map_or(Section::Claims, Section::Paper),
        }
    }

    fn heading(self) -> &'static str {
        match self {
            Section::Cause(place) => Errata::heading(Cause::ALL[place]),
            Section::Errata => "Errata",
            Section::Unexpected => "Not as expected",
            Section::Refuted => "Refuted",
            Section::Paper(place) => catalogue()[place].citation,
            Section::Claims => "Claims",
        }
    }
}

fn paper(entry: &Entry) -> Option<usize> {
    let (prefix, _) = entry.claim?.id().split_once('/')?;
    catalogue().iter().position(|paper| paper.id == prefix)
}

impl fmt::Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sections = BTreeMap::<Section, Vec<usize>>::new();
        for (index, entry) in self.entries.iter().enumerate() {
            sections.entry(Section::of(entry, &self.title)).or_default().push(index);
        }
        for (&section, members) in &mut sections {
            if let Some(errata) = self.errata(section, members) {
                let order = Vec::from_iter(errata.claims().map(Some));
                members.sort_by_key(|&index| {
                    order.iter().position(|&claim| claim == self.entries[index].claim)
                });
            }
        }
        let markup = html! {
            (DOCTYPE)
            html.cgt lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    title { (self.title) }
                    style { (PreEscaped(COLOURS)) (PreEscaped(STYLE)) (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    (self.summary(&sections))
                    main {
                        (self.filter())
                        @for (place, (&section, members)) in sections.iter().enumerate() {
                            (self.section(place, section, members))
                        }
                        (self.glossary())
                    }
                    footer {
                        "Made by cgt " (env!("CARGO_PKG_VERSION")) ", with seed " (self.seed)
                        @if self.depth == Depth::Deep { " and the deep search" }
                        "."
                    }
                    script { (PreEscaped(include_str!("page.js"))) }
                }
            }
        };
        writeln!(f, "{}", markup.0)
    }
}

impl Page {
    /// The slips in a section of errata that have one cause.
    fn errata(&self, section: Section, members: &[usize]) -> Option<Errata> {
        let Section::Cause(_) = section else { return None };
        let claims = Vec::from_iter(members.iter().filter_map(|&index| self.entries[index].claim));
        Errata::by_cause(&claims).pop()
    }

    fn summary(&self, sections: &BTreeMap<Section, Vec<usize>>) -> Markup {
        let reports = || self.entries.iter().flat_map(Entry::reports);
        let is_shown = |badge: &Badge| reports().any(|report| Badge::of(report) == *badge);
        let certified = self.entries.iter().filter(|entry| is_certified(&entry.report)).count();
        let garbled = self.entries.iter().filter(|entry| entry.is_garbled()).count();
        html! {
            header #top {
                p.kicker { "A machine check of " (count(self.entries.len(), "claim")) }
                h1 { (self.title) }
                table.legend {
                    @for badge in Badge::ALL.into_iter().filter(is_shown) {
                        tr {
                            td { (count(self.entries_with(badge), "")) }
                            th scope="row" { (badge.markup()) }
                            td { (badge.meaning()) }
                        }
                    }
                    @if reports().any(is_certified) {
                        tr.also {
                            td { (count(certified, "")) }
                            th scope="row" { span.badge.certified { "certified" } }
                            td { "Of these, the verdicts that a small, separate checker has confirmed." }
                        }
                    }
                    @if garbled > 0 {
                        tr.also {
                            td { (count(garbled, "")) }
                            th scope="row" { span.badge.cited { "our reading" } }
                            td { "Of these, the ones that we restored from a damaged copy." }
                        }
                    }
                }
                @if !self.errors.is_empty() {
                    div.alert {
                        "This page is incomplete, because of " (count(self.errors.len(), "error")) ":"
                        @for error in &self.errors { pre { (error) } }
                    }
                }
                nav {
                    @for (place, (&section, members)) in sections.iter().enumerate() {
                        a.urgent[section == Section::Unexpected] href={ "#section-" (place + 1) } {
                            (section.heading()) "\u{a0}" small { (count(members.len(), "")) }
                        }
                    }
                    @if !self.definitions.is_empty() { a href="#definitions" { "Definitions" } }
                    a href="#notation" { "Notation" }
                }
            }
        }
    }

    fn section(&self, place: usize, section: Section, members: &[usize]) -> Markup {
        let errata = self.errata(section, members);
        let is_published = members.iter().any(|&index| paper(&self.entries[index]).is_some());
        html! {
            section.claims id={ "section-" (place + 1) } {
                h2 { (section.heading()) }
                @if errata.is_some() || section == Section::Errata {
                    p.lead {
                        @if let Some(errata) = &errata {
                            (count(errata.slips.len(), "slip")) ", in "
                            (count(members.len(), "statement")) ". "
                            (Errata::explanation(errata.cause)) " "
                        }
                        "Each statement is false as written, and is followed by a correction."
                        @if is_published {
                            " We worked from scanned copies, so a slip may be the scan's or our own."
                        }
                    }
                }
                @for &index in members { (self.card(index)) }
            }
        }
    }

    fn glossary(&self) -> Markup {
        let mut used: Vec<_> = functions().map(|(_, function)| function).collect();
        used.retain(|function| self.borrowed.contains(function.name()));
        used.sort_by_key(|function| (function.name(), function.usage()));
        html! {
            @if !self.definitions.is_empty() {
                section #definitions {
                    h2 { "Definitions" }
                    p.lead { "Of several clauses, the first that fits applies." }
                    @for index in 0..self.definitions.len() {
                        div.definition id={ "definition-" (index + 1) } { (self.definition(index)) }
                    }
                }
            }
            section #notation {
                h2 { "Notation" }
                dl {
                    @for (example, meaning) in NOTATION {
                        dt { (math::expression(example, &[])) } dd { (meaning) }
                    }
                    @for overloads in used.chunk_by(|a, b| a.usage() == b.usage()) {
                        dt { (math::expression(overloads[0].usage(), &[])) }
                        dd { @for function in overloads { (words::line(function.about())) " " } }
                    }
                }
            }
        }
    }

    fn entries_with(&self, badge: Badge) -> usize {
        self.entries.iter().filter(|entry| Badge::of(&entry.report) == badge).count()
    }

    /// Hidden until the script has run, as it is of no use without it.
    fn filter(&self) -> Markup {
        html! {
            div #filter role="search" hidden {
                input type="search" placeholder="Filter by any word" aria-label="Filter";
                select aria-label="Verdict" {
                    option value="" { "every verdict" }
                    @for badge in Badge::ALL {
                        @if self.entries_with(badge) > 0 { option value=(badge.key()) { (badge.name()) } }
                    }
                }
                output {}
            }
        }
    }
}
