//! The Rust driver for calls mode: see docs/drivers.md. It is built once as a library. Generated
//! code after the solution makes each call, and the compiler infers the types of its arguments.
//!
//! It keeps to what old compilers accept, as Judge0 has one.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::fmt::Write as _;
use std::fs::File;
use std::hash::{BuildHasher, Hash};
use std::io::{self, BufRead, BufReader, Write as _};
use std::mem::ManuallyDrop;
use std::os::unix::io::FromRawFd;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::time::Instant;

/// How many times a result may repeat nodes that it shares.
const MAX_SHARED_NODES: usize = 1_000_000;

thread_local! {
    /// The report's line for the latest panic.
    static PANIC: RefCell<Option<String>> = RefCell::new(None);
}

/// Runs `main` on a thread with a stack of this size.
pub fn run(stack_mb: usize, main: fn()) {
    let default_hook = panic::take_hook();
    panic::set_hook(Box::new(move |details| {
        if std::thread::current().name() != Some("solution") {
            return default_hook(details);
        }
        let payload = details.payload();
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let message = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or("panicked");
        let is_marker =
            ["not yet implemented", "not implemented"].iter().any(|it| message.starts_with(it));
        let mut line =
            format!("{} {{\"message\":{}", if is_marker { '?' } else { '!' }, quote(message));
        if let Some(place) = details.location() {
            let _ = write!(line, ",\"frames\":[[{},{},\"\"]]", quote(place.file()), place.line());
        }
        PANIC.with(|latest| *latest.borrow_mut() = Some(line + "}"));
    }));
    let thread = std::thread::Builder::new().name("solution".into()).stack_size(stack_mb << 20);
    match thread.spawn(main) {
        Ok(thread) => drop(thread.join()),
        Err(_) => main(),
    }
}

/// Passes each call of each case to `dispatch`.
pub fn serve(dispatch: &mut dyn FnMut(&mut Call)) -> ! {
    let cases = File::open(".greenroom/calls.jsonl").into_iter();
    for line in cases.flat_map(|file| BufReader::new(file).lines()).flatten() {
        let mut call = Call {
            index: 0,
            reader: Reader { text: line, at: 0 },
            signature: "",
            started: Instant::now(),
        };
        report("case".into());
        call.reader.take("[");
        while call.reader.next_item("]") && call.reader.take("[") {
            call.index = i32::read(&mut call.reader);
            if let Err(payload) = panic::catch_unwind(AssertUnwindSafe(|| dispatch(&mut call))) {
                report(match payload.downcast_ref::<Failure>() {
                    Some(Failure::Missing) => call.error('?', "The solution lacks this method"),
                    Some(Failure::Mismatch) => call.error('!', "The signature does not fit"),
                    None => {
                        let latest = PANIC.with(|latest| latest.borrow_mut().take());
                        latest.unwrap_or_else(|| "! {\"message\":\"panicked\"}".into())
                    }
                });
                break;
            }
        }
    }
    send("end".into());
    std::process::exit(0)
}

pub fn fail_to_load(message: &str) {
    send(format!("load {{\"message\":{}}}", quote(message)));
}

/// The case's object, which its first call has made.
pub fn made<T>(object: &mut Option<T>) -> &mut T {
    object.as_mut().unwrap_or_else(|| mismatch())
}

fn send(line: String) {
    // SAFETY: Greenroom opens descriptor 3, and it is never closed here.
    let mut pipe = ManuallyDrop::new(unsafe { File::from_raw_fd(3) });
    let _ = pipe.write_all((line + "\n").as_bytes());
}

/// Marks the end of what has been printed so far, and then sends a line.
fn report(line: String) {
    let _ = io::stdout().write_all(b"\x1e\x1f");
    let _ = io::stdout().flush();
    send(line);
}

/// Why the driver gives up a call. It unwinds without the panic hook.
enum Failure {
    Missing,
    Mismatch,
}

fn mismatch() -> ! {
    panic::resume_unwind(Box::new(Failure::Mismatch))
}

pub struct Call {
    /// The method's index in the interface, or -1 for the constructor.
    pub index: i32,
    reader: Reader,
    signature: &'static str,
    started: Instant,
}

impl Call {
    pub fn expect(&mut self, signature: &'static str) {
        self.signature = signature;
    }

    pub fn missing(&self) {
        panic::resume_unwind(Box::new(Failure::Missing))
    }

