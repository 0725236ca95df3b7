//! One row of the table of commands. It holds what the command does, so none can lack a handler.

use crate::state::action::{Action, EditorAction};
use crate::state::preferences::Preferences;
use crate::state::shared::State;
use eframe::egui::{Context, Event, Key, KeyboardShortcut, Modifiers};
use lucide_icons::Icon;
use talus_workbench::Tool;

pub(crate) type Condition = fn(&State) -> bool;

/// When a command's keys work, apart from when nothing else wants them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeyScope {
    Editing,
    /// Also while a text field has the keyboard.
    Typing,
    /// Also while a text field or the running game has it.
    Everywhere,
}

#[derive(Clone, Copy)]
enum Effect {
    Run(fn(&State) -> Option<Action>),
    ChooseTool(Tool),
}

#[derive(Clone, Copy)]
pub(crate) struct Command {
    pub(crate) label: &'static str,
    pub(crate) icon: Icon,
    pub(crate) keys: &'static [KeyboardShortcut],
    pub(crate) scope: KeyScope,
    /// Whether holding its key runs it again and again.
    repeats: bool,
    /// The platform turns the keys for the clipboard into events of their own.
    event: Option<fn(&Event) -> bool>,
    enabled: Condition,
    /// For a switch: whether it is on.
    checked: Option<Condition>,
    effect: Effect,
}

pub(crate) struct Menu {
    pub(crate) name: &'static str,
    /// A line divides two groups.
    pub(crate) groups: Vec<Vec<Command>>,
    /// With the index of the group that it ends.
    pub(crate) submenu: Option<(usize, Submenu)>,
}

#[derive(Clone, Copy)]
pub(crate) enum Submenu {
    RecentProjects,
    Panels,
}

impl Menu {
    pub(crate) fn new(name: &'static str, groups: &[&[Command]]) -> Self {
        Self { name, groups: groups.iter().map(|group| group.to_vec()).collect(), submenu: None }
    }

    pub(crate) fn commands(&self) -> impl Iterator<Item = &Command> {
        self.groups.iter().flatten()
    }
}

impl Command {
    pub(crate) const fn new(
        label: &'static str,
        icon: Icon,
        enabled: Condition,
        run: fn(&State) -> Option<Action>,
    ) -> Self {
        let effect = Effect::Run(run);
        Self {
            label,
            icon,
            keys: &[],
            scope: KeyScope::Editing,
            repeats: true,
            event: None,
            enabled,
            checked: None,
            effect,
        }
    }

    /// The command that chooses `tool`. Make it once: it keeps its key for good.
    pub(crate) fn of_tool(tool: Tool) -> Self {
        let info = tool.info();
        let icon = Icon::try_from(info.icon).expect("a test checks each tool's icon");
        let key = Key::from_name(&info.key.to_string()).expect("a test checks each tool's key");
        let command = Self::new(info.label, icon, |state| state.tab().is_some(), |_| None);
        Self {
            keys: vec![KeyboardShortcut::new(Modifiers::NONE, key)].leak(),
            effect: Effect::ChooseTool(tool),
            ..command
        }
    }

    pub(crate) const fn keys(self, keys: &'static [KeyboardShortcut]) -> Self {
        Self { keys, ..self }
    }

    pub(crate) const fn with_icon(self, icon: Icon) -> Self {
        Self { icon, ..self }
    }

    pub(crate) const fn while_typing(self) -> Self {
        Self { scope: KeyScope::Typing, ..self }
    }

    /// Its keys also work while the game has the keyboard, once for each press.
    pub(crate) const fn while_playing(self) -> Self {
        Self { scope: KeyScope::Everywhere, repeats: false, ..self }
    }

    pub(crate) const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(crate) const fn on_event(self, event: fn(&Event) -> bool) -> Self {
        Self { event: Some(event), ..self }
    }

    pub(crate) const fn checked_if(self, condition: Condition) -> Self {
        Self { checked: Some(condition), ..self }
    }

    pub(crate) fn is_enabled(&self, state: &State) -> bool {
        (self.enabled)(state)
    }

    pub(crate) fn is_checked(&self, state: &State) -> bool {
        match self.effect {
            Effect::ChooseTool(tool) => state.bench().is_some_and(|bench| bench.toolbox.tool == tool),
            Effect::Run(_) => self.checked.is_some_and(|condition| condition(state)),
        }
    }

    /// What running it does now.
    pub(crate) fn action(&self, state: &State) -> Action {
        if !self.is_enabled(state) {
            return Action::NOTHING;
        }
        match self.effect {
            Effect::Run(run) => run(state).unwrap_or(Action::NOTHING),
            Effect::ChooseTool(tool) => {
                let panel = tool.info().panel.map_or(Action::NOTHING, Action::ShowPanel);
                panel.then(EditorAction::ChooseTool(tool))
            }
        }
    }

    /// The action that runs it on the state as it is by then, after the actions that were sent before.
    pub(crate) fn deferred(self) -> Action {
        Action::Plan(Box::new(move |state| Ok(self.action(state))))
    }

    /// The user's own, or else the usual ones.
    pub(crate) fn keys_in<'a>(&self, preferences: &'a Preferences) -> &'a [KeyboardShortcut] {
        preferences.keys.get(self.label).map_or(self.keys, Vec::as_slice)
    }

    pub(crate) fn is_asked_for_by(&self, event: &Event, preferences: &Preferences) -> bool {
        let Event::Key { key, pressed: true, modifiers, repeat, .. } = event else {
            return self.event.is_some_and(|is_it| is_it(event));
        };
        let is_it =
            |shortcut: &KeyboardShortcut| shortcut.logical_key == *key && modifiers.matches_exact(shortcut.modifiers);
        (self.repeats || !repeat) && self.keys_in(preferences).iter().any(is_it)
    }

    pub(crate) fn shortcut_text(&self, state: &State, context: &Context) -> String {
        self.keys_in(&state.preferences).first().map(|shortcut| context.format_shortcut(shortcut)).unwrap_or_default()
    }
}
