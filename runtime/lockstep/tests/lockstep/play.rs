use crate::link::{Match, terms};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use talus_game::Platformer;
use talus_lockstep::{Ending, Terms};
use talus_sim::*;

#[test]
fn all_agree_through_delay_jitter_stalls_joins_and_leaves() {
    for seed in 0..12 {
        let mut game = Match::new(terms(), seed);
        game.piece = [1, 3, 4096][seed as usize % 3];
        game.join(20);
        for _ in 0..40 {
            let pause = game.random.u64(1..400);
            let delay = game.random.u64(..150);
            let count = game.random.usize(1..=2);
            game.run(pause);
            let index = game.random.usize(..game.players.len());
            match game.random.u8(..5) {
                0 => _ = game.join_with(terms(), count, None, delay),
                1 if index > 0 => game.players[index].client.leave(),
                2 => game.players[index].is_stalled ^= true,
                3 => game.players[index].is_frozen ^= true,
                _ => game.players[index].jitter = Duration::from_millis(delay),
            }
        }
        for player in &mut game.players {
            (player.is_stalled, player.is_frozen) = (false, false);
        }
        game.run(5000);
        game.assert_all_agree();
        let staying: Vec<_> =
            (0..game.players.len()).filter(|index| game.players[*index].client.ending().is_none()).collect();
        for index in &staying {
            game.assert_caught_up(*index);
        }
        assert_eq!(
            game.present().len(),
            staying.iter().map(|index| game.players[*index].client.players().len()).sum::<usize>()
        );
        assert!(game.players[0].confirmed.len() > 200);
    }
}

#[test]
fn a_press_shows_on_the_next_tick_at_a_150_ms_round_trip_and_is_never_taken_back() {
    let mut game = Match::new(terms(), 1);
    let own = game.join(75);
    let _other = game.join(75);
    game.players[own].held = Some(Buttons::NONE);
    game.run(2000);
    assert!((150..=154).contains(&game.players[own].client.status().round_trip.as_millis()));
    game.players[own].held = Some(Buttons::RIGHT);
    game.run(18);
    assert!(game.shown(own).ground_speed > 0);
    let mut shown = Vec::new();
    for _ in 0..500 {
        game.step();
        shown.push((game.players[own].client.status().predicted_tick, game.shown(own)));
    }
    game.run(500);
    assert!(shown.iter().all(|(tick, body)| game.ticks[tick].1[0].body == *body));
}

#[test]
fn few_packets_travel_and_yet_no_press_waits() {
    let mut game = Match::new(terms(), 10);
    for _ in 0..4 {
        game.join(30);
    }
    let packets_a_second = |game: &mut Match| {
        game.run(1000);
        game.players[0].up.packets = 0;
        game.players[0].down.packets = 0;
        game.run(10_000);
        [game.players[0].up.packets / 10, game.players[0].down.packets / 10]
    };
    let [up, down] = packets_a_second(&mut game);
    assert!(up <= 15 && down <= 30, "hectic play takes {up} and {down}");
    for player in &mut game.players {
        player.held = Some(Buttons::NONE);
    }
    let [up, down] = packets_a_second(&mut game);
    assert!(up <= 10 && down <= 14, "standing takes {up} and {down}");

    // The pauses differ, so that the press falls on each of the quiet ticks.
    for pause in (0..6).map(|ticks| 2000 + 17 * ticks) {
        game.players[0].held = Some(Buttons::NONE);
        game.run(pause);
        game.players[0].held = Some(Buttons::JUMP);
        let pressed_on = game.players[0].client.status().predicted_tick + 1;
        while game.tick() < pressed_on {
            game.step();
        }
        assert!(game.present()[0].body.jumping);
        game.run(34);
        assert!(game.players[1].client.status().confirmed_tick >= pressed_on);
    }
    game.assert_all_agree();
}

#[test]
fn a_rollback_on_every_tick_changes_no_hash_and_asks_for_no_tick_twice() {
    let mut game = Match::new(terms(), 2);
    game.calm = 1;
    for _ in 0..4 {
        game.join(60);
    }
    game.run(1000);
    let before = (game.players[0].asked, game.players[0].client.status().predicted_tick);
    game.run(10_000);
    game.assert_all_agree();
    game.assert_caught_up(0);
    assert_eq!(game.players[0].asked - before.0, game.players[0].client.status().predicted_tick - before.1);
    // Once the guesses come true, the prediction must be the very state that the server reaches.
    for player in &mut game.players {
        player.held = Some(Buttons::LEFT);
    }
    game.run(500);
    let tick = game.players[0].client.status().predicted_tick;
    let hash = game.players[0].client.predicted(game.now).unwrap().0.hash();
    game.run(500);
    assert_eq!(game.ticks[&tick].0, hash);
}

