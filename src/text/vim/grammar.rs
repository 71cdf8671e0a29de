//! Reads the keys typed so far as a command. It keeps no state: each key parses them all again.

use super::command::{
    Action, Case, Command, Entry, Find, Macro, Motion, Object, Operator, Shape, Target, WordStop,
    Words,
};
use super::marks::BEFORE_JUMP;
use super::{Key, MAX_COUNT, Mode, registers};

/// What `:` starts with in visual mode.
const SELECTED_LINES: &str = "'<,'>";

pub enum Unparsed {
    Incomplete,
    /// Incomplete, with this on the command line.
    Prompt(String),
    Invalid,
    Refused(String),
}

type Parsed<T> = Result<T, Unparsed>;

pub fn parse(keys: &[Key], mode: Mode) -> Parsed<Command> {
    let mut parser = Parser { keys, count: None };
    let mut register = None;
    parser.count();
    while parser.take("\"") {
        register = Some(parser.register()?);
        parser.count();
    }
    let action = match mode {
        Mode::VisualBlock => parser.block()?,
        Mode::Visual | Mode::VisualLine => parser.visual()?,
        Mode::Normal | Mode::Insert | Mode::Replace => parser.normal()?,
    };
    if parser.count > Some(MAX_COUNT) {
        return Err(Unparsed::Refused(format!("A count can be at most {MAX_COUNT}")));
    }
    Ok(Command { count: parser.count, register, action })
}

struct Parser<'a> {
    keys: &'a [Key],
    count: Option<usize>,
}