    pub fn argument<T: Input>(&mut self) -> T {
        self.reader.require(",");
        T::read(&mut self.reader)
    }

    pub fn start(&mut self) {
        self.reader.require("]");
        self.started = Instant::now();
    }

    pub fn answer(&self, result: &dyn Output) {
        let nanoseconds = self.started.elapsed().as_nanos();
        let mut writer = Writer { text: format!("= {} ", nanoseconds), unwritable: None };
        result.write(&mut writer);
        report(match writer.unwritable {
            Some(what) => format!("~ {} {}", nanoseconds, quote(what)),
            None => writer.text,
        });
    }

    fn error(&self, mark: char, problem: &str) -> String {
        let message = format!("{}. Expected: {}", problem, self.signature);
        format!("{} {{\"message\":{}}}", mark, quote(&message))
    }
}

/// A case's JSON, and how much of it has been read.
pub struct Reader {
    text: String,
    at: usize,
}

impl Reader {
    fn take(&mut self, token: &str) -> bool {
        let found = self.text[self.at..].starts_with(token);
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn require(&mut self, token: &str) {
        if !self.take(token) {
            mismatch()
        }
    }

    fn next_item(&mut self, closing: &str) -> bool {
        self.take(",") || !self.take(closing)
    }

    /// A number, `true` or `false`.
    fn word(&mut self) -> &str {
        let rest = &self.text[self.at..];
        let length = rest.find(|next| next == ',' || next == ']' || next == '}').unwrap_or(0);
        self.at += length;
        &rest[..length]
    }

    fn character(&mut self) -> char {
        let next = self.text[self.at..].chars().next().unwrap_or_else(|| mismatch());
        self.at += next.len_utf8();
        next
    }

    /// What follows a backslash. Greenroom writes only control characters as `\u` escapes.
    fn escape(&mut self) -> char {
        match self.character() {
            'b' => '\x08',
            'f' => '\x0c',
            'n' => '\n',
            'r' => '\r',
            't' => '\t',
            'u' => {
                self.at += 4;
                u8::from_str_radix(&self.text[self.at - 4..self.at], 16).map_or('?', char::from)
            }
            other => other,
        }
    }

    fn each_item(&mut self, read: &mut dyn FnMut(&mut Self)) {
        self.require("[");
        while self.next_item("]") {
            read(self);
        }
    }

    /// Leaves each entry to `read`, which takes its key and its value.
    fn each_entry(&mut self, read: &mut dyn FnMut(&mut Self)) {
        self.require("{");
        while self.next_item("}") {
            read(self);
        }
    }

    fn entry<K: Input, V: Input>(&mut self) -> (K, V) {
        let key = K::read(self);
        self.require(":");
        (key, V::read(self))
    }

    fn list<T: Input>(&mut self) -> Vec<T> {
        let mut items = Vec::new();
        self.each_item(&mut |reader| items.push(T::read(reader)));
        items
    }
}

/// A type that a parameter may have.
pub trait Input: Sized {
    /// The JSON that makes an `Option` of this type `None`.
    const ABSENT: &'static str = "null";

    fn read(reader: &mut Reader) -> Self;

    /// Simple types repeat this method, so that it is compiled with the library.
    fn read_list(reader: &mut Reader) -> Vec<Self> {
        reader.list()
    }
}

pub struct Writer {
    text: String,
    /// What the result is, if it has no JSON form.
    unwritable: Option<&'static str>,
}

impl Writer {
    fn emit(&mut self, json: &str) {
        self.text += json;
    }

    fn item(&mut self, item: &dyn Output) {
        if !self.text.ends_with(|last| last == '[' || last == '{') {
            self.emit(",");
        }
        item.write(self);
    }

    fn list<T: Output>(&mut self, items: impl Iterator<Item = T>) {
        self.emit("[");
        items.for_each(|item| self.item(&item));
        self.emit("]");
    }

    fn dict<K: Output, V: Output>(&mut self, entries: impl Iterator<Item = (K, V)>) {
        self.emit("{");
        entries.for_each(|(key, value)| self.entry(&key, &value));
        self.emit("}");
    }

    fn entry(&mut self, key: &dyn Output, value: &dyn Output) {
        self.item(key);
        if !self.text.ends_with('"') {
            self.unwritable = Some("a map whose keys are not strings");
        }
        self.emit(":");
        value.write(self);
    }
}

/// A type that a result may have.
pub trait Output {
    fn write(&self, writer: &mut Writer);

