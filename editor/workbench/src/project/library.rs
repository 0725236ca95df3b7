//! The project's templates and prefabs, with their pictures.

use super::{FileKind, Listing, Project};
use crate::{Baked, Tiles};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use talus_document::{Kind, TilesetRef};
use talus_sim::{Gid, Image, Rect};

#[derive(Clone, Default)]
pub struct TemplateCard {
    /// Of its tile, if it is one.
    pub picture: Option<(Arc<Image>, Rect)>,
    pub class: String,
}

/// With the bake that it was made of.
type PrefabPicture = (Arc<Baked>, Arc<Image>);

#[derive(Clone, Default)]
pub struct Library {
    pub templates: BTreeMap<PathBuf, TemplateCard>,
    /// One that cannot be read has no picture.
    pub prefabs: BTreeMap<PathBuf, Option<PrefabPicture>>,
}

impl Project {
    pub fn prefab_folder(&self) -> PathBuf {
        self.folder.join("prefabs")
    }

    /// The files of the library, of which nothing has been read.
    pub fn library_in(&self, listing: &Listing) -> Library {
        let folder = self.prefab_folder();
        let prefabs = listing.of_kind(FileKind::Tiled(Kind::Map)).filter(|map| map.starts_with(&folder));
        let templates = listing.of_kind(FileKind::Tiled(Kind::Template));
        Library {
            templates: templates.map(|path| (path.clone(), TemplateCard::default())).collect(),
            prefabs: prefabs.map(|path| (path.clone(), None)).collect(),
        }
    }

    pub(crate) fn template_card(&mut self, path: &Path) -> Option<TemplateCard> {
        let root = self.files.document(path, Kind::Template).ok()?.root().clone();
        let object = root.child("object")?;
        let reference = root.child("tileset").map(|node| TilesetRef {
            first_gid: node.unsigned("firstgid").ok().flatten().unwrap_or(1),
            node: node.clone(),
        });
        let tiles = Tiles::load(&mut self.files, &self.schema, path, reference.as_slice(), &Tiles::default());
        let tile = object.unsigned("gid").ok().flatten().and_then(|gid| tiles.find(Gid(gid).tile()));
        Some(TemplateCard { picture: tile.and_then(|(sheet, id)| sheet.picture(id)), class: object.class().into() })
    }

    /// Reads the files that `library` names. Pictures in `old` that still hold are used again.
    pub fn read_library(&mut self, mut library: Library, old: &Library) -> Library {
        for (path, card) in &mut library.templates {
            *card = self.template_card(path).unwrap_or_default();
        }
        for (path, card) in &mut library.prefabs {
            let Ok(baked) = self.bake(path) else { continue };
            let known = old.prefabs.get(path).cloned().flatten().filter(|(known, _)| Arc::ptr_eq(known, &baked));
            *card = known.or_else(|| Some((baked.clone(), Arc::new(crate::thumbnail::of_map(&baked)))));
        }
        library
    }
}
