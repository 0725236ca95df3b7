//! Everything that can happen to the state, and the context through which panels and dialogs ask for it.

use crate::camera::{Camera, Zoom};
use crate::graphics::Graphics;
use crate::profiler::Profiler;
use crate::state::editor::Inspected;
use crate::state::local_play::PlayControl;
use crate::state::online_test::OnlineSettings;
use crate::state::play::PlayMode;
use crate::state::preferences::Preferences;
use crate::state::shared::{State, WindowState};
use crate::state::viewport::PointerInput;
use eframe::egui::Ui;
use std::collections::BTreeSet;
use std::path::PathBuf;
use talus_document::{Node, NodeId, Side};
use talus_shell::Script;
use talus_workbench::{
    Answer, Brush, Conflict, Drafts, Edit, Found, Insertable, Leftover, NodeKey, Notice, Problem, Progress, Project,
    Recovered, Reload, Save, Stamp, StepId, Task, TerrainPick, Tool, Tracing, Wearer, Workbench,
};

type Plan = Box<dyn FnOnce(&State) -> anyhow::Result<Action> + Send>;
type Operation<T = ()> = Box<dyn FnOnce(&mut Workbench) -> anyhow::Result<T> + Send>;

pub(crate) enum Action {
    /// These in turn, until one fails.
    All(Vec<Action>),
    /// Works an action out from the state as it is when this is applied.
    Plan(Plan),
    /// Writes new files or starts a program, and then goes on with the action that it returns.
    Perform(Box<dyn FnOnce() -> anyhow::Result<Action> + Send>),
    Notify(Notice),
    /// Makes the failure with this text go away after so many seconds.
    ShowFailureFor(String, f64),
    Ask(Dialog),
    StartJob(Job),
    CancelJob(Progress),
    Prefer(Box<dyn FnOnce(&mut Preferences) + Send>),
    SetWindow(Box<dyn FnOnce(&mut WindowState) + Send>),
    /// Brings the panel of this name to the front of its dock.
    ShowPanel(&'static str),
    /// Trusts the code in a folder for the project in another, or takes that back.
    Trust {
        project: PathBuf,
        code: PathBuf,
        is_trusted: bool,
    },

    /// Goes on once the unsaved edits have been saved or given up.
    LeaveProject(Box<Action>),
    /// Opens a project in place of the open one, without asking.
    LoadProject(PathBuf),
    /// The same, for the project of an editor that died.
    ReopenProject(PathBuf),
    TakeProject(Box<Workbench>),
    CloseProject,
    CloseWindow,

    /// Saves, and goes on with the action if every file could be saved.
    Save(Option<Box<Action>>),
    TakeSave(Box<Save>, Option<Box<Action>>),
    TakeReload(Box<Reload>),
    /// Looks for the edits of editors that died, and offers each. With `true`, it says so if there are none.
    OfferRecovery(bool),
    /// Opens a dead editor's project if need be, and then recovers its edits.
    Recover(Leftover),
    RecoverHere(Leftover),
    TakeRecovered(Box<Recovered>, Leftover),

    /// Any action that needs an open project.
    Editor(EditorAction),
}

pub(crate) enum EditorAction {
    /// Edits that come from one press, as in a drag or in typing, undo together.
    Commit(Edit),
    /// The same, for an edit that only the workbench can make.
    CommitMade(Operation<Edit>),
    /// An edit that is an undo step of its own.
    CommitStep(Edit),
    CommitShapes(Edit, Drafts),
    Preview(Option<Edit>),
    /// One of the workbench's own operations, for a command or a dialog's main button.
    Call(Operation),
    /// Keeps what a job has read and baked.
    Absorb(Box<Project>),
    /// Undoes or redoes until this step is the last, or until there is none.
    TravelTo(Option<StepId>),
    RevertStep(StepId),
    Copy {
        cuts: bool,
    },
    Paste,

    Answer {
        conflict: Conflict,
        places: Vec<String>,
        side: Side,
    },
    TakeAnswer {
        answer: Box<Answer>,
        again: Box<EditorAction>,
    },
    /// Shows one side's version of the map while it has clashes.
    Compare(Side),
    /// Shows their version while the pointer is over a button that would choose it.
    PeekAtTheirs(bool),
    GoToClash(Conflict, String),

