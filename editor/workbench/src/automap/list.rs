//! Which rule maps apply to a map: `rules.txt` and the lists that it names.

use super::RuleMap;
use crate::files::has_extension;
use crate::{Project, Tiles, file_name};
use regex_lite::RegexBuilder;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Error, Fault, Kind, Map};

const RULES_FILE: &str = "rules.txt";
/// Lists that name each other many times over could otherwise multiply without end.
const MOST_ENTRIES: usize = 10_000;
const DEEPEST_LIST: usize = 32;

/// The rule maps that apply to one map, in order.
#[derive(Default)]
pub struct RuleList {
    pub maps: Vec<Arc<RuleMap>>,
    /// Every list and rule map that was read for them.
    pub(crate) files: Vec<PathBuf>,
}

fn fits_filter(filter: &str, map: &Path) -> bool {
    let pattern = Vec::from_iter(filter.split('*').map(regex_lite::escape)).join(".*");
    let filter = RegexBuilder::new(&format!("^{pattern}$")).case_insensitive(true).build();
    filter.is_ok_and(|filter| filter.is_match(&file_name(map)))
}

impl RuleMap {
    /// Of a map that is in no file yet.
    pub(crate) fn of_node(
        files: &mut crate::Files,
        schema: &Arc<crate::Schema>,
        path: &Path,
        root: talus_document::Node,
    ) -> Result<Self, Error> {
        let map = Map::read(&Arc::new(root)).map_err(|fault| fault.in_file(path))?;
        let tiles = Tiles::load(files, schema, path, &map.tilesets, &Tiles::default());
        Self::read(path, &map, tiles).map_err(|fault| fault.in_file(path))
    }
}

impl Project {
    /// The `rules.txt` beside `map`, or else the rules that the Tiled project names.
    pub fn rules_for(&mut self, map: &Path) -> Result<PathBuf, Error> {
        let beside = self.files.find(map, RULES_FILE, &mut Vec::new());
        if beside.is_file() {
            return Ok(beside);
        }
        if let Some(project) = self.schema.types.path.clone()
            && let Ok(text) = self.files.text(&project)
            && let Ok(settings) = serde_json::from_str::<serde_json::Value>(&text)
            && let Some(named) = settings["automappingRulesFile"].as_str().filter(|named| !named.is_empty())
        {
            return Ok(self.files.find(&project, named, &mut Vec::new()));
        }
        Err(Error::new(map, "there is no rules.txt beside this map, and no Tiled project names automapping rules"))
    }

    /// `rules` is a list or a rule map.
    pub fn rule_list(&mut self, rules: &Path, map: &Path) -> Result<RuleList, Error> {
        let mut list = RuleList::default();
        self.gather_rules(rules, map, &mut Vec::new(), &mut list)?;
        Ok(list)
    }

    /// `open` has the lists that are being read, by their real paths.
    fn gather_rules(
        &mut self,
        path: &Path,
        map: &Path,
        open: &mut Vec<PathBuf>,
        list: &mut RuleList,
    ) -> Result<(), Error> {
        list.files.push(path.into());
        if !has_extension(path, &["txt"]) {
            list.maps.push(self.rule_map(path)?);
            return Ok(());
        }
        let real = |path: &Path| dunce::canonicalize(path).unwrap_or_else(|_| path.into());
        open.push(real(path));
        let mut applies = true;
        for (number, line) in (1..).zip(self.files.text(path)?.lines().map(str::trim)) {
            let fault = |cause: String| Fault { line: Some(number), cause }.in_file(path);
            if let Some(filter) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                applies = fits_filter(filter, map);
            } else if applies && !line.is_empty() && !line.starts_with('#') && !line.starts_with("//") {
                let named = self.files.find(path, line, &mut Vec::new());
                if let Err(error) = self.files.get(&named)
                    && error.line.is_none()
                {
                    return Err(fault(format!("\"{line}\" cannot be used: {}", error.cause)));
                }
                if open.contains(&real(&named)) {
                    return Err(fault(format!("\"{line}\" is being read already, so this list includes itself")));
                }
                if list.files.len() > MOST_ENTRIES || open.len() > DEEPEST_LIST {
                    return Err(fault(
                        "the lists name too many files; the limits are 10,000 files and 32 levels".into(),
                    ));
                }
                self.gather_rules(&named, map, open, list)?;
            }
        }
        open.pop();
        Ok(())
    }

    /// It is read again only when it or one of its tilesets has changed.
    pub fn rule_map(&mut self, path: &Path) -> Result<Arc<RuleMap>, Error> {
        let document = self.files.document(path, Kind::Map)?;
        let map = Map::read(document.root()).map_err(|fault| fault.in_file(path))?;
        let known = self.rule_maps.get(path).cloned();
        let older = known.as_ref().map(|known| known.tiles.clone()).unwrap_or_default();
        let tiles = Tiles::load(&mut self.files, &self.schema, path, &map.tilesets, &older);
        if let Some(known) = known.filter(|known| Arc::ptr_eq(&known.root, &map.node) && tiles.is_same(&older)) {
            return Ok(known);
        }
        if let Some(problem) = tiles.0.iter().flat_map(|slot| &slot.problems).find(|problem| problem.is_error()) {
            return Err(Fault { line: problem.line, cause: problem.message.clone() }.in_file(&problem.file));
        }
        let rules = Arc::new(RuleMap::read(path, &map, tiles).map_err(|fault| fault.in_file(path))?);
        self.rule_maps.insert(path.into(), rules.clone());
        Ok(rules)
    }
}
