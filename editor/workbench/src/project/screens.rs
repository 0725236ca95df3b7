//! Reading `[screens]`: the pictures and texts of the HUD and of the screens around the game.

use super::media::listed;
use super::settings::Reader;
use crate::words::normalised;
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_document::parse_color;
use talus_sim::{ANCHORS, Color, Image, Images, Point, SCREENS, Size, TileArt, Widget, WidgetKind};

pub const LARGEST_ZOOM: i32 = 16;

/// One of `text`, `row`, `bar` and `menu` says what it is. Without any, it is its `picture`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WidgetPlan {
    pub text: Option<String>,
    pub row: Option<String>,
    pub bar: Option<String>,
    pub menu: bool,
    pub picture: Option<String>,
    pub lost: Option<String>,
    pub frame: Option<[i32; 2]>,
    pub size: Option<[u16; 2]>,
    pub anchor: Option<String>,
    pub offset: [i16; 2],
    pub zoom: Option<i32>,
    pub color: Option<String>,
}

impl WidgetPlan {
    pub const USUAL_BAR: [u16; 2] = [48, 6];
}

/// A title screen with only a logo, at its own size unless that would leave the menu no room.
pub(super) fn around_a_logo(logo: &Image, screen: Size) -> Vec<Widget> {
    let mut art = TileArt::still(logo.whole());
    let share =
        (256 * screen.height * 2 / 5 / art.size.height).min(256 * screen.width * 9 / 10 / art.size.width).min(256);
    art.size = Size::new(art.size.width * share / 256, art.size.height * share / 256);
    let offset = Point::new(0, screen.height / 16);
    vec![Widget {
        name: "logo".into(),
        anchor: 1,
        offset,
        zoom: 1,
        color: Color::WHITE,
        kind: WidgetKind::Picture(art),
    }]
}

/// Whether a picture is meant to stand on the title screen, and not to fill it.
pub(super) fn is_logo(picture: &Image, screen: Size) -> bool {
    let Size { width, height } = picture.size();
    let is_banner = i64::from(width) * i64::from(screen.height) > 2 * i64::from(height) * i64::from(screen.width);
    let clear_pixels = picture.rgba().as_chunks::<4>().0.iter().filter(|pixel| pixel[3] == 0).count();
    is_banner || clear_pixels * 20 > picture.rgba().len() / 4
}

impl Reader<'_> {
    /// A picture is never cut into frames unless `frame` says so, since a logo may be of any shape.
    fn widget_art(
        &mut self,
        keys: &[&str],
        name: &str,
        frame: Option<[i32; 2]>,
        images: &mut Images,
    ) -> Option<TileArt> {
        let path = self.find(name);
        let whole = self.files.image(&path, None).ok().map(|image| image.size());
        let sheet = self.sheet(keys, name, frame.map(|[width, height]| Size::new(width, height)).or(whole))?;
        images.insert(sheet.image.key(), Arc::clone(&sheet.image));
        sheet.main_loop()
    }

    fn widget_kind(&mut self, keys: [&str; 3], plan: &WidgetPlan, images: &mut Images) -> Option<WidgetKind> {
        let mut art = |key, name: &Option<String>| {
            self.widget_art(&[&keys[..], &[key]].concat(), name.as_ref()?, plan.frame, images)
        };
        let kind = match (&plan.text, &plan.row, &plan.bar, plan.menu, plan.picture.is_some()) {
            (Some(text), None, None, false, false) => WidgetKind::Text(normalised(text)),
            (None, Some(value), None, false, true) => WidgetKind::Row {
                value: value.clone(),
                art: art("picture", &plan.picture)?,
                lost: art("lost", &plan.lost),
            },
            (None, None, Some(value), false, false) => {
                let [width, height] = plan.size.unwrap_or(WidgetPlan::USUAL_BAR).map(|side| i32::from(side).min(8192));
                WidgetKind::Bar { value: value.clone(), size: Size::new(width, height) }
            }
            (None, None, None, true, false) => WidgetKind::Menu,
            (None, None, None, false, true) => WidgetKind::Picture(art("picture", &plan.picture)?),
            _ => {
                let kinds = "`text`, `picture`, `row` with a `picture`, `bar` and `menu`";
                self.fault(&keys, format!("`{}` must have exactly one of {kinds}", keys[2]));
                return None;
            }
        };
        let known = self.catalogue.values_on(keys[1]);
        for value in kind.values().into_iter().filter(|value| !known.contains(value)) {
            self.warn(&keys, format!("`{value}` is not one of this screen's values: {}", known.join(", ")));
        }
        Some(kind)
    }

    fn widget(&mut self, keys: [&str; 3], plan: &WidgetPlan, images: &mut Images) -> Option<Widget> {
        let at = |key| [&keys[..], &[key]].concat();
        let anchor =
            plan.anchor.as_ref().map_or(ANCHORS[0].into(), |anchor| anchor.to_lowercase().replace("center", "centre"));
        let anchor = ANCHORS.iter().position(|own| *own == anchor);
        let anchor =
            self.or_fault(&at("anchor"), anchor.ok_or_else(|| format!("`anchor` must be one of {}", listed(ANCHORS))))?;
        let zoom = plan.zoom.or(Some(1)).filter(|zoom| (1..=LARGEST_ZOOM).contains(zoom));
        let color = plan.color.as_deref().map_or(Some(Color::WHITE), parse_color);
        Some(Widget {
            name: keys[2].into(),
            anchor: anchor as u8,
            offset: Point::new(plan.offset[0].into(), plan.offset[1].into()),
            zoom: self.or_fault(&at("zoom"), zoom.ok_or("`zoom` must be a whole number from 1 to 16".into()))?,
            color: self.or_fault(&at("color"), color.ok_or("`color` must be like \"#ffcc00\"".into()))?,
            kind: self.widget_kind(keys, plan, images)?,
        })
    }

    /// `images` gains their pictures.
    pub(super) fn screens(
        &mut self,
        plans: &BTreeMap<String, BTreeMap<String, WidgetPlan>>,
        images: &mut Images,
    ) -> BTreeMap<String, Vec<Widget>> {
        let mut screens = BTreeMap::new();
        for (screen, plans) in plans {
            if !SCREENS.iter().any(|(name, _)| name == screen) {
                self.fault(
                    &["screens", screen],
                    format!("`{screen}` is not one of {}", listed(SCREENS.map(|(name, _)| name))),
                );
                continue;
            }
            let names = self.keys_of(&["screens", screen]);
            let widgets =
                names.iter().filter_map(|name| self.widget(["screens", screen, name], plans.get(name)?, images));
            screens.insert(screen.clone(), widgets.collect());
        }
        screens
    }
}
