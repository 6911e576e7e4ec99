//! Reading Conway's notation.

use std::str::FromStr;

use rustc_hash::FxHashMap;

use super::{MisereError, MisereGame};
use crate::budget;
use crate::render::SUBSCRIPT_DIGITS;

type Result<T = MisereGame> = std::result::Result<T, MisereError>;

/// What an error asks for where an item should begin.
const EXPECTED_ITEM: &str =
    "a heap such as `2` or `&12;`, a name that is defined, or options in parentheses";

impl FromStr for MisereGame {
    type Err = MisereError;

    fn from_str(text: &str) -> Result {
        let characters = text.chars().zip(1..).filter(|(character, _)| !character.is_whitespace());
        let end = text.chars().count() + 1;
        let mut reader =
            Reader { characters: characters.collect(), next: 0, end, names: FxHashMap::default() };
        // CGSuite writes a star and brackets around the whole.
        let is_wrapped = (reader.take('*') || reader.take('∗')) && reader.take('[');
        let game = reader.definitions_and_game()?;
        if is_wrapped {
            reader.expect(']', "`]` to close the `*[`")?;
        }
        match reader.peek() {
            None => Ok(game),
            Some('+') => Err(reader.error("a sum as `2[3]`, or `#` for a game with one option")),
            Some(_) => Err(reader.error(EXPECTED_ITEM)),
        }
    }
}

/// A recursive descent parser, which builds the game as it reads.
struct Reader {
    /// The characters other than spaces, each with its column.
    characters: Vec<(char, usize)>,
    next: usize,
    /// The column after the last.
    end: usize,
    names: FxHashMap<String, MisereGame>,
}

impl Reader {
    /// Reads any definitions such as `a=2#0,`, and then the game.
    fn definitions_and_game(&mut self) -> Result {
        loop {
            let start = self.next;
            match self.word() {
                Some(name) if name.starts_with(char::is_alphabetic) && self.take('=') => {
                    let game = self.game()?;
                    self.expect(',', "a comma after a definition, and then the game")?;
                    self.names.insert(name, game);
                }
                _ => {
                    self.next = start;
                    return self.game();
                }
            }
        }
    }

    /// Reads one item, which is the game, or several, which are its options.
    fn game(&mut self) -> Result {
        let mut items = vec![self.item()?];
        while self.peek().is_some_and(|next| next.is_ascii_alphanumeric() || "(&".contains(next)) {
            items.push(self.item()?);
        }
        Ok(if let [only] = items[..] { only } else { MisereGame::new(items) })
    }

    /// Reads a heap, a name or a game in parentheses, and then its subscripts.
    fn item(&mut self) -> Result {
        let mut game = if self.take('(') {
            let inner = budget::step(|| self.game())?;
            self.expect(')', "`)` to close the `(`")?;
            inner
        } else {
            self.heap_or_name()?
        };
        loop {
            if self.take('#') || self.take('₊') {
                game = MisereGame::new([game]);
            } else if let Some(size) = SUBSCRIPT_DIGITS.iter().position(|&digit| self.take(digit)) {
                game += MisereGame::heap(size as u64)?;
            } else if self.take('[') {
                game = self.subscript(game)?;
            } else {
                return Ok(game);
            }
        }
    }

    /// Reads what follows a `[`, and applies it to `game`.
    fn subscript(&mut self, mut game: MisereGame) -> Result {
        while !self.take(']') {
            let no_difference = self.error("after `-` a heap that is a part of the game before it");
            game = match self.peek() {
                None => return Err(self.error("`]` to close the `[`")),
                _ if self.take('#') => MisereGame::new([game]),
                _ if self.take('-') => {
                    game.checked_sub(self.heap_or_name()?).ok_or(no_difference)?
                }
                _ => game + self.heap_or_name()?,
            };
        }
        Ok(game)
    }

    fn heap_or_name(&mut self) -> Result {
        let error = self.error(EXPECTED_ITEM);
        let word = self.word().ok_or(error)?;
        if word.bytes().all(|byte| byte.is_ascii_digit()) {
            MisereGame::heap(word.parse().unwrap_or(u64::MAX))
        } else {
            self.names.get(&word).copied().ok_or(error)
        }
    }

    /// One letter or digit, or several between `&` and `;`.
    fn word(&mut self) -> Option<String> {
        let is_long = self.take('&');
        let rest = self.characters[self.next..].iter().map(|&(character, _)| character);
        let most = if is_long { usize::MAX } else { 1 };
        let word = String::from_iter(rest.take_while(char::is_ascii_alphanumeric).take(most));
        self.next += word.len();
        (!word.is_empty() && (!is_long || self.take(';'))).then_some(word)
    }

    fn peek(&self) -> Option<char> {
        self.characters.get(self.next).map(|&(character, _)| character)
    }

    /// Reads the next character if it is `wanted`, and says whether it was.
    fn take(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        self.next += usize::from(is_next);
        is_next
    }

    fn expect(&mut self, wanted: char, expected: &'static str) -> Result<()> {
        if self.take(wanted) { Ok(()) } else { Err(self.error(expected)) }
    }

    /// An error at the next character.
    fn error(&self, expected: &'static str) -> MisereError {
        let column = self.characters.get(self.next).map_or(self.end, |&(_, column)| column);
        MisereError::Unreadable { column, expected }
    }
}
