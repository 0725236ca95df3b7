//! Drawing a thing with the project's own art: a sprite for its class, a skin, or the tile that was placed.

use talus_sim::{
    Character, Class, Color, Command, Entity, Flip, Media, PIXEL, Picture, Point, Quad, Rect, Scene, Sprite, Subpixels,
    TICKS_PER_SECOND, TileArt,
};

/// Each state of a sprite, and the one that shows if it has no frames.
pub(crate) const STATES: [(&str, &str); 6] =
    [("idle", "idle"), ("walk", "idle"), ("jump", "walk"), ("attack", "active"), ("active", "idle"), ("spent", "idle")];
/// The name of the sprite for the bubble over someone who can talk.
pub(crate) const SPEECH: &str = "speech";
/// A sprite that repeats is drawn at most this many times across, and down.
const MOST_REPEATS: i32 = 256;
const FAINT: Color = Color::WHITE.with_alpha(56);

/// What a thing is doing.
#[derive(Clone, Copy)]
pub(crate) struct Act {
    state: &'static str,
    /// The ticks since it began, if it plays once.
    age: Option<u32>,
    /// Whether any other picture that stands in for this state is faint.
    is_absent: bool,
}

impl Act {
    pub(crate) const IDLE: Self = Self::named("idle");
    pub(crate) const WALK: Self = Self::named("walk");
    pub(crate) const JUMP: Self = Self::named("jump");
    pub(crate) const ATTACK: Self = Self::named("attack");
    pub(crate) const ACTIVE: Self = Self::named("active");
    pub(crate) const SPENT: Self = Self::named("spent");
    /// It is not there for now.
    pub(crate) const ABSENT: Self = Self { is_absent: true, ..Self::SPENT };

    const fn named(state: &'static str) -> Self {
        Self { state, age: None, is_absent: false }
    }

    /// The state with this index in [`STATES`], which began `age` ticks ago. An attack plays once, and any other loops.
    pub(crate) fn chosen(state: usize, age: u32) -> Self {
        let (state, _) = STATES[state % STATES.len()];
        Self { age: Some(age).filter(|_| state == Self::ATTACK.state), ..Self::named(state) }
    }

    pub(crate) fn when(self, holds: bool) -> Self {
        if holds { self } else { Self::IDLE }
    }

    /// Played once from `age` ticks ago, or else idle.
    pub(crate) fn since(self, age: Option<u32>) -> Self {
        Self { age, ..self.when(age.is_some()) }
    }

    fn tint(self, has_own_picture: bool) -> Color {
        if self.is_absent && !has_own_picture { FAINT } else { Color::WHITE }
    }
}

pub(crate) fn millis_of(ticks: u32) -> u64 {
    u64::from(ticks) * 1000 / u64::from(TICKS_PER_SECOND)
}

/// It stays on its last frame.
pub(crate) fn played_once(art: &TileArt, ticks: u32) -> Option<Picture> {
    art.picture_at(millis_of(ticks).min(u64::from(art.millis().saturating_sub(1))))
}

/// Measures in subpixels along the sides of a quad, however that is turned or mirrored.
struct Axes {
    quad: Quad,
    size: Subpixels,
}

impl Axes {
    fn of(quad: Quad) -> Self {
        let length = |side: Subpixels| (i64::from(side.x).pow(2) + i64::from(side.y).pow(2)).isqrt().max(1) as i32;
        Self { quad, size: Subpixels::new(length(quad.across), length(quad.down)) }
    }

    fn part(&self, corner: Subpixels, size: Subpixels) -> Quad {
        let along = |side: Subpixels, length: i32, whole: i32| {
            let share = |step: i32| (i64::from(step) * i64::from(length) / i64::from(whole)) as i32;
            Subpixels::new(share(side.x), share(side.y))
        };
        let across = |length| along(self.quad.across, length, self.size.x);
        let down = |length| along(self.quad.down, length, self.size.y);
        Quad {
            corner: self.quad.corner + across(corner.x) + down(corner.y),
            across: across(size.x),
            down: down(size.y),
        }
    }
}

/// Fills `quad` with copies of a picture, from its top left corner. `zoom` is in 1/256ths.
pub(crate) fn repeat(scene: &mut Scene, picture: Picture, zoom: i32, quad: Quad, tint: Color) {
    let axes = Axes::of(quad);
    let frame = picture.source.size();
    let whole = Point::new((axes.size.x + zoom / 2) / zoom, (axes.size.y + zoom / 2) / zoom);
    let count = |whole: i32, one: i32| ((whole + one - 1) / one.max(1)).min(MOST_REPEATS);
    for place in Rect::new(0, 0, count(whole.x, frame.width), count(whole.y, frame.height)).positions() {
        let corner = Point::new(place.x * frame.width, place.y * frame.height);
        let width = frame.width.min(whole.x - corner.x);
        let height = frame.height.min(whole.y - corner.y);
        let picture = Picture { source: Rect { width, height, ..picture.source }, ..picture };
        let quad = axes.part(Subpixels::new(corner.x, corner.y) * zoom, Subpixels::new(width, height) * zoom);
        scene.commands.push(Command::Sprite(Sprite { picture, quad, tint }));
    }
}

