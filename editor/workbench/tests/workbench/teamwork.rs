//! Two editors and a third program on one project, at random, beside a model that is simple enough to trust.
//!
//! The model holds a number for each of a few places. A place takes another's value only if its own is unchanged, or if
//! a question about it is answered. So an editor that always agrees with the model loses no change unasked.

use crate::*;
use fastrand::Rng;
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, SystemTime};
use talus_document::{Clash, Spot};

const FILES: [&str; 3] = [MAP, OTHER_MAP, PROJECT_FILE];
const COLUMNS: [i32; 3] = [1, 21, 41];
const VALUES: std::ops::RangeInclusive<u32> = 1..=4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Cell(&'static str, i32),
    SpawnX(&'static str),
    Title,
    Scale,
}

type Values = BTreeMap<Place, u32>;

impl Place {
    fn all() -> Vec<Self> {
        let mut all = vec![Self::Title, Self::Scale];
        for map in [MAP, OTHER_MAP] {
            all.push(Self::SpawnX(map));
            all.extend(COLUMNS.map(|x| Self::Cell(map, x)));
        }
        all
    }

    fn all_in(file: &str) -> Vec<Self> {
        Self::all().into_iter().filter(|place| place.file() == file).collect()
    }

    fn file(self) -> &'static str {
        match self {
            Self::Cell(map, _) | Self::SpawnX(map) => map,
            Self::Title | Self::Scale => PROJECT_FILE,
        }
    }

    fn of_clash(conflict: &Conflict, clash: &Clash) -> Self {
        let file = FILES.into_iter().find(|file| conflict.path.ends_with(file)).unwrap();
        match (clash.spot, clash.place.as_str()) {
            (Some(Spot::Cells { area, .. }), _) => Self::Cell(file, area.x),
            (Some(Spot::Object(_)), _) => Self::SpawnX(file),
            (_, "title") => Self::Title,
            (_, "scale") => Self::Scale,
            _ => panic!("{clash:?} is at no place of the model"),
        }
    }

    fn read(self, project: &mut Project, folder: &Folder) -> u32 {
        match self {
            Self::Cell(map, x) => {
                project.bake(&folder.path(map)).unwrap().map.layers[0].grid().unwrap().get(CellPos::new(x, 1)).0
            }
            Self::SpawnX(map) => project.bake(&folder.path(map)).unwrap().spawn_object().unwrap().feet().x as u32,
            Self::Title => project.configuration().settings.title.parse().unwrap(),
            Self::Scale => project.configuration().settings.scale as u32 / 64,
        }
    }

    /// The map that it lies in must be showing.
    fn write(self, bench: &mut Workbench, value: u32) {
        match self {
            Self::Cell(_, x) => paint(bench, value - 1, x, 1),
            Self::SpawnX(_) => {
                let spawn = bench.baked().unwrap().spawn_object().unwrap().id();
                bench.change("Move", |baked, edit| edit.node(&baked.key(spawn)).unwrap().set("x", value));
            }
            Self::Title => _ = bench.commit(bench.project.set_title(&value.to_string()).unwrap()),
            Self::Scale => _ = bench.commit(bench.project.set_scale(64 * value as i32).unwrap()),
        }
    }
}

/// Each place that has changed, with its value before and after.
type Changes = Vec<(Place, u32, u32)>;

fn changes_between(before: &Values, after: &Values, file: &str) -> Changes {
    let all = Place::all_in(file).into_iter().map(|place| (place, before[&place], after[&place]));
    all.filter(|(_, before, after)| before != after).collect()
}

/// Makes each change where the value is still the one that it started from.
fn apply_where_untouched(changes: &Changes, values: &mut Values) {
    for (place, before, after) in changes {
        if values[place] == *before {
            values.insert(*place, *after);
        }
    }
}

/// One of the user's steps.
struct Step {
    file: &'static str,
    /// The map in which undo finds it.
    map: &'static str,
    /// What undoing it, or redoing it if it is undone, does to the editor's values and to their bases.
    changes: Changes,
    base_changes: Changes,
    undone_at: Option<u64>,
}

/// What an editor should hold.
#[derive(Default)]
struct Model {
    mine: Values,
    /// The disk as it was last read.
    seen: Values,
    /// For each open clash, the value that both sides started from.
    clashes: Values,
    steps: Vec<Step>,
    undo_count: u64,
}

