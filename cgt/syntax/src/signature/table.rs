//! The table of signatures.
//!
//! Signatures with one name stand together, in the order that a call tries them. A function looks at
//! how a game is written only if it takes `FORM` or `LOOPY_GRAPH` in a signature of its own. Wherever
//! it takes a value, a form or a position stands for its value.

use crate::Sort;

/// One way to call a built-in function.
#[derive(Debug)]
pub struct Signature {
    name: &'static str,
    /// The heading that it is listed under.
    pub subject: &'static str,
    /// Its name with its parameters, as in `bynum(n, m)`.
    pub usage: &'static str,
    /// The names of its parameters.
    pub parameter_names: &'static [&'static str],
    /// What it takes.
    pub parameters: &'static [Sort],
    /// What it gives.
    pub result: Sort,
    about: &'static str,
}

impl Signature {
    /// The name that statements call it by, or an operator's symbol.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it gives, as a sentence that stands alone.
    pub fn about(&self) -> &'static str {
        self.about.trim_start()
    }

    /// What it takes, in words, such as "an integer; a form" or "each a short game".
    pub fn takes(&self) -> String {
        match self.parameters {
            [first, rest @ ..] if !rest.is_empty() && rest.iter().all(|other| other == first) => {
                format!("each {first}")
            }
            all => Vec::from_iter(all.iter().map(Sort::to_string)).join("; "),
        }
    }

    /// Whether statements can call it by name, which they cannot if it is an operator.
    pub fn is_named(&self) -> bool {
        self.subject != OPERATORS
    }
}

macro_rules! name {
    ($symbol:literal) => {
        $symbol
    };
    ($name:ident) => {
        stringify!($name)
    };
}

