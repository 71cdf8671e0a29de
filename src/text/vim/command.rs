//! Commands as values: what the grammar makes of keys, and what `.` keeps.

use super::Mode;

#[derive(Clone, Debug)]
pub struct Command {
    pub count: Option<usize>,
    pub register: Option<char>,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    Move(Motion),
    Select(Object),
    Operate(Operator, Target),
    Insert(Entry),
    /// `I` or `A` on a block.
    InsertAtEdge {
        right: bool,
    },
    /// `R`.
    Overwrite,
    Put {
        before: bool,
    },
    Replace(char),
    Join,
    /// `~`, which unlike the operator moves on.
    FlipCase,
    /// Ctrl+A or Ctrl+X. After `g`, in visual mode, the amount grows with each number.
    Add {
        subtract: bool,
        growing: bool,
    },
    Undo,
    Redo,
    Repeat,
    Page {
        down: bool,
        half: bool,
    },
    Centre,
    /// Enters the mode, or leaves it if it is the current one.
    Switch(Mode),
    SwapEnds,
    /// `O` on a block: the other corner in the same line.
    SwapSides,
    SelectAgain,
    SetMark(char),
    /// Ctrl+O or Ctrl+I.
    FollowJumpList {
        older: bool,
    },
    GoToDefinition,
    Record(char),
    Play(Macro),
    Ex(String),
}

impl Action {
    /// Whether `.` repeats it.
    pub fn is_change(&self) -> bool {
        match self {
            Self::Operate(operator, _) => *operator != Operator::Yank,
            Self::Insert(_)
            | Self::InsertAtEdge { .. }
            | Self::Overwrite
            | Self::Put { .. }
            | Self::Replace(_)
            | Self::Join
            | Self::FlipCase
            | Self::Add { .. } => true,
            _ => false,
        }
    }

    /// Whether it ends `mode`, which is a visual one.
    pub fn ends_selection(&self, mode: Mode) -> bool {
        match self {
            Self::Switch(other) => *other == mode || !other.is_visual(),
            Self::Operate(..) | Self::Ex(_) | Self::GoToDefinition => true,
            _ => self.is_change(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Macro {
    Register(char),
    LastPlayed,
    LastRecorded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Delete,
    Change,
    Yank,
    Indent,
    Dedent,
    Comment,
    Case(Case),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Lower,
    Upper,
    Flip,
}

/// The text that an operator acts on.
#[derive(Clone, Debug)]
pub enum Target {
    Motion(Motion),
    Object(Object),
    /// The operator's key again, as in `dd`.
    Lines,
    Selection,
    SelectedLines,
    /// From a block's left edge to the end of each of its lines.
    BlockToLineEnds,
}

/// Where typing starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Before,
    After,
    TextStart,
    LineEnd,
    Below,
    Above,
    /// `gi`.
    LastInsert,
}

#[derive(Clone, Debug)]
pub enum Motion {
    Left,
    Right,
    Up,
    Down,
    /// `-` and `+`.
    TextAbove,
    TextBelow,
    Word(WordStop, Words),
    LineStart,
    TextStart,
    LineEnd,
    FirstLine,
    LastLine,
    Find(Find),
    FindAgain {
        reverse: bool,
    },
    Bracket,
    Paragraph {
        forward: bool,
    },
    Search {
        pattern: String,
        forward: bool,
    },
    SearchAgain {
        reverse: bool,
    },
    SearchWord {
        forward: bool,
    },
    /// To the mark's column after a backtick, and to the text of its line after `'`.
    Mark {
        name: char,
        exact: bool,
    },
    /// `H`, `M` and `L`.
    WindowTop,
    WindowMiddle,
    WindowBottom,
}

impl Motion {
    /// Whether the jump list gets the place that it leaves.
    pub fn is_jump(&self) -> bool {
        matches!(
            self,
            Self::FirstLine
                | Self::LastLine
                | Self::Bracket
                | Self::Paragraph { .. }
                | Self::Search { .. }
                | Self::SearchAgain { .. }
                | Self::SearchWord { .. }
                | Self::Mark { .. }
                | Self::WindowTop
                | Self::WindowMiddle
                | Self::WindowBottom
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordStop {
    NextStart,
    NextEnd,
    PreviousStart,
    PreviousEnd,
}

/// Whether punctuation parts words, as for `w`, or only blanks do, as for `W`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    Small,
    Big,
}

/// `f`, `F`, `t` or `T`.
#[derive(Clone, Copy, Debug)]
pub struct Find {
    pub character: char,
    pub forward: bool,
    pub till: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Object {
    pub shape: Shape,
    /// `a` rather than `i`.
    pub around: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Word(Words),
    Quotes(char),
    Brackets(char, char),
    Paragraph,
}
