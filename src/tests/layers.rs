//! A folder imports only those below it.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. The two fronts do not import each other either.
#[rustfmt::skip]
const CORE: [&str; 15] = [
    "text", "charset", "run", "input", "tool", "chars", "percent", "domain", "repair", "files", "url", "links", "suggest", "i18n", "api",
];

#[rustfmt::skip]
const WEB: [&str; 10] = [
    "settings", "sheet", "protocol", "compose", "tabs", "engine", "state", "browser", "components", "page",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    let file = path.with_extension("rs");
    if file.is_file() {
        return vec![file];
    }
    let entries = fs::read_dir(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let paths = entries.map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.is_dir() || path.extension().is_some_and(|end| end == "rs"))
        .flat_map(|path| sources(&path))
        .collect()
}

/// The first names of the paths that follow `prefix`: `a` and `b` of both `crate::a::X` and `crate::{a::X, b}`.
fn named_after(prefix: &str, source: &str) -> Vec<String> {
    let first_name = |path: &str| path.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    let mut names = Vec::new();
    for rest in source.split(prefix).skip(1) {
        let Some(list) = rest.strip_prefix('{') else {
            names.push(first_name(rest));
            continue;
        };
        names.push(first_name(list));
        let mut depth = 0;
        for (at, c) in list.char_indices() {
            match c {
                '{' => depth += 1,
                '}' if depth == 0 => break,
                '}' => depth -= 1,
                ',' if depth == 0 => names.push(first_name(&list[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name: &String| !name.is_empty());
    names
}

/// Checks the folders under `root`, whose paths start with `prefix`.
fn check(root: &str, prefix: &str, layers: &[&str]) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(root);
    for (height, layer) in layers.iter().enumerate() {
        for file in sources(&root.join(layer)) {
            let source = fs::read_to_string(&file).unwrap();
            // The tests at the end of a file count `super` from one module further down.
            let source = source.split("#[cfg(test)]\nmod tests").next().unwrap();
            let code: String = source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            let depth = file.strip_prefix(&root).unwrap().iter().count() - usize::from(file.ends_with("mod.rs"));
            for name in [named_after(prefix, &code), named_after(&"super::".repeat(depth), &code)].concat() {
                assert!(layers[..=height].contains(&name.as_str()), "{} imports {name}", file.display());
            }
        }
    }
}

#[test]
fn the_core_has_no_circles() {
    for front in ["cli", "web"] {
        check("src", "crate::", &[&CORE[..], &[front]].concat());
    }
}

#[test]
fn the_web_app_has_no_circles() {
    check("src/web", "crate::web::", &WEB);
}

#[test]
fn every_folder_has_its_place() {
    for (root, known) in [
        ("src", [&CORE[..], &["cli", "web", "bin", "tests", "lib"]].concat()),
        ("src/web", [&WEB[..], &["mod"]].concat()),
    ] {
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(root)).unwrap() {
            let path = entry.unwrap().path();
            assert!(known.contains(&path.file_stem().unwrap().to_str().unwrap()), "{}", path.display());
        }
    }
}

#[test]
fn imports_are_found_in_lists_too() {
    assert_eq!(named_after("crate::", "use crate::{a::{X, Y}, b}; crate::c::f(1, 2)"), ["a", "b", "c"]);
}
