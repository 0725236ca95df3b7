//! Talus's editor without its screen: files, edits and their history, tools, baking and problems.
//!
//! A [`Project`] reads files, and bakes maps into the game's content. A [`Workbench`] holds the open maps, and is the
//! only thing that changes a file: by committing an [`Edit`].

mod adopt;
mod automap;
mod bake;
mod collision;
mod completion;
mod edit;
mod edits;
mod files;
mod history;
mod ldtk;
mod links;
mod lint;
mod live;
mod problem;
mod progress;
mod project;
mod properties;
mod recovery;
mod room_edges;
mod sheet;
mod sketch;
mod task;
mod thumbnail;
mod tile_rules;
mod tiles;
mod tools;
mod vocabulary;
mod watch;
mod words;
mod workbench;

pub use adopt::{Adoption, Guess, Meaning, TileKind};
pub use automap::{
    Border, Condition, MapOptions, Output, OutputLayer, Put, Rule, RuleList, RuleMap, RuleOptions, Stagger, Test,
};
pub use bake::{Baked, Placed, Spawn};
pub use collision::{
    Brush, BrushKind, Canvas, Drafts, Heightmaps, LayerCollision, Mask, Overlay, Preset, ShapeAction, Solidity,
    Tracing, angles_in, collision_pixels, overlay_color,
};
pub use completion::{Completion, completions, word_at};
pub use edit::{Edit, NodeKey};
pub use edits::{LayerPlace, NewLayer};
pub use files::{
    Answer, Cause, Conflict, Files, Frames, Typeface, WrittenMap, absolute, encode_png, file_name, read_bytes,
};
pub use history::{Author, HistoryEntry, StepId};
pub use ldtk::import_ldtk;
pub use lint::{Findings, lint};
pub use live::{Footstep, JumpArc, JumpShape, Mark, Run, Swap, Timeline, Tracer, Trail, guarded, jump_arcs};
pub use problem::{Problem, Severity};
pub use progress::Progress;
pub use project::{
    AchievementPlan, Build, Configuration, Deletion, FONT_SIZES, FileKind, FontPlan, Found, LARGEST_ZOOM, Lettering,
    Library, Listing, MOST_FOUND, MapPlan, MediaPlan, PROJECT_FILE, Project, ProjectScript, Query, STARTERS, Setting,
    SpritePlan, SpriteSheets, Starter, StatePlan, TemplateCard, TilesetPlan, TypesDraft, Wearer, WidgetPlan, World,
    WorldMap, create_project, ensure_empty, fresh_id, is_web_address, list_files, script_examples, suggested_scale,
    usual_font_size, write_blockout, write_new,
};
pub use properties::{Alias, EnumType, LayerRule, Rules, Schema, Scope, Subject, table};
pub use recovery::{Leftover, Recovery, Unsaved};
pub use sheet::{ShapeSource, Sheet, TileKey, TileShape};
pub use sketch::{ArtCheck, Layout, Maker, Material, Redress, Sketch, ThemeDraft, materials_of};
pub use task::{Task, TaskPanicked, Waker};
pub use thumbnail::thumbnail_of;
pub use tiles::{Slot, Tiles};
pub use tools::{
    Button, Gesture, Guide, Handle, Insertable, Modifiers, Piece, Selection, Stamp, TerrainPick, Tool, ToolInfo,
    ToolOptions, Toolbox, handles,
};
pub use watch::Watch;
pub use words::source_texts;
pub use workbench::{Notice, Recovered, Reload, Remembered, Save, Tab, Workbench};
