//! What of a project goes into an export.

use crate::Project;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use talus_sim::{Content, ImageKey, LayerContent, Level, Media, TileArt, Value};

fn images_used_by(level: &Level) -> BTreeSet<ImageKey> {
    let of_art = |art: &TileArt| Vec::from_iter(art.frames.iter().map(|(picture, _)| picture.image));
    let of_layers = level.layers.iter().flat_map(|layer| match &layer.content {
        LayerContent::Tiles(talus_sim::TileLayer { art, .. }) | LayerContent::Props { art, .. } => {
            art.iter().flat_map(|(_, art)| of_art(art)).collect()
        }
        LayerContent::Image { picture, .. } => vec![picture.image],
    });
    let of_entities = level.entities.iter().flat_map(|entity| {
        let sprites = entity
            .properties
            .values()
            .filter_map(|value| if let Value::Sprite(sprite) = value { sprite.as_ref() } else { None });
        sprites.chain(entity.art.as_ref().map(|(art, _)| art)).flat_map(of_art)
    });
    of_layers.chain(of_entities).collect()
}

impl Project {
    /// Drops the images that nothing shows and the music that no map plays. Returns the files of what is left that lie
    /// outside the project's folder, also by way of a link.
    pub fn keep_only_what_is_used(&self, content: &mut Content) -> Vec<PathBuf> {
        let Content { levels, media, .. } = content;
        for level in levels.iter_mut() {
            let used = images_used_by(level);
            Arc::make_mut(&mut level.images).retain(|key, _| used.contains(key));
        }
        let Media { music, sounds, audio, images, icon, .. } = Arc::make_mut(media);
        music.retain(|place, _| {
            self.schema.catalogue.all_occasions().any(|(key, _)| key == place)
                || levels.iter().any(|level| level.name == *place)
        });
        audio.retain(|file, _| {
            music.values().chain(sounds.values().flat_map(|sound| &sound.file)).any(|used| used == file)
        });

        let keys = levels.iter().map(|level| &level.images).chain([&*images]).flat_map(|images| images.keys().copied());
        let keys = keys.chain(icon.as_ref().map(|icon| icon.key())).collect();
        let named = levels.iter().map(|level| &level.name).chain(audio.keys()).map(|name| self.path_of(name));
        let real = |path: PathBuf| dunce::canonicalize(&path).unwrap_or(path);
        let folder = real(self.folder.clone());
        let files = BTreeSet::from_iter(named.chain(self.files.sources_of(&keys)).map(real));
        files.into_iter().filter(|file| !file.starts_with(&folder)).collect()
    }
}