macro_rules! signatures {
    ($([$subject:expr] $(
        $(#[doc = $about:literal])*
        fn $name:tt $(($first:ident: $first_sort:expr $(, $next:ident: $next_sort:expr)*))?
            -> $result:expr;
    )*)*) => {
        /// Every signature, by subject.
        pub static SIGNATURES: &[Signature] = &[$($(Signature {
            name: name!($name),
            subject: $subject,
            usage: concat!(
                name!($name) $(, "(", stringify!($first) $(, ", ", stringify!($next))*, ")")?
            ),
            parameter_names: &[$(stringify!($first) $(, stringify!($next))*)?],
            parameters: &[$($first_sort $(, $next_sort)*)?],
            result: $result,
            about: concat!($($about),*),
        },)*)*];
    };
}

const OPERATORS: &str = "Operators";

const TRUTH: Sort = Sort::TRUTH;
const INTEGER: Sort = Sort::INTEGER;
const DYADIC: Sort = Sort::DYADIC;
const NUMBER: Sort = Sort::NUMBER;
const GAME: Sort = Sort::GAME;
const FORM: Sort = Sort::FORM;
const POSITION: Sort = Sort::POSITION;
const LOOPY_GRAPH: Sort = Sort::LOOPY_GRAPH;
const OUTCOME: Sort = Sort::OUTCOME;
const GRAPH: Sort = Sort::GRAPH;
const TEXT: Sort = Sort::TEXT;
const LIST: Sort = Sort::LIST;
const GAMES: Sort = GAME.list();
const REAL: Sort = NUMBER.or(Sort::INTERVAL);
/// A short or transfinite value.
const LOOPFREE: Sort = GAME.or(Sort::TRANSFINITE);
/// A short or loopy value.
const FINITE: Sort = GAME.or(Sort::LOOPY);
/// A loopy game as a parameter, where a loopy graph stands for its value.
const LOOPY: Sort = FINITE.or(LOOPY_GRAPH);
const ANY_GAME: Sort = LOOPY.or(Sort::TRANSFINITE);
const VALUE: Sort = Sort::VALUE;
const SUMMAND: Sort = VALUE.or(LOOPY_GRAPH);
const TUPLE: Sort = Sort::TUPLE;
const ANY: Sort = Sort::ANY;
/// A position of a built-in ruleset, which shows as its value.
const PLAYED: Sort = GAME.or(POSITION);
/// Whatever has entries.
const SEQUENCE: Sort = LIST.or(TUPLE).or(TEXT);
/// What a variable can range over.
const DOMAIN: Sort = LIST.or(Sort::DOMAIN);
const MISERE: Sort = Sort::MISERE;
/// What has moves that misère play can use.
const PLAYABLE: Sort = FORM.or(POSITION).or(MISERE);
const ORDERED: Sort = SUMMAND.or(OUTCOME);

signatures! {
    [OPERATORS]
    fn "+"(p: POSITION, G: FINITE) -> FINITE.or(POSITION);
    fn "+"(G: FINITE, p: POSITION) -> FINITE.or(POSITION);
    fn "+"(G: FORM, H: FORM) -> FORM;
    fn "+"(G: INTEGER, H: INTEGER) -> INTEGER;
    fn "+"(G: REAL, H: REAL) -> REAL;
    fn "+"(G: GAME, H: GAME) -> GAME;
    fn "+"(G: VALUE, H: VALUE) -> VALUE;
    fn "+"(G: LOOPY, H: LOOPY) -> LOOPY_GRAPH;
    fn "+"(G: MISERE, H: MISERE) -> MISERE;
    fn "-"(p: POSITION, G: FINITE) -> FINITE.or(POSITION);
    fn "-"(G: FINITE, p: POSITION) -> FINITE.or(POSITION);
    fn "-"(G: FORM, H: FORM) -> FORM;
    fn "-"(G: INTEGER, H: INTEGER) -> INTEGER;
    fn "-"(G: REAL, H: REAL) -> REAL;
    fn "-"(G: GAME, H: GAME) -> GAME;
    fn "-"(G: VALUE, H: VALUE) -> VALUE;
    fn "-"(G: LOOPY, H: LOOPY) -> LOOPY_GRAPH;
    fn "-"(p: POSITION) -> FINITE.or(POSITION);
    fn "-"(G: FORM) -> FORM;
    fn "-"(G: INTEGER) -> INTEGER;
    fn "-"(G: REAL) -> REAL;
    fn "-"(G: GAME) -> GAME;
    fn "-"(G: VALUE) -> VALUE;
    fn "-"(G: LOOPY_GRAPH) -> LOOPY_GRAPH;
    fn "."(n: INTEGER, G: FORM) -> FORM;
    fn "."(n: INTEGER, G: INTEGER) -> INTEGER;
    fn "."(n: INTEGER, G: REAL) -> REAL;
    fn "."(n: INTEGER, G: GAME) -> GAME;
    fn "."(n: INTEGER, G: SUMMAND) -> VALUE;
    fn "."(n: INTEGER, G: MISERE) -> MISERE;
    fn "/"(x: REAL, y: REAL) -> REAL;
    fn "&"(S: LOOPY, T: LOOPY) -> FINITE;
    fn "*"(n: INTEGER) -> GAME;
    fn "*"(a: NUMBER) -> LOOPFREE;
    fn "^<>"(x: DYADIC) -> GAME;
    fn "^<>"(x: LOOPY) -> FINITE;
    fn "^[]"(x: DYADIC) -> GAME;
    fn "^[]"(x: LOOPY) -> FINITE;
    fn "[]"(text: TEXT, i: INTEGER.or(LIST).or(Sort::DOMAIN)) -> TEXT;
    fn "[]"(list: LIST.or(TUPLE), i: INTEGER.or(LIST).or(Sort::DOMAIN)) -> ANY;
    fn "++"(A: TEXT, B: TEXT) -> TEXT;
    fn "++"(A: LIST, B: LIST) -> LIST;
    // What some functions mean where a form is wanted.
    fn "form of twisted"(G: FORM) -> FORM;
    fn "form of dicotic"(G: FORM) -> FORM;
    fn "form of sum"(list: GAMES) -> FORM;
    fn "form of product"(G: GAME, H: GAME) -> FORM;

    ["Order"]
    /// How two forms compare, found by playing their difference.
    fn compare(G: FORM, H: FORM) -> Sort::COMPARISON;
    /// How two values compare: `<`, `>`, `=`, or `||` if they are confused. Loopy games compare by
    /// both their sides, and two intervals that meet are undecided.
    fn compare(G: SUMMAND, H: SUMMAND) -> Sort::COMPARISON;
    /// How two outcomes compare, as Left ranks them.
    fn compare(A: OUTCOME, B: OUTCOME) -> Sort::COMPARISON;
    /// Who wins a form, found by play.
    fn outcome(G: FORM) -> OUTCOME;
    /// Who wins: `L`, `R`, `N` or `P`, and for a loopy game also `D`, `NHat`, `PHat`, `NCheck` or
    /// `PCheck`.
    fn outcome(G: ANY_GAME) -> OUTCOME;
    /// The outcome in which Left wins, whoever starts.
    fn L -> OUTCOME;
    /// The outcome in which Right wins, whoever starts.
    fn R -> OUTCOME;
    /// The outcome in which the next player wins.
    fn N -> OUTCOME;
    /// The outcome in which the previous player wins.
    fn P -> OUTCOME;
    /// The greater of two values or outcomes. A form stays a form.
    fn max(G: ORDERED, H: ORDERED) -> Sort::GAMELIKE.or(OUTCOME);
    /// The greatest member of a list. A form stays a form.
    fn max(list: ORDERED.list()) -> Sort::GAMELIKE.or(OUTCOME);
    /// The lesser of two values or outcomes. A form stays a form.
    fn min(G: ORDERED, H: ORDERED) -> Sort::GAMELIKE.or(OUTCOME);
    /// The least member of a list. A form stays a form.
    fn min(list: ORDERED.list()) -> Sort::GAMELIKE.or(OUTCOME);

    ["Numbers"]
    /// `x` to the power `y`: `omega` to any power, any number to a rational power if the root is
    /// exact, and otherwise an interval.
    fn pow(x: REAL, y: REAL) -> REAL;
    /// The nim product of `n` copies of a nimber, or of its inverse if `n` is negative.
    fn pow(G: LOOPFREE, n: INTEGER) -> LOOPFREE;
    /// The product of two numbers or intervals.
    fn product(x: REAL, y: REAL) -> REAL;
    /// The greatest integer that is at most the finite number `x`. An interval must decide it.
    fn floor(x: REAL) -> INTEGER;
    /// The least integer that is at least the finite number `x`. An interval must decide it.
    fn ceil(x: REAL) -> INTEGER;
    /// The absolute value of a number.
    fn abs(x: NUMBER) -> NUMBER;
    /// The numerator of a fraction in lowest terms.
    fn numerator(x: NUMBER) -> INTEGER;
    /// The denominator of a fraction in lowest terms.
    fn denominator(x: NUMBER) -> INTEGER;
    /// Whether an integer is even. A short game is even if all its canonical options are odd.
    fn is_even(n: ANY_GAME) -> TRUTH;
    /// Whether an integer is odd. A short game is odd if it is not 0 and all its canonical options
    /// are even.
    fn is_odd(n: ANY_GAME) -> TRUTH;
    /// The remainder of `n` by `m`, from 0 to below the size of `m`.
    fn mod(n: INTEGER, m: INTEGER) -> INTEGER;
    /// The sum of two integers in binary without carries.
    fn xor(n: INTEGER, m: INTEGER) -> INTEGER;
    /// The `k` for which `*k` is the nim product of `*n` and `*m`.
    fn nim_product(n: INTEGER, m: INTEGER) -> INTEGER;
    /// The `k` whose nim product with `n` is 1.
    fn nim_inverse(n: INTEGER) -> INTEGER;
    /// The nim product of `k` copies of `n`, or of its inverse if `k` is negative.
    fn nim_power(n: INTEGER, k: INTEGER) -> INTEGER;
    /// The greatest common divisor of two integers, which is never negative.
    fn gcd(n: INTEGER, m: INTEGER) -> INTEGER;
    /// The least whole number that is not in a list of integers.
    fn mex(list: INTEGER.list()) -> INTEGER;
    /// The `n` of the nimber `*n`.
    fn grundy(G: GAME) -> INTEGER;
    /// The nim value that a misère game has in normal play.
    fn grundy(G: MISERE) -> INTEGER;
    /// The number of ways to choose `k` of `n` things.
    fn binomial(n: INTEGER, k: INTEGER) -> INTEGER;
    /// An unknown real number from `x` to `y`: an interval.
    fn between(x: REAL, y: REAL) -> REAL;
    /// An interval around π.
    fn pi -> Sort::INTERVAL;
    /// The logarithm to base 2, in an interval.
    fn lg(x: REAL) -> REAL;
    /// 2 to a real power, in an interval.
    fn exp2(x: REAL) -> REAL;
    /// The square root: exact, or in an interval.
    fn sqrt(x: REAL) -> REAL;

    ["Short games"]
    /// The game as it is written, unsimplified. A shorthand such as `1*` stands for its canonical
    /// form.
    fn form(G: FORM) -> FORM;
    /// The canonical form of a value, as a form.
    fn canonical(G: GAME) -> FORM;
    /// The value of a form, a position or a loopy graph.
    fn value(G: LOOPY) -> FINITE;
    /// `n.G`, the sum of `n` copies of a form.
    fn times(n: INTEGER, G: FORM) -> FORM;
    /// `n.G`, the sum of `n` copies of a value.
    fn times(n: INTEGER, G: ANY_GAME) -> LOOPFREE.or(FINITE);
    /// `n.G`, the sum of `n` copies of a misère game.
    fn times(n: INTEGER, G: MISERE) -> MISERE;
    /// The sum of a list with a position in it, which is a position.
    fn sum(list: POSITION.list()) -> FINITE.or(POSITION);
    /// The value of the sum of a list. Inside `form(..)` and beside `===` it is the sum as written.
    fn sum(list: GAMES) -> GAME;
    /// The sum of a list of loopy games, of surreal numbers or of transfinite nimbers.
    fn sum(list: ANY_GAME.list()) -> LOOPFREE.or(FINITE);
    /// The sum of a list of misère games. The sum of no games is the number 0.
    fn sum(list: MISERE.list()) -> MISERE.or(INTEGER);
    /// Left's options in a form, as written.
    fn left_options(G: FORM) -> FORM.list();
    /// Left's options in a loopy graph, as written.
    fn left_options(G: LOOPY_GRAPH) -> LOOPY_GRAPH.list();
    /// Left's options in the canonical form of a short game or a stopper.
    fn left_options(G: FINITE) -> FINITE.list();
    /// The options of a misère game, which both players have.
    fn left_options(G: MISERE) -> MISERE.list();
    /// Right's options in a form, as written.
    fn right_options(G: FORM) -> FORM.list();
    /// Right's options in a loopy graph, as written.
    fn right_options(G: LOOPY_GRAPH) -> LOOPY_GRAPH.list();
    /// Right's options in the canonical form of a short game or a stopper.
    fn right_options(G: FINITE) -> FINITE.list();
    /// The options of a misère game, which both players have.
    fn right_options(G: MISERE) -> MISERE.list();
    /// The forms that play can reach from a form, `G` included.
    fn followers(G: FORM) -> FORM.list();
    /// The graphs that play can reach from a loopy graph, `G` included.
    fn followers(G: LOOPY_GRAPH) -> LOOPY_GRAPH.list();
    /// The values that play can reach in the canonical form of a short game or a stopper, `G`
    /// included.
    fn followers(G: FINITE) -> FINITE.list();
    /// The games that play can reach from a misère game, `G` included.
    fn followers(G: MISERE) -> MISERE.list();
    /// How many forms play can reach from a form, `G` included.
    fn follower_count(G: FORM) -> INTEGER;
    /// How many graphs play can reach from a loopy graph, `G` included.
    fn follower_count(G: LOOPY_GRAPH) -> INTEGER;
    /// How many values play can reach in the canonical form of a short game or a stopper, `G`
    /// included.
    fn follower_count(G: FINITE) -> INTEGER;
    /// How many games play can reach from a misère game, `G` included.
    fn follower_count(G: MISERE) -> INTEGER;
    /// The greatest of the `G^L - G`, in the canonical form.
    fn left_incentives(G: GAME) -> GAMES;
    /// The greatest of the `G - G^R`, in the canonical form.
    fn right_incentives(G: GAME) -> GAMES;
    /// The height of the canonical form. For a transfinite value it is an ordinal.
    fn birthday(G: LOOPFREE) -> NUMBER;
    /// The height of a misère canonical form.
    fn birthday(G: MISERE) -> INTEGER;
    /// The height of a form as written.
    fn formal_birthday(G: FORM) -> INTEGER;
    /// The number reached when Left starts.
    fn left_stop(G: LOOPFREE) -> NUMBER;
    /// The stop of a stopper when Left starts: a number, `on` or `off`.
    fn left_stop(G: LOOPY) -> DYADIC.or(Sort::LOOPY);
    /// The number reached when Right starts.
    fn right_stop(G: LOOPFREE) -> NUMBER;
    /// The stop of a stopper when Right starts: a number, `on` or `off`.
    fn right_stop(G: LOOPY) -> DYADIC.or(Sort::LOOPY);
    /// Whether the value is a number.
    fn is_number(G: ANY_GAME) -> TRUTH;
    /// Whether the value is an integer.
    fn is_integer(G: ANY_GAME) -> TRUTH;
    /// Whether the value is a nimber.
    fn is_nimber(G: ANY_GAME) -> TRUTH;
    /// Whether both stops are 0. A loopy game is infinitesimal if both its sides are.
    fn is_infinitesimal(G: ANY_GAME) -> TRUTH;
    /// Whether both players can move from each follower of the canonical form but 0.
    fn is_dicotic(G: ANY_GAME) -> TRUTH;
    /// Whether both stops are the same number.
    fn is_numberish(G: ANY_GAME) -> TRUTH;
    /// Whether the value is a number, or a short game whose canonical options are all odd-tempered.
    fn is_even_tempered(G: ANY_GAME) -> TRUTH;
    /// Whether a short game is not a number, and all its canonical options are even-tempered.
    fn is_odd_tempered(G: ANY_GAME) -> TRUTH;
    /// How many lines of play in the canonical form end at their first number.
    fn stop_count(G: GAME) -> INTEGER;
    /// The game with each canonical option's companion, and a move to 0 for Left if `G >= 0` and for
    /// Right if `G <= 0`.
    fn companion(G: GAME) -> GAME;
    /// The `H` for which `canonical(B):H` is `G`.
    fn subordinate(G: GAME, B: GAME) -> GAME;
    /// The value of a form if the players swap sides after each move. Inside `form(..)` and beside
    /// `===` it is that game as written.
    fn twisted(G: FORM) -> GAME;
    /// The value of a form if it ends as soon as either player has no move. Inside `form(..)` and
    /// beside `===` it is that game as written.
    fn dicotic(G: FORM) -> GAME;
    /// How many ups a game is worth, up to a remote star.
    fn atomic_weight(G: GAME) -> GAME;

    ["Uptimals"]
    /// Whether the value is a sum of `*` and multiples of the `^<n>`.
    fn is_uptimal(G: ANY_GAME) -> TRUTH;
    /// Whether the value is a sum of `*` and multiples of `^<3/2>` and the `^<n>`.
    fn is_uptimal_plus(G: ANY_GAME) -> TRUTH;
    /// An uptimal+ value, printed as that sum.
    fn uptimal(G: GAME) -> GAME;
    /// The coefficient of `^<n>` in an uptimal+ value, or of `*` for `n` = 0.
    fn uptimal_digit(G: GAME, n: DYADIC) -> INTEGER;

    ["Domains"]
    /// The values born by day `n`, up to day 3.
    fn day(n: INTEGER) -> GAMES;
    /// The dicotic values born by day `n`, up to day 4.
    fn dicotic_day(n: INTEGER) -> GAMES;
    /// The numbers born by day `n`.
    fn number_day(n: INTEGER) -> DYADIC.list();
    /// The forms of formal birthday at most `n`.
    fn form_day(n: INTEGER) -> FORM.list();
    /// All integers.
    fn integers -> INTEGER.domain();
    /// All dyadic numbers.
    fn numbers -> DYADIC.domain();
    /// All short games.
    fn games -> GAME.domain();
    /// All dicotic games.
    fn dicotics -> GAME.domain();
    /// All short games as written.
    fn forms -> FORM.domain();
    /// All sums of `*` and multiples of the `^<n>`.
    fn uptimals -> GAME.domain();
    /// All finite nimbers.
    fn nimbers -> GAME.domain();
    /// All impartial games as written.
    fn impartial_forms -> FORM.domain();
    /// The texts of `n` characters from an alphabet such as `"xo."`.
    fn words(alphabet: TEXT, n: INTEGER) -> TEXT.list();
    /// All texts over an alphabet such as `"xo."`.
    fn words(alphabet: TEXT) -> TEXT.domain();
    /// The lists of `n` members of the domain `D`.
    fn lists(D: DOMAIN, n: INTEGER) -> LIST.list().or(LIST.domain());
    /// All lists of members of the domain `D`.
    fn lists(D: DOMAIN) -> LIST.domain();
    /// The descending lists of positive integers with sum `n`.
    fn partitions(n: INTEGER) -> LIST.list();
    /// All descending lists of positive integers.
    fn partitions -> LIST.domain();
    /// The boards with `n` rows and `m` columns over an alphabet such as `"xo."`.
    fn boards(alphabet: TEXT, n: INTEGER, m: INTEGER) -> TEXT.list();
    /// All boards over an alphabet such as `"xo."`.
    fn boards(alphabet: TEXT) -> TEXT.domain();
    /// The polyominoes of `n` squares, up to rotation and reflection, as boards of `.` and `#`.
    fn polyominoes(n: INTEGER) -> TEXT.list();
    /// All polyominoes, up to rotation and reflection, as boards of `.` and `#`.
    fn polyominoes -> TEXT.domain();

    ["Lists and texts"]
    /// How many entries a list or a tuple has, or how many characters a text has.
    fn size(list: SEQUENCE) -> INTEGER;
    /// How many elements a misère quotient has.
    fn size(Q: Sort::QUOTIENT) -> INTEGER;
    /// Whether some entry equals `x`. In a text, `x` may be any run of characters.
    fn contains(list: SEQUENCE, x: ANY) -> TRUTH;
    /// The index of the first entry that equals `x`. In a text, `x` may be any run of characters.
    fn index_of(list: SEQUENCE, x: ANY) -> INTEGER;
    /// The entries in the opposite order. For a board, that is a half turn.
    fn reverse(list: SEQUENCE) -> SEQUENCE;
    /// The list with `x` in place of entry `i`.
    fn replace(list: SEQUENCE, i: INTEGER, x: ANY) -> SEQUENCE;
    /// The list without entry `i`.
    fn remove(list: LIST.or(TEXT), i: INTEGER) -> LIST.or(TEXT);
    /// The entries in increasing order. Tuples, lists and texts are ordered as in a dictionary, and
    /// confused games are refused.
    fn sort(list: SEQUENCE) -> SEQUENCE;
    /// The pieces of a text between its separators, empty ones included.
    fn split(text: TEXT, separator: TEXT) -> TEXT.list();
    /// The list with each value once. Forms count as one only if they are identical.
    fn distinct(list: LIST) -> LIST;
    /// The values in either list, once each and simplest first.
    fn union(A: GAMES, B: GAMES) -> GAMES;
    /// The values in `A` that are not in `B`, once each and simplest first.
    fn difference(A: GAMES, B: GAMES) -> GAMES;
    /// All the sublists of a list, shortest first.
    fn subsets(list: LIST) -> LIST.list();
    /// The sublists of `k` entries.
    fn subsets(list: LIST, k: INTEGER) -> LIST.list();

    ["Boards and graphs"]
    /// The board of `n` rows and `m` columns with this piece on every square.
    fn board(n: INTEGER, m: INTEGER, piece: TEXT) -> TEXT;
    /// How many rows a board such as `"x.|.o"` has.
    fn rows(board: TEXT) -> INTEGER;
    /// How many columns a board has.
    fn columns(board: TEXT) -> INTEGER;
    /// A board's squares as pairs of a row and a column, in reading order from `(0, 0)`.
    fn cells(board: TEXT) -> TUPLE.list();
    /// What stands in row `r` and column `c`. Off the board it is `"#"`.
    fn cell(board: TEXT, r: INTEGER, c: INTEGER) -> TEXT;
    /// The board with this piece in row `r` and column `c`.
    fn put(board: TEXT, r: INTEGER, c: INTEGER, piece: TEXT) -> TEXT;
    /// The board with its rows as columns.
    fn transpose(board: TEXT) -> TEXT;
    /// The board with each row reversed.
    fn mirror(board: TEXT) -> TEXT;
    /// The squares of a board that share an edge with the one in row `r` and column `c`.
    fn neighbours(board: TEXT, r: INTEGER, c: INTEGER) -> TUPLE.list();
    /// The vertices that are joined to `u`.
    fn neighbours(graph: GRAPH, u: INTEGER) -> INTEGER.list();
    /// The parts of a board that `#` separates, each in the least rectangle that holds it.
    fn components(board: TEXT) -> TEXT.list();
    /// The connected parts of a graph. Vertices keep their numbers.
    fn components(graph: GRAPH) -> GRAPH.list();
    /// The graph with these paths and vertices, as in `"0-1-2-0 3"`.
    fn graph(text: TEXT) -> GRAPH;
    /// The graph with these vertices, and with these pairs as its edges.
    fn graph(vertices: INTEGER.list(), edges: TUPLE.list()) -> GRAPH;
    /// A graph's vertices, in increasing order.
    fn vertices(graph: GRAPH) -> INTEGER.list();
    /// A graph's edges as pairs, each with its lesser end first.
    fn edges(graph: GRAPH) -> TUPLE.list();
    /// The graph without these vertices and their edges.
    fn delete(graph: GRAPH, vertices: INTEGER.list()) -> GRAPH;
    /// How many vertices a graph has.
    fn vertex_count(graph: GRAPH) -> INTEGER;
    /// How many edges a graph has.
    fn edge_count(graph: GRAPH) -> INTEGER;
    /// The most edges at one vertex of a graph.
    fn max_degree(graph: GRAPH) -> INTEGER;
    /// Whether a graph has one component.
    fn is_connected(graph: GRAPH) -> TRUTH;
    /// The graphs on `n` vertices, up to isomorphism.
    fn graphs(n: INTEGER) -> GRAPH.list();
    /// All graphs, up to isomorphism.
    fn graphs -> GRAPH.domain();
    /// The trees on `n` vertices, up to isomorphism.
    fn trees(n: INTEGER) -> GRAPH.list();
    /// All trees, up to isomorphism.
    fn trees -> GRAPH.domain();

    ["Rulesets"]
    /// Haff's cautious Bynum's game on `n` rows and `m` columns.
    fn bynum(n: INTEGER, m: INTEGER) -> PLAYED;
    /// Bynum's game where single rows and columns stay in play.
    fn original_bynum(n: INTEGER, m: INTEGER) -> PLAYED;
    /// Domineering, as in `"..|.#"`. Left plays vertically.
    fn domineering(board: TEXT) -> PLAYED;
    /// Clobber, as in `"xo|o."` or `"(xxo)^3"`. Left is `x`.
    fn clobber(board: TEXT) -> PLAYED;
    /// Amazons, as in `"x..|#.o"`. Left is `x`.
    fn amazons(board: TEXT) -> PLAYED;
    /// Toads and Frogs, as in `"tt..ff"`. Left is `t`.
    fn toads_and_frogs(strip: TEXT) -> PLAYED;
    /// NoGo, as in `"x..|..o"`. Left is `x`, and every group must touch an empty cell.
    fn nogo(board: TEXT) -> PLAYED;
    /// Cram, as in `"..|.#"`. Either player places a domino either way.
    fn cram(board: TEXT) -> PLAYED;
    /// Toppling Dominoes, as in `"xoex"`. Left is `x`, and either player may topple an `e`.
    fn toppling_dominoes(strip: TEXT) -> PLAYED;
    /// Elephants and Rhinos, as in `"tt..f.f"`. Left is `t`, and there are no jumps.
    fn elephants(strip: TEXT) -> PLAYED;
    /// Fission, as in `"...|.x.|..."`. Left splits a stone vertically.
    fn fission(board: TEXT) -> PLAYED;
    /// Anti-Clobber, as in `"x.o"`. Left's `x` moves to an empty cell, and leaves an `o` behind.
    fn anti_clobber(board: TEXT) -> PLAYED;
    /// Toads and Frogs where a piece may also step back, a loopy game, as in `"tt.ff"`.
    fn backsliding_toads(strip: TEXT) -> FINITE.or(POSITION);
    /// Fox and Geese, a loopy game, as in `"x.x.|....|o..."`. Left's geese `x` go down the board.
    fn fox_and_geese(board: TEXT) -> FINITE.or(POSITION);
    /// Cutcake on `n` rows and `m` columns. Left cuts a cake in two, between columns.
    fn cutcake(n: INTEGER, m: INTEGER) -> PLAYED;
    /// Maundy Cake on `n` rows and `m` columns. Left cuts a cake into equal pieces, between columns.
    fn maundy_cake(n: INTEGER, m: INTEGER) -> PLAYED;
    /// Hackenbush, as in `"brg"` or `"0-1-2:g 2-2:b"`. Vertex 0 is the ground.
    fn hackenbush(picture: TEXT) -> PLAYED;
    /// `*m:n`, a green stem of `m` edges under `n` blue petals or `-n` red ones.
    fn flower(m: INTEGER, n: INTEGER) -> PLAYED;
    /// A flower garden, as in `"*2:3 + *:-1"`.
    fn garden(flowers: TEXT) -> PLAYED;
    /// A garden's blue flowers less its red ones.
    fn weight(flowers: TEXT) -> INTEGER;
    /// Snort on a graph with no pieces.
    fn snort(graph: GRAPH) -> PLAYED;
    /// Snort, as in `"0-1-2 1-3 3:x"`. Left is `x`.
    fn snort(text: TEXT) -> PLAYED;
    /// Col on a graph with no vertex coloured.
    fn col(graph: GRAPH) -> PLAYED;
    /// Col, as in `"0-1-2 1-3 3:x"`. Left is `x`, and no two neighbours may have one colour.
    fn col(text: TEXT) -> PLAYED;
    /// Arc Kayles on a graph. Either player removes the two ends of an edge.
    fn arc_kayles(graph: GRAPH) -> PLAYED;
    /// Arc Kayles, as in `"0-1-2-3"`.
    fn arc_kayles(text: TEXT) -> PLAYED;
    /// Nim, on a list of heaps.
    fn nim(heaps: INTEGER.list()) -> PLAYED;
    /// One heap of Nim.
    fn nim(n: INTEGER) -> PLAYED;
    /// Nim, as in `"3 4 5"`.
    fn nim(text: TEXT) -> PLAYED;
    /// Poker Nim, a loopy game, on a list of heaps and with each player's reserve.
    fn poker_nim(heaps: INTEGER.list(), left: INTEGER, right: INTEGER) -> FINITE.or(POSITION);
    /// A row of `n` pins in Kayles.
    fn kayles(n: INTEGER) -> PLAYED;
    /// One heap in the octal game with a code such as `"0.137"`.
    fn octal(code: TEXT, n: INTEGER) -> PLAYED;
    /// One heap in the game with a take-and-break code, such as `"0.3F"` or `"4.[3]"`.
    fn take_and_break(code: TEXT, n: INTEGER) -> PLAYED;
    /// A list of heaps in the game with a take-and-break code.
    fn take_and_break(code: TEXT, heaps: INTEGER.list()) -> PLAYED;
    /// The proved `(preperiod, period, saltus)` of a take-and-break code's values. It looks for a few
    /// seconds.
    fn periodicity(code: TEXT) -> TUPLE;
    /// The `(preperiod, period, saltus)` of a take-and-break code's values, proved from `n` heaps.
    fn periodicity(code: TEXT, n: INTEGER) -> TUPLE;
    /// One heap in Grundy's game, where a move splits a heap into two of different sizes.
    fn grundys_game(n: INTEGER) -> PLAYED;
    /// Wythoff's game, where a move takes from one heap, or the same from both.
    fn wythoff(n: INTEGER, m: INTEGER) -> PLAYED;
    /// Mock Turtles with one head, at place `n` from 1. A move turns up to three coins.
    fn mock_turtles(n: INTEGER) -> PLAYED;
    /// The Ruler game with one head, at place `n` from 1. A move turns a run of coins.
    fn ruler(n: INTEGER) -> PLAYED;
    /// Coins with heads at these places from 1, of which a move turns up to `most`.
    fn coins(most: INTEGER, heads: INTEGER.list()) -> PLAYED;
    /// A coin-turning game, as in `"3: 1 4 7"` or `"run: 1 4 7"`.
    fn coins(text: TEXT) -> PLAYED;
    /// One heap, from which a move takes any amount in the list.
    fn subtraction(amounts: INTEGER.list(), n: INTEGER) -> PLAYED;
    /// One heap, from which each player takes any amount in their own list.
    fn subtraction(left: INTEGER.list(), right: INTEGER.list(), n: INTEGER) -> PLAYED;
    /// The text of `n` copies of a board side by side: `repeat("xxo", n)`.
    fn repeat(board: TEXT, n: INTEGER) -> TEXT;
    /// The texts and integers in a list, as one text.
    fn concat(list: TEXT.or(INTEGER).list()) -> TEXT;
    /// Every Domineering board with `n` rows and `m` columns.
    fn domineering_boards(n: INTEGER, m: INTEGER) -> TEXT.list();
    /// All Domineering boards.
    fn domineering_boards -> TEXT.domain();
    /// Every Clobber position with `n` rows and `m` columns.
    fn clobber_boards(n: INTEGER, m: INTEGER) -> TEXT.list();
    /// All Clobber boards.
    fn clobber_boards -> TEXT.domain();
    /// Every Clobber position on a strip of `n` cells.
    fn clobber_strips(n: INTEGER) -> TEXT.list();
    /// All Clobber boards with one row.
    fn clobber_strips -> TEXT.domain();
    /// Every Amazons position with `n` rows and `m` columns.
    fn amazons_boards(n: INTEGER, m: INTEGER) -> TEXT.list();
    /// All Amazons boards.
    fn amazons_boards -> TEXT.domain();
    /// Every position of Toads and Frogs on a strip of `n` cells.
    fn toads_and_frogs_strips(n: INTEGER) -> TEXT.list();
    /// All strips of Toads and Frogs.
    fn toads_and_frogs_strips -> TEXT.domain();
    /// Every NoGo position with `n` rows and `m` columns.
    fn nogo_boards(n: INTEGER, m: INTEGER) -> TEXT.list();
    /// All NoGo boards.
    fn nogo_boards -> TEXT.domain();
    /// Every NoGo position on a strip of `n` cells.
    fn nogo_strips(n: INTEGER) -> TEXT.list();
    /// All NoGo boards with one row.
    fn nogo_strips -> TEXT.domain();
    /// Every Cram board with `n` rows and `m` columns.
    fn cram_boards(n: INTEGER, m: INTEGER) -> TEXT.list();
    /// All Cram boards.
    fn cram_boards -> TEXT.domain();
    /// Every row of `n` dominoes in Toppling Dominoes.
    fn toppling_dominoes_strips(n: INTEGER) -> TEXT.list();
    /// All rows of Toppling Dominoes.
    fn toppling_dominoes_strips -> TEXT.domain();
    /// Every position of Elephants and Rhinos on a strip of `n` cells.
    fn elephants_strips(n: INTEGER) -> TEXT.list();
    /// All strips of Elephants and Rhinos.
    fn elephants_strips -> TEXT.domain();
    /// Every Fission position with `n` rows and `m` columns.
    fn fission_boards(n: INTEGER, m: INTEGER) -> TEXT.list();
    /// All Fission boards.
    fn fission_boards -> TEXT.domain();
    /// The Hackenbush stalks of `n` edges.
    fn stalks(n: INTEGER) -> TEXT.list();
    /// All Hackenbush stalks.
    fn stalks -> TEXT.domain();
    /// All flower gardens.
    fn gardens -> TEXT.domain();
    /// A position, as in `position("clobber", "xxo")`. It stands for its value.
    fn position(ruleset: TEXT, text: TEXT) -> POSITION;
    /// A position's whole tree of play, as a form.
    fn play(p: POSITION) -> FORM;
    /// The position in which either player may make either player's moves.
    fn impartial(p: POSITION) -> PLAYED;
    /// The positions that Left can move to.
    fn left_moves(p: POSITION) -> POSITION.list();
    /// The positions that Right can move to.
    fn right_moves(p: POSITION) -> POSITION.list();
    /// The positions that Left wins by moving to.
    fn left_winning_moves(p: POSITION) -> POSITION.list();
    /// The positions that Right wins by moving to.
    fn right_winning_moves(p: POSITION) -> POSITION.list();

    ["Misère play"]
    /// Who wins if the last player to move loses. The game may be partizan.
    fn misere_outcome(G: PLAYABLE) -> OUTCOME;
    /// Who wins a list of heaps in misère play, by their quotient.
    fn misere_outcome(Q: Sort::QUOTIENT, heaps: INTEGER.list()) -> OUTCOME;
    /// The misère canonical form of an impartial game.
    fn misere(G: PLAYABLE) -> MISERE;
    /// The misère game that Conway's notation gives, as in `"2#0"`.
    fn misere(text: TEXT) -> MISERE;
    /// The misère game with these options.
    fn misere(options: PLAYABLE.list()) -> MISERE;
    /// The size of the Nim heap that makes a misère P-position with an impartial game.
    fn misere_grundy(G: PLAYABLE) -> INTEGER;
    /// The genus of an impartial game, as text such as `"3^1431"`.
    fn genus(G: PLAYABLE) -> TEXT;
    /// Whether each follower's two nim values are equal, or are 0 and 1.
    fn is_tame(G: PLAYABLE) -> TRUTH;
    /// The misère games that are summands of `G`, but for 0 and `G`. Of `X` and `X + 1`, only the
    /// simpler is given.
    fn parts(G: PLAYABLE) -> MISERE.list();
    /// The misère games born by day `n`, up to day 5.
    fn misere_day(n: INTEGER) -> MISERE.list();
    /// All impartial games in misère play.
    fn misere_games -> MISERE.domain();
    /// The verified misère quotient of the sums of heaps of at most `n`, for a take-and-break code.
    fn misere_quotient(code: TEXT, n: INTEGER) -> Sort::QUOTIENT;

    ["Temperature and products"]
    /// The number at which the thermograph's mast stands.
    fn mean(G: GAME) -> DYADIC;
    /// The height at which the thermograph's mast begins: -1 for an integer.
    fn temperature(G: GAME) -> DYADIC;
    /// The thermograph's Left wall at temperature `t >= -1`.
    fn left_wall(G: GAME, t: DYADIC) -> DYADIC;
    /// The thermograph's Right wall at temperature `t >= -1`.
    fn right_wall(G: GAME, t: DYADIC) -> DYADIC;
    /// `G` cooled by a number `t > -1`. It freezes only above its temperature.
    fn cool(G: GAME, t: DYADIC) -> GAME;
    /// `G` cooled by its own temperature. A number stays as it is.
    fn freeze(G: GAME) -> GAME;
    /// The canonical form of `G` heated by any game `t`. Numbers stay fixed.
    fn heat(G: GAME, t: GAME) -> GAME;
    /// The canonical form of `G` overheated from `s` to `t`. An integer `n` becomes `n.s`.
    fn overheat(G: GAME, s: GAME, t: GAME) -> GAME;
    /// The Norton product of the canonical forms: `G` copies of a positive unit `U`.
    fn norton(G: GAME, U: GAME) -> GAME;
    /// The value of the Conway product, which depends on how its factors are written. A factor that
    /// is not a form stands for its canonical form. Inside `form(..)` and beside `===` it is the
    /// product as written.
    fn conway_product(G: FORM.or(GAME), H: FORM.or(GAME)) -> GAME;
    /// The product of two surreal numbers.
    fn conway_product(x: NUMBER, y: NUMBER) -> NUMBER;
    /// The nim product of two nimbers, which may be transfinite.
    fn conway_product(G: LOOPFREE, H: LOOPFREE) -> LOOPFREE;
    /// The value of the sum in which each move is made in both games. One that is not a form stands for
    /// its canonical form.
    fn conjunctive_sum(G: FORM.or(GAME), H: FORM.or(GAME)) -> GAME;
    /// The value of the sum in which each move is made in one game or both. One that is not a form
    /// stands for its canonical form.
    fn selective_sum(G: FORM.or(GAME), H: FORM.or(GAME)) -> GAME;
    /// The value of the ordinal product, with a copy of `G` for each move in `H`. A factor that is not a
    /// form stands for its canonical form.
    fn ordinal_product(G: FORM.or(GAME), H: FORM.or(GAME)) -> GAME;

    ["Transfinite games"]
    /// The first infinite ordinal, `{0, 1, 2, ... |}`.
    fn omega -> Sort::SURREAL;
    /// The ordinal `a` followed by `b`; `+` is the natural sum.
    fn cantor_sum(a: NUMBER, b: NUMBER) -> NUMBER;
    /// `b` copies of the ordinal `a`, end to end.
    fn cantor_product(a: NUMBER, b: NUMBER) -> NUMBER;
    /// The `y` of a number's leading term `r.pow(omega, y)`.
    fn magnitude(x: NUMBER) -> NUMBER;
    /// A number's signs, as text.
    fn sign_expansion(x: NUMBER) -> TEXT;
    /// The number made of the first `d` signs of `x`, for an ordinal `d`.
    fn ancestor(x: NUMBER, d: NUMBER) -> NUMBER;
    /// Whether the value is a fraction.
    fn is_rational(x: ANY_GAME) -> TRUTH;
    /// Whether the value is an ordinal.
    fn is_ordinal(x: ANY_GAME) -> TRUTH;
    /// All fractions.
    fn rationals -> NUMBER.domain();
    /// The ordinals below ε₀.
    fn ordinals -> NUMBER.domain();
    /// The numbers that `+`, `-`, `/` and `pow(omega, x)` make from 0.
    fn surreals -> NUMBER.domain();

    ["Lattices"]
    /// The least member of the family `F` that is at least each game of the list.
    fn join(F: GAMES, list: GAMES) -> GAME;
    /// The greatest member of the family `F` that is at most each game of the list.
    fn meet(F: GAMES, list: GAMES) -> GAME;
    /// The minimal members of the family `F` above `G`.
    fn top_cover(F: GAMES, G: GAME) -> GAMES;
    /// The maximal members of the family `F` below `G`.
    fn bottom_cover(F: GAMES, G: GAME) -> GAMES;
    /// The members of a family that have one lower cover.
    fn join_irreducibles(F: GAMES) -> GAMES;
    /// The members of a family that have one upper cover.
    fn meet_irreducibles(F: GAMES) -> GAMES;
    /// The members of a family by height, from the bottom.
    fn levels(F: GAMES) -> LIST.list();
    /// A longest chain in a family, from the bottom.
    fn longest_chain(F: GAMES) -> GAMES;
    /// A shortest chain to which no member of the family can be added.
    fn shortest_maximal_chain(F: GAMES) -> GAMES;
    /// An antichain as large as any in the family.
    fn widest_antichain(F: GAMES) -> GAMES;
    /// All the antichains of a family, the empty one first.
    fn antichains(F: GAMES) -> LIST.list();
    /// Whether every two games of the list are confused.
    fn is_antichain(list: GAMES) -> TRUTH;
    /// Whether a family has all joins and meets.
    fn is_lattice(F: GAMES) -> TRUTH;
    /// Whether a family is a distributive lattice.
    fn is_distributive(F: GAMES) -> TRUTH;
    /// Whether all the maximal chains of a family have one length.
    fn is_graded(F: GAMES) -> TRUTH;
    /// The game born on day `n + 1` with top cover `T` and bottom cover `B` in `day(n)`.
    fn game_with_covers(n: INTEGER, T: GAMES, B: GAMES) -> GAME;
    /// The games born by day 4. Those of day 4 itself are sampled, by their covers.
    fn day_4_games -> GAME.domain();
    /// How many games are born by day `n`. For day 4, an interval.
    fn game_count(n: INTEGER) -> INTEGER.or(Sort::INTERVAL);

    ["Loopy games"]
    /// `{pass |}`, the greatest game.
    fn on -> Sort::LOOPY;
    /// `{| pass}`, the least game.
    fn off -> Sort::LOOPY;
    /// `{0 | pass}`, the greatest infinitesimal.
    fn over -> Sort::LOOPY;
    /// `{pass | 0}`, the least infinitesimal.
    fn under -> Sort::LOOPY;
    /// `{pass | pass}`, which is always drawn.
    fn dud -> Sort::LOOPY;
    /// `{tisn |}`.
    fn tis -> Sort::LOOPY;
    /// `{| tis}`.
    fn tisn -> Sort::LOOPY;
    /// The outcome that is a draw, whoever starts.
    fn D -> OUTCOME;
    /// The outcome in which Left wins going first, and otherwise it is a draw.
    fn NHat -> OUTCOME;
    /// The outcome in which Left wins going second, and otherwise it is a draw.
    fn PHat -> OUTCOME;
    /// The outcome in which Right wins going first, and otherwise it is a draw.
    fn NCheck -> OUTCOME;
    /// The outcome in which Right wins going second, and otherwise it is a draw.
    fn PCheck -> OUTCOME;
    /// The onside of `G + H`.
    fn upsum(G: LOOPY, H: LOOPY) -> FINITE;
    /// The offside of `G + H`.
    fn downsum(G: LOOPY, H: LOOPY) -> FINITE;
    /// The outcome when draws go to Left.
    fn outcome_hat(G: LOOPY) -> OUTCOME;
    /// The outcome when draws go to Right.
    fn outcome_check(G: LOOPY) -> OUTCOME;
    /// Whether Left wins or draws, moving second.
    fn left_survives(G: LOOPY) -> TRUTH;
    /// Whether Right wins or draws, moving second.
    fn right_survives(G: LOOPY) -> TRUTH;
    /// The value when draws go to Left.
    fn onside(G: LOOPY) -> FINITE;
    /// The value when draws go to Right.
    fn offside(G: LOOPY) -> FINITE;
    /// Whether the value is a stopper with finitely many positions.
    fn is_stopper(G: ANY_GAME) -> TRUTH;
    /// Whether the value is a short game.
    fn is_short(G: ANY_GAME) -> TRUTH;
    /// The onside of `G - G`, for a stopper.
    fn degree(G: LOOPY) -> FINITE;
    /// Whether `G + G == G`.
    fn is_idempotent(G: ANY_GAME) -> TRUTH;
    /// `upsum(G, downsum(-G, -D))`, for a stopper `G` and an idempotent stopper `D`.
    fn upsum_variety(G: LOOPY, D: LOOPY) -> FINITE;
    /// `downsum(G, upsum(-G, D))`, for a stopper `G` and an idempotent stopper `D`.
    fn downsum_variety(G: LOOPY, D: LOOPY) -> FINITE;
    /// Whether the value is a finite stopper whose degree is idempotent, and whose two varieties at that
    /// degree are equal.
    fn is_stable(G: ANY_GAME) -> TRUTH;
    /// The value that both varieties of a stable stopper have at its degree.
    fn variety(G: LOOPY) -> FINITE;
    /// Whether the value is `on`, `off`, or a number plus 0, `over` or `under`.
    fn is_pseudonumber(G: ANY_GAME) -> TRUTH;
    /// Whether the value is a dyadic number, `on` or `off`.
    fn is_stop(G: ANY_GAME) -> TRUTH;
    /// Whether the value is a finite stopper whose two stops are equal.
    fn is_stoppish(G: ANY_GAME) -> TRUTH;
    /// Whether the only cycles of a stopper graph, as written, are passes.
    fn is_plumtree(G: LOOPY_GRAPH) -> TRUTH;
    /// Whether the value is a finite stopper, and the only cycles of its canonical form are passes.
    fn is_plumtree(G: FINITE.or(Sort::TRANSFINITE)) -> TRUTH;
    /// The reduced canonical form of a short game or a stopper.
    fn rcf(G: LOOPY) -> FINITE;
    /// Whether `G + x >= H` for every positive number `x`, for stoppers.
    fn inf_ge(G: LOOPY, H: LOOPY) -> TRUTH;
    /// Whether `G` is in Siegel's subgroup `Inf^n`: whether `k.v<n> < G < k.^<n>` for some `k`.
    fn in_inf(G: GAME, n: INTEGER) -> TRUTH;
    /// A loopy game as written, unsimplified.
    fn loopy_graph(text: TEXT) -> LOOPY_GRAPH;
    /// A graph with this value: for a stopper, the canonical one.
    fn loopy_graph(G: LOOPY) -> LOOPY_GRAPH;
    /// The longest alternating play in a graph when Left starts, or `on`.
    fn left_distance(G: LOOPY_GRAPH) -> INTEGER.or(Sort::LOOPY);
    /// The longest alternating play in a graph when Right starts, or `on`.
    fn right_distance(G: LOOPY_GRAPH) -> INTEGER.or(Sort::LOOPY);
    /// Whether a graph is not a stopper as it stands.
    fn has_alternating_cycle(G: LOOPY_GRAPH) -> TRUTH;
    /// A stopper graph less each dominated option in turn.
    fn deletions(G: LOOPY_GRAPH) -> LOOPY_GRAPH.list();
    /// A stopper graph with each reversible option bypassed in turn.
    fn bypasses(G: LOOPY_GRAPH) -> LOOPY_GRAPH.list();
    /// A stopper graph with stops for its stoppish followers.
    fn replace_stoppish(G: LOOPY_GRAPH) -> LOOPY_GRAPH;
    /// Whether a graph's stoppish followers are canonical stops.
    fn is_partially_reduced(G: LOOPY_GRAPH) -> TRUTH;
    /// `deletions` up to infinitesimals, for a partially reduced graph.
    fn inf_deletions(G: LOOPY_GRAPH) -> LOOPY_GRAPH.list();
    /// `bypasses` up to infinitesimals, for a partially reduced graph.
    fn inf_bypasses(G: LOOPY_GRAPH) -> LOOPY_GRAPH.list();
    /// Whether a stopper graph is in reduced canonical form.
    fn is_reduced(G: LOOPY_GRAPH) -> TRUTH;
    /// The reduced canonical forms born by day `n`, up to day 4.
    fn reduced_day(n: INTEGER) -> GAMES;
    /// The values of the stopper graphs on up to `n` nodes.
    fn stoppers(n: INTEGER) -> FINITE.list();
    /// All stoppers.
    fn stoppers -> FINITE.domain();
    /// All finite loopy games.
    fn loopy_games -> FINITE.domain();
    /// The stopper graphs on up to `n` nodes.
    fn stopper_graphs(n: INTEGER) -> LOOPY_GRAPH.list();
    /// All graphs with no alternating cycle.
    fn stopper_graphs -> LOOPY_GRAPH.domain();
    /// The loopy graphs on up to `n` nodes.
    fn loopy_graphs(n: INTEGER) -> LOOPY_GRAPH.list();
    /// All finite loopy graphs.
    fn loopy_graphs -> LOOPY_GRAPH.domain();
}
