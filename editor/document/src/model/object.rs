//! An object, and the geometry that Tiled gives it.

use super::{MAX_DISTANCE, distance};
use crate::{Fault, Node, NodeId, format_number};
use std::sync::Arc;
use talus_sim::Gid;

const SHAPES: [&str; 6] = ["point", "ellipse", "capsule", "polygon", "polyline", "text"];
/// Sides of the polygon that stands for an ellipse. At 512 px across it is off by under a fifth of a pixel.
const ROUND_STEPS: u32 = 96;

#[derive(Clone, Debug)]
pub struct Object {
    /// With its template's values filled in.
    pub node: Arc<Node>,
    pub id: u32,
    pub position: [f64; 2],
    pub size: [f64; 2],
    /// Degrees clockwise, about `position`.
    pub rotation: f64,
    pub visible: bool,
    pub opacity: f64,
    pub shape: ObjectShape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ObjectShape {
    Rectangle,
    Point,
    Ellipse,
    Capsule,
    Polygon(Vec<[f64; 2]>),
    Polyline(Vec<[f64; 2]>),
    Text(String),
    Tile(Gid),
}

pub fn format_points(points: &[[f64; 2]]) -> String {
    points.iter().map(|point| point.map(format_number).join(",")).collect::<Vec<_>>().join(" ")
}

fn points(node: &Node) -> Result<Vec<[f64; 2]>, Fault> {
    let number = |text: &str| text.parse::<f64>().ok().filter(|value| value.abs() <= MAX_DISTANCE);
    let point = |pair: &str| {
        let point = pair.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?]));
        point.ok_or_else(|| node.fault(format!("\"{pair}\" in this {} is not a point such as 16,-8", node.tag())))
    };
    node.get("points").unwrap_or("").split_whitespace().map(point).collect()
}

impl Node {
    /// This instance with what it does not override taken from `template`, an `object`.
    pub fn filled_from(&self, template: &Self) -> Self {
        let mut filled = self.clone();
        for (name, value) in template.attributes() {
            let is_overridden =
                self.get(name).is_some() || (matches!(name, "type" | "class") && !self.class().is_empty());
            if !is_overridden && !matches!(name, "id" | "x" | "y") {
                filled.set(name, value);
            }
        }
        if !SHAPES.iter().any(|shape| self.child(shape).is_some()) {
            filled.children.extend(template.children.iter().filter(|child| SHAPES.contains(&child.tag())).cloned());
        }
        for property in
            template.properties().filter(|property| self.properties().all(|own| own.name() != property.name()))
        {
            filled.put_property(property.0.clone());
        }
        filled
    }
}

impl Object {
    pub fn read(node: &Arc<Node>) -> Result<Self, Fault> {
        let gid = node.unsigned("gid")?.map(Gid).filter(|gid| !gid.is_empty());
        let shape = match (gid, SHAPES.iter().find_map(|shape| node.child(shape))) {
            (Some(gid), _) => ObjectShape::Tile(gid),
            (_, None) => ObjectShape::Rectangle,
            (_, Some(shape)) => match shape.tag() {
                "point" => ObjectShape::Point,
                "ellipse" => ObjectShape::Ellipse,
                "capsule" => ObjectShape::Capsule,
                "polygon" => ObjectShape::Polygon(points(shape)?),
                "polyline" => ObjectShape::Polyline(points(shape)?),
                _ => ObjectShape::Text(shape.text.clone()),
            },
        };
        Ok(Self {
            node: node.clone(),
            id: node.unsigned("id")?.unwrap_or(0),
            position: [distance(node, "x")?, distance(node, "y")?],
            size: [distance(node, "width")?, distance(node, "height")?],
            rotation: node.number("rotation")?.unwrap_or(0.0),
            visible: node.flag("visible")?.unwrap_or(true),
            opacity: node.number("opacity")?.unwrap_or(1.0).clamp(0.0, 1.0),
            shape,
        })
    }

    pub fn key(&self) -> NodeId {
        self.node.id()
    }

    pub fn name(&self) -> &str {
        self.node.get("name").unwrap_or("")
    }

    /// A point of the unrotated object, given from `position`, in its layer.
    pub fn to_layer(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (sin, cos) = sin_cos(self.rotation);
        [self.position[0] + x * cos - y * sin, self.position[1] + x * sin + y * cos]
    }

    pub fn from_layer(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        let (sin, cos) = sin_cos(self.rotation);
        let x = x - self.position[0];
        let y = y - self.position[1];
        [x * cos + y * sin, y * cos - x * sin]
    }

    /// The unrotated outline, from `position`. A tile's depends on its tileset, so here it is only a rectangle.
    pub fn local_outline(&self) -> Vec<[f64; 2]> {
        let [width, height] = self.size;
        let round = |[rx, ry]: [f64; 2]| {
            let point = |step: u32| {
                let (sin, cos) = sin_cos((f64::from(step) + 0.5) * 360.0 / f64::from(ROUND_STEPS));
                [
                    if cos < 0.0 { rx } else { width - rx } + rx * cos,
                    if sin < 0.0 { ry } else { height - ry } + ry * sin,
                ]
            };
            (0..ROUND_STEPS).map(point).collect()
        };
        match &self.shape {
            ObjectShape::Point => vec![[0.0; 2]],
            ObjectShape::Polygon(points) | ObjectShape::Polyline(points) => points.clone(),
            ObjectShape::Ellipse => round([width / 2.0, height / 2.0]),
            ObjectShape::Capsule => round([width.min(height) / 2.0; 2]),
            _ => vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]],
        }
    }

    /// A polyline does if it ends within a pixel of its start.
    pub fn encloses_area(&self) -> bool {
        match &self.shape {
            ObjectShape::Point | ObjectShape::Text(_) => false,
            ObjectShape::Polyline(points) => match points[..] {
                [first, _, _, .., last] => (first[0] - last[0]).abs() <= 1.0 && (first[1] - last[1]).abs() <= 1.0,
                _ => false,
            },
            _ => true,
        }
    }
}

/// Exact at right angles, and the same on every platform: collision is baked from it.
fn sin_cos(degrees: f64) -> (f64, f64) {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    if degrees % 90.0 == 0.0 { (sin.round(), cos.round()) } else { (sin, cos) }
}
