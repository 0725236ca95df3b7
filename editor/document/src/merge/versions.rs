//! The steps of a merge, for each kind of file.

use super::referee::{Answers, Referee};
use super::sides::Sides;
use super::{element, frame, identity, ids, json, layers, renumbering, settings, tile_numbers};
use crate::file::BYTE_ORDER_MARK;
use crate::{Clash, Document, File, Format, Kind, Node, Side};
use std::sync::Arc;

/// Returns the merged file and every clash. `unanswered` holds at those that `answers` does not name.
pub(crate) fn merge_files(sides: Sides<&File>, answers: &Answers, unanswered: Side) -> (File, Vec<Clash>) {
    if sides.ours == sides.base || sides.ours == sides.theirs {
        return (sides.theirs.clone(), Vec::new());
    }
    let mut referee = Referee::new(answers, unanswered);
    if let Some(file) = merge_by_kind(&mut referee, sides).filter(|file| file.validate().is_ok()) {
        return (file, referee.into_clashes());
    }
    // A side is broken or of another kind, or the two together pass a limit. Only a whole version is then sure to work.
    let mut referee = Referee::new(answers, unanswered);
    let side = referee.choose("the whole file", &sides, |_| "a version of its own".into());
    (File::clone(sides.get(side)), referee.into_clashes())
}

fn merge_by_kind(referee: &mut Referee, sides: Sides<&File>) -> Option<File> {
    if let Some(documents) = sides.map(File::document).complete() {
        return merge_documents(referee, documents).map(File::Tiled);
    }
    let texts = sides.map(text_of).complete()?;
    if texts.theirs == texts.base {
        return Some(sides.ours.clone());
    }
    let bodies = texts.map(|text| text.trim_start_matches(BYTE_ORDER_MARK));
    let merged = if bodies.all().iter().any(|body| body.trim_start().starts_with('{')) {
        json::merge(referee, bodies)?
    } else if bodies.all().iter().any(|body| body.lines().any(|line| line.starts_with("fn "))) {
        merge_lines(bodies)?
    } else {
        settings::merge(referee, bodies)?
    };
    Some(File::text_like(texts.theirs, &merged))
}

/// For a script. `None` if both sides have changed the same lines.
fn merge_lines(texts: Sides<&str>) -> Option<String> {
    let texts = texts.map(|text| text.replace("\r\n", "\n"));
    diffy::merge(&texts.base, &texts.ours, &texts.theirs).ok()
}

fn text_of(file: &File) -> Option<&str> {
    match file {
        File::Text(text) => Some(text),
        File::Tiled(_) => None,
    }
}

fn merge_documents(referee: &mut Referee, documents: Sides<&Document>) -> Option<Document> {
    let kind = documents.theirs.kind();
    if documents.all().iter().any(|document| document.kind() != kind) {
        return None;
    }
    let mut roots = documents.map(|document| Node::clone(document.root()));
    let root = match kind {
        Kind::Map => merge_maps(referee, roots, documents.theirs.format()),
        Kind::Tileset => element::merge(referee, roots.as_ref()),
        Kind::Template => {
            settle_template_tile(referee, &mut roots);
            element::merge(referee, roots.as_ref())
        }
    };
    let mut document = documents.theirs.clone();
    *document.root_mut() = root;
    Some(document)
}

/// Numbers that are only indexes mean something else on each side. The first steps rewrite all three maps until they
/// agree on those, so that what is left can be compared as it stands.
fn merge_maps(referee: &mut Referee, mut maps: Sides<Node>, format: Format) -> Node {
    identity::unite_additions(&mut maps);
    let anonymous = identity::anonymous_objects(&maps.base);
    ids::align(referee, &mut maps, format);
    let numbering = tile_numbers::align(&mut maps);
    frame::align(referee, &mut maps);
    renumbering::settle(referee, &mut maps);
    let mut merged = layers::merge(referee, maps.as_ref(), &anonymous);
    if let Some(numbering) = numbering {
        numbering.settle_removed_tilesets(referee, maps.as_ref(), &mut merged);
    }
    merged
}

/// A template has one tileset at most, so that and its object's tile number are one value.
fn settle_template_tile(referee: &mut Referee, templates: &mut Sides<Node>) {
    let tile_of = |template: &Node| {
        let gid = template.child("object").and_then(|object| object.get("gid")).map(String::from);
        (template.child("tileset").cloned(), gid)
    };
    let tiles = templates.as_ref().map(tile_of);
    let side = referee.choose("the object's tile", &tiles, |(tileset, gid)| {
        let source = tileset.as_ref().and_then(|tileset| tileset.get("source")).unwrap_or("no tileset");
        format!("number {} of {source}", gid.as_deref().unwrap_or("0"))
    });
    let (tileset, gid) = tiles.get(side);
    for template in templates.all_mut() {
        if tile_of(template) == *tiles.get(side) {
            continue;
        }
        template.remove_children("tileset");
        if let Some(tileset) = tileset {
            template.children.insert(0, Arc::clone(tileset));
        }
        template.child_or_new("object").set_unless("gid", gid.as_deref().unwrap_or(""), "");
    }
}
