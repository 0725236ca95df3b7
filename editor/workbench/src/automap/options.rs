//! The properties that tune a rule map and its rules.

use talus_document::{Fault, Node, format_number};
use talus_sim::{CellPos, CellRect};

/// What a rule sees past the edge of a finite map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Border {
    /// A rule that reaches past it does not match.
    #[default]
    Closed,
    Empty,
    /// Copies of the nearest cells.
    Overflow,
    /// The opposite edge.
    Wrap,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MapOptions {
    pub border: Border,
    pub deletes_tiles: bool,
    pub matches_in_order: bool,
    /// How far around a stroke rules are applied while drawing.
    pub radius: i32,
    /// Whether a cell of a sketch that no rule dresses shows as it is, so that no ground is invisible.
    pub shows_undressed: bool,
}

/// Which of the rows or columns that a modulo picks are shifted by a cell, as bricks are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stagger {
    #[default]
    None,
    Rows,
    Columns,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RuleOptions {
    pub modulo: [i32; 2],
    pub offset: [i32; 2],
    pub chance: f64,
    pub is_disabled: bool,
    pub avoids_overlap: bool,
    pub ignores_lock: bool,
    // Tiled has none of the rest.
    /// Whether it also matches mirrored across, and over.
    pub flips: [bool; 2],
    pub stagger: Stagger,
    /// The width in cells of the patches that it keeps to; 0 for none.
    pub noise_size: f64,
    /// About how much of the map those cover, from 0 to 1.
    pub noise_cover: f64,
    pub noise_seed: i32,
    /// Whether no earlier rule applies where it does.
    pub is_exclusive: bool,
    /// What it sees past the map's edge: a tile of the sketch's tileset counted from 1, or 0 for an empty cell.
    /// Below 0, the rule map decides.
    pub outside: i32,
}

impl Default for RuleOptions {
    fn default() -> Self {
        Self {
            modulo: [1; 2],
            offset: [0; 2],
            chance: 1.0,
            is_disabled: false,
            avoids_overlap: false,
            ignores_lock: false,
            flips: [false; 2],
            stagger: Stagger::None,
            noise_size: 0.0,
            noise_cover: 0.5,
            noise_seed: 0,
            is_exclusive: false,
            outside: -1,
        }
    }
}

pub(super) fn flag(node: &Node, name: &str) -> Result<Option<bool>, Fault> {
    let Some(property) = node.property(name) else { return Ok(None) };
    let is_false = ["false", "0", "no", ""].iter().any(|word| property.value().trim().eq_ignore_ascii_case(word));
    if !property.is_true() && !is_false {
        return Err(property.0.fault(format!("`{name}` is \"{}\", which is not true or false", property.value())));
    }
    Ok(Some(property.is_true()))
}

pub(super) fn number(node: &Node, name: &str, least: f64, most: f64) -> Result<Option<f64>, Fault> {
    let Some(property) = node.property(name) else { return Ok(None) };
    match property.value().trim().parse() {
        Ok(value) if (least..=most).contains(&value) => Ok(Some(value)),
        _ => {
            let value = property.value();
            Err(property.0.fault(format!("`{name}` is \"{value}\", which is not a number from {least} to {most}")))
        }
    }
}

impl Border {
    /// The cell of a map with this `area` that stands for `cell`, if any does.
    #[inline]
    pub(crate) fn source(self, area: CellRect, cell: CellPos) -> Option<CellPos> {
        match self {
            _ if area.contains(cell) => Some(cell),
            _ if area.is_empty() => None,
            Self::Closed | Self::Empty => None,
            Self::Overflow => {
                Some(CellPos::new(cell.x.clamp(area.x, area.right() - 1), cell.y.clamp(area.y, area.bottom() - 1)))
            }
            Self::Wrap => Some(CellPos::new(cell.x.rem_euclid(area.width), cell.y.rem_euclid(area.height))),
        }
    }
}

impl MapOptions {
    pub(super) fn read(root: &Node, is_legacy: bool) -> Result<Self, Fault> {
        let is_set = |name| flag(root, name).map(|flag| flag == Some(true));
        let border = if is_set("WrapBorder")? {
            Border::Wrap
        } else if is_set("OverflowBorder")? {
            Border::Overflow
        } else if is_set("MatchOutsideMap")? {
            Border::Empty
        } else {
            Border::Closed
        };
        Ok(Self {
            border,
            deletes_tiles: is_set("DeleteTiles")?,
            matches_in_order: flag(root, "MatchInOrder")?.unwrap_or(is_legacy),
            radius: number(root, "AutomappingRadius", 0.0, 16_384.0)?.unwrap_or(0.0) as i32,
            shows_undressed: is_set("ShowUndressed")?,
        })
    }
}