    OpenMap(PathBuf),
    CloseMap(PathBuf),
    ShowWorld(Option<PathBuf>),
    AddToWorld(PathBuf),
    /// Opens a script, perhaps at a line, or closes the one that is open.
    ShowScript(Option<(PathBuf, Option<u32>)>),
    /// Shows the variables of the running script with this file and id.
    Watch(Option<(String, u32)>),
    /// Shows an inputs file as the trail.
    OpenTrail(PathBuf),
    ShowTrail(PathBuf, Script),
    GoToProblem(Problem),
    GoToFound(Found),
    /// Opens a room whose corner is at this place in the current map, and leaves the view where it is.
    EnterRoom(PathBuf, talus_sim::Point),
    /// Shows a template in the inspector, or the selected objects again.
    OpenTemplate(Option<PathBuf>),
    SetOutlineFilter(String),
    NoteExport(talus_build::Target, PathBuf),
    /// The project's folder has a new file.
    ListFilesAgain,

    ChooseTool(Tool),
    ChooseTileset(NodeKey),
    /// Makes tiles of the palette the stamp. A block keeps the slope brush, which then uses only those tiles.
    PickTiles {
        tileset: NodeKey,
        stamp: Option<Stamp>,
        is_block: bool,
    },
    ChooseInsertable(Insertable),
    ChooseTerrain(TerrainPick),
    MarkTerrain(bool),
    SetBrush(Brush),
    SetTracing(Tracing),
    DrawEllipses(bool),
    ChooseLayer {
        layer: NodeId,
        renames: bool,
    },
    /// They become the selection, and `seen` is brought into view.
    SelectObjects {
        objects: BTreeSet<NodeId>,
        seen: Option<NodeId>,
    },
    Inspect(Inspected),
    /// Adds a path for this object to follow, and selects that.
    DrawPath(NodeId),
    ChooseWearer(Wearer),
    ChooseLanguage(usize),
    PreviewSound(&'static str),
    /// Notes that the user has been asked about a tileset's image with so many columns; `None` forgets them all.
    NoteAskedWidth(Option<(NodeKey, u32)>),
    /// Hides the current map's message about a missing floor or file.
    HideBanner,

    /// What the pointer has done over the map in this frame.
    Point(Box<PointerInput>),
    /// Of this map or this world.
    SetCamera(PathBuf, Camera),
    CentreOn([f64; 2]),
    Zoom(Zoom),
    Escape,
    StoreStamp(usize),
    UseStamp(usize),
    /// Moves the selected objects by pixels, or by cells.
    Nudge {
        x: i32,
        y: i32,
        by_cells: bool,
    },

    TogglePlay(PlayMode),
    ControlPlay(PlayControl),
    SetOnlineTest(OnlineSettings),
    EndInvitation,
    LockTheMatch(bool),
    RemovePlayer(talus_lockstep::PeerId),
    /// The game's code panicked with this message while it was being drawn.
    GamePanicked(String),
    SetStartItems(BTreeSet<String>),
    ClearTrail,
    SetSolver(crate::state::solving::Settings),
    /// Asks the solver for a run to this pixel of the current map.
    ShowMe(talus_sim::Point),
    TakeSolved(Box<crate::state::solving::Checked>),
    /// For the trail of these inputs, if that still shows.
    ShowJumpWindows(std::sync::Arc<[talus_sim::Inputs]>, crate::state::solving::Measured),
    ShowSolverRun(std::sync::Arc<talus_solver::Stage>, talus_solver::Run, crate::state::solving::Measured),
}

impl From<EditorAction> for Action {
    fn from(action: EditorAction) -> Self {
        Self::Editor(action)
    }
}

impl Action {
    pub(crate) const NOTHING: Self = Self::All(Vec::new());

    pub(crate) fn perform(work: impl FnOnce() -> anyhow::Result<Self> + Send + 'static) -> Self {
        Self::Perform(Box::new(work))
    }

    pub(crate) fn prefer(change: impl FnOnce(&mut Preferences) + Send + 'static) -> Self {
        Self::Prefer(Box::new(change))
    }

    pub(crate) fn set_window(change: impl FnOnce(&mut WindowState) + Send + 'static) -> Self {
        Self::SetWindow(Box::new(change))
    }

    /// An operation of the workbench that can fail.
    pub(crate) fn try_call(operation: impl FnOnce(&mut Workbench) -> anyhow::Result<()> + Send + 'static) -> Self {
        EditorAction::Call(Box::new(operation)).into()
    }

    pub(crate) fn call(operation: impl FnOnce(&mut Workbench) + Send + 'static) -> Self {
        Self::try_call(|bench| {
            operation(bench);
            Ok(())
        })
    }

    pub(crate) fn then(self, next: impl Into<Self>) -> Self {
        Self::All(vec![self, next.into()])
    }

