//! Of all the rows of ground tiles that join without a step, the one nearest to a line.

use super::ground::{Floor, GroundTiles, mismatch};
use std::collections::HashMap;
use talus_sim::{Flip, Gid, Size};

/// Costs are in squared cell heights of distance from the line. A step of one pixel in 32 costs more than a column
/// that is a whole cell off.
const STEP_COST: f64 = 64.0;
const KINK_COST: f64 = 0.1;
const INNER_KINK_COST: f64 = 0.4;
/// Enough that level ground half a cell off beats a sawtooth of 1:4 slopes along a level line.
const RISE_COST: f64 = 5.0;

const ART_COST: f64 = 0.25;
/// Squared, so that shades of grass cost little, and a stone slab among them more than being half a cell off.
const STRANGER_COST: f64 = 24.0;
const MIRROR_COST: f64 = 0.0005;
/// The best so many ways to end a column are carried on to the next.
const BEAM: usize = 48;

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
        // A block that does not join itself is the end of something, such as the lip of a pipe.
        let repeat = if self.upper.is_block { mismatch(&self.upper.left, &self.upper.right) } else { 0.0 };
        ART_COST * (2.0 * self.upper.strangeness + joint + footing + repeat)
            + STRANGER_COST * self.upper.strangeness.powi(2)
            + if self.upper.gid.flip() == Flip::NONE { 0.0 } else { MIRROR_COST }
    }

    /// As a change of slope.
    fn sharpest_bend(&self) -> f64 {
        let run = (self.depths.len() / 6).max(2);
        let bends = self.depths.windows(2 * run + 1).map(|part| (part[0] - 2 * part[run] + part[2 * run]).abs());
        // One pixel of it is only rounding.
        f64::from((bends.max().unwrap_or(0) - 1).max(0)) / run as f64
    }

    fn slope_at(&self, is_right: bool) -> f64 {
        let run = (self.depths.len() / 8).max(1).min(self.depths.len() - 1);
        let start = if is_right { self.depths.len() - 1 - run } else { 0 };
        f64::from(self.depths[start + run] - self.depths[start]) / run.max(1) as f64
    }
}

fn is_smooth(depths: &[i32], cell: Size) -> bool {
    depths.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= (cell.height / 8).max(2))
}

fn pieces(ground: &GroundTiles, cell: Size) -> Vec<Piece<'_>> {
    let mut pieces = Vec::new();
    for upper in &ground.0 {
        let holds_up = |lower: &&Floor| {
            !lower.is_block
                && upper.heights.iter().zip(&lower.heights).all(|(above, below)| *above == 0 || *below == cell.height)
        };
        let lowers = ground.0.iter().filter(|_| upper.heights.contains(&0)).filter(holds_up).map(Some);
        pieces.extend(std::iter::once(None).chain(lowers).map(|lower| Piece {
            upper,
            lower,
            depths: upper.depths_over(lower, cell),
        }));
    }
    // A cliff inside a tile is a step too.
    pieces.retain(|piece| is_smooth(&piece.depths, cell));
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
    let out = a.slope_at(true);
    let into = b.slope_at(false);
    let step = (change - change.clamp(out.min(into).floor(), out.max(into).ceil())).abs();
    STEP_COST * step / f64::from(cell.height) + KINK_COST * (out - into).powi(2)
}

fn seam_cost(pieces: &[Piece], left: &Choice, right: &Choice) -> f64 {
    let (a, b) = (pieces[left.piece].upper, pieces[right.piece].upper);
    // Any tile joins its mirror image, but a row of such pairs shows as a pattern.
    let next = if a.is_block && a.gid.tile() == b.gid.tile() { &a.left } else { &b.left };
    if left.row == right.row { ART_COST * mismatch(&a.right, next) } else { 0.0 }
}

