//! Making templates, and changing what their instances take from them.

use super::set_position;
use crate::project::write_new_document;
use crate::{Baked, Edit, Placed};
use std::collections::BTreeSet;
use std::mem::discriminant;
use std::path::Path;
use std::sync::Arc;
use talus_document::{Error, Node, NodeId, ObjectShape, relative_path};

/// What an instance always has of its own.
const PLACEMENT: [&str; 4] = ["id", "template", "x", "y"];
/// The attributes that an object may lack, with what that means.
const DEFAULTS: [(&str, &str); 4] = [("name", ""), ("rotation", "0"), ("visible", "1"), ("opacity", "1")];

/// Whether two objects show the same tile in the same way, or neither shows one.
fn has_same_tile(first: &Placed, second: &Placed) -> bool {
    let look = |placed: &Placed| match (&placed.tile, &placed.object.shape) {
        (Some((sheet, id)), ObjectShape::Tile(gid)) => Some((sheet.key_of(*id), gid.flip())),
        _ => None,
    };
    look(first) == look(second)
}

/// Takes out of `object` all that `model` would give it.
fn keep_differences(object: &mut Node, model: &Node) {
    let has_same_size = ["width", "height"].iter().all(|side| object.get(side) == model.get(side));
    for (name, default) in DEFAULTS {
        if object.get(name).is_none() && model.get(name).is_some_and(|value| value != default) {
            object.set(name, default);
        }
    }
    for (name, value) in model.attributes().filter(|(name, _)| !PLACEMENT.contains(name)) {
        let is_a_side = ["width", "height"].contains(&name);
        if object.get(name) == Some(value) && name != "gid" && (has_same_size || !is_a_side) {
            object.unset(name);
        }
    }
    for property in model.properties() {
        if object.property(property.name()).is_some_and(|own| own.0 == property.0) {
            object.remove_property(property.name());
        }
    }
    object.children.retain(|child| child.tag() == "properties" || !model.children.contains(child));
}

impl Baked {
    /// The first object that is an instance of a template.
    pub fn instance_of(&self, template: &Path) -> Option<&Arc<Placed>> {
        self.objects()
            .map(|(_, placed)| placed)
            .find(|placed| placed.template.as_ref().is_some_and(|own| own.path == template))
    }

    /// The object with all that its template gives it written out, its paths as this map needs them.
    fn detached(&self, placed: &Placed) -> Node {
        let mut node = match &placed.template {
            Some(template) => {
                let mut object = template.object.duplicate();
                object.rebase_paths(&template.path, &self.path);
                placed.raw.filled_from(&object)
            }
            None => Node::clone(&placed.raw),
        };
        node.unset("template");
        node
    }

    /// Detaches each object, and then lets `change` have it.
    fn change_detached(&self, edit: &mut Edit, objects: &[Arc<Placed>], change: impl Fn(&Placed, &mut Node)) {
        let tiles =
            Vec::from_iter(objects.iter().filter_map(|placed| placed.tile.clone()).map(|(sheet, id)| (sheet, id + 1)));
        let Some(firsts) = self.adopt(edit, &tiles) else { return };
        let ids = BTreeSet::from_iter(objects.iter().map(|placed| placed.id()));
        self.change_objects(edit, &ids, |placed, node| {
            *node = self.detached(placed);
            if let (Some((sheet, id)), ObjectShape::Tile(gid)) = (&placed.tile, &placed.object.shape)
                && let Some(index) = tiles.iter().position(|(own, _)| own.key == sheet.key)
            {
                node.set("gid", gid.with_tile(firsts[index] + id).0);
            }
            change(placed, node);
        });
    }

    pub fn detach_templates(&self, edit: &mut Edit, objects: &[Arc<Placed>]) {
        let instances = Vec::from_iter(objects.iter().filter(|placed| placed.template.is_some()).cloned());
        self.change_detached(edit, &instances, |_, _| {});
    }