impl Parser<'_> {
    fn next(&mut self) -> Parsed<Key> {
        self.keys.split_off_first().copied().ok_or(Unparsed::Incomplete)
    }

    fn character(&mut self) -> Parsed<char> {
        self.next()?.character().ok_or(Unparsed::Invalid)
    }

    fn register(&mut self) -> Parsed<char> {
        registers::named(self.character()?).ok_or(Unparsed::Invalid)
    }

    /// A letter, or one of `others`. A backtick is another name for `'`.
    fn mark(&mut self, others: &str) -> Parsed<char> {
        match self.character()? {
            '`' | BEFORE_JUMP => Ok(BEFORE_JUMP),
            name if name.is_ascii_alphabetic() || others.contains(name) => Ok(name),
            _ => Err(Unparsed::Invalid),
        }
    }

    /// Consumes `text` if it comes next.
    fn take(&mut self, text: &str) -> bool {
        let wanted: Vec<_> = text.chars().map(Key::Char).collect();
        self.keys.strip_prefix(wanted.as_slice()).map(|rest| self.keys = rest).is_some()
    }

    fn one_of<T>(&mut self, table: impl IntoIterator<Item = (&'static str, T)>) -> Option<T> {
        table.into_iter().find(|(keys, _)| self.take(keys)).map(|(_, meaning)| meaning)
    }

    /// Counts multiply, so `2d3w` deletes six words.
    fn count(&mut self) {
        let mut number = 0_usize;
        while let [Key::Char(key), rest @ ..] = self.keys
            && let Some(digit) = key.to_digit(10).filter(|&digit| digit > 0 || number > 0)
        {
            number = number.saturating_mul(10).saturating_add(digit as usize);
            self.keys = rest;
        }
        if number > 0 {
            self.count = Some(number.saturating_mul(self.count.unwrap_or(1)));
        }
    }

    /// The line typed after `prompt`, up to Enter.
    fn line(&mut self, prompt: char, start: &str) -> Parsed<String> {
        let mut line = start.to_owned();
        loop {
            match self.next().map_err(|_| Unparsed::Prompt(format!("{prompt}{line}")))? {
                Key::Enter | Key::Ctrl('j') => return Ok(line),
                Key::Esc => return Err(Unparsed::Invalid),
                Key::Backspace => drop(line.pop().ok_or(Unparsed::Invalid)?),
                Key::Ctrl('u') => line.clear(),
                key => line.extend(key.character()),
            }
        }
    }

    fn operator(&mut self) -> Option<(&'static str, Operator)> {
        let table = [
            ("d", Operator::Delete),
            ("c", Operator::Change),
            ("y", Operator::Yank),
            (">", Operator::Indent),
            ("<", Operator::Dedent),
            ("gc", Operator::Comment),
            ("gu", Operator::Case(Case::Lower)),
            ("gU", Operator::Case(Case::Upper)),
            ("g~", Operator::Case(Case::Flip)),
        ];
        table.into_iter().find(|(keys, _)| self.take(keys))
    }

    fn normal(&mut self) -> Parsed<Action> {
        if let Some((keys, operator)) = self.operator() {
            self.count();
            let target = if self.take(keys.trim_start_matches('g')) || self.take("_") {
                Target::Lines
            } else if let Some(around) = self.one_of([("i", false), ("a", true)]) {
                Target::Object(self.object(around)?)
            } else {
                Target::Motion(self.motion()?)
            };
            return Ok(Action::Operate(operator, target));
        }
        let over = |operator, motion| Action::Operate(operator, Target::Motion(motion));
        let action = self.one_of([
            ("x", over(Operator::Delete, Motion::Right)),
            ("X", over(Operator::Delete, Motion::Left)),
            ("s", over(Operator::Change, Motion::Right)),
            ("D", over(Operator::Delete, Motion::LineEnd)),
            ("C", over(Operator::Change, Motion::LineEnd)),
            ("Y", over(Operator::Yank, Motion::LineEnd)),
            ("S", Action::Operate(Operator::Change, Target::Lines)),
            ("i", Action::Insert(Entry::Before)),
            ("a", Action::Insert(Entry::After)),
            ("I", Action::Insert(Entry::TextStart)),
            ("A", Action::Insert(Entry::LineEnd)),
            ("o", Action::Insert(Entry::Below)),
            ("O", Action::Insert(Entry::Above)),
            ("gi", Action::Insert(Entry::LastInsert)),
            ("R", Action::Overwrite),
            ("Q", Action::Play(Macro::LastRecorded)),
            ("~", Action::FlipCase),
            ("u", Action::Undo),
            (".", Action::Repeat),
            ("ZZ", Action::Ex("x".into())),
            ("ZQ", Action::Ex("q".into())),
        ]);
        match (action, self.keys) {
            (Some(action), _) => Ok(action),
            (_, [Key::Delete]) => Ok(over(Operator::Delete, Motion::Right)),
            (_, [Key::Ctrl('r')]) => Ok(Action::Redo),
            (_, [Key::Ctrl('o')]) => Ok(Action::FollowJumpList { older: true }),
            (_, [Key::Tab]) => Ok(Action::FollowJumpList { older: false }),
            _ => self.either_mode(""),
        }
    }

    /// The keys that differ from those of the other visual modes.
    fn block(&mut self) -> Parsed<Action> {
        let action = self.one_of([
            ("I", Action::InsertAtEdge { right: false }),
            ("A", Action::InsertAtEdge { right: true }),
            ("O", Action::SwapSides),
            ("D", Action::Operate(Operator::Delete, Target::BlockToLineEnds)),
            ("C", Action::Operate(Operator::Change, Target::BlockToLineEnds)),
            ("X", Action::Operate(Operator::Delete, Target::Selection)),
            ("Y", Action::Operate(Operator::Yank, Target::Selection)),
        ]);
        action.map_or_else(|| self.visual(), Ok)
    }

    fn visual(&mut self) -> Parsed<Action> {
        let selection = |operator| Action::Operate(operator, Target::Selection);
        let lines = |operator| Action::Operate(operator, Target::SelectedLines);
        if let Some((_, operator)) = self.operator() {
            return Ok(selection(operator));
        }
        if let Some(around) = self.one_of([("i", false), ("a", true)]) {
            return self.object(around).map(Action::Select);
        }
        Ok(match self.keys {
            [Key::Char('x') | Key::Delete] => selection(Operator::Delete),
            [Key::Char('s')] => selection(Operator::Change),
            [Key::Char('u')] => selection(Operator::Case(Case::Lower)),
            [Key::Char('U')] => selection(Operator::Case(Case::Upper)),
            [Key::Char('~')] => selection(Operator::Case(Case::Flip)),
            [Key::Char('D' | 'X')] => lines(Operator::Delete),
            [Key::Char('C' | 'S' | 'R')] => lines(Operator::Change),
            [Key::Char('Y')] => lines(Operator::Yank),
            [Key::Char('o' | 'O')] => Action::SwapEnds,
            [Key::Char('g'), Key::Ctrl(key @ ('a' | 'x'))] => {
                Action::Add { subtract: *key == 'x', growing: true }
            }
            _ => self.either_mode(SELECTED_LINES)?,
        })
    }

    fn either_mode(&mut self, range: &str) -> Parsed<Action> {
        if self.take(":") {
            return self.line(':', range).map(Action::Ex);
        }
        if self.take("r") {
            return self.character().map(Action::Replace);
        }
        if self.take("m") {
            return self.mark("[]").map(Action::SetMark);
        }
        if self.take("q") {
            let name = Some(self.character()?).filter(char::is_ascii_alphanumeric);
            return name.map(Action::Record).ok_or(Unparsed::Invalid);
        }
        if self.take("@@") {
            return Ok(Action::Play(Macro::LastPlayed));
        }
        if self.take("@") {
            return self.register().map(|name| Action::Play(Macro::Register(name)));
        }
        Ok(match self.keys {
            [Key::Esc] => Action::Switch(Mode::Normal),
            [Key::Char('v')] => Action::Switch(Mode::Visual),
            [Key::Char('V')] => Action::Switch(Mode::VisualLine),
            [Key::Ctrl('v')] => Action::Switch(Mode::VisualBlock),
            [Key::Char('g'), Key::Char('v')] => Action::SelectAgain,
            [Key::Char('g'), Key::Char('d')] => Action::GoToDefinition,
            [Key::Char(key @ ('p' | 'P'))] => Action::Put { before: *key == 'P' },
            [Key::Char('J')] => Action::Join,
            [Key::Char('z'), Key::Char('z')] => Action::Centre,
            [Key::Ctrl(key @ ('d' | 'u'))] => Action::Page { down: *key == 'd', half: true },
            [Key::Ctrl(key @ ('f' | 'b'))] => Action::Page { down: *key == 'f', half: false },
            [Key::Ctrl(key @ ('a' | 'x'))] => Action::Add { subtract: *key == 'x', growing: false },
            // The key after these is consumed, or the `o` of `zo` would start typing.
            [Key::Char('z' | 'Z') | Key::Ctrl('w')] => return Err(Unparsed::Incomplete),
            [Key::Ctrl('w'), Key::Char(_) | Key::Ctrl(_)] => {
                return Err(Unparsed::Refused("Windows are not supported".into()));
            }
            _ => Action::Move(self.motion()?),
        })
    }

    fn motion(&mut self) -> Parsed<Motion> {
        let key = match self.next()? {
            Key::Left | Key::Backspace => 'h',
            Key::Right => 'l',
            Key::Up => 'k',
            Key::Down | Key::Ctrl('n' | 'j') => 'j',
            Key::Home => '0',
            Key::End => '$',
            key => key.character().ok_or(Unparsed::Invalid)?,
        };
        Ok(match key {
            'h' => Motion::Left,
            'l' | ' ' => Motion::Right,
            'k' => Motion::Up,
            'j' => Motion::Down,
            '-' => Motion::TextAbove,
            '+' | '\n' => Motion::TextBelow,
            'w' | 'W' => Motion::Word(WordStop::NextStart, words(key)),
            'e' | 'E' => Motion::Word(WordStop::NextEnd, words(key)),
            'b' | 'B' => Motion::Word(WordStop::PreviousStart, words(key)),
            '0' => Motion::LineStart,
            '^' | '_' => Motion::TextStart,
            '$' => Motion::LineEnd,
            'G' => Motion::LastLine,
            'H' => Motion::WindowTop,
            'M' => Motion::WindowMiddle,
            'L' => Motion::WindowBottom,
            '\'' | '`' => Motion::Mark { name: self.mark(".^<>[]")?, exact: key == '`' },
            'g' => match self.character()? {
                'g' => Motion::FirstLine,
                'j' => Motion::Down,
                'k' => Motion::Up,
                key @ ('e' | 'E') => Motion::Word(WordStop::PreviousEnd, words(key)),
                _ => return Err(Unparsed::Invalid),
            },
            'f' | 'F' | 't' | 'T' => Motion::Find(Find {
                character: self.character()?,
                forward: key.is_lowercase(),
                till: matches!(key, 't' | 'T'),
            }),
            ';' | ',' => Motion::FindAgain { reverse: key == ',' },
            '%' => Motion::Bracket,
            '{' | '}' => Motion::Paragraph { forward: key == '}' },
            '/' | '?' => Motion::Search { pattern: self.line(key, "")?, forward: key == '/' },
            'n' | 'N' => Motion::SearchAgain { reverse: key == 'N' },
            '*' | '#' => Motion::SearchWord { forward: key == '*' },
            _ => return Err(Unparsed::Invalid),
        })
    }

    fn object(&mut self, around: bool) -> Parsed<Object> {
        let shape = match self.character()? {
            key @ ('w' | 'W') => Shape::Word(words(key)),
            quote @ ('"' | '\'' | '`') => Shape::Quotes(quote),
            '(' | ')' | 'b' => Shape::Brackets('(', ')'),
            '{' | '}' | 'B' => Shape::Brackets('{', '}'),
            '[' | ']' => Shape::Brackets('[', ']'),
            '<' | '>' => Shape::Brackets('<', '>'),
            'p' => Shape::Paragraph,
            _ => return Err(Unparsed::Invalid),
        };
        Ok(Object { shape, around })
    }
}

fn words(key: char) -> Words {
    if key.is_uppercase() { Words::Big } else { Words::Small }
}