    /// Whether it is sent in every frame, and so asks for another frame only when it changes something.
    pub(crate) fn is_routine(&self) -> bool {
        matches!(self, Self::Editor(EditorAction::Preview(_) | EditorAction::Point(_)))
    }
}

/// Jobs of the first two kinds have others wait for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JobKind {
    OpeningProject,
    /// Reloading, saving and recovering, which take turns so that changes arrive in order.
    Disk,
    Other,
}

type Work = Box<dyn FnOnce(&Progress) -> anyhow::Result<Action> + Send>;

/// Long work for another thread. It changes no state itself; it ends with an action, unless it is cancelled.
pub(crate) struct Job {
    pub(crate) label: String,
    pub(crate) kind: JobKind,
    pub(crate) progress: Progress,
    pub(crate) work: Work,
}

impl Job {
    pub(crate) fn new(
        label: impl Into<String>,
        work: impl FnOnce(&Progress) -> anyhow::Result<Action> + Send + 'static,
    ) -> Self {
        Self { label: label.into(), kind: JobKind::Other, progress: Progress::default(), work: Box::new(work) }
    }

    pub(crate) fn of_kind(self, kind: JobKind) -> Self {
        Self { kind, ..self }
    }
}

/// Dropping it cancels the job.
pub(crate) struct RunningJob {
    pub(crate) label: String,
    pub(crate) kind: JobKind,
    pub(crate) progress: Progress,
    /// By egui's clock.
    pub(crate) began: f64,
    pub(crate) task: Task<anyhow::Result<Action>>,
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// What a dialog wants after a frame.
pub(crate) enum Reply {
    StayOpen,
    Close,
    /// Closes the dialog if the action works. If it fails, the dialog stays and shows why.
    Confirm(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DialogKind {
    Plain,
    /// It stands aside, since what it does shows in the map.
    Preview,
    /// A preview that the map shows with its collision.
    CollisionPreview,
    /// The question about unsaved edits.
    Leaving,
}

type Body = Box<dyn FnMut(&mut Ui, &mut PanelContext) -> anyhow::Result<Reply> + Send>;

/// A title, and a function that draws the dialog and owns its state.
pub(crate) struct Dialog {
    pub(crate) title: String,
    pub(crate) kind: DialogKind,
    pub(crate) error: Option<String>,
    pub(crate) body: Body,
}

impl Dialog {
    pub(crate) fn new(
        title: &str,
        body: impl FnMut(&mut Ui, &mut PanelContext) -> anyhow::Result<Reply> + Send + 'static,
    ) -> Self {
        Self { title: title.into(), kind: DialogKind::Plain, error: None, body: Box::new(body) }
    }

    pub(crate) fn of_kind(self, kind: DialogKind) -> Self {
        Self { kind, ..self }
    }

    pub(crate) fn is_preview(&self) -> bool {
        matches!(self.kind, DialogKind::Preview | DialogKind::CollisionPreview)
    }
}

impl From<Dialog> for Action {
    fn from(dialog: Dialog) -> Self {
        Self::Ask(dialog)
    }
}

/// What a panel or a dialog works with for one frame. It can change nothing but by sending an action.
pub(crate) struct PanelContext<'a> {
    pub(crate) state: &'a State,
    pub(crate) jobs: &'a [RunningJob],
    pub(crate) graphics: &'a mut Graphics,
    pub(crate) profiler: &'a mut Profiler,
    /// Whether the dialog that is open wants the map shown with its collision.
    pub(crate) previews_collision: bool,
    /// Where the open dialog is, if what it does shows in the map.
    pub(crate) preview_area: Option<eframe::egui::Rect>,
    pub(crate) actions: Vec<Action>,
}

impl PanelContext<'_> {
    pub(crate) fn shows_panel(&self, name: &str) -> bool {
        self.state.shows_panel(name)
    }

    /// The action is applied when the frame has been drawn.
    pub(crate) fn send(&mut self, action: impl Into<Action>) {
        self.actions.push(action.into());
    }

    /// Sends an edit that could be made. One to a file that is not valid cannot.
    pub(crate) fn commit(&mut self, edit: Option<Edit>) {
        if let Some(edit) = edit {
            self.send(EditorAction::Commit(edit));
        }
    }

    /// Sends the edit that `change` writes.
    pub(crate) fn change(&mut self, label: &str, change: impl FnOnce(&mut Edit)) {
        if let Some(bench) = self.state.bench() {
            let mut edit = bench.edit(label);
            change(&mut edit);
            self.commit(Some(edit));
        }
    }

    pub(crate) fn change_node(&mut self, label: &str, key: &NodeKey, change: impl FnOnce(&mut Node)) {
        self.change(label, |edit| {
            if let Some(node) = edit.node(key) {
                change(node);
            }
        });
    }
}