    /// The JSON for an `Option` of this type that is `None`.
    fn absent() -> &'static str
    where
        Self: Sized,
    {
        "null"
    }
}

macro_rules! parsed {
    ($($kind:ty)*) => {$(
        impl Input for $kind {
            fn read(reader: &mut Reader) -> Self {
                reader.word().parse().unwrap_or_else(|_| mismatch())
            }

            fn read_list(reader: &mut Reader) -> Vec<Self> {
                reader.list()
            }
        }

        impl Output for $kind {
            fn write(&self, writer: &mut Writer) {
                let text = format!("{:?}", self);
                writer.emit(if text == "inf" { "Infinity" } else if text == "-inf" { "-Infinity" } else { &text });
            }
        }
    )*};
}

parsed!(bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64);

impl Input for String {
    fn read(reader: &mut Reader) -> Self {
        let mut text = String::new();
        reader.require("\"");
        loop {
            match reader.character() {
                '"' => return text,
                '\\' => text.push(reader.escape()),
                other => text.push(other),
            }
        }
    }

    fn read_list(reader: &mut Reader) -> Vec<Self> {
        reader.list()
    }
}

impl Input for char {
    fn read(reader: &mut Reader) -> Self {
        String::read(reader).parse().unwrap_or_else(|_| mismatch())
    }
}

impl<T: Input> Input for Option<T> {
    fn read(reader: &mut Reader) -> Self {
        if reader.take(T::ABSENT) {
            None
        } else {
            Some(T::read(reader))
        }
    }
}

impl<T: Input> Input for Vec<T> {
    fn read(reader: &mut Reader) -> Self {
        T::read_list(reader)
    }
}

impl<T: Input> Input for VecDeque<T> {
    fn read(reader: &mut Reader) -> Self {
        T::read_list(reader).into()
    }
}

impl<K: Input + Eq + Hash, V: Input, S: BuildHasher + Default> Input for HashMap<K, V, S> {
    fn read(reader: &mut Reader) -> Self {
        let mut map = Self::default();
        reader.each_entry(&mut |reader| {
            let (key, value) = reader.entry();
            map.insert(key, value);
        });
        map
    }
}

impl<K: Input + Ord, V: Input> Input for BTreeMap<K, V> {
    fn read(reader: &mut Reader) -> Self {
        let mut map = Self::new();
        reader.each_entry(&mut |reader| map.extend(Some(reader.entry::<K, V>())));
        map
    }
}

// What a reference points to is never freed, so it suits any lifetime that a solution asks for.

impl Input for &str {
    fn read(reader: &mut Reader) -> Self {
        Box::leak(String::read(reader).into_boxed_str())
    }
}

macro_rules! borrowed {
    ($($mutable:tt)?) => {
        impl<T: Input> Input for &$($mutable)? T {
            const ABSENT: &'static str = T::ABSENT;

            fn read(reader: &mut Reader) -> Self {
                Box::leak(Box::new(T::read(reader)))
            }
        }

        impl<T: Input> Input for &$($mutable)? [T] {
            fn read(reader: &mut Reader) -> Self {
                <&mut Vec<T>>::read(reader).as_mut_slice()
            }
        }

        impl<T: Output + ?Sized> Output for &$($mutable)? T {
            fn write(&self, writer: &mut Writer) {
                (**self).write(writer)
            }
        }
    };
}

borrowed!();
borrowed!(mut);

fn quote(text: &str) -> String {
    let mut json = String::from("\"");
    for character in text.chars() {
        match character {
            '"' | '\\' => json.extend(&['\\', character]),
            '\0'..='\x1f' => json += &format!("\\u{:04x}", character as u32),
            _ => json.push(character),
        }
    }
    json + "\""
}

macro_rules! output {
    ($([$($generics:tt)*] $kind:ty => |$value:pat, $writer:ident| $body:expr;)*) => {$(
        impl<$($generics)*> Output for $kind {
            fn write(&self, $writer: &mut Writer) {
                let $value = self;
                $body
            }
        }
    )*};
}

output! {
    [] () => |_, writer| writer.emit("null");
    [] str => |text, writer| writer.emit(&quote(text));
    [] String => |text, writer| writer.emit(&quote(text));
    [] char => |letter, writer| writer.emit(&quote(&letter.to_string()));
    [T: Output] [T] => |items, writer| writer.list(items.iter());
    [T: Output] Vec<T> => |items, writer| writer.list(items.iter());
    [T: Output] VecDeque<T> => |items, writer| writer.list(items.iter());
    [K: Output, V: Output, S] HashMap<K, V, S> => |map, writer| writer.dict(map.iter());
    [K: Output, V: Output] BTreeMap<K, V> => |map, writer| writer.dict(map.iter());
    [T, S] HashSet<T, S> => |_, writer| writer.unwritable = Some("a set");
    [T] BTreeSet<T> => |_, writer| writer.unwritable = Some("a set");
    [T: Output] Option<T> => |option, writer| match option {
        Some(value) => value.write(writer),
        None => writer.emit(T::absent()),
    };
}

/// The solution's `ListNode`.
pub trait List: Sized {
    fn make(value: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i64, &Option<Box<Self>>);
}

impl<T: List> Input for Box<T> {
    const ABSENT: &'static str = "[]";