    /// Drops all of an instance's overrides.
    pub fn reset_to_template(object: &mut Node) {
        let names = Vec::from_iter(object.attributes().map(|(name, _)| name.to_owned()));
        for name in names.iter().filter(|name| !PLACEMENT.contains(&name.as_str())) {
            object.unset(name);
        }
        object.children.clear();
    }

    /// The content of a template at `path` that is like this object.
    fn template_of(&self, placed: &Placed, path: &Path) -> Result<Node, Error> {
        let mut object = self.detached(placed).duplicate();
        let mut template = Node::new("template");
        for name in PLACEMENT {
            object.unset(name);
        }
        object.rebase_paths(&self.path, path);
        // A rule for its layer would not follow an instance into another one.
        if matches!(placed.ruled_as(), Some(crate::Subject::ObjectsIn(_)))
            && placed.written_class().is_empty()
            && placed.class() != crate::Alias::SCENERY
        {
            object.set_class(placed.class());
        }
        if let ObjectShape::Tile(gid) = placed.object.shape {
            let external = placed.tile.as_ref().filter(|(sheet, _)| !sheet.is_embedded());
            let advice = "a template can only use a tile whose tileset is a file of its own; export the tileset first";
            let (sheet, id) = external.ok_or_else(|| Error::new(path, advice))?;
            template.add(sheet.reference_in(path, 1));
            object.set("gid", gid.with_tile(id + 1).0);
        }
        Ok(template.with_child(object))
    }

    /// Writes a new template file that is like the first object, and makes an instance of each that has the same kind of
    /// shape. They keep their differences from the first.
    pub fn create_template(&self, edit: &mut Edit, objects: &[Arc<Placed>], path: &Path) -> Result<(), Error> {
        let Some(first) = objects.first() else { return Ok(()) };
        write_new_document(path, self.template_of(first, path)?)?;
        self.link_to_template(edit, objects, first, path);
        Ok(())
    }

    /// Makes an instance of each object that has the kind of shape of `first`, which is just like the template at `path`.
    pub(crate) fn link_to_template(&self, edit: &mut Edit, objects: &[Arc<Placed>], first: &Placed, path: &Path) {
        let model = self.detached(first);
        let is_alike = |placed: &&Arc<Placed>| discriminant(&placed.object.shape) == discriminant(&first.object.shape);
        self.change_detached(edit, &Vec::from_iter(objects.iter().filter(is_alike).cloned()), |placed, node| {
            keep_differences(node, &model);
            if has_same_tile(placed, first) {
                node.unset("gid");
            }
            node.set("template", relative_path(&self.path, path));
        });
    }

    /// Gives an instance's overrides to its template, and so to every instance that does not override them itself.
    pub fn apply_to_template(&self, edit: &mut Edit, placed: &Placed) -> Result<(), Error> {
        let Some(template) = &placed.template else { return Ok(()) };
        let content = self.template_of(placed, &template.path)?;
        if let Some(root) = edit.root(&template.path) {
            root.children.retain(|child| !matches!(child.tag(), "tileset" | "object"));
            root.children.extend(content.children);
        }
        if let Some(instance) = edit.node(&self.key(placed.id())) {
            Self::reset_to_template(instance);
        }
        Ok(())
    }

    /// Makes objects instances of a template, with nothing of their own but their place. `feet` is where those of the
    /// template are, from its position.
    pub(crate) fn replace_with_template(
        &self,
        edit: &mut Edit,
        objects: &BTreeSet<NodeId>,
        path: &Path,
        feet: [f64; 2],
    ) {
        self.change_objects(edit, objects, |placed, node| {
            let [low, high] = placed.extent;
            Self::reset_to_template(node);
            node.set("template", relative_path(&self.path, path));
            let own = [(low[0] + high[0]) / 2.0, high[1]];
            set_position(node, [0, 1].map(|axis| own[axis] - placed.offset[axis] - feet[axis]));
        });
    }
}
