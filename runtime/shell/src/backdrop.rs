//! What lies behind the title menu, and the menus as an editor previews them.

use crate::bindings::KeyLabels;
use crate::menu_picture::Setting;
use crate::pages::{self, Legend};
use crate::{Controls, pages::Pause};
use talus_sim::{Angle, Catalogue, Content, Frame, PIXEL, Progress, Quad, Rect, Scene, Subpixels, TextScreen};

const VEIL: u8 = 170;

/// The project's title art, enlarged evenly until it covers the screen.
pub(crate) fn title_art(content: &Content) -> Option<Frame> {
    let art = content.media.title_art?;
    let own = art.source.size();
    let size = content.settings.camera.screen();
    let covering = |screen: i32, own: i32| (screen * PIXEL + own - 1) / own;
    let zoom = covering(size.width, own.width).max(covering(size.height, own.height)).min(64 * PIXEL);
    let mut scene =
        Scene { screen: Rect::of_size(size), images: vec![content.media.images.clone()], ..Scene::default() };
    let centre = Subpixels::new(size.width, size.height) * (PIXEL / 2);
    scene.sprite(art, Quad::centred(centre, Subpixels::new(own.width, own.height) * zoom, Angle::FLAT));
    Some(Frame { size, scenes: vec![scene] })
}

/// The alpha of the veil behind a menu. Title art needs little.
pub(crate) fn darkness(content: &Content, is_in_a_run: bool) -> u8 {
    if !is_in_a_run && content.media.title_art.is_some() { TextScreen::FAINT_VEIL } else { VEIL }
}

/// The title screen, or else the pause screen, over `level`, which is a picture of the game.
pub fn preview_menu(is_title: bool, level: Frame, content: &Content, catalogue: &Catalogue, language: usize) -> Frame {
    let legend = Legend {
        is_a_page: false,
        content,
        catalogue,
        controls: &Controls::new(catalogue),
        labels: &KeyLabels::default(),
        has_keyboard: true,
        language,
    };
    let progress = Progress::default();
    let menu = if is_title { pages::title(&legend, &progress) } else { pages::pause(&legend, Pause::Local) };
    let mut frame = title_art(content).filter(|_| is_title).unwrap_or(level);
    menu.draw_over(
        &mut frame,
        Setting { content, progress: &progress, language, darkness: darkness(content, !is_title), millis: 0 },
    );
    frame
}
