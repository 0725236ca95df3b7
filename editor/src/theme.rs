//! Colours, spacing and fonts.

use eframe::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle, Theme, vec2,
};
use eframe::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use std::sync::Arc;
use talus_sim::Color;
use talus_workbench::Typeface;

pub(crate) const ACCENT: Color32 = Color32::from_rgb(0x4c, 0x9a, 0xff);
pub(crate) const GO: Color32 = Color32::from_rgb(0x23, 0x86, 0x4e);
/// For marks over the map, which may be of any colour.
pub(crate) const MARK: Color32 = Color32::from_rgb(0xff, 0xe0, 0x66);
/// For clashes, and for the other side's version of a thing.
pub(crate) const CLASH: Color32 = Color32::from_rgb(0xff, 0x7a, 0x45);
pub(crate) const SHADOW: Color32 = Color32::from_black_alpha(150);

pub(crate) fn to_egui(Color([red, green, blue, alpha]): Color) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub(crate) fn from_egui(color: Color32) -> Color {
    Color(color.to_srgba_unmultiplied())
}

/// Lets the editor's fields show the letters of a project's font, where no other font has them.
pub(crate) fn fall_back_on(typeface: &Arc<Typeface>, context: &egui::Context) {
    let family = InsertFontFamily { family: FontFamily::Proportional, priority: FontPriority::Lowest };
    let name = format!("{typeface:?}");
    if !context.fonts(|fonts| fonts.definitions().font_data.contains_key(&name)) {
        context.add_font(FontInsert::new(&name, FontData::from_owned(typeface.bytes().to_vec()), vec![family]));
    }
}

pub(crate) fn install(context: &egui::Context) {
    let mut fonts = FontDefinitions::default();
    let tweak = egui::FontTweak { y_offset_factor: 0.04, ..Default::default() };
    fonts.font_data.insert("icons".into(), FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(tweak).into());
    // Before the emoji fonts, which use some of the same private code points.
    fonts.families.entry(FontFamily::Proportional).or_default().insert(1, "icons".into());
    context.set_fonts(fonts);
    // The panels, the darkest or lightest fields, the buttons, the lines, the text, what is chosen, and errors.
    let palettes = [
        (Theme::Dark, [0x22252b, 0x16181c, 0x323741, 0x383d47, 0xd3d8e0, 0x2b5797, 0xff7b72]),
        (Theme::Light, [0xf1f2f5, 0xffffff, 0xdfe2e8, 0xcbcfd8, 0x23272e, 0xb9d6ff, 0xc62828]),
    ];
    for (theme, hexes) in palettes {
        let [panel, field, button, line, text, chosen, error] = hexes.map(|hex| to_egui(Color::rgb(hex)));
        context.style_mut_of(theme, |style| {
            style.text_styles.insert(TextStyle::Small, FontId::proportional(11.0));
            style.text_styles.insert(TextStyle::Heading, FontId::proportional(17.0));
            style.spacing.item_spacing = vec2(6.0, 5.0);
            style.spacing.button_padding = vec2(6.0, 3.0);
            style.spacing.interact_size.y = 21.0;
            style.interaction.selectable_labels = false;
            // A floating bar would cover the buttons at the ends of rows.
            style.spacing.scroll =
                egui::style::ScrollStyle { bar_width: 6.0, bar_inner_margin: 2.0, ..egui::style::ScrollStyle::solid() };
            let visuals = &mut style.visuals;
            visuals.panel_fill = panel;
            visuals.window_fill = panel;
            visuals.extreme_bg_color = field;
            visuals.selection.bg_fill = chosen;
            visuals.selection.stroke = Stroke::new(1.0, visuals.strong_text_color());
            visuals.window_stroke.color = line;
            visuals.error_fg_color = error;
            visuals.slider_trailing_fill = true;
            let widgets = &mut visuals.widgets;
            widgets.inactive.bg_fill = button;
            widgets.inactive.weak_bg_fill = button;
            widgets.inactive.fg_stroke.color = text;
            widgets.noninteractive.bg_stroke.color = line;
            widgets.noninteractive.fg_stroke.color = text;
            for look in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active, &mut widgets.open] {
                look.corner_radius = CornerRadius::same(4);
            }
        });
    }
}
