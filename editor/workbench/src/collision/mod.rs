//! The collision of tiles: what files say about it, and the ways that designers change it.

mod action;
mod brush;
mod from_art;
mod heightmaps;
mod mask;
mod outline;
mod overlay;
mod presets;
mod rules;
mod silhouette;

pub use action::{Canvas, Drafts, ShapeAction};
pub use brush::{Brush, BrushKind};
pub use from_art::Tracing;
pub use heightmaps::Heightmaps;
pub use mask::Mask;
pub(crate) use mask::rescaled;
pub(crate) use outline::{Figure, line_thickness, spans_inside};
pub use overlay::{Overlay, angles_in, collision_pixels, overlay_color};
pub use presets::Preset;
pub use rules::{LayerCollision, Solidity};
pub(crate) use rules::{LayerRules, Surface, angle_in, role_in};
pub(crate) use silhouette::Silhouette;