impl Model {
    fn base(&self, place: Place) -> u32 {
        self.clashes.get(&place).copied().unwrap_or(self.seen[&place])
    }

    fn bases(&self) -> Values {
        Place::all().into_iter().map(|place| (place, self.base(place))).collect()
    }

    fn is_unsaved(&self, file: &str) -> bool {
        Place::all_in(file).iter().any(|place| self.mine[place] != self.seen[place])
    }

    fn has_clashes(&self, file: &str) -> bool {
        self.clashes.keys().any(|place| place.file() == file)
    }

    fn merge(&mut self, place: Place, base: u32, mine: u32, theirs: u32) {
        self.seen.insert(place, theirs);
        self.mine.insert(place, if mine == base { theirs } else { mine });
        self.clashes.remove(&place);
        if mine != base && theirs != base && mine != theirs {
            self.clashes.insert(place, base);
        }
    }

    fn merge_file(&mut self, file: &str, theirs: &Values) {
        for place in Place::all_in(file) {
            self.merge(place, self.base(place), self.mine[&place], theirs[&place]);
        }
    }

    fn reload(&mut self, disk: &Values) {
        for file in FILES {
            if Place::all_in(file).iter().any(|place| disk[place] != self.seen[place]) {
                self.merge_file(file, disk);
            }
        }
    }

    /// Records the step from `before` and `old_bases` to now. One in the settings belongs to the map that is `showing`.
    fn record(&mut self, file: &'static str, showing: &'static str, before: &Values, old_bases: &Values) {
        let map = if file == PROJECT_FILE { showing } else { file };
        if map == showing && self.step_to_redo(map).is_some() {
            self.steps.retain(|step| step.map != map || step.undone_at.is_none());
        }
        let changes = changes_between(&self.mine, before, file);
        let base_changes = changes_between(&self.bases(), old_bases, file);
        self.steps.push(Step { file, map, changes, base_changes, undone_at: None });
    }

    fn step_to_undo(&self, map: &str) -> Option<usize> {
        self.steps.iter().rposition(|step| step.map == map && step.undone_at.is_none())
    }

    fn step_to_redo(&self, map: &str) -> Option<usize> {
        let later = self.step_to_undo(map).map_or(0, |index| index + 1)..self.steps.len();
        later.filter(|index| self.steps[*index].map == map).max_by_key(|index| self.steps[*index].undone_at)
    }

    fn toggle(&mut self, index: usize) {
        let before = self.mine.clone();
        let old_bases = self.bases();
        let mut mine = before.clone();
        let mut bases = old_bases.clone();
        let Step { file, map, changes, base_changes, undone_at } = self.steps.remove(index);
        apply_where_untouched(&changes, &mut mine);
        apply_where_untouched(&base_changes, &mut bases);
        for place in Place::all_in(file) {
            self.merge(place, bases[&place], mine[&place], self.seen[&place]);
        }
        self.undo_count += 1;
        let changes = changes_between(&self.mine, &before, file);
        let base_changes = changes_between(&self.bases(), &old_bases, file);
        self.steps
            .insert(index, Step { file, map, changes, base_changes, undone_at: undone_at.xor(Some(self.undo_count)) });
    }
}

/// What a dead editor's journal should hold: for each place of its unsaved files, the base and its own value.
type Journal = BTreeMap<Place, (u32, u32)>;

struct Editor {
    bench: Workbench,
    model: Model,
    recovery: Recovery,
    showing: &'static str,
}

struct Team {
    folder: Folder,
    store: tempfile::TempDir,
    disk: Values,
    leftovers: Vec<(Leftover, Journal)>,
    random: Rng,
    /// The kinds of thing that have happened.
    events: BTreeSet<&'static str>,
}

