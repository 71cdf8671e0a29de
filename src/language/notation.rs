//! Writes names and values as a language does.

use crate::problem::{Type, Value};

/// How a language writes values.
pub struct Notation {
    pub none: &'static str,
    /// False, then true.
    pub booleans: [&'static str; 2],
    /// What opens and closes a list.
    pub list: [&'static str; 2],
    /// What opens and closes a dict.
    pub dict: [&'static str; 2],
    /// What comes before, between and after a key and its value.
    pub entry: [&'static str; 3],
    /// What opens and closes an optional value that is there.
    pub some: [&'static str; 2],
    /// Whether a `char` has single quotes.
    pub has_chars: bool,
}

impl Notation {
    pub const JSON: Self = Self {
        none: "null",
        booleans: ["false", "true"],
        list: ["[", "]"],
        dict: ["{", "}"],
        entry: ["", ": ", ""],
        some: ["", ""],
        has_chars: false,
    };

    /// `value` in about `room` bytes at most. `kind` is the type that it should have, if known.
    pub fn write(&self, value: &Value, kind: Option<&Type>, room: usize) -> String {
        let mut text = String::new();
        self.append(&mut text, value, kind, room);
        text
    }

    fn append(&self, text: &mut String, value: &Value, kind: Option<&Type>, room: usize) {
        let inner = match kind {
            Some(Type::List(inner) | Type::Dict(inner) | Type::Optional(inner)) => Some(&**inner),
            _ => None,
        };
        match (value, kind) {
            (Value::Null, _) => *text += self.none,
            (_, Some(Type::Optional(_))) => {
                *text += self.some[0];
                self.append(text, value, inner, room);
                *text += self.some[1];
            }
            // No language has a literal for nodes, so they look as they do in a case.
            (_, Some(Type::ListNode | Type::TreeNode)) => {
                Self::JSON.append(text, value, None, room)
            }
            (Value::Bool(truth), _) => *text += self.booleans[usize::from(*truth)],
            (Value::Str(character), Some(Type::Char)) if self.has_chars && character.len() == 1 => {
                text.extend(character.chars().map(|character| format!("{character:?}")));
            }
            (Value::Str(string), _) => {
                let end = string.floor_char_boundary(room.saturating_sub(text.len()).max(8));
                *text += &Value::Str(string[..end].into()).to_string();
                *text += if end < string.len() { "…" } else { "" };
            }
            (Value::List(items), _) => {
                enclose(text, self.list, room, items.iter(), |text, item| {
                    self.append(text, item, inner, room);
                });
            }
            (Value::Dict(entries), _) => {
                enclose(text, self.dict, room, entries.iter(), |text, (key, item)| {
                    let [before, between, after] = self.entry;
                    *text += &format!("{before}{}{between}", Value::Str(key.clone()));
                    self.append(text, item, inner, room);
                    *text += after;
                });
            }
            (Value::Int(_) | Value::Float(_) | Value::Foreign(_), _) => *text += &value.to_string(),
        }
    }
}

/// Writes items between brackets until `room` is used up, and then how many are left.
fn enclose<T>(
    text: &mut String,
    [open, close]: [&str; 2],
    room: usize,
    items: impl ExactSizeIterator<Item = T>,
    write: impl Fn(&mut String, T),
) {
    let count = items.len();
    *text += open;
    for (index, item) in items.enumerate() {
        *text += if index == 0 { "" } else { ", " };
        if text.len() > room && index > 0 {
            *text += &format!("… {} more", count - index);
            break;
        }
        write(text, item);
    }
    *text += close;
}

/// `add_locker` as `addLocker`. A name that has no underscore stays as it is.
pub fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    first + &words.map(capitalised).collect::<String>()
}

/// `add_locker` as `AddLocker`.
pub fn pascal_case(name: &str) -> String {
    name.split('_').map(capitalised).collect()
}

/// `addLocker` as `add_locker`, and `isValidBST` as `is_valid_bst`.
pub fn snake_case(name: &str) -> String {
    let letters: Vec<_> = name.chars().collect();
    let mut snake = String::new();
    for (index, letter) in letters.iter().enumerate() {
        if index > 0 && letter.is_ascii_uppercase() && letters[index - 1] != '_' {
            let ends_initials = letters.get(index + 1).is_some_and(char::is_ascii_lowercase);
            if !letters[index - 1].is_ascii_uppercase() || ends_initials {
                snake.push('_');
            }
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}
