//! What layers and tiles say about how they collide.

use crate::properties::table::{ANGLE, COLLISION, PLANE, ROLE, SOLID, SOLIDITY};
use crate::{Problem, Scope};
use talus_document::{Error, Layer};
use talus_sim::{Angle, Plane, Role};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LayerCollision {
    #[default]
    Shapes,
    ShapesOrFull,
    ShapesOrArt,
    Art,
    Full,
    None,
}

impl LayerCollision {
    /// In the order of the property's choices.
    pub const ALL: [Self; 6] = [Self::Shapes, Self::ShapesOrFull, Self::ShapesOrArt, Self::Art, Self::Full, Self::None];

    pub fn word(self) -> &'static str {
        COLLISION.choices[self as usize].0
    }

    /// Whether a tile's own shape counts.
    pub(crate) fn uses_shapes(self) -> bool {
        matches!(self, Self::Shapes | Self::ShapesOrFull | Self::ShapesOrArt)
    }

    /// Whether objects that are only shapes collide.
    pub(crate) fn fills_shapes(self) -> bool {
        matches!(self, Self::ShapesOrFull | Self::ShapesOrArt | Self::Full)
    }

    pub(crate) fn read(scope: &Scope) -> Result<Option<Self>, Error> {
        Ok(scope.choice(&COLLISION)?.map(|index| Self::ALL[index]))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Solidity {
    #[default]
    Solid,
    OneWay,
    None,
}

impl Solidity {
    /// In the order of the property's choices.
    pub const ALL: [Self; 3] = [Self::Solid, Self::OneWay, Self::None];

    pub fn word(self) -> &'static str {
        SOLIDITY.choices[self as usize].0
    }

    pub(crate) fn read(scope: &Scope) -> Result<Option<Self>, Error> {
        Ok(scope.choice(&SOLIDITY)?.map(|index| Self::ALL[index]))
    }
}

/// Of a tile or a layer. Another game's map may mean something else by the word, so a strange value is only a warning.
pub(crate) fn role_in(scope: &Scope) -> Result<Option<Role>, Box<Problem>> {
    let index = scope.choice(&ROLE).map_err(|error| Problem::from(error).as_warning())?;
    Ok(index.and_then(|index| u8::try_from(index.checked_sub(1)?).ok()).map(Role))
}

pub(crate) fn angle_in(scope: &Scope) -> Result<Option<Angle>, Error> {
    let parse = |text: &str| text.parse().ok().filter(|degrees: &f64| degrees.abs() <= 360.0);
    let degrees = scope.parsed(ANGLE.name, parse, || "a number of degrees from -360 to 360".into())?;
    Ok(degrees.map(|degrees| Angle::from_quarter_degrees((degrees * 4.0).round() as i32)))
}

/// How a shape collides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Surface {
    pub(crate) solidity: Solidity,
    pub(crate) angle: Option<Angle>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LayerRules {
    pub(crate) collision: LayerCollision,
    /// Whether the layer, its class, a group or a rule has said how it collides.
    pub(crate) is_decided: bool,
    pub(crate) plane: Option<Plane>,
    /// The tile property that makes a tile without a shape wholly solid.
    pub(crate) solid_property: Option<String>,
    /// Of the tiles and objects that have none of their own.
    pub(crate) solidity: Solidity,
    pub(crate) role: Option<Role>,
    /// Whether it is the art of a sketch, whose tiles do nothing in the game.
    pub(crate) is_derived: bool,
}

impl LayerRules {
    /// Without its role and the map's solid property.
    pub(crate) fn read(layer: &Layer, scope: &Scope) -> Result<Self, Error> {
        let is_marked_solid = layer.node.class().eq_ignore_ascii_case(SOLID.name) || scope.is_set(&SOLID);
        let collision = LayerCollision::read(scope)?.or(is_marked_solid.then_some(LayerCollision::ShapesOrFull));
        Ok(Self {
            collision: if layer.look.has_parallax() { LayerCollision::None } else { collision.unwrap_or_default() },
            is_decided: collision.is_some(),
            is_derived: layer.grid().is_some() && layer.node.property(talus_document::Node::DERIVED).is_some(),
            plane: scope.choice(&PLANE)?.and_then(|index| [None, Some(Plane::A), Some(Plane::B)][index]),
            solidity: Solidity::read(scope)?.unwrap_or_default(),
            ..Self::default()
        })
    }
}
