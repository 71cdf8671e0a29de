//! Rules that the source itself must keep. Imports are read with a Rust parser, and followed
//! through re-exports to the file that defines each name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// A module's path from the crate's root.
type ModulePath = Vec<String>;
type Graph = BTreeMap<ModulePath, BTreeSet<ModulePath>>;

/// What one file names, outside its tests.
#[derive(Default)]
struct Module {
    defined: BTreeSet<String>,
    /// Each imported name, with the path that it stands for.
    imported: BTreeMap<String, Vec<String>>,
    globs: Vec<Vec<String>>,
    /// The paths in its code and in its private imports.
    used: Vec<Vec<String>>,
    children: Vec<String>,
}

impl Module {
    fn import(&mut self, mut path: Vec<String>, tree: &UseTree, private: bool) {
        let (ident, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree, private);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.import(path.clone(), it, private));
            }
            UseTree::Glob(_) => {
                self.used.extend(private.then(|| path.clone()));
                return self.globs.push(path);
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(renamed) => (&renamed.ident, Some(renamed.rename.to_string())),
        };
        path.extend((ident != "self").then(|| ident.to_string()));
        self.used.extend(private.then(|| path.clone()));
        self.imported.insert(name.unwrap_or(path.last().unwrap().clone()), path);
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("cfg")).any(|list| list.tokens.to_string() == "test")
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(it) => (&it.attrs[..], Some(&it.ident)),
            Item::Enum(it) => (&it.attrs[..], Some(&it.ident)),
            Item::Fn(it) => (&it.attrs[..], Some(&it.sig.ident)),
            Item::Mod(it) => (&it.attrs[..], None),
            Item::Static(it) => (&it.attrs[..], Some(&it.ident)),
            Item::Struct(it) => (&it.attrs[..], Some(&it.ident)),
            Item::Trait(it) => (&it.attrs[..], Some(&it.ident)),
            Item::Type(it) => (&it.attrs[..], Some(&it.ident)),
            Item::Use(it) => (&it.attrs[..], None),
            _ => (&[][..], None),
        };
        if is_for_tests(attributes) {
            return;
        }
        self.defined.extend(name.map(ToString::to_string));
        match item {
            Item::Use(it) => {
                self.import(Vec::new(), &it.tree, matches!(it.vis, syn::Visibility::Inherited));
            }
            Item::Mod(it) if it.content.is_none() => self.children.push(it.ident.to_string()),
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        // A variable may have the name of a module.
        if !path.get_ident().is_some_and(|name| self.children.contains(&name.to_string())) {
            self.used.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

struct Source(BTreeMap<ModulePath, Module>);

impl Source {
    fn read(read_file: &dyn Fn(&str) -> Option<String>) -> Self {
        let (mut modules, mut pending) = (BTreeMap::new(), vec![ModulePath::new()]);
        while let Some(path) = pending.pop() {
            let stem = if path.is_empty() { "main".into() } else { path.join("/") };
            let text = read_file(&format!("{stem}.rs")).or(read_file(&format!("{stem}/mod.rs")));
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&text.expect(&stem)).unwrap());
            pending.extend(
                module.children.iter().map(|it| [&path[..], std::slice::from_ref(it)].concat()),
            );
            modules.insert(path, module);
        }
        Self(modules)
    }

    fn of_greenroom() -> Self {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        Self::read(&|file| std::fs::read_to_string(folder.join(file)).ok())
    }

    /// The file that defines what `path` names in the module `from`; `None` for another crate's.
    fn resolve(&self, from: &[String], path: &[String]) -> Option<ModulePath> {
        let Some((first, rest)) = path.split_first() else { return Some(from.into()) };
        let module = &self.0[from];
        match first.as_str() {
            "crate" => self.resolve(&[], rest),
            "self" => self.resolve(from, rest),
            "super" => self.resolve(&from[..from.len() - 1], rest),
            _ if module.children.contains(first)
                && !(rest.is_empty() && module.imported.contains_key(first)) =>
            {
                self.resolve(&[from, std::slice::from_ref(first)].concat(), rest)
            }
            _ if module.defined.contains(first) => Some(from.into()),
            _ => match module.imported.get(first) {
                Some(target) if target[0] == *first && !module.children.contains(first) => None,
                Some(target) => self.resolve(from, &[target, rest].concat()),
                None => {
                    let mut globs =
                        module.globs.iter().filter(|it| module.children.contains(&it[0]));
                    globs.find_map(|glob| self.resolve(from, &[glob, path].concat()))
                }
            },
        }
    }

    fn graph(&self) -> Graph {
        let edges = |(from, module): (&ModulePath, &Module)| {
            let targets = module.used.iter().filter_map(|path| self.resolve(from, path));
            (from.clone(), targets.filter(|target| target != from).collect())
        };
        self.0.iter().map(edges).collect()
    }

    /// Imports from a top-level module that `main.rs` lists later than the importer's own.
    fn upward_imports(&self) -> Vec<String> {
        let layers = &self.0[&ModulePath::new()].children;
        let rank = |path: &ModulePath| layers.iter().position(|it| Some(it) == path.first());
        let mut found = Vec::new();
        for (from, targets) in self.graph().iter().filter(|(from, _)| !from.is_empty()) {
            let upward = targets.iter().filter(|target| rank(target) > rank(from));
            found
                .extend(upward.map(|target| format!("{} -> {}", from.join("/"), target.join("/"))));
        }
        found
    }

    /// Every import that is part of a circle.
    fn circular_imports(&self) -> Vec<String> {
        let graph = self.graph();
        let reaches = |start: &ModulePath, goal: &ModulePath| {
            let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
            while let Some(next) = pending.pop() {
                pending.extend(graph[next].iter().filter(|target| seen.insert(*target)));
            }
            seen.contains(goal)
        };
        let mut found = Vec::new();
        for (from, targets) in &graph {
            let circular = targets.iter().filter(|target| reaches(target, from));
            found.extend(
                circular.map(|target| format!("{} -> {}", from.join("/"), target.join("/"))),
            );
        }
        found
    }
}

#[test]
fn a_module_imports_only_from_those_listed_before_it() {
    let source = Source::of_greenroom();
    assert!(source.graph().values().map(BTreeSet::len).sum::<usize>() > 100);
    assert_eq!(source.upward_imports(), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circular = Source::of_greenroom().circular_imports();
    assert!(circular.is_empty(), "\n{}", circular.join("\n"));
}

#[test]
fn only_the_language_folder_tells_languages_apart() {
    // These name Python as the language of checkers, references and the default exercise.
    let names_another = |path: &Vec<String>| {
        matches!(&path[..], [.., kind, name]
        if kind == "Language" && name.starts_with(char::is_uppercase) && name != "ALL" && name != "Python")
    };
    for (path, module) in &Source::of_greenroom().0 {
        let is_exempt = path.first().is_some_and(|top| top == "language");
        assert!(is_exempt || !module.used.iter().any(names_another), "{}", path.join("/"));
    }
}

#[test]
fn grouped_imports_and_re_exports_are_followed() {
    let files = BTreeMap::from([
        ("main.rs", "mod low; mod high;"),
        ("low.rs", "use crate::{low, high::{Thing as Other}}; pub fn work() {}"),
        ("high/mod.rs", "mod thing; pub use thing::Thing;"),
        ("high/thing.rs", "pub struct Thing; fn run() { crate::low::work() }"),
    ]);
    let source = Source::read(&|file| files.get(file).map(ToString::to_string));
    assert_eq!(source.upward_imports(), ["low -> high/thing"]);
    assert_eq!(source.circular_imports(), ["high/thing -> low", "low -> high/thing"]);
}
