//! LDtk's auto-layer rules as rule maps.
//!
//! LDtk stacks any number of tiles in a cell, and a tile layer holds one. So a layer's rules are dealt out among
//! *planes*, which are output layers, such that no rule hides what would have shown through its tiles.

use super::Importer;
use super::format::{Int, LayerDef, LayerInstance, Level, RuleDef, RuleGroup, TilesetDef};
use super::tilesets::{id_at, is_opaque};
use crate::automap::{Condition, Output, Put, Rule, RuleMap, RuleOptions, Stagger, Test};
use crate::project::write_new_document;
use crate::{Sheet, write_new};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::Error;
use talus_sim::{CellPos, CellRect, Flip, Gid, Point};

/// In a pattern: any value at all. Below that, a multiple of a thousand names a group of values.
const ANYTHING: i32 = 1_000_001;
const LARGEST_PATTERN: i32 = 15;

/// What became of one layer's rules, with one choice of its optional groups.
#[derive(Default)]
pub(super) struct Imported {
    pub(super) path: PathBuf,
    /// The name and the opacity of each, the lowest first.
    pub(super) planes: Vec<(String, f64)>,
    pub(super) plane_of_rule: HashMap<i32, usize>,
    /// By how much its rules shift tiles within their cells.
    pub(super) shifts: BTreeSet<[i32; 2]>,
}

#[derive(Default)]
pub(super) struct Themes {
    /// By the layer, its tileset, and its groups that apply.
    layers: BTreeMap<(Int, Int, Vec<Int>), Arc<Imported>>,
    lists: BTreeMap<Vec<PathBuf>, PathBuf>,
}

/// A rule, with what decides which plane it can share.
struct Converted {
    uid: i32,
    rule: Rule,
    opacity: f64,
    is_opaque: bool,
}

fn applies(group: &RuleGroup, def: &LayerDef, layer: &LayerInstance, level: &Level) -> bool {
    let field =
        level.field_instances.iter().find(|field| field.def_uid.is_some() && field.def_uid == def.biome_field_uid);
    let has = |biome: &String| {
        field.is_some_and(|field| {
            field.value == *biome || field.value.as_array().is_some_and(|all| all.iter().any(|own| own == biome))
        })
    };
    let mut biomes = group.required_biome_values.iter();
    if !group.required_biome_values.is_empty() {
        return group.active && if group.biome_requirement_mode.0 == 0 { biomes.any(has) } else { biomes.all(has) };
    }
    if group.is_optional { layer.optional_rules.contains(&group.uid) } else { group.active }
}

/// `first_gid` is that of the values' tileset.
fn pattern_of(def: &RuleDef, source: &LayerDef, first_gid: u32) -> Vec<Condition> {
    let square = CellRect::new(0, 0, 1, 1).grown(def.size.0 / 2);
    let mut pattern = Vec::new();
    for (at, Int(wanted)) in square.positions().zip(def.pattern.iter().copied()).filter(|(_, wanted)| wanted.0 != 0) {
        let is_meant = |value: i32, group: Int| {
            if wanted.abs() > 999 { group.0 == wanted.abs() / 1000 - 1 } else { value == wanted.abs() }
        };
        let meant = (first_gid..).zip(source.values()).filter(|(_, (value, own))| is_meant(*value, own.group_uid));
        let tests = Vec::from_iter(meant.map(|(gid, _)| Test::tile(Gid(gid))));
        pattern.push(match wanted {
            ANYTHING => Condition::is_not(at, Test::Empty),
            _ if wanted == -ANYTHING => Condition::is(at, Test::Empty),
            // No cell has a value that the layer lacks.
            1.. if tests.is_empty() => Condition { none: vec![Test::Empty], ..Condition::is(at, Test::Empty) },
            1.. => Condition { at, any: tests, ..Condition::default() },
            _ => Condition { at, none: tests, ..Condition::default() },
        });
    }
    pattern
}