    fn read(reader: &mut Reader) -> Self {
        let values = i32::read_list(reader).into_iter().rev();
        let head = values.fold(None, |next, value| Some(Box::new(T::make(value, next))));
        head.unwrap_or_else(|| mismatch())
    }
}

impl<T: List> Output for Box<T> {
    fn write(&self, writer: &mut Writer) {
        let nodes = std::iter::successors(Some(self), |node| node.parts().1.as_ref());
        writer.list(nodes.map(|node| node.parts().0));
    }

    fn absent() -> &'static str {
        "[]"
    }
}

pub type Link<T> = Option<Rc<RefCell<T>>>;

/// The solution's `TreeNode`.
pub trait Tree: Sized {
    fn make(value: i32) -> Self;
    fn parts(&mut self) -> (i64, [&mut Link<Self>; 2]);
}

impl<T: Tree> Input for Rc<RefCell<T>> {
    const ABSENT: &'static str = "[]";

    fn read(reader: &mut Reader) -> Self {
        let mut nodes: Vec<Self> = Vec::new();
        let mut position = 0;
        reader.each_item(&mut |reader| {
            if let Some(value) = Option::<i32>::read(reader) {
                let node = Rc::new(RefCell::new(T::make(value)));
                // After the root, each two positions hold the children of the next node.
                if position > 0 {
                    let mut parent = nodes[(position - 1) / 2].borrow_mut();
                    *parent.parts().1[(position - 1) % 2] = Some(node.clone());
                }
                nodes.push(node);
            }
            position += 1;
        });
        nodes.first().cloned().unwrap_or_else(|| mismatch())
    }
}

impl<T: Tree> Output for Rc<RefCell<T>> {
    fn write(&self, writer: &mut Writer) {
        write_tree(writer, &**self as *const RefCell<T> as usize, |address| {
            // SAFETY: this is the address of a node that `self` keeps alive.
            let mut node = unsafe { &*(address as *const RefCell<T>) }.borrow_mut();
            let (value, [left, right]) = node.parts();
            let address =
                |link: &Link<T>| link.as_ref().map(|it| &**it as *const RefCell<T> as usize);
            (value, [address(left), address(right)])
        });
    }

    fn absent() -> &'static str {
        "[]"
    }
}

/// Writes level by level. Nodes are known by their addresses, so that this is not generic. More
/// levels than distinct nodes can only come from a cycle.
fn write_tree(writer: &mut Writer, root: usize, parts: fn(usize) -> (i64, [Option<usize>; 2])) {
    let (mut seen, mut written) = (HashSet::new(), 0);
    let mut queue = VecDeque::from(vec![(Some(root), 0)]);
    writer.emit("[");
    while let Some((link, depth)) = queue.pop_front() {
        let node = match link {
            Some(node) => node,
            None => {
                writer.item(&());
                continue;
            }
        };
        seen.insert(node);
        written += 1;
        if depth >= seen.len() {
            writer.unwritable = Some("a tree with a cycle");
            return;
        }
        if written > seen.len() + MAX_SHARED_NODES {
            writer.unwritable = Some("a tree with a cycle, or with too many shared nodes");
            return;
        }
        let (value, children) = parts(node);
        writer.item(&value);
        queue.extend(children.iter().map(|child| (*child, depth + 1)));
    }
    writer.emit("]");
}
