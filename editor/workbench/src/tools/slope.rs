//! The slope brush: of all the rows of tiles that join without a step, the one nearest to a drawn line.

use super::ground::{Floor, GroundTiles, mismatch};
use super::{Guide, NO_ROOM, Refusal, Trial};
use crate::{Brush, BrushKind};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use talus_sim::{CellPos, CellRect, Flip, Gid, Size};

/// Costs are in squared cell heights of distance from the line. A step of one pixel in 32 costs more than a column
/// that is a whole cell off.
const STEP_COST: f64 = 64.0;
const KINK_COST: f64 = 0.1;
/// The line's ends count this much more, since that is where it meets the ground that is there.
const END_COST: f64 = 4.0;
const ART_COST: f64 = 0.25;
const MIRROR_COST: f64 = 0.0005;
/// The best so many ways to end a column are carried on to the next.
const BEAM: usize = 48;
const MOST_COLUMNS: usize = 512;
/// How far an infinite map is filled below the line.
const INFINITE_DEPTH: i32 = 8;

/// The ground in one column: a tile, and the one under it if the surface dips into that.
struct Piece<'a> {
    upper: &'a Floor,
    lower: Option<&'a Floor>,
    /// Down from the top of the upper tile.
    depths: Vec<i32>,
}

impl Piece<'_> {
    /// For what is odd about its art, wherever it stands.
    fn look_cost(&self) -> f64 {
        let joint = self.lower.map_or(0.0, |lower| mismatch(&self.upper.bottom, &lower.top));
        let footing = self.lower.unwrap_or(self.upper).under.map_or(0.0, |(_, cost)| cost / 2.0);
        ART_COST * (2.0 * self.upper.strangeness + joint + footing)
            + if self.upper.gid.flip() == Flip::NONE { 0.0 } else { MIRROR_COST }
    }

    fn slope_at(&self, is_right: bool) -> f64 {
        let run = (self.depths.len() / 8).max(1).min(self.depths.len() - 1);
        let start = if is_right { self.depths.len() - 1 - run } else { 0 };
        f64::from(self.depths[start + run] - self.depths[start]) / run.max(1) as f64
    }
}

fn pieces(ground: &GroundTiles, cell: Size) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    for upper in &ground.0 {
        let depths = |lower: Option<&Floor>| {
            let columns = upper.heights.iter().enumerate();
            columns
                .map(|(x, height)| cell.height - height + lower.map_or(0, |lower| cell.height - lower.heights[x]))
                .collect()
        };
        let holds_up = |lower: &&Floor| {
            !lower.is_block
                && upper.heights.iter().zip(&lower.heights).all(|(above, below)| *above == 0 || *below == cell.height)
        };
        let lowers = ground.0.iter().filter(|_| upper.heights.contains(&0)).filter(holds_up).map(Some);
        pieces.extend(std::iter::once(None).chain(lowers).map(|lower| Piece { upper, lower, depths: depths(lower) }));
    }
    // A cliff inside a tile is a step too.
    pieces.retain(|piece| piece.depths.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= (cell.height / 8).max(2)));
    pieces
}

#[derive(Clone, Copy)]
struct Choice {
    piece: usize,
    row: i32,
    cost: f64,
    /// Its index among the last column's choices.
    after: usize,
}

fn joint_cost(pieces: &[Piece], left: &Choice, right: &Choice, cell: Size) -> f64 {
    let (a, b) = (&pieces[left.piece], &pieces[right.piece]);
    let change = f64::from((right.row - left.row) * cell.height + b.depths[0] - a.depths[a.depths.len() - 1]);
    let (out, into) = (a.slope_at(true), b.slope_at(false));
    let step = (change - change.clamp(out.min(into).floor(), out.max(into).ceil())).abs();
    STEP_COST * step / f64::from(cell.height) + KINK_COST * (out - into).powi(2)
}

fn seam_cost(pieces: &[Piece], left: &Choice, right: &Choice) -> f64 {
    let (a, b) = (pieces[left.piece].upper, pieces[right.piece].upper);
    if left.row == right.row { ART_COST * mismatch(&a.right, &b.left) } else { 0.0 }
}

/// For each column of `line`, which gives a depth for each of its pixels: a piece and the row of its upper tile.
fn best_fit(pieces: &[Piece], line: &[Vec<i32>], cell: Size) -> Vec<Choice> {
    let (mut columns, looks) = (Vec::<Vec<Choice>>::new(), Vec::from_iter(pieces.iter().map(Piece::look_cost)));
    for wanted in line {
        let middle = (wanted.iter().map(|y| i64::from(*y)).sum::<i64>() / wanted.len() as i64) as i32;
        let mut choices = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            let nearest = (middle - piece.depths[piece.depths.len() / 2]).div_euclid(cell.height);
            for row in [nearest, nearest + 1] {
                let errors = wanted.iter().zip(&piece.depths).map(|(wanted, depth)| {
                    (f64::from(row * cell.height + depth - wanted) / f64::from(cell.height)).powi(2)
                });
                let ends = [
                    errors.clone().next().filter(|_| columns.is_empty()),
                    errors.clone().next_back().filter(|_| columns.len() + 1 == line.len()),
                ];
                choices.push(Choice {
                    piece: index,
                    row,
                    cost: errors.sum::<f64>() / wanted.len() as f64
                        + END_COST * ends.iter().flatten().sum::<f64>()
                        + looks[index],
                    after: 0,
                });
            }
        }
        choices.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        choices.truncate(8 * BEAM);
        for choice in &mut choices {
            let (mut after, mut cost) = (0, if columns.is_empty() { 0.0 } else { f64::MAX });
            // They are sorted by cost, so the rest cannot win.
            for (index, left) in columns.last().into_iter().flatten().enumerate() {
                if left.cost >= cost {
                    break;
                }
                let by_shape = left.cost + joint_cost(pieces, left, choice, cell);
                let whole = if by_shape < cost { by_shape + seam_cost(pieces, left, choice) } else { by_shape };
                if whole < cost {
                    (after, cost) = (index, whole);
                }
            }
            (choice.after, choice.cost) = (after, choice.cost + cost);
        }
        choices.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        // Many tiles end at one height; a few of each leave room for the other heights.
        let mut ending_at = HashMap::<i32, u32>::new();
        choices.retain(|choice| {
            let count =
                ending_at.entry(choice.row * cell.height + pieces[choice.piece].depths[wanted.len() - 1]).or_default();
            *count += 1;
            *count <= 4
        });
        choices.truncate(BEAM);
        columns.push(choices);
    }
    let mut chosen: Vec<_> = columns
        .iter()
        .rev()
        .scan(0, |index, choices| choices.get(*index).inspect(|choice| *index = choice.after).copied())
        .collect();
    chosen.reverse();
    chosen
}