/// `radius` is that of the rule's input. LDtk counts its modulo at the centre, and Tiled at the top left.
fn options_of(def: &RuleDef, source: &LayerDef, radius: i32) -> RuleOptions {
    let modulo = [def.x_modulo.0, def.y_modulo.0].map(|modulo| modulo.clamp(1, 1000));
    let stagger = match &*def.checker {
        "Horizontal" => Stagger::Rows,
        "Vertical" => Stagger::Columns,
        _ => Stagger::None,
    };
    // It ignores the offset along which it staggers.
    let offset = [
        if stagger == Stagger::Rows { 0 } else { def.x_offset.0 },
        if stagger == Stagger::Columns { 0 } else { def.y_offset.0 },
    ];
    let outside =
        |Int(value)| (1..).zip(source.values()).find(|(_, (own, _))| *own == value).map_or(0, |(number, _)| number);
    RuleOptions {
        modulo,
        offset: [0, 1].map(|axis| {
            (radius - offset[axis]).rem_euclid(2 * modulo[axis])
                * i32::from(modulo[axis] > 1 || stagger != Stagger::None)
        }),
        chance: def.chance.clamp(0.0, 1.0),
        flips: [def.flip_x, def.flip_y],
        stagger,
        noise_size: if def.perlin_active { (1.0 / def.perlin_scale).clamp(1.0, 1000.0) } else { 0.0 },
        noise_seed: if def.perlin_active { def.perlin_seed.0.rem_euclid(1_000_000) } else { 0 },
        is_exclusive: def.break_on_match,
        outside: def.out_of_bounds_value.map_or(-1, outside),
        ..RuleOptions::default()
    }
}

/// Whether a later rule can put a tile where an earlier one has.
fn may_overlap(later: &Rule, earlier: &Rule) -> bool {
    let stays_at_its_centre = |rule: &Rule| rule.puts().all(|put| put.at == CellPos::default());
    if !stays_at_its_centre(later) || !stays_at_its_centre(earlier) {
        return true;
    }
    let centre_of =
        |rule: &Rule| rule.patterns[0].iter().find(|own| own.at == CellPos::default()).cloned().unwrap_or_default();
    let rules_out = |own: &Condition, other: &Condition| {
        let fails =
            |test: &Test| !other.accepts(if let Test::Tile { gid, .. } = test { *gid } else { Gid::EMPTY }, || 0);
        !own.any.is_empty() && own.any.iter().all(fails)
    };
    let (first, second) = (centre_of(later), centre_of(earlier));
    !later.options.is_exclusive && !rules_out(&first, &second) && !rules_out(&second, &first)
}

/// The plane of each rule, and the opacity of each plane.
fn deal_out(rules: &[Converted]) -> (Vec<usize>, Vec<f64>) {
    let mut planes = Vec::<usize>::new();
    let mut opacities = Vec::new();
    for own in rules {
        let mut lowest = 0;
        for (earlier, plane) in rules.iter().zip(&planes).filter(|(earlier, _)| !earlier.rule.options.is_disabled) {
            if !own.rule.options.is_disabled && may_overlap(&own.rule, &earlier.rule) {
                lowest = lowest.max(plane + usize::from(!own.is_opaque));
            }
        }
        let plane = (lowest..opacities.len()).find(|plane| opacities[*plane] == own.opacity).unwrap_or(opacities.len());
        if plane == opacities.len() {
            opacities.push(own.opacity);
        }
        planes.push(plane);
    }
    (planes, opacities)
}

