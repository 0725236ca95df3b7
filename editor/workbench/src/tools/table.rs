//! The one list of tools. A row gives a tool its place in the toolbar, the menu and the manual, and the function that
//! runs it.

use super::{Refusal, ToolContext};

/// What a tool does with a gesture.
pub(super) type Run = fn(&mut ToolContext) -> Result<(), Refusal>;

/// The options that the toolbar shows beside a tool.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolOptions {
    None,
    /// Flipping and turning the stamp, and random mode.
    Stamp,
    /// Those of the stamp, and the shape to fill.
    Shapes,
    /// Whether to select in all layers.
    Selecting,
    /// The brush for heightmaps.
    Brush,
    /// Snapping, flipping and turning. A tool with these works on objects, and any other on cells.
    Objects,
}

#[derive(Clone, Copy)]
pub struct ToolInfo {
    pub label: &'static str,
    /// A name from the Lucide set.
    pub icon: &'static str,
    pub key: char,
    /// Tools of one group stand together.
    pub group: u8,
    /// A line for the status bar.
    pub help: &'static str,
    pub options: ToolOptions,
    /// The name of the panel that comes to the front with the tool.
    pub panel: Option<&'static str>,
    pub(super) run: Run,
    /// What the right button does, if not the same.
    pub(super) pick: Option<Run>,
}

/// A tool that paints cells, and with whose right button the stamp is captured.
const fn painting(label: &'static str, icon: &'static str, key: char, help: &'static str, run: Run) -> ToolInfo {
    let pick: Option<Run> = Some(|context| context.capture());
    ToolInfo { label, icon, key, group: 0, help, options: ToolOptions::None, panel: None, run, pick }
}

const fn selecting(label: &'static str, icon: &'static str, key: char, help: &'static str) -> ToolInfo {
    ToolInfo {
        group: 1,
        pick: None,
        options: ToolOptions::Selecting,
        ..painting(label, icon, key, help, |context| context.select_cells())
    }
}

const fn on_objects(label: &'static str, icon: &'static str, key: char, help: &'static str, run: Run) -> ToolInfo {
    ToolInfo { group: 2, pick: None, options: ToolOptions::Objects, ..painting(label, icon, key, help, run) }
}

impl ToolInfo {
    const fn with_options(self, options: ToolOptions) -> Self {
        Self { options, ..self }
    }

    const fn with_panel(self, panel: &'static str) -> Self {
        Self { panel: Some(panel), ..self }
    }

    const fn picking(self, pick: Run) -> Self {
        Self { pick: Some(pick), ..self }
    }
}

macro_rules! tools {
    ($($name:ident => $info:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Tool {
            $($name,)*
        }

        impl Tool {
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn info(self) -> ToolInfo {
                match self {
                    $(Self::$name => $info,)*
                }
            }
        }
    };
}

tools! {
    Stamp => painting(
        "Stamp", "stamp", 'B',
        "Drag to paint. Shift draws a line. Right-click picks, and right-drag captures.",
        |context| context.inside_selection()?.stamp(),
    ).with_options(ToolOptions::Stamp);
    Eraser => painting(
        "Eraser", "eraser", 'E',
        "Drag to erase. Shift draws a line.",
        |context| context.inside_selection()?.erase(),
    );
    Fill => painting(
        "Fill", "paint-bucket", 'F',
        "Click to fill joined cells with the stamp.",
        |context| context.inside_selection()?.fill(),
    ).with_options(ToolOptions::Stamp);
    Shapes => painting(
        "Shape fill", "shapes", 'P',
        "Drag to fill a shape with the stamp. Shift makes it square.",
        |context| context.fill_shape(),
    ).with_options(ToolOptions::Shapes);
    Terrain => painting(
        "Terrain brush", "mountain", 'T',
        "Drag to paint terrain. Ctrl paints whole cells, and right-click picks.",
        |context| context.paint_terrain(),
    ).picking(|context| context.pick_terrain()).with_panel("Terrain");
    Slope => painting(
        "Slope brush", "trending-up", 'L',
        "Drag a ground line. Shift makes it straight. Pick some blocks and slopes to use only those.",
        |context| context.paint_slope(),
    );
    Collision => painting(
        "Draw collision", "pen-line", 'C',
        "Drag across tiles to draw their shapes. Other uses of those tiles light up.",
        |context| context.draw_collision(),
    ).with_options(ToolOptions::Brush).with_panel("Collision");
    Select => selecting(
        "Rectangle select", "square-dashed-mouse-pointer", 'R',
        "Shift adds and Ctrl subtracts. Drag the selection to move it, with Alt to copy.",
    );
    Wand => selecting(
        "Magic wand", "wand-sparkles", 'W',
        "Click to select joined cells. Shift adds and Ctrl subtracts.",
    );
    SameTile => selecting(
        "Select same tile", "scan-search", 'S',
        "Click to select every use of a tile. Shift adds and Ctrl subtracts.",
    );
    Objects => on_objects(
        "Select objects", "mouse-pointer-2", 'O',
        "Drag to move, or drag a handle. Shift adds. Right-click for a menu, or on a corner to remove it.",
        |context| context.arrange_objects(),
    );
    Insert => on_objects(
        "Insert objects", "square-plus", 'I',
        "Click or drag to insert. Enter or right-click ends a polygon.",
        |context| context.insert_object(),
    ).with_panel("Objects");
    Spawn => on_objects(
        "Place the spawn", "flag", 'N',
        "Click where the player's feet start. Alt keeps them off the ground.",
        |context| context.place_spawn(),
    );
}

impl Default for Tool {
    fn default() -> Self {
        Self::ALL[0]
    }
}

impl Tool {
    pub fn works_on_objects(self) -> bool {
        self.info().options == ToolOptions::Objects
    }
}