impl Trial<'_> {
    pub(super) fn paint_slope(&mut self) -> Result<(), Refusal> {
        self.label("Paint a slope");
        self.tile_layer()?;
        let (sheet, cell, offset) =
            (self.sheet().ok_or("Add a tileset first")?, self.baked.map.cell, self.layer_offset());
        let stroke: Vec<_> = self.gesture.points.iter().map(|point| self.pixel_at(*point)).collect();
        if self.gesture.button.is_none() {
            let hovered = cell.cell_at(stroke[0]);
            self.frame(CellRect::spanning(hovered, hovered));
            return self.painter().map(drop);
        }
        let path = Brush {
            kind: if self.gesture.modifiers.shift { BrushKind::Line } else { BrushKind::Heights },
            ..Brush::default()
        }
        .path(&stroke);
        self.guides.push(Guide::Path(
            path.iter().map(|point| [point.x + offset.x, point.y + offset.y].map(f64::from)).collect(),
        ));
        let depths: BTreeMap<_, _> = path.iter().map(|point| (point.x, point.y)).collect();
        let (Some((&left, _)), Some((&right, _))) = (depths.first_key_value(), depths.last_key_value()) else {
            return Ok(());
        };
        let columns: Vec<_> = (left.div_euclid(cell.width)..=right.div_euclid(cell.width)).take(MOST_COLUMNS).collect();
        let line: Vec<Vec<_>> = columns
            .iter()
            .map(|column| (0..cell.width).map(|x| depths[&(column * cell.width + x).clamp(left, right)]).collect())
            .collect();

        // Picking some ground in the palette keeps the brush to that, on a sheet that has several kinds.
        let stamp = self.toolbox.stamp.iter().flat_map(|stamp| stamp.tiles());
        let picked =
            BTreeSet::from_iter(stamp.filter(|(_, tile, _)| tile.tileset == sheet.key).map(|(_, tile, _)| tile.id));
        let ground =
            Some(GroundTiles::of(sheet, &Vec::from_iter(picked), cell)).filter(GroundTiles::has_blocks_and_slopes);
        let ground = ground.unwrap_or_else(|| GroundTiles::of(sheet, &Vec::from_iter(sheet.ids()), cell));
        let pieces = pieces(&ground, cell);
        if pieces.is_empty() {
            return Err("This tileset has no floor shapes of the cells' size: give its tiles collision first");
        }
        let first_gid = self.baked.adopt(&mut self.edit, &[(sheet.clone(), sheet.id_limit())]).ok_or(NO_ROOM)?[0];
        let own = |gid: Gid| {
            gid.tile().checked_sub(first_gid).filter(|id| *id < sheet.id_limit()).map(|id| gid.with_tile(id + 1))
        };
        let is_ground = |gid: Gid| {
            own(gid).is_some_and(|own| {
                sheet.own_shape(own.tile() - 1).is_some() && sheet.solidity(own.tile() - 1) == crate::Solidity::Solid
            })
        };
        let is_block = |gid: Gid| {
            is_ground(gid)
                && sheet
                    .own_shape(gid.tile() - first_gid)
                    .and_then(|shape| shape.as_cell.clone())
                    .is_some_and(|shape| shape.is_full())
        };
        let painted_bottom = self.baked.map.is_infinite.then(|| cell.cells_under(self.baked.level.bounds).bottom());
        let (mut painter, mut blocks) = (self.painter()?, HashMap::new());
        for (x, Choice { piece, row, .. }) in columns.into_iter().zip(best_fit(&pieces, &line, cell)) {
            let at = |y: i32| CellPos::new(x, y);
            let was_buried = is_block(painter.grid.get(at(row)));
            // Ground that stood on this cell is cut away; a ceiling further up is not.
            let mut above = row - 1;
            while was_buried && is_ground(painter.grid.get(at(above))) {
                painter.set(at(above), Gid::EMPTY);
                above -= 1;
            }
            let (mut last, mut y) = (None, row);
            let bottom = painted_bottom.map_or(painter.area.bottom(), |bottom| bottom.max(row + INFINITE_DEPTH));
            let mut surface = std::iter::once(pieces[piece].upper).chain(pieces[piece].lower).map(|floor| floor.gid);
            while let Some(gid) = surface
                .next()
                .or_else(|| *blocks.entry(last).or_insert_with(|| ground.block_under(last)))
                .filter(|_| y < bottom)
            {
                let reached_old_ground = y > row + 1 && is_block(painter.grid.get(at(y)));
                painter.set(at(y), gid.with_tile(first_gid + gid.tile() - 1));
                (last, y) = (Some(gid), y + 1);
                if reached_old_ground {
                    break;
                }
            }
        }
        Ok(())
    }
}
