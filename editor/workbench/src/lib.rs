//! Talus's editor without its screen: files, edits and their history, tools, baking and problems.
//!
//! A [`Project`] reads files. A [`Baker`] turns a map into a [`Baked`] level. A [`Workbench`] holds the open maps, and
//! is the only thing that changes a file: by committing an [`Edit`].

mod bake;
mod collision;
mod edit;
mod edits;
mod files;
mod history;
mod links;
mod lint;
mod live;
mod problem;
mod progress;
mod project;
mod recovery;
mod sheet;
mod tiles;
mod tools;
mod watch;
mod workbench;

pub use bake::{Baked, Baker, Placed, Spawn};
pub use collision::{
    Brush, BrushKind, Canvas, Drafts, Heightmaps, LayerCollision, Mask, Overlay, Preset, ShapeAction, SolidChoice,
    SolidMeaning, Solidity, Tracing, angles_in, collision_pixels, overlay_color,
};
pub use edit::{Edit, NodeKey};
pub use edits::{LayerPlace, NewLayer};
pub use files::{Conflict, File, Files, Frames, Readings, SaveTexts, absolute, encode_png, file_name, merge_files};
pub use history::History;
pub use lint::{Findings, lint};
pub use live::{Footstep, JumpArc, Mark, Run, Swap, Timeline, Tracer, Trail, guarded, jump_arcs};
pub use problem::{Problem, Severity};
pub use progress::Progress;
pub use project::{
    AchievementPlan, Alias, CharacterPlan, Configuration, EnumType, FileKind, MapPlan, MediaPlan, PROJECT_FILE,
    Project, Schema, Setting, Starter, StatePlan, TilesetPlan, World, WorldMap, create_project, list_files,
    suggested_scale, write_blockout, write_new,
};
pub use recovery::{Leftover, Recovery, Unsaved};
pub use sheet::{ShapeSource, Sheet, TileKey, TileShape};
pub use tiles::{Slot, Tiles};
pub use tools::{
    Button, Gesture, Guide, Handle, Insertable, Modifiers, Selection, Stamp, TerrainPick, Tool, Toolbox, handles,
};
pub use watch::Watch;
pub use workbench::{Notice, Tab, Workbench};