const MOST_CELLS: f64 = 1_000_000.0;
const STAGGERS: [(Stagger, &str); 3] =
    [(Stagger::None, "none"), (Stagger::Rows, "rows"), (Stagger::Columns, "columns")];

/// One of a rule's options, to be read or written.
enum Field<'a> {
    Flag(&'a mut bool),
    /// With its least value.
    Integer(&'a mut i32, f64),
    /// With its greatest value.
    Number(&'a mut f64, f64),
    Stagger(&'a mut Stagger),
}

impl Field<'_> {
    /// The type and the value of its property.
    fn written(&self) -> (&'static str, String) {
        match self {
            Self::Flag(flag) => ("bool", flag.to_string()),
            Self::Integer(integer, _) => ("int", integer.to_string()),
            Self::Number(number, _) => ("float", format_number(**number)),
            Self::Stagger(stagger) => ("string", STAGGERS[**stagger as usize].1.into()),
        }
    }
}

impl RuleOptions {
    fn fields(&mut self) -> [(&'static str, Field<'_>); 16] {
        let [mod_x, mod_y] = &mut self.modulo;
        let [offset_x, offset_y] = &mut self.offset;
        let [flip_x, flip_y] = &mut self.flips;
        [
            ("ModX", Field::Integer(mod_x, 1.0)),
            ("ModY", Field::Integer(mod_y, 1.0)),
            ("OffsetX", Field::Integer(offset_x, -MOST_CELLS)),
            ("OffsetY", Field::Integer(offset_y, -MOST_CELLS)),
            ("Probability", Field::Number(&mut self.chance, 1.0)),
            ("Disabled", Field::Flag(&mut self.is_disabled)),
            ("NoOverlappingOutput", Field::Flag(&mut self.avoids_overlap)),
            ("IgnoreLock", Field::Flag(&mut self.ignores_lock)),
            ("FlipX", Field::Flag(flip_x)),
            ("FlipY", Field::Flag(flip_y)),
            ("Stagger", Field::Stagger(&mut self.stagger)),
            ("NoiseSize", Field::Number(&mut self.noise_size, MOST_CELLS)),
            ("NoiseCover", Field::Number(&mut self.noise_cover, 1.0)),
            ("NoiseSeed", Field::Integer(&mut self.noise_seed, 0.0)),
            ("Exclusive", Field::Flag(&mut self.is_exclusive)),
            ("OutsideTile", Field::Integer(&mut self.outside, -1.0)),
        ]
    }

    /// Takes the options that `node` has.
    pub(super) fn read(&mut self, node: &Node) -> Result<(), Fault> {
        self.avoids_overlap = flag(node, "NoOverlappingRules")?.unwrap_or(self.avoids_overlap);
        for (name, field) in self.fields() {
            let Some(property) = node.property(name) else { continue };
            match field {
                Field::Flag(own) => *own = flag(node, name)? == Some(true),
                Field::Integer(own, least) => *own = number(node, name, least, MOST_CELLS)?.unwrap_or(least) as i32,
                Field::Number(own, most) => *own = number(node, name, 0.0, most)?.unwrap_or(most),
                Field::Stagger(own) => {
                    let named = STAGGERS.iter().find(|(_, word)| property.value().trim().eq_ignore_ascii_case(word));
                    *own = named.ok_or_else(|| property.0.fault("`Stagger` must be none, rows or columns"))?.0;
                }
            }
        }
        Ok(())
    }

    /// Gives `node` the options that differ from `defaults`.
    pub(super) fn write(&self, node: &mut Node, defaults: &Self) {
        for ((name, own), (_, default)) in self.clone().fields().into_iter().zip(defaults.clone().fields()) {
            let (kind, value) = own.written();
            if value != default.written().1 {
                node.set_property(name, kind, &value);
            }
        }
    }

    /// Whether the modulo lets a rule apply with the top left cell of its input at `corner`.
    pub(super) fn is_on_beat(&self, corner: CellPos) -> bool {
        let (mut x, mut y) = (corner.x + self.offset[0], corner.y + self.offset[1]);
        match self.stagger {
            Stagger::None => {}
            Stagger::Rows => x += y.div_euclid(self.modulo[1]) & 1,
            Stagger::Columns => y += x.div_euclid(self.modulo[0]) & 1,
        }
        x % self.modulo[0] == 0 && y % self.modulo[1] == 0
    }
}
