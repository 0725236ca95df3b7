//! An object of one of the game's classes, with its properties checked.

use super::Placed;
use crate::Scope;
use crate::words::normalised;
use std::cell::LazyCell;
use std::collections::HashMap;
use std::path::Path;
use talus_document::{Fault, ObjectShape};
use talus_sim::{
    Class, ClassProperty, Entity, Footprint, Gid, Link, MovementChanges, PIXEL, Point, Rect, Size, TileArt, Value,
};

/// Given a property's name, the path in it, and the file that this starts from.
type SpriteLoader<'a> = dyn FnMut(&str, &str, &Path) -> Result<Option<TileArt>, String> + 'a;

fn value_of(
    text: &str,
    file: &Path,
    declared: &ClassProperty,
    scope: &Scope,
    sprite: &mut SpriteLoader,
) -> Result<Value, String> {
    match declared.link {
        Some(Link::Words | Link::Dialogue) => return Ok(Value::Text(normalised(text).replace('\r', ""))),
        Some(Link::Changes) => {
            let parameters = &scope.schema().catalogue.parameters;
            MovementChanges::parse(text, parameters).map_err(|cause| format!("in `{}`, {cause}", declared.name))?;
        }
        _ => {}
    }
    let number = |limit: f64| text.parse().ok().filter(|number: &f64| number.abs() <= limit);
    let (value, expected) = match declared.default {
        Value::Flag(_) => {
            let flag = ["false", "true", "0", "1"].iter().position(|word| word.eq_ignore_ascii_case(text));
            (flag.map(|index| Value::Flag(index % 2 == 1)), "true or false".into())
        }
        Value::Integer(_) => (
            number(1e6).filter(|number| number.fract() == 0.0).map(|number| Value::Integer(number as i32)),
            "a whole number up to a million".into(),
        ),
        Value::Fraction(_) => (
            number(1e6).map(|number| Value::Fraction((number * f64::from(PIXEL)).round() as i32)),
            "a number up to a million".into(),
        ),
        Value::Decimal(_) => (
            number(1e6).map(|number| Value::Decimal((number * Value::DECIMAL_ONE as f64).round() as i64)),
            "a number up to a million".into(),
        ),
        Value::Object(_) if text.is_empty() => return Ok(Value::Object(0)),
        Value::Object(_) => (text.parse().ok().map(Value::Object), "the id of an object".into()),
        Value::Sprite(_) if text.is_empty() => return Ok(Value::Sprite(None)),
        Value::Sprite(_) => return sprite(declared.name, text, file).map(Value::Sprite),
        Value::Text(_) if declared.choices.is_empty() => return Ok(Value::Text(text.into())),
        Value::Text(_) => {
            let choice = declared.choices.iter().find(|choice| choice.eq_ignore_ascii_case(text));
            (choice.map(|choice| Value::Text((*choice).into())), format!("one of {}", declared.choices.join(", ")))
        }
    };
    value.ok_or_else(|| format!("`{}` is \"{text}\", which is not {expected}", declared.name))
}

/// An object without a size gets its class's at the project's `scale`.
pub(super) fn entity(
    placed: &Placed,
    class: &Class,
    scope: &Scope,
    scale: i32,
    art: Option<(TileArt, Gid)>,
    sprite: &mut SpriteLoader,
) -> Result<Entity, Fault> {
    let properties = class.properties.iter().map(|declared| {
        let found = scope.get(declared.name);
        let value = found
            .map_or(Ok(declared.default.clone()), |found| value_of(&found.text, found.file, declared, scope, sprite));
        Ok((declared.name.into(), value.map_err(Fault::new)?))
    });
    let area = match (placed.area(), class.footprint) {
        (area, Footprint::Rectangle(size)) if area.size() == Size::default() => {
            let size = Size::new(size.width * scale / PIXEL, size.height * scale / PIXEL);
            Rect::at(area.corner() - Point::new(size.width / 2, size.height), size)
        }
        (area, _) => area,
    };
    if [area.x, area.y, area.right(), area.bottom()].iter().any(|edge| edge.abs() > 4_500_000)
        || area.width.max(area.height) > 1 << 20
    {
        return Err(Fault::new(format!(
            "this {} is too large or too far out; the limits are 1,048,576 px a side and 4,500,000 px from the origin",
            class.name
        )));
    }
    let script = class.scripted_as.map(|_| (Class::SCRIPT.into(), Value::Text(class.name.into())));
    Ok(Entity {
        id: placed.object.id,
        class: class.scripted_as.unwrap_or(class.name).into(),
        area,
        properties: properties.chain(script.map(Ok)).collect::<Result<_, Fault>>()?,
        art,
        points: Vec::new(),
    })
}

/// Gives each entity the points of the path that it follows. Returns the place and the cause of each that it cannot follow.
pub(super) fn attach_paths<'a>(
    entities: &mut [Entity],
    objects: impl Iterator<Item = &'a Placed>,
) -> Vec<(Point, String)> {
    let by_id = LazyCell::new(|| HashMap::<_, _>::from_iter(objects.map(|placed| (placed.object.id, placed))));
    let mut faults = Vec::new();
    for entity in entities {
        let Some(&Value::Object(id @ 1..)) = entity.properties.get(Class::PATH) else { continue };
        let Some(path) = by_id.get(&id).filter(|path| path.outline.len() > 1 && id != entity.id) else {
            let cause = format!("this {} follows object {id}, which is not a path in this map", entity.class);
            faults.push((entity.area.centre(), cause));
            continue;
        };
        let is_closed = !matches!(path.object.shape, ObjectShape::Polyline(_));
        let corners = path.outline.iter().chain(path.outline.first().filter(|_| is_closed));
        entity.points = corners.map(|corner| super::rounded(corner.map(|at| at.clamp(-4.5e6, 4.5e6)))).collect();
    }
    faults
}

/// Sorts by class, as a level needs. Old maps' objects have no ids and merged maps' may share one, so those get new ones.
pub(super) fn arrange(entities: &mut [Entity]) {
    let mut seen = std::collections::HashSet::from([0]);
    let mut last = entities.iter().map(|entity| entity.id).max().unwrap_or(0);
    for entity in entities.iter_mut() {
        while !seen.insert(entity.id) {
            last = last.wrapping_add(1);
            entity.id = last;
        }
    }
    entities.sort_by(|a, b| a.class.cmp(&b.class));
}