#[test]
fn a_frozen_player_stalls_nobody_and_catches_up_at_double_speed() {
    let mut game = Match::new(terms(), 3);
    let steady = game.join(30);
    let frozen = game.join(30);
    game.players[frozen].held = Some(Buttons::RIGHT);
    game.run(1000);
    game.players[frozen].is_frozen = true;
    game.run(2000);
    game.assert_caught_up(steady);
    assert_eq!(game.present()[1].body.ground_speed, 0, "a missing input soon goes neutral");
    game.players[frozen].is_frozen = false;
    game.run(100);
    let behind = game.players[frozen].client.status();
    assert!(behind.backlog > 80, "{behind:?}");
    game.run(1000);
    assert_eq!(game.players[frozen].client.status().predicted_tick - behind.predicted_tick, 120);
    game.run(1200);
    game.assert_caught_up(frozen);
    let confirmed = &game.players[frozen].confirmed;
    assert_eq!(
        confirmed.len() as u32,
        confirmed.keys().last().unwrap() - confirmed.keys().next().unwrap() + 1,
        "no tick was skipped"
    );
    game.assert_all_agree();
}

#[test]
fn a_player_who_is_very_far_behind_takes_a_snapshot() {
    let mut game = Match::new(terms(), 4);
    game.join(30);
    game.run(1000);
    game.players[0].is_frozen = true;
    game.run(12_000);
    game.players[0].is_frozen = false;
    game.run(600);
    game.assert_caught_up(0);
    assert!(game.players[0].confirmed.len() < 120);
    game.assert_all_agree();
}

#[test]
fn a_late_press_is_carried_forward() {
    let mut game = Match::new(terms(), 5);
    game.join(10);
    for (held, is_stalled, millis) in
        [(Buttons::NONE, false, 1000), (Buttons::JUMP, true, 40), (Buttons::NONE, true, 300)]
    {
        game.players[0].held = Some(held);
        game.players[0].is_stalled = is_stalled;
        game.run(millis);
    }
    assert!(game.present()[0].body.grounded);
    game.players[0].is_stalled = false;
    game.run(100);
    assert!(game.present()[0].body.jumping);
}

#[test]
fn a_ticket_gives_the_same_characters_back() {
    let mut game = Match::new(terms(), 6);
    let (_, pair) = (game.join(10), game.join_with(terms(), 2, None, 10));
    game.players[pair].held = Some(Buttons::RIGHT);
    game.run(1000);
    game.players[pair].is_frozen = true;
    game.server.disconnect(game.players[pair].peer);
    let left_at = game.present()[1].body.position.x;
    let newcomer = game.join(10);
    game.run(200);
    assert_eq!(game.present().iter().map(|player| player.id).collect::<Vec<_>>(), [0, 3]);

    let back = game.join_with(terms(), 2, game.players[pair].client.ticket(), 10);
    game.run(60);
    assert_eq!((game.players[back].client.players(), game.players[newcomer].client.players()), (&[1, 2][..], &[3][..]));
    assert!(left_at > 1080 && (game.present()[1].body.position.x - left_at).abs() < 10);
    // The server may not have noticed that a connection is dead.
    let again = game.join_with(terms(), 2, game.players[back].client.ticket(), 10);
    game.run(200);
    assert_eq!(
        (game.players[again].client.players(), game.players[back].client.ending()),
        (&[1, 2][..], Some(&Ending::Replaced))
    );
    game.assert_all_agree();
}

#[test]
fn thirty_two_play_and_the_next_is_told_that_it_is_full() {
    let mut game = Match::new(terms(), 7);
    for _ in 0..17 {
        game.join_with(terms(), 2, None, 10);
        game.run(50);
    }
    game.run(500);
    assert_eq!((game.present().len(), game.players[16].client.ending()), (32, Some(&Ending::Full)));
    game.assert_all_agree();
}

#[test]
fn an_empty_server_has_nothing_to_wake_for() {
    let mut game = Match::new(terms(), 8);
    assert_eq!(game.server.next_tick(), None);
    game.join(10);
    game.run(500);
    game.server.disconnect(game.players[0].peer);
    let tick = game.tick();
    game.run(500);
    assert_eq!((game.server.next_tick(), game.tick()), (None, tick));
}

/// Restores a state wrongly, once.
struct Faulty(Arc<AtomicBool>);

impl Game for Faulty {
    fn catalogue(&self) -> Catalogue {
        Catalogue::default()
    }

    fn start(&self, content: &Content, start: &Start) -> Box<dyn State> {
        Platformer.start(content, start)
    }

    fn restore(&self, content: &Content, bytes: &[u8]) -> Result<Box<dyn State>, RestoreError> {
        let mut state = Platformer.restore(content, bytes)?;
        if self.0.swap(false, Ordering::Relaxed) {
            state.update(content, &Inputs::default());
        }
        Ok(state)
    }
}

#[test]
fn a_desync_is_reported_with_both_states_and_repaired() {
    let mut game = Match::new(terms(), 9);
    game.join(20);
    game.run(1000);
    let faulty = game.join_with(Terms { game: Arc::new(Faulty(Arc::new(true.into()))), ..terms() }, 1, None, 20);
    game.run(1000);
    let desync = game.players[faulty].client.take_desync().unwrap();
    let hash_of = |bytes: &[u8]| Platformer.restore(&terms().content, bytes).unwrap().hash();
    let first_with_two = game.ticks.iter().find(|(_, (_, players))| players.len() == 2).unwrap();
    assert_eq!((desync.tick, hash_of(&desync.server_state.unwrap())), (*first_with_two.0, first_with_two.1.0));
    assert_ne!(hash_of(&desync.own_state), first_with_two.1.0);
    game.assert_caught_up(faulty);
    game.assert_all_agree();
}