impl Importer<'_> {
    /// The tiles of each of a rule's choices, as it puts them down when it matches with `flip`.
    fn outputs_of(
        &mut self,
        (def, layer, atlas): (&RuleDef, &LayerDef, (&TilesetDef, &str)),
        flip: Flip,
        theme: &mut RuleMap,
        shifts: &mut BTreeSet<[i32; 2]>,
    ) -> Result<Vec<(Output, f64)>, Error> {
        let old_choices = match &*def.tile_mode {
            "Stamp" => vec![def.tile_ids.clone()],
            _ => def.tile_ids.iter().map(|id| vec![*id]).collect(),
        };
        let choices = if def.tile_rects_ids.is_empty() { &old_choices } else { &def.tile_rects_ids };
        let mut outputs = Vec::new();
        for ids in choices.iter().filter(|ids| !ids.is_empty()) {
            let places = Vec::from_iter(ids.iter().map(|id| atlas.0.place_of(*id)));
            let block = crate::automap::bounds_of(places.iter().map(|place| CellPos::new(place.x, place.y)));
            let mut output = Output::default();
            for place in places {
                let along = |at: i32, length: i32, pivot: f64, of_layer: f64, offset: Int, is_flipped: bool| {
                    let cells = if def.tile_mode == "Stamp" {
                        f64::from(at) - pivot * f64::from(length - 1) + of_layer
                    } else {
                        0.0
                    };
                    let pixels = (cells * f64::from(self.cell.width)) as i32 + offset.0;
                    (if is_flipped { -pixels } else { pixels }).clamp(-32 * self.cell.width, 32 * self.cell.width)
                };
                let pixel = Point::new(
                    along(
                        place.x - block.x,
                        block.width,
                        def.pivot_x.clamp(0.0, 1.0),
                        layer.tile_pivot_x.clamp(0.0, 1.0),
                        def.tile_x_offset,
                        flip.horizontal,
                    ),
                    along(
                        place.y - block.y,
                        block.height,
                        def.pivot_y.clamp(0.0, 1.0),
                        layer.tile_pivot_y.clamp(0.0, 1.0),
                        def.tile_y_offset,
                        flip.vertical,
                    ),
                );
                let at = self.cell.cell_at(pixel);
                let shift = pixel - self.cell.corner_of(at);
                shifts.insert([shift.x, shift.y]);
                let sheet = self.atlas(atlas, shift)?;
                output.tiles.extend(id_at(&sheet, place).map(|id| Put {
                    output: 0,
                    at,
                    gid: theme.number(&sheet, id).flipped(flip),
                }));
            }
            outputs.push((output, 1.0));
        }
        Ok(outputs)
    }

    /// The rule, or one for each of its flips if its tiles are shifted, since a tileset's offset does not flip.
    fn convert(
        &mut self,
        of: (&RuleDef, &LayerDef, (&TilesetDef, &str)),
        (source, name): (&LayerDef, &str),
        theme: &mut RuleMap,
        all_shifts: &mut BTreeSet<[i32; 2]>,
    ) -> Result<Vec<Rule>, Error> {
        let def = of.0;
        let mut shifts = BTreeSet::new();
        let outputs = self.outputs_of(of, Flip::NONE, theme, &mut shifts)?;
        if outputs.is_empty() {
            return Ok(Vec::new());
        }
        let mut rule = Rule::new(name, pattern_of(def, source, theme.tiles.0[0].first_gid), outputs);
        rule.options = options_of(def, source, -rule.input_area().x);
        let mut rules = Vec::new();
        if shifts.iter().any(|shift| *shift != [0, 0]) {
            let flips = std::mem::take(&mut rule.options.flips);
            for [horizontal, vertical] in [[true, true], [false, true], [true, false]] {
                if horizontal <= flips[0] && vertical <= flips[1] {
                    let mut pattern = rule.patterns[0].clone();
                    for at in pattern.iter_mut().map(|condition| &mut condition.at) {
                        *at = CellPos::new(if horizontal { -at.x } else { at.x }, if vertical { -at.y } else { at.y });
                    }
                    let outputs =
                        self.outputs_of(of, Flip { horizontal, vertical, diagonal: false }, theme, &mut shifts)?;
                    rules.push(Rule { options: rule.options.clone(), ..Rule::new(name, pattern, outputs) });
                }
            }
        }
        rules.push(rule);
        all_shifts.append(&mut shifts);
        Ok(rules)
    }

    fn blank_theme(&mut self, path: &Path, values: &Arc<Sheet>) -> Result<RuleMap, Error> {
        let mut root = crate::sketch::blank_theme(path, values, self.cell);
        root.remove_children("properties");
        let mut theme = RuleMap::of_node(&mut self.files, &self.schema, path, root)?;
        theme.outputs.clear();
        Ok(theme)
    }

    fn note_differences(&mut self, def: &RuleDef, what: &str) {
        let jitter = [def.tile_random_x_min, def.tile_random_x_max, def.tile_random_y_min, def.tile_random_y_max];
        if jitter != [Int(0); 4] {
            self.notes.insert(format!(
                "{what} shift tiles at random. New tiles are not shifted, and those that are there are objects"
            ));
        }
    }

    fn write_rules(
        &mut self,
        layer: &LayerDef,
        source: &LayerDef,
        atlas: (&TilesetDef, &str),
        applying: &[Int],
    ) -> Result<Imported, Error> {
        let mut imported = Imported { path: self.claim_path("rules", &layer.identifier, "tmx"), ..Imported::default() };
        let values = self.values(source)?;
        let mut theme = self.blank_theme(&imported.path, &values)?;
        let mut converted = Vec::new();
        // LDtk's first rule wins, and Tiled's last.
        for group in layer.auto_rule_groups.iter().rev() {
            let what = format!("In the layer \"{}\", rules of the group \"{}\"", layer.identifier, group.name);
            for def in group.rules.iter().rev() {
                if !(1..=LARGEST_PATTERN).contains(&def.size.0)
                    || def.size.0 % 2 == 0
                    || def.pattern.len() as i32 != def.size.0.pow(2)
                {
                    self.notes.insert(format!("{what} have broken patterns, and were left out"));
                    continue;
                }
                self.note_differences(def, &what);
                for mut rule in
                    self.convert((def, layer, atlas), (source, &group.name), &mut theme, &mut imported.shifts)?
                {
                    rule.options.is_disabled = !def.active || !applying.contains(&group.uid);
                    let opacity = def.alpha.unwrap_or(1.0).clamp(0.0, 1.0);
                    let hides_all = |put: &Put| {
                        theme
                            .tiles
                            .find(put.gid.tile())
                            .is_some_and(|(sheet, id)| sheet.tileset.offset == Point::ZERO && is_opaque(sheet, id))
                    };
                    let is_opaque = opacity == 1.0 && rule.puts().all(hides_all);
                    converted.push(Converted { uid: def.uid.0, rule, opacity, is_opaque });
                }
            }
        }
        let (planes, mut opacities) = deal_out(&converted);
        opacities.resize(opacities.len().max(1), 1.0);
        for (number, opacity) in (1..).zip(opacities) {
            let stem =
                if layer.uid == source.uid { format!("{} art", layer.identifier) } else { layer.identifier.clone() };
            let name = if number == 1 { stem } else { format!("{stem} {number}") };
            theme.output_named(&name);
            imported.planes.push((name, opacity));
        }
        for (Converted { uid, mut rule, .. }, plane) in converted.into_iter().zip(planes) {
            for put in rule.puts_mut() {
                put.output = plane;
            }
            imported.plane_of_rule.insert(uid, plane);
            theme.rules.push(rule);
        }
        write_new_document(&imported.path, theme.to_node())?;
        Ok(imported)
    }

    /// The rules of a layer as they apply in one level, if it has any that can come along.
    pub(super) fn rules_of(
        &mut self,
        def: &LayerDef,
        layer: &LayerInstance,
        level: &Level,
    ) -> Result<Option<Arc<Imported>>, Error> {
        let source_uid = if def.kind == "IntGrid" { Some(def.uid) } else { def.auto_source_layer_def_uid };
        let source = self.defs.layers.iter().find(|own| Some(own.uid) == source_uid);
        let has_rules = def.auto_rule_groups.iter().any(|group| !group.rules.is_empty());
        let (Some(source), Some(atlas)) =
            (source, layer.tileset.filter(|_| has_rules).and_then(|uid| self.atlas_def(uid)))
        else {
            return Ok(None);
        };
        if [def.grid_size.0, source.grid_size.0] != [self.cell.width; 2] {
            let name = &def.identifier;
            let side = self.cell.width;
            self.notes.insert(format!("The rules of the layer \"{name}\" were left out, since its grid is not the maps' {side} px. Its tiles are there"));
            return Ok(None);
        }
        if def.auto_tiles_killed_by_other_layer_uid.is_some() {
            self.notes.insert(format!(
                "New tiles in the layer \"{}\" do not give way to those of another layer",
                def.identifier
            ));
        }
        let applying =
            def.auto_rule_groups.iter().filter(|group| applies(group, def, layer, level)).map(|group| group.uid);
        let key = (def.uid, atlas.0.uid, Vec::from_iter(applying));
        if !self.themes.layers.contains_key(&key) {
            let imported = self.write_rules(def, source, atlas, &key.2)?;
            self.themes.layers.insert(key.clone(), Arc::new(imported));
        }
        Ok(self.themes.layers.get(&key).cloned())
    }

    /// The one rule map, or a list of several, as the theme of the sketch `name`.
    pub(super) fn theme_of(&mut self, name: &str, maps: Vec<PathBuf>) -> Result<Option<PathBuf>, Error> {
        if maps.len() < 2 {
            return Ok(maps.into_iter().next());
        }
        if !self.themes.lists.contains_key(&maps) {
            let path = self.claim_path("rules", name, "txt");
            write_new(&path, String::from_iter(maps.iter().map(|map| crate::file_name(map) + "\n")).as_bytes())?;
            self.themes.lists.insert(maps.clone(), path);
        }
        Ok(self.themes.lists.get(&maps).cloned())
    }
}
