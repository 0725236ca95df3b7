//! The properties by which layers, tiles and objects say how they collide. Names and values may have any letter case.

use crate::{Problem, Severity};
use std::path::Path;
use talus_document::{Fault, Layer, Map, Node, Property};
use talus_sim::{Angle, Plane, Role};

/// On a map: the name of the tile property that makes a tile without a shape wholly solid.
pub(crate) const SOLID_PROPERTY: &str = "solid_property";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LayerCollision {
    #[default]
    Shapes,
    ShapesOrFull,
    Art,
    Full,
    None,
}

impl LayerCollision {
    pub const NAMED: [(&str, Self); 5] = [
        ("shapes", Self::Shapes),
        ("shapes_or_full", Self::ShapesOrFull),
        ("art", Self::Art),
        ("full", Self::Full),
        ("none", Self::None),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Solidity {
    #[default]
    Solid,
    OneWay,
    None,
}

impl Solidity {
    pub const NAMED: [(&str, Self); 3] = [("solid", Self::Solid), ("one_way", Self::OneWay), ("none", Self::None)];
}

fn choice<T: Copy>(property: Option<Property>, named: &[(&str, T)]) -> Result<Option<T>, Fault> {
    let Some(property) = property.filter(|property| !property.value().trim().is_empty()) else { return Ok(None) };
    let found = named
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(property.value().trim()))
        .map(|(_, value)| Some(*value));
    let names = || named.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    found.ok_or_else(|| {
        property.0.fault(format!("`{}` is \"{}\", which is not one of {}", property.name(), property.value(), names()))
    })
}

pub(crate) const ROLE: &str = "role";

/// Of a tile or a layer. Another game's map may mean something else by the word, so a strange value is only a warning.
pub(crate) fn role_of(property: Option<Property>, file: &Path, problems: &mut Vec<Problem>) -> Option<Role> {
    let roles = [Role::Hazard, Role::Ladder, Role::Pickup, Role::Breakable, Role::Tough].map(Some);
    let named: Vec<_> =
        ["hazard", "ladder", "pickup", "breakable", "tough"].into_iter().zip(roles).chain([("none", None)]).collect();
    let warn = |fault: Fault| problems.push(Problem { severity: Severity::Warning, ..fault.in_file(file).into() });
    choice(property, &named).map_err(warn).ok().flatten().flatten()
}

/// What a tile or an object says about itself, apart from its shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Surface {
    pub(crate) solidity: Solidity,
    pub(crate) angle: Option<Angle>,
}

impl Surface {
    /// `inherited` gives what the node does not say.
    pub(crate) fn read(node: &Node, inherited: Self) -> Result<Self, Fault> {
        let degrees = |property: Property| {
            let degrees = property.value().trim().parse().ok().filter(|degrees: &f64| degrees.abs() <= 360.0);
            degrees.ok_or_else(|| {
                property.0.fault(format!(
                    "`angle` is \"{}\", which is not a number of degrees from -360 to 360",
                    property.value()
                ))
            })
        };
        // An object's `angle` is more likely its own game's than Talus's.
        let angle = node
            .property("angle")
            .filter(|property| node.tag() == "tile" && !property.value().trim().is_empty())
            .map(degrees)
            .transpose()?;
        Ok(Self {
            solidity: choice(node.property("solidity"), &Solidity::NAMED)?.unwrap_or(inherited.solidity),
            angle: angle.map(|degrees| Angle::from_quarter_degrees((degrees * 4.0).round() as i32)).or(inherited.angle),
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LayerRules {
    pub(crate) collision: LayerCollision,
    pub(crate) plane: Option<Plane>,
    pub(crate) solid_property: Option<String>,
    /// Of the tiles that have none of their own.
    pub(crate) role: Option<Role>,
}

impl LayerRules {
    pub(crate) fn read(map: &Map, layer: &Layer) -> Result<Self, Fault> {
        let is_marked_solid = layer.node.class().eq_ignore_ascii_case("solid")
            || layer.inherited_property("solid").is_some_and(Property::is_true);
        // Other games' maps often say `collision = true`.
        let flags = [("true", LayerCollision::ShapesOrFull), ("false", LayerCollision::None)];
        let property = layer.inherited_property("collision");
        let collision = choice(property, &flags).or_else(|_| choice(property, &LayerCollision::NAMED))?;
        let collision =
            collision.unwrap_or(if is_marked_solid { LayerCollision::ShapesOrFull } else { LayerCollision::Shapes });
        Ok(Self {
            collision: if layer.look.has_parallax() { LayerCollision::None } else { collision },
            plane: choice(
                layer.inherited_property("plane"),
                &[("both", None), ("a", Some(Plane::A)), ("b", Some(Plane::B))],
            )?
            .flatten(),
            role: None,
            solid_property: map.node.property(SOLID_PROPERTY).map(|property| property.value().trim().to_owned()),
        })
    }
}
