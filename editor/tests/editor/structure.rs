//! The shape of the sources.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use talus_workbench::Tool;

/// Each file's text under its module's path, such as `state::action`.
fn read_modules(folder: &Path, prefix: &str, modules: &mut BTreeMap<String, String>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy();
        if path.is_dir() {
            read_modules(&path, &format!("{prefix}{name}::"), modules);
        } else {
            let module = format!("{prefix}{name}");
            modules.insert(module.trim_end_matches("::mod").into(), std::fs::read_to_string(&path).unwrap());
        }
    }
}

/// The paths that follow `crate::` in `text`, with one level of braces spelt out.
fn paths_in(text: &str) -> Vec<String> {
    let mut paths = Vec::new();
    for rest in text.split("crate::").skip(1) {
        let end = rest.find(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)).unwrap();
        let (path, rest) = rest.split_at(end);
        match rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            Some((list, _)) => paths.extend(list.split(',').map(|item| format!("{path}{}", item.trim()))),
            None => paths.push(path.into()),
        }
    }
    paths
}

fn modules_in(folder: &str) -> BTreeMap<String, String> {
    let mut modules = BTreeMap::new();
    read_modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), "", &mut modules);
    modules
}

/// `busy` is a module that is known to use many others.
fn assert_no_ring(modules: &BTreeMap<String, String>, busy: &str) {
    let owner = |path: &str| modules.keys().rfind(|module| format!("{path}::").starts_with(&format!("{module}::")));
    let mut imports = BTreeMap::new();
    for (module, text) in modules {
        let text = text.split("#[cfg(test)]").next().unwrap();
        assert!(!text.contains("super::"), "{module} must name what it uses from `crate::`, so that this test sees it");
        let mut used: BTreeSet<_> = paths_in(text).iter().filter_map(|path| owner(path)).collect();
        // A parent can use its children without a path from the root.
        used.extend(modules.keys().filter(|child| child.starts_with(&format!("{module}::"))));
        used.remove(module);
        imports.insert(module, used);
    }
    assert!(imports[&busy.to_owned()].len() > 5, "imports are not being found");

    // Without a ring, every module can be taken away once all that it uses has been.
    while let Some(free) = imports.iter().find(|(_, used)| used.iter().all(|used| !imports.contains_key(used))) {
        let free = *free.0;
        imports.remove(free);
    }
    assert!(imports.is_empty(), "these are in a ring, or use one: {:?}", imports.keys());
}

#[test]
fn none_of_the_editors_modules_import_each_other_in_a_ring() {
    assert_no_ring(&modules_in("src"), "state::apply");
}

#[test]
fn none_of_the_games_modules_import_each_other_in_a_ring() {
    // The files of `hero` or of `parts::rigid` are one unit with their parent, and may use it.
    let mut units = BTreeMap::<String, String>::new();
    for (module, text) in modules_in("../runtime/game/src") {
        let depth = if module.starts_with("parts::") { 2 } else { 1 };
        let unit = Vec::from_iter(module.split("::").take(depth)).join("::");
        assert!(module != unit || !text.contains("super::"), "{module} must name what it uses from `crate::`");
        *units.entry(unit).or_default() += &text.replace("super::", "");
    }
    assert_no_ring(&units, "world");
}

#[test]
fn every_tool_has_an_icon_and_a_key_that_exist() {
    for info in Tool::ALL.iter().map(|tool| tool.info()) {
        assert!(lucide_icons::Icon::try_from(info.icon).is_ok(), "{}", info.label);
        assert!(eframe::egui::Key::from_name(&info.key.to_string()).is_some(), "{}", info.label);
    }
}
