//! The one list of commands. It feeds the menus, the shortcuts, the toolbar, the palette and the manual.

use eframe::egui::{self, Event, Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;
use talus_workbench::Tool;

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

pub(crate) struct Entry {
    pub(crate) command: Command,
    pub(crate) menu: &'static str,
    /// A line divides two groups in a menu.
    pub(crate) group: u8,
    pub(crate) label: &'static str,
    pub(crate) icon: Icon,
    pub(crate) shortcuts: &'static [KeyboardShortcut],
}

macro_rules! commands {
    ($($menu:literal { $($group:literal $name:ident $label:literal $icon:ident $($modifiers:ident+$key:ident)*;)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Command { $($($name,)*)* }

        pub(crate) const MENUS: &[&str] = &[$($menu,)*];
        pub(crate) const COMMANDS: &[Entry] = &[$($(Entry {
            command: Command::$name,
            menu: $menu,
            group: $group,
            label: $label,
            icon: Icon::$icon,
            shortcuts: &[$(KeyboardShortcut::new($modifiers, Key::$key),)*],
        },)*)*];
    };
}

commands! {
    "File" {
        0 NewProject "New project…" FolderPlus CTRL_SHIFT+N;
        0 NewMap "New map…" FilePlus CTRL+N;
        0 NewTileset "New tileset…" ImagePlus;
        0 NewBlockout "New blockout tileset…" Blocks;
        0 NewWorld "New world…" Globe;
        1 Open "Open…" FolderOpen CTRL+O;
        2 Save "Save" Save CTRL+S;
        2 SaveCopy "Save map as…" SaveAll CTRL_SHIFT+S;
        2 Export "Export…" Package CTRL+E;
        2 ShareClasses "Write the classes for Tiled" Share2;
        3 CloseMap "Close map" X CTRL+W;
        3 CloseProject "Close project" FolderX;
        3 Quit "Quit" LogOut CTRL+Q;
    }
    "Edit" {
        0 Undo "Undo" Undo2 CTRL+Z;
        0 Redo "Redo" Redo2 CTRL+Y CTRL_SHIFT+Z;
        1 Cut "Cut" Scissors CTRL+X;
        1 Copy "Copy" Copy CTRL+C;
        1 Paste "Paste" ClipboardPaste CTRL+V;
        1 Duplicate "Duplicate objects" CopyPlus CTRL+D;
        1 Delete "Delete" Trash2 PLAIN+Delete PLAIN+Backspace;
        2 SelectAll "Select all" SquareDashed CTRL+A;
        2 SelectNone "Select none" SquareX CTRL_SHIFT+A;
        3 FlipAcross "Flip horizontally" FlipVertical2 PLAIN+X;
        3 FlipOver "Flip vertically" FlipHorizontal2 PLAIN+Y;
        3 RotateRight "Rotate right" RotateCw PLAIN+Z;
        3 RotateLeft "Rotate left" RotateCcw SHIFT+Z;
        3 Random "Random mode" Dices PLAIN+D;
        4 ToFront "Bring objects to the front" BringToFront PLAIN+Home;
        4 ToBack "Send objects to the back" SendToBack PLAIN+End;
        4 CreateTemplate "Save object as a template…" FileBox;
        4 Snap "Snap objects to cells" Magnet;
    }
    "Tools" {
        0 Stamp "Stamp" Stamp PLAIN+B;
        0 Eraser "Eraser" Eraser PLAIN+E;
        0 Fill "Fill" PaintBucket PLAIN+F;
        0 Shapes "Shape fill" Shapes PLAIN+P;
        0 Terrain "Terrain brush" Mountain PLAIN+T;
        0 Slope "Slope brush" TrendingUp PLAIN+L;
        0 Collision "Draw collision" PenLine PLAIN+C;
        1 Select "Rectangle select" SquareDashedMousePointer PLAIN+R;
        1 Wand "Magic wand" WandSparkles PLAIN+W;
        1 SameTile "Select same tile" ScanSearch PLAIN+S;
        2 Objects "Select objects" MousePointer2 PLAIN+O;
        2 Insert "Insert objects" SquarePlus PLAIN+I;
        2 Spawn "Place the spawn" Flag PLAIN+N;
    }
    "Map" {
        0 Resize "Resize map…" Scaling;
        0 ChooseSolid "Choose what is solid…" BrickWall;
        0 ReplaceTile "Replace a tile everywhere…" Replace;
        1 AddTileset "Add a tileset…" Images;
        1 TraceTileset "Trace collision for the whole tileset…" ScanLine;
        1 SwapTileset "Swap a tileset by its shapes…" ArrowLeftRight;
        1 RemoveTileset "Remove the tileset…" ImageMinus;
    }
    "Layer" {
        0 NewTileLayer "New tile layer" Grid3x3;
        0 NewObjectLayer "New object layer" Shapes;
        0 NewImageLayer "New image layer…" Image;
        0 NewGroup "New group" Folder;
        1 DuplicateLayer "Duplicate layer" CopyPlus CTRL_SHIFT+D;
        1 RaiseLayer "Raise layer" ArrowUp CTRL_SHIFT+ArrowUp;
        1 LowerLayer "Lower layer" ArrowDown CTRL_SHIFT+ArrowDown;
        1 RemoveLayer "Remove layer" Trash2;
        2 LayerAbove "Choose the layer above" ChevronUp CTRL+PageUp;
        2 LayerBelow "Choose the layer below" ChevronDown CTRL+PageDown;
    }
    "View" {
        0 ZoomIn "Zoom in" ZoomIn PLAIN+Plus PLAIN+Equals SHIFT+Plus SHIFT+Equals;
        0 ZoomOut "Zoom out" ZoomOut PLAIN+Minus;
        0 ActualSize "Actual size" Scan PLAIN+Num0;
        0 Fit "Fit the map" Maximize PLAIN+Slash;
        1 ShowGrid "Show the grid" Grid3x3 CTRL+G;
        1 ShowCollision "Show collision" Layers2 PLAIN+Q;
        1 ShowAngles "Show angles" DraftingCompass SHIFT+Q;
        1 ShowCamera "Show the camera and the body" Video;
        1 ShowParallax "Preview parallax" GalleryHorizontalEnd;
        1 ShowAnimation "Animate tiles" Clapperboard;
        1 DimOthers "Dim the other layers" Contrast PLAIN+H;
        2 ShowProblems "Problems" TriangleAlert CTRL_SHIFT+M;
        2 ShowWorld "World view" Globe CTRL_SHIFT+W;
        2 NextMap "Next map" ArrowRightToLine CTRL+Tab;
        3 LightTheme "Light theme" Sun;
        3 Palette "Find a command…" Search CTRL_SHIFT+P CTRL+K;
    }
    "Play" {
        0 Play "Play or stop" Play PLAIN+F5;
        0 PlayHere "Play from the pointer" MapPin SHIFT+F5;
        0 PlayOther "Play the other player beside the last run" Users CTRL_SHIFT+F5;
        0 OnlineTest "Online test" Network CTRL+F5;
        0 StartItems "Items to start with…" Backpack;
        1 LiveEdit "Edit while playing" PencilRuler PLAIN+F4;
        1 Pause "Pause or go on" Pause PLAIN+F6;
        1 StepBack "Step back" StepBack PLAIN+F7;
        1 StepOn "Step on" StepForward PLAIN+F8;
        1 SlowMotion "Slow motion" Snail PLAIN+F9;
        1 TakeOver "Take over from this tick" Gamepad2;
        2 SavePlaytest "Save the run as a playtest…" ClipboardCheck;
        2 ClearTrail "Clear the trail" Footprints;
        2 ShowArcs "Show jump arcs" Spline PLAIN+J;
        3 ShowSensors "Show sensors" Radar PLAIN+F3;
        3 ShowProfiler "Profiler" Gauge;
        3 Mute "Mute" VolumeX;
        4 ChooseCharacter "Choose the character's sprite…" PersonStanding;
        4 TrustCode "Trust the project's code" ShieldCheck;
    }
}

pub(crate) const TOOLS: [(Command, Tool, &str); 13] = [
    (Command::Stamp, Tool::Stamp, "Drag to paint. Shift draws a line. Right-click picks, and right-drag captures."),
    (Command::Eraser, Tool::Eraser, "Drag to erase. Shift draws a line."),
    (Command::Fill, Tool::Fill, "Click to fill joined cells with the stamp."),
    (Command::Shapes, Tool::Shapes, "Drag to fill a shape with the stamp. Shift makes it square."),
    (Command::Terrain, Tool::Terrain, "Drag to paint terrain. Ctrl paints whole cells, and right-click picks."),
    (
        Command::Slope,
        Tool::Slope,
        "Drag a ground line. Shift makes it straight. Pick some blocks and slopes to use only those.",
    ),
    (
        Command::Collision,
        Tool::Collision,
        "Drag across tiles to draw their shapes. Other uses of those tiles light up.",
    ),
    (Command::Select, Tool::Select, "Shift adds and Ctrl subtracts. Drag the selection to move it, with Alt to copy."),
    (Command::Wand, Tool::Wand, "Click to select joined cells. Shift adds and Ctrl subtracts."),
    (Command::SameTile, Tool::SameTile, "Click to select every use of a tile. Shift adds and Ctrl subtracts."),
    (
        Command::Objects,
        Tool::Objects,
        "Drag to move, or drag a handle. Shift adds. Right-click for a menu, or on a corner to remove it.",
    ),
    (Command::Insert, Tool::Insert, "Click or drag to insert. Enter or right-click ends a polygon."),
    (Command::Spawn, Tool::Spawn, "Click where the player's feet start. Alt keeps them off the ground."),
];

impl Command {
    pub(crate) fn entry(self) -> &'static Entry {
        &COMMANDS[self as usize]
    }

    pub(crate) fn tool(self) -> Option<Tool> {
        TOOLS.iter().find(|(command, ..)| *command == self).map(|(_, tool, _)| *tool)
    }

    pub(crate) fn shortcut_text(self, context: &egui::Context) -> String {
        self.entry().shortcuts.first().map(|shortcut| context.format_shortcut(shortcut)).unwrap_or_default()
    }

    /// The platform turns three shortcuts into events of their own.
    pub(crate) fn of_event(event: &Event) -> Option<Self> {
        match event {
            Event::Cut => Some(Self::Cut),
            Event::Copy => Some(Self::Copy),
            Event::Paste(_) | Event::PasteImage(_) => Some(Self::Paste),
            Event::Key { key, pressed: true, modifiers, .. } => {
                let is_it = |shortcut: &KeyboardShortcut| {
                    shortcut.logical_key == *key && modifiers.matches_exact(shortcut.modifiers)
                };
                COMMANDS.iter().find(|entry| entry.shortcuts.iter().any(is_it)).map(|entry| entry.command)
            }
            _ => None,
        }
    }

    /// Whether its shortcut works while a text field has the keyboard.
    pub(crate) fn works_while_typing(self) -> bool {
        matches!(self.entry().menu, "File" | "Play") && !matches!(self, Self::CloseMap | Self::ShowArcs)
            || self == Self::Palette
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_commands_share_a_shortcut_or_a_label() {
        for (index, entry) in COMMANDS.iter().enumerate() {
            for other in &COMMANDS[..index] {
                assert_ne!(entry.label, other.label);
                assert!(!entry.shortcuts.iter().any(|shortcut| other.shortcuts.contains(shortcut)), "{}", entry.label);
            }
        }
    }

    #[test]
    fn the_manual_lists_every_shortcut() {
        let manual = include_str!("../../docs/shortcuts.md");
        let rows = COMMANDS.iter().filter_map(|entry| {
            let keys = entry.shortcuts.first()?.format(&egui::ModifierNames::NAMES, false);
            Some(format!("| {} | `{keys}` |", entry.label.trim_end_matches('…')))
        });
        let missing: Vec<_> = rows.filter(|row| !manual.contains(row)).collect();
        assert!(missing.is_empty(), "docs/shortcuts.md lacks:\n{}", missing.join("\n"));
    }
}
