//! The parts of LDtk's JSON that Talus reads. The names are those of LDtk's schema.

use serde::Deserialize;
use serde_json::Value;

/// A whole number that is small enough for sums of a few of them to fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Int(pub(super) i32);

impl TryFrom<f64> for Int {
    type Error = String;

    fn try_from(number: f64) -> Result<Self, String> {
        if number.abs() <= 1e8 {
            Ok(Self(number as i32))
        } else {
            Err(format!("{number} is too large; the limit is 100,000,000"))
        }
    }
}

fn one() -> f64 {
    1.0
}

fn yes() -> bool {
    true
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Root {
    pub(super) defs: Definitions,
    #[serde(default)]
    pub(super) default_grid_size: Int,
    #[serde(default)]
    pub(super) levels: Vec<Level>,
    pub(super) world_layout: Option<String>,
    #[serde(default)]
    pub(super) worlds: Vec<World>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct World {
    pub(super) identifier: String,
    pub(super) levels: Vec<Level>,
    pub(super) world_layout: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct Definitions {
    pub(super) layers: Vec<LayerDef>,
    pub(super) entities: Vec<EntityDef>,
    pub(super) tilesets: Vec<TilesetDef>,
    pub(super) enums: Vec<EnumDef>,
    pub(super) external_enums: Vec<EnumDef>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct LayerDef {
    pub(super) uid: Int,
    pub(super) identifier: String,
    #[serde(rename = "type")]
    pub(super) kind: String,
    pub(super) grid_size: Int,
    pub(super) parallax_factor_x: f64,
    pub(super) parallax_factor_y: f64,
    pub(super) int_grid_values: Vec<IntGridValue>,
    pub(super) auto_rule_groups: Vec<RuleGroup>,
    pub(super) auto_source_layer_def_uid: Option<Int>,
    pub(super) auto_tiles_killed_by_other_layer_uid: Option<Int>,
    pub(super) biome_field_uid: Option<Int>,
    pub(super) tile_pivot_x: f64,
    pub(super) tile_pivot_y: f64,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct IntGridValue {
    /// Old files count them by their place in the list.
    pub(super) value: Option<Int>,
    pub(super) identifier: Option<String>,
    pub(super) color: String,
    pub(super) group_uid: Int,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct RuleGroup {
    pub(super) uid: Int,
    pub(super) name: String,
    pub(super) active: bool,
    #[serde(default)]
    pub(super) is_optional: bool,
    pub(super) rules: Vec<RuleDef>,
    #[serde(default)]
    pub(super) required_biome_values: Vec<String>,
    /// 0 wants any of those, and 1 all.
    #[serde(default)]
    pub(super) biome_requirement_mode: Int,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct RuleDef {
    pub(super) uid: Int,
    pub(super) active: bool,
    pub(super) size: Int,
    pub(super) pattern: Vec<Int>,
    pub(super) tile_rects_ids: Vec<Vec<Int>>,
    /// From before LDtk 1.5.
    pub(super) tile_ids: Vec<Int>,
    pub(super) tile_mode: String,
    pub(super) alpha: Option<f64>,
    pub(super) chance: f64,
    pub(super) break_on_match: bool,
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    pub(super) x_modulo: Int,
    pub(super) y_modulo: Int,
    pub(super) x_offset: Int,
    pub(super) y_offset: Int,
    pub(super) checker: String,
    pub(super) pivot_x: f64,
    pub(super) pivot_y: f64,
    pub(super) tile_x_offset: Int,
    pub(super) tile_y_offset: Int,
    pub(super) tile_random_x_min: Int,
    pub(super) tile_random_x_max: Int,
    pub(super) tile_random_y_min: Int,
    pub(super) tile_random_y_max: Int,
    pub(super) out_of_bounds_value: Option<Int>,
    pub(super) perlin_active: bool,
    pub(super) perlin_scale: f64,
    pub(super) perlin_seed: Int,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct EntityDef {
    pub(super) identifier: String,
    pub(super) field_defs: Vec<FieldDef>,
}

#[derive(Deserialize)]
pub(super) struct FieldDef {
    pub(super) identifier: String,
    #[serde(rename = "__type")]
    pub(super) kind: String,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct TilesetDef {
    pub(super) uid: Int,
    pub(super) identifier: String,
    pub(super) rel_path: Option<String>,
    pub(super) tile_grid_size: Int,
    pub(super) spacing: Int,
    pub(super) padding: Int,
    pub(super) px_wid: Int,
    pub(super) enum_tags: Vec<EnumTag>,
    pub(super) custom_data: Vec<CustomData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnumTag {
    pub(super) enum_value_id: String,
    pub(super) tile_ids: Vec<Int>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct CustomData {
    pub(super) tile_id: Int,
    pub(super) data: String,
}

#[derive(Deserialize)]
pub(super) struct EnumDef {
    pub(super) identifier: String,
    pub(super) values: Vec<EnumValue>,
}

#[derive(Deserialize)]
pub(super) struct EnumValue {
    pub(super) id: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Level {
    pub(super) identifier: String,
    pub(super) px_wid: Int,
    pub(super) px_hei: Int,
    #[serde(default)]
    pub(super) world_x: Int,
    #[serde(default)]
    pub(super) world_y: Int,
    #[serde(default)]
    pub(super) world_depth: Int,
    #[serde(rename = "__bgColor")]
    pub(super) background: Option<String>,
    pub(super) bg_rel_path: Option<String>,
    #[serde(rename = "__bgPos")]
    pub(super) picture_place: Option<PicturePlace>,
    pub(super) external_rel_path: Option<String>,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
    /// The topmost first.
    pub(super) layer_instances: Option<Vec<LayerInstance>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct PicturePlace {
    pub(super) crop_rect: [Int; 4],
    pub(super) scale: [f64; 2],
    pub(super) top_left_px: [Int; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct LayerInstance {
    pub(super) layer_def_uid: Int,
    #[serde(rename = "__cWid")]
    pub(super) columns: Int,
    #[serde(rename = "__opacity", default = "one")]
    pub(super) opacity: f64,
    #[serde(rename = "__pxTotalOffsetX", default)]
    pub(super) offset_x: Int,
    #[serde(rename = "__pxTotalOffsetY", default)]
    pub(super) offset_y: Int,
    #[serde(rename = "__tilesetDefUid")]
    pub(super) tileset: Option<Int>,
    #[serde(default = "yes")]
    pub(super) visible: bool,
    #[serde(default)]
    pub(super) seed: Int,
    #[serde(default)]
    pub(super) optional_rules: Vec<Int>,
    #[serde(default)]
    pub(super) int_grid_csv: Vec<Int>,
    /// From before LDtk 0.8.
    pub(super) int_grid: Option<Vec<OldIntGridCell>>,
    #[serde(default)]
    pub(super) auto_layer_tiles: Vec<Tile>,
    #[serde(default)]
    pub(super) grid_tiles: Vec<Tile>,
    #[serde(default)]
    pub(super) entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct OldIntGridCell {
    pub(super) coord_id: Int,
    /// Counted from 0.
    pub(super) v: Int,
}

#[derive(Deserialize)]
pub(super) struct Tile {
    pub(super) px: [Int; 2],
    pub(super) src: [Int; 2],
    /// 1 is flipped across, and 2 over.
    pub(super) f: u8,
    #[serde(default = "one")]
    pub(super) a: f64,
    /// Of a tile that a rule has placed, the first is that rule's uid.
    #[serde(default)]
    pub(super) d: Vec<f64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Entity {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__pivot", default)]
    pub(super) pivot: [f64; 2],
    #[serde(rename = "__tile")]
    pub(super) tile: Option<TileRect>,
    #[serde(default)]
    pub(super) iid: String,
    pub(super) px: [Int; 2],
    #[serde(default)]
    pub(super) width: Int,
    #[serde(default)]
    pub(super) height: Int,
    #[serde(default)]
    pub(super) field_instances: Vec<Field>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub(super) struct TileRect {
    pub(super) tileset_uid: Int,
    pub(super) x: Int,
    pub(super) y: Int,
    pub(super) w: Int,
    pub(super) h: Int,
    /// From before LDtk 1.0.
    pub(super) src_rect: Option<[Int; 4]>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Field {
    #[serde(rename = "__identifier")]
    pub(super) identifier: String,
    #[serde(rename = "__type")]
    pub(super) kind: String,
    #[serde(rename = "__value")]
    pub(super) value: Value,
    pub(super) def_uid: Option<Int>,
}

impl LayerDef {
    /// Each of its values, with its definition.
    pub(super) fn values(&self) -> impl Iterator<Item = (i32, &IntGridValue)> {
        (1..).zip(&self.int_grid_values).map(|(place, own)| (own.value.map_or(place, |value| value.0), own))
    }
}