/// Each half is judged alone, so that a curve does not pass for a straight slope.
fn rise_cost(wanted: &[i32], depths: &[i32], cell: Size) -> f64 {
    let [left, middle, right] =
        [0, depths.len() / 2, depths.len() - 1].map(|x| f64::from(depths[x] - wanted[x]) / f64::from(cell.height));
    RISE_COST * 2.0 * ((middle - left).powi(2) + (right - middle).powi(2))
}

pub(crate) struct Fitter<'a> {
    pieces: Vec<Piece<'a>>,
    looks: Vec<f64>,
    cell: Size,
}

fn best_fit(Fitter { pieces, looks, cell }: &Fitter, line: &[Vec<i32>], ends: [Option<i32>; 2]) -> Vec<Choice> {
    let mut columns = Vec::<Vec<Choice>>::new();
    let cell = *cell;
    for wanted in line {
        let middle = (wanted.iter().map(|y| i64::from(*y)).sum::<i64>() / wanted.len() as i64) as i32;

        let mut choices = Vec::new();
        for (index, piece) in pieces.iter().enumerate() {
            let nearest = (middle - piece.depths[piece.depths.len() / 2]).div_euclid(cell.height);
            for row in [nearest, nearest + 1] {
                let errors = wanted.iter().zip(&piece.depths).map(|(wanted, depth)| {
                    (f64::from(row * cell.height + depth - wanted) / f64::from(cell.height)).powi(2)
                });
                let meetings = [(0, 0), (line.len() - 1, wanted.len() - 1)].into_iter().zip(ends).filter_map(
                    |((column, x), end)| {
                        // A slope's first pixel is already one off.
                        Some(
                            ((row * cell.height + piece.depths[x] - end.filter(|_| column == columns.len())?).abs()
                                - 1)
                            .max(0),
                        )
                    },
                );
                choices.push(Choice {
                    piece: index,
                    row,
                    cost: errors.sum::<f64>() / wanted.len() as f64
                        + STEP_COST * f64::from(meetings.sum::<i32>()) / f64::from(cell.height)
                        + rise_cost(wanted, &piece.depths, cell)
                        + looks[index],
                    after: 0,
                });
            }
        }
        choices.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        choices.truncate(8 * BEAM);
        for choice in &mut choices {
            let mut after = 0;
            let mut cost = if columns.is_empty() { 0.0 } else { f64::MAX };
            // They are sorted by cost, so the rest cannot win.
            for (index, left) in columns.last().into_iter().flatten().enumerate() {
                if left.cost >= cost {
                    break;
                }
                let by_shape = left.cost + joint_cost(pieces, left, choice, cell);
                let whole = if by_shape < cost { by_shape + seam_cost(pieces, left, choice) } else { by_shape };
                if whole < cost {
                    after = index;
                    cost = whole;
                }
            }
            choice.after = after;
            choice.cost += cost;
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

impl<'a> Fitter<'a> {
    /// `None` if no tile can be a surface.
    pub(crate) fn new(ground: &'a GroundTiles, cell: Size) -> Option<Self> {
        let pieces = pieces(ground, cell);
        let looks =
            pieces.iter().map(|piece| piece.look_cost() + INNER_KINK_COST * piece.sharpest_bend().powi(2)).collect();
        (!pieces.is_empty()).then_some(Self { pieces, looks, cell })
    }

    /// For each column of `line`, which gives a depth for each of its pixels: the row where the ground starts, and
    /// the one or two tiles of its surface. `ends` are the depths of ground that it must join on the left and right.
    pub(crate) fn fit(&self, line: &[Vec<i32>], ends: [Option<i32>; 2]) -> impl Iterator<Item = (i32, Vec<Gid>)> {
        best_fit(self, line, ends).into_iter().map(|Choice { piece, row, .. }| {
            let Piece { upper, lower, .. } = self.pieces[piece];
            (row, std::iter::once(upper).chain(lower).map(|floor| floor.gid).collect())
        })
    }
}