impl Team {
    fn new(seed: u64) -> Self {
        let folder = Folder::new();
        let mut bench = folder.open();
        // With every tile in use elsewhere, no painting looks like a renumbered tileset.
        for value in VALUES {
            paint(&mut bench, value - 1, value as i32, 10);
        }
        for place in Place::all().into_iter().filter(|place| place.file() != OTHER_MAP) {
            place.write(&mut bench, 1);
        }
        assert!(bench.save());
        folder.write(OTHER_MAP, folder.read(MAP));
        let disk = Place::all().into_iter().map(|place| (place, 1)).collect();
        let store = tempfile::tempdir().unwrap();
        Self { folder, store, disk, leftovers: Vec::new(), random: Rng::with_seed(seed), events: BTreeSet::new() }
    }

    fn start_editor(&self) -> Editor {
        Editor {
            bench: self.folder.open_on(OTHER_MAP),
            model: Model { mine: self.disk.clone(), seen: self.disk.clone(), ..Model::default() },
            recovery: Recovery::start(self.store.path()).unwrap(),
            showing: OTHER_MAP,
        }
    }

    fn show(&self, editor: &mut Editor, file: &'static str) {
        if file != PROJECT_FILE {
            editor.bench.open_map(&self.folder.path(file)).unwrap();
            editor.showing = file;
        }
    }

    fn edit(&mut self, editor: &mut Editor) {
        let place = self.random.choice(Place::all()).unwrap();
        let value = self.random.u32(VALUES);
        self.show(editor, place.file());
        place.write(&mut editor.bench, value);
        let model = &mut editor.model;
        let before = model.mine.clone();
        if model.mine.insert(place, value) != Some(value) {
            model.record(place.file(), editor.showing, &before, &model.bases());
        }
    }

    fn undo_or_redo(&mut self, editor: &mut Editor) {
        let step = if self.random.u8(..3) == 0 {
            editor.bench.redo();
            editor.model.step_to_redo(editor.showing)
        } else {
            editor.bench.undo();
            editor.model.step_to_undo(editor.showing)
        };
        let clashes = editor.model.clashes.len();
        if let Some(step) = step {
            editor.model.toggle(step);
            self.events.insert(if editor.model.clashes.len() > clashes {
                "a question that comes back"
            } else {
                "an undo"
            });
        }
    }

    fn reload(&mut self, editor: &mut Editor) {
        reload(&mut editor.bench);
        editor.model.reload(&self.disk);
    }

    fn save(&mut self, editor: &mut Editor) {
        let is_all_saved = editor.bench.save();
        let model = &mut editor.model;
        model.reload(&self.disk);
        for place in Place::all() {
            if !model.has_clashes(place.file()) {
                self.disk.insert(place, model.mine[&place]);
                model.seen.insert(place, model.mine[&place]);
            }
        }
        assert_eq!(is_all_saved, !FILES.iter().any(|file| model.is_unsaved(file)));
        self.events.insert(if is_all_saved { "a save" } else { "a refused save" });
    }

    fn save_outside(&mut self) {
        let mut other = self.start_editor();
        self.edit(&mut other);
        self.save(&mut other);
    }

    fn answer(&mut self, editor: &mut Editor) {
        let conflicts: Vec<_> = editor.bench.conflicts().cloned().collect();
        let Some(conflict) = self.random.choice(&conflicts) else { return };
        let clash = self.random.choice(conflict.clashes()).unwrap();
        let place = Place::of_clash(conflict, clash);
        let side = self.random.choice([Side::Ours, Side::Theirs]).unwrap();
        assert!(editor.bench.answer(conflict, std::slice::from_ref(&clash.place), side));

        let model = &mut editor.model;
        let mine = model.mine[&place];
        let theirs = model.seen[&place];
        let (other, chosen) = if side == Side::Ours { (theirs, mine) } else { (mine, theirs) };
        let mut before = model.mine.clone();
        let old_bases = model.bases();
        before.insert(place, other);
        model.clashes.remove(&place);
        model.mine.insert(place, chosen);
        if mine != theirs {
            model.record(place.file(), editor.showing, &before, &old_bases);
        }
        self.events.insert(if conflict.cause == Cause::Recovery { "an answer after a recovery" } else { "an answer" });
    }

    fn kill(&mut self, editor: &mut Editor) {
        let Editor { model, recovery, .. } = std::mem::replace(editor, self.start_editor());
        drop(recovery);
        let places = Place::all().into_iter().filter(|place| model.is_unsaved(place.file()));
        let journal: Journal = places.map(|place| (place, (model.base(place), model.mine[&place]))).collect();
        let leftover = Leftover::find_in(self.store.path()).pop();
        assert_eq!(leftover.is_some(), !journal.is_empty());
        if let Some(leftover) = leftover {
            self.leftovers.push((leftover, journal));
        }
    }

