//! The words for numbers, and how any value is written as text.

use crate::number::{self, Number, ONE};
use crate::scripting::call::Call;
use crate::scripting::word::{Arguments, Outcome, Player, Receiver, Word, gives, number};
use rhai::Dynamic;
use talus_sim::{Angle, time_of};

/// The value of `players`.
#[derive(Clone)]
pub(in crate::scripting) struct Players(pub(in crate::scripting) Vec<Player>);

impl IntoIterator for Players {
    type Item = Player;
    type IntoIter = std::vec::IntoIter<Player>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

pub(in crate::scripting) fn text_of(value: &Dynamic) -> String {
    if let Ok(number) = value.as_int() {
        number::format(number)
    } else if let Some(player) = value.read_lock::<Player>() {
        format!("player {}", player.0 + 1)
    } else if value.is_bool() || value.is_string() {
        value.to_string()
    } else {
        "nothing".into()
    }
}

fn checked(result: Option<Number>) -> Outcome {
    gives(result.ok_or("the number is too large")?)
}

fn angle_of(arguments: &Arguments) -> Angle {
    Angle::from_quarter_degrees(number::to_whole(arguments.number(0) % (360 * ONE) * 4))
}

/// It depends only on the object, the level's clock and the draws so far, so every machine and every replay agree.
fn random(call: &mut Call, arguments: &Arguments) -> Outcome {
    let instance = &mut call.actor.instance;
    instance.draws = instance.draws.wrapping_add(1);
    let seed = [instance.class, instance.id, instance.draws, call.time.clock].map(u32::to_le_bytes);
    let drawn = xxhash_rust::xxh3::xxh3_64(seed.as_flattened());
    let least = arguments.number(0).min(arguments.number(1));
    let most = arguments.number(0).max(arguments.number(1));
    checked(least.checked_add_unsigned(drawn.checked_rem(least.abs_diff(most)).unwrap_or(0)))
}

pub(super) fn words() -> Vec<Word> {
    let one = [number("number")];
    let two = [number("a"), number("b")];
    let degrees = [number("degrees")];
    vec![
        Word::value("cells", "So many of the map's cells, in pixels, as in `2.5.cells`.", |call, of| {
            checked(of.number(0).checked_mul(call.ground.cell.height.into()))
        })
        .after(Receiver::Number),
        Word::function("abs", &one, "Without its sign.", |_, of| checked(of.number(0).checked_abs())),
        Word::function("sign", &one, "-1, 0 or 1.", |_, of| gives(of.number(0).signum() * ONE)),
        Word::function("min", &two, "The smaller.", |_, of| gives(of.number(0).min(of.number(1)))),
        Word::function("max", &two, "The larger.", |_, of| gives(of.number(0).max(of.number(1)))),
        Word::function("clamp", &[one[0], number("least"), number("most")], "Kept between two others.", |_, of| {
            gives(of.number(0).max(of.number(1)).min(of.number(2)))
        }),
        Word::function("round", &one, "The nearest whole number.", |_, of| {
            checked(number::scaled(of.number(0), 1, ONE).and_then(|whole| whole.checked_mul(ONE)))
        }),
        Word::function("floor", &one, "The whole number below.", |_, of| {
            checked(of.number(0).div_euclid(ONE).checked_mul(ONE))
        }),
        Word::function("ceil", &one, "The whole number above.", |_, of| {
            checked(of.number(0).checked_add(ONE - 1).and_then(|more| more.div_euclid(ONE).checked_mul(ONE)))
        }),
        Word::function("sqrt", &one, "The square root, or 0 for a negative number.", |_, of| {
            gives((i128::from(of.number(0).max(0)) * i128::from(ONE)).isqrt() as Number)
        }),
        Word::function("sin", &degrees, "The sine.", |_, of| gives(Number::from(angle_of(of).sin(ONE as i32)))),
        Word::function("cos", &degrees, "The cosine.", |_, of| gives(Number::from(angle_of(of).cos(ONE as i32)))),
        Word::function(
            "random",
            &[number("least"), number("most")],
            "A number from the first up to the second. It is the same in every replay.",
            random,
        ),
        Word::function("clock", &[number("seconds")], "A text such as \"1:05.25\".", |_, of| {
            gives(time_of(number::to_ticks(of.number(0))))
        }),
    ]
}