fn picture_of(sprite: &Character, act: Act, millis: u64) -> Option<Picture> {
    let art = sprite.art(act.state, &STATES)?;
    act.age.map_or_else(|| art.picture_at(millis), |age| played_once(art, age))
}

/// Draws a sprite at its own size, with its origin on the middle of the bottom edge of `quad`, or repeated all over that.
fn wear(scene: &mut Scene, sprite: &Character, act: Act, quad: Quad) {
    let Some(picture) = picture_of(sprite, act, scene.millis) else { return };
    let tint = act.tint(sprite.states.contains_key(act.state));
    let quad = if sprite.faces_left { quad.flipped(Flip::HORIZONTAL) } else { quad };
    if sprite.repeats {
        return repeat(scene, picture, sprite.zoom, quad, tint);
    }
    let axes = Axes::of(quad);
    let frame = picture.source.size();
    let origin = sprite.origin_in(frame);
    let feet = Subpixels::new(axes.size.x / (2 * PIXEL) * PIXEL, axes.size.y);
    let corner = feet - Subpixels::new(origin.x, origin.y) * sprite.zoom;
    let quad = axes.part(corner, Subpixels::new(frame.width, frame.height) * sprite.zoom);
    scene.commands.push(Command::Sprite(Sprite { picture, quad, tint }));
}

/// Draws the project's sprite of this name, if it has one, with its middle on that of `quad`, and turned as that is.
pub(crate) fn draw_centred(scene: &mut Scene, media: &Media, name: &str, act: Act, quad: Quad) -> bool {
    let Some(sprite) = media.sprites.get(name) else { return false };
    if let Some(picture) = picture_of(sprite, act, scene.millis) {
        let axes = Axes::of(quad);
        let size = Subpixels::new(picture.source.width, picture.source.height) * sprite.zoom;
        scene.sprite(picture, axes.part(Subpixels::ZERO.toward(axes.size - size, 128), size));
    }
    true
}

/// One thing that is to be drawn.
#[derive(Clone, Copy)]
pub(crate) struct Costume<'a> {
    skin: Option<&'a Character>,
    /// Its tile, or the picture that its `sprite` property names.
    placed: Option<(&'a TileArt, Flip)>,
    of_class: Option<&'a Character>,
    act: Act,
}

impl<'a> Costume<'a> {
    /// `slot` is the name of the sprite that shows such things.
    pub(crate) fn new(media: &'a Media, entity: &'a Entity, slot: &str) -> Self {
        // A script that extends a class may have a sprite of its own.
        let slot =
            Some(entity.text(Class::SCRIPT)).filter(|script| media.sprites.contains_key(*script)).unwrap_or(slot);
        Self { placed: entity.sprite(), ..Self::of_sprite(media, entity.text(Class::SKIN), slot) }
    }

    /// For a thing that is no object of the map.
    pub(crate) fn of_sprite(media: &'a Media, skin: &str, slot: &str) -> Self {
        Self { skin: media.sprites.get(skin), placed: None, of_class: media.sprites.get(slot), act: Act::IDLE }
    }

    pub(crate) fn acting(self, act: Act) -> Self {
        Self { act, ..self }
    }

    /// Draws it if the designer has given it art. Returns whether they have.
    pub(crate) fn draw_own(self, scene: &mut Scene, quad: Quad) -> bool {
        if let (None, Some((art, flip))) = (self.skin, self.placed) {
            if let Some(picture) = art.picture_at(scene.millis) {
                let tint = self.act.tint(false);
                scene.commands.push(Command::Sprite(Sprite { picture, quad: quad.flipped(flip), tint }));
            }
            return true;
        }
        let Some(sprite) = self.skin.or(self.of_class) else { return false };
        wear(scene, sprite, self.act, quad);
        true
    }

    pub(crate) fn draw(self, scene: &mut Scene, built_in: Picture, quad: Quad) {
        if !self.draw_own(scene, quad) {
            scene.sprite(built_in, quad);
        }
    }

    /// The built-in picture is repeated at the project's `scale`.
    pub(crate) fn draw_as_blocks(self, scene: &mut Scene, built_in: Picture, scale: i32, quad: Quad) {
        if !self.draw_own(scene, quad) {
            repeat(scene, built_in, scale, quad, Color::WHITE);
        }
    }
}