    fn recover(&mut self, editor: &mut Editor) {
        let Some((leftover, journal)) = self.leftovers.pop() else { return };
        let model = &mut editor.model;
        // The places where the dead editor has a value that the disk has not.
        let mut edits = journal.clone();
        edits.retain(|place, (base, value)| value != base && *value != model.seen[place]);
        if edits.iter().any(|(place, (_, value))| ![model.seen[place], *value].contains(&model.mine[place])) {
            assert!(editor.bench.recover(&leftover).is_err());
            self.leftovers.push((leftover, journal));
            self.events.insert("a refused recovery");
            return;
        }
        editor.bench.recover(&leftover).unwrap();
        leftover.discard();
        let files: Vec<_> =
            FILES.into_iter().filter(|file| journal.keys().any(|place| place.file() == *file)).collect();
        editor.showing = files.iter().rfind(|file| **file != PROJECT_FILE).unwrap_or(&editor.showing);
        let before = model.mine.clone();
        let old_bases = model.bases();
        for file in files {
            let was_saved = !model.is_unsaved(file);
            for place in Place::all_in(file) {
                let own_base = if was_saved { model.seen[&place] } else { model.base(place) };
                let (base, value) = edits.get(&place).copied().unwrap_or((own_base, model.mine[&place]));
                let base = if own_base == model.seen[&place] { base } else { own_base };
                model.merge(place, base, value, model.seen[&place]);
            }
            if !changes_between(&before, &model.mine, file).is_empty() || model.has_clashes(file) {
                model.record(file, editor.showing, &before, &old_bases);
            }
        }
        self.events.insert("a recovery");
    }

    fn act(&mut self, editor: &mut Editor) {
        match self.random.u8(..24) {
            0..7 => self.edit(editor),
            7..11 => self.undo_or_redo(editor),
            11..13 => self.reload(editor),
            13..15 => self.save(editor),
            15..18 => self.save_outside(),
            18..21 => self.answer(editor),
            21 => self.kill(editor),
            _ => self.recover(editor),
        }
        editor.recovery.keep(editor.bench.unsaved_edits());
    }

    /// The test writes faster than the file system's clock ticks, so it gives each turn's files a time of their own.
    fn stamp_files(&self, turn: u64) {
        for file in FILES {
            let file = std::fs::File::options().write(true).open(self.folder.path(file)).unwrap();
            file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000 + turn)).unwrap();
        }
    }

    fn values_in(&self, mut project: Project) -> Values {
        Place::all().into_iter().map(|place| (place, place.read(&mut project, &self.folder))).collect()
    }

    fn assert_agrees(&self, Editor { bench, model, .. }: &Editor) {
        assert_eq!(self.values_in(bench.snapshot()), model.mine);
        let asked = bench
            .conflicts()
            .flat_map(|conflict| conflict.clashes().iter().map(|clash| Place::of_clash(conflict, clash)));
        assert_eq!(BTreeSet::from_iter(asked), BTreeSet::from_iter(model.clashes.keys().copied()));
    }
}

#[test]
fn no_change_is_lost_without_an_answered_question() {
    let mut events = BTreeSet::new();
    for seed in 0..std::env::var("TALUS_SEEDS").map_or(12, |seeds| seeds.parse().unwrap()) {
        println!("\nseed {seed}");
        let mut team = Team::new(seed);
        let mut editors = [team.start_editor(), team.start_editor()];
        for turn in 0..120 {
            let editor = &mut editors[team.random.usize(..2)];
            let disk = team.disk.clone();
            let texts = FILES.map(|file| team.folder.read(file));
            team.act(editor);
            team.stamp_files(turn);
            team.assert_agrees(editor);
            if team.disk != disk || FILES.map(|file| team.folder.read(file)) != texts {
                assert_eq!(team.values_in(team.folder.project()), team.disk);
            }
        }
        events.append(&mut team.events);
    }
    assert_eq!(events.len(), 8, "not every kind of thing happened: {events:?}");
}
