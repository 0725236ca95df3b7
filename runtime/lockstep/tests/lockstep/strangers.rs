use crate::link::{Match, terms};
use std::time::Duration;
use talus_lockstep::{Client, Ending, Terms};
use talus_sim::{Buttons, View};

#[test]
fn another_pack_is_refused_by_name() {
    let mut game = Match::new(terms(), 1);
    game.join_with(Terms { pack: 2 << 32, ..terms() }, 1, None, 5);
    game.run(100);
    let said = game.players[0].client.ending().unwrap().to_string();
    assert!(said.contains("Trial 00000001") && said.contains("Trial 00000002"), "{said}");
    assert_eq!(game.tick(), 0);
}

#[test]
fn an_offered_pack_goes_only_to_a_client_that_may_take_it() {
    let offer = Vec::from_iter((0..100_000_u32).map(|number| (number % 251) as u8));
    let mut game = Match::new(Terms { pack: 7, offer: Some(offer.clone().into()), ..terms() }, 1);
    let willing = game.join(5);
    let unwilling = game.join(5);
    game.players[willing].client.may_fetch = true;
    game.run(200);
    assert_eq!(game.players[willing].client.fetched_pack(), Some((7, &offer[..])));
    assert!(matches!(game.players[unwilling].client.ending(), Some(Ending::OtherPack { .. })));
}

#[test]
fn a_locked_match_lets_only_its_own_players_back_and_a_removed_one_stays_out() {
    let mut game = Match::new(terms(), 2);
    let kept = game.join(5);
    let removed = game.join(5);
    game.run(100);
    game.server.remove(game.players[removed].peer);
    game.server.disconnect(game.players[kept].peer);
    let tickets = [game.players[kept].client.ticket(), game.players[removed].client.ticket(), None];
    let later = tickets.map(|ticket| game.join_with(terms(), 1, ticket, 5));
    game.run(100);
    assert_eq!(game.players[removed].client.ending(), Some(&Ending::Removed));
    assert_eq!(
        later.map(|index| game.players[index].client.ending()),
        [None, Some(&Ending::Locked), Some(&Ending::Locked)]
    );
    game.server.is_locked = false;
    game.join(5);
    game.run(100);
    assert_eq!(game.server.roster().len(), 2);
}

#[test]
fn idle_connections_are_few_and_short_lived() {
    let mut game = Match::new(terms(), 3);
    let idle: Vec<_> = (0..200).map(|_| game.server.accept(game.now)).collect();
    assert_eq!(idle.iter().filter(|peer| !game.server.has_ended(**peer)).count(), 16);
    game.join(5);
    game.run(5100);
    assert!(idle.iter().all(|peer| game.server.has_ended(*peer)));
    game.assert_caught_up(0);
}

#[test]
fn a_client_that_breaks_a_bound_is_dropped_and_the_match_goes_on() {
    let ping = [2, 2, 0];
    let too_long = vec![0x81, 0x02];
    let too_early = vec![7, 1, 0xff, 0xff, 0x03, 1, 0, 0];
    let repeated = vec![5, 1, 1, 1, 0, 0];
    for (bytes, is_allowed) in [
        (ping.repeat(100), true),
        (ping.repeat(5000), false),
        (too_long, false),
        (too_early, false),
        (repeated, false),
        ([2, 3, 0].repeat(40), false),
    ] {
        let mut game = Match::new(terms(), 4);
        let good = game.join(5);
        let bad = game.join(0);
        game.run(500);
        game.server.receive(game.players[bad].peer, &bytes, game.now);
        game.run(500);
        assert_eq!(game.present().len(), 1 + usize::from(is_allowed), "after {:?}", &bytes[..2]);
        game.assert_caught_up(good);
    }
}

#[test]
fn output_for_a_client_that_never_reads_stays_bounded() {
    let mut game = Match::new(terms(), 5);
    game.calm = 1;
    for _ in 0..4 {
        game.join(0);
    }
    game.run(100);
    game.players[0].is_frozen = true;
    for _ in 0..60 {
        game.server.receive(game.players[0].peer, &[2, 2, 0].repeat(200), game.now);
        game.run(1000);
    }
    assert!(!game.server.has_ended(game.players[0].peer));
    assert!(game.server.output(game.players[0].peer).unwrap().len() < 17 << 10);
}

/// A real stream with some of its bytes changed reaches much further into a decoder than noise does.
fn damaged(stream: &[u8], random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = stream.to_vec();
    for _ in 0..random.usize(1..4) {
        let index = random.usize(..bytes.len());
        let noise = random.u8(..);
        let extreme = *random.choice(&[0, 0x7f, 0x80, 0xff]).unwrap();
        bytes[index] = if random.bool() { noise } else { extreme };
    }
    if random.u8(..10) == 0 { std::iter::repeat_with(|| random.u8(..)).take(200).collect() } else { bytes }
}

#[test]
fn any_bytes_from_a_server_leave_a_client_standing() {
    let mut game = Match::new(terms(), 6);
    game.join(0);
    game.run(700);
    game.join(0);
    game.run(100);
    let stream = game.players[1].down.carried.clone();
    let terms = terms();
    let mut survivors = 0;
    for _ in 0..5000 {
        let mut client = Client::new(terms.clone(), 1, None, Duration::ZERO);
        for (step, bytes) in (0..).zip(damaged(&stream, &mut game.random).chunks(40)) {
            let now = Duration::from_millis(17 * step);
            client.receive(bytes, now);
            client.update(now, || [Buttons::RIGHT | Buttons::JUMP; 2], |_, _| {});
            if let Some((state, blend)) = client.predicted(now) {
                _ = state.draw(
                    &terms.content,
                    &View { local_players: client.players(), blend, shows_map: true, ..View::default() },
                );
            }
        }
        survivors += usize::from(client.ending().is_none());
    }
    assert!((500..4500).contains(&survivors), "{survivors}");
    let mut client = Client::new(terms, 1, None, Duration::ZERO);
    client.receive(&[&stream[..], &[0xff, 0xff, 0xff, 0x7f]].concat(), Duration::ZERO);
    assert_eq!(client.ending(), Some(&Ending::Garbled), "a huge length is refused before it is waited for");
}

#[test]
fn any_bytes_from_a_client_leave_the_match_going() {
    let mut game = Match::new(terms(), 7);
    game.join(0);
    for _ in 0..400 {
        let bad = game.join(0);
        game.run(60);
        let bytes = damaged(&game.players[bad].up.carried[4..], &mut game.random);
        game.server.receive(game.players[bad].peer, &bytes, game.now);
        game.run(20);
        game.server.disconnect(game.players.pop().unwrap().peer);
    }
    game.assert_caught_up(0);
    game.assert_all_agree();
}
