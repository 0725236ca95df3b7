//! The encrypted channel.

use crate::link::terms;
use talus_lockstep::{Channel, Ending, Terms};

const SECRET: &[u8] = b"the buttons that are held";

fn with_password(password: &str) -> Terms {
    Terms { password: password.into(), ..terms() }
}

#[derive(Default)]
struct Talk {
    /// For the host and then the guest: what each put on the wire, what it was delivered, and why it stopped.
    sent: [Vec<u8>; 2],
    heard: [Vec<u8>; 2],
    endings: [Option<Ending>; 2],
}

/// Each side says [`SECRET`] several times. `meddle` gets the sender, the offset in its stream, and each byte on its way.
fn talk(host: &Terms, guest: &Terms, meddle: impl Fn(usize, usize, u8) -> u8) -> Talk {
    let mut channels = [Channel::of_host(host), Channel::of_guest(guest)];
    let mut talk = Talk::default();
    for (from, to) in [(0, 1), (1, 0)].repeat(4) {
        if talk.endings[from].is_none() {
            channels[from].send(&mut SECRET.to_vec().into());
        }
        for byte in std::mem::take(channels[from].output()) {
            let byte = meddle(from, talk.sent[from].len(), byte);
            talk.sent[from].push(byte);
            if talk.endings[to].is_none() {
                talk.endings[to] = channels[to].receive(&[byte], |payload| talk.heard[to].extend(payload)).err();
            }
        }
    }
    talk
}

fn plain_talk(host: &Terms, guest: &Terms) -> Talk {
    talk(host, guest, |_, _, byte| byte)
}

#[test]
fn nothing_that_is_said_nor_the_password_shows_on_the_wire() {
    for password in ["", "correct horse"] {
        let talk = plain_talk(&with_password(password), &with_password(password));
        assert_eq!((talk.endings, talk.heard), ([None, None], [SECRET.repeat(3), SECRET.repeat(3)]));
        assert!(!talk.sent.concat().windows(5).any(|window| window == b"horse" || window == b"butto"));
    }
}

#[test]
fn another_password_or_build_is_refused_by_name() {
    for (host, guest, ending) in
        [("a", "b", Ending::WrongPassword), ("a", "", Ending::NeedsPassword), ("", "b", Ending::HasNoPassword)]
    {
        let talk = plain_talk(&with_password(host), &with_password(guest));
        assert_eq!((&talk.endings[1], talk.heard.concat()), (&Some(ending), Vec::new()));
    }
    let [_, said] = plain_talk(&terms(), &Terms { build: "build-2".into(), ..terms() }).endings;
    assert_eq!(said, Some(Ending::OtherBuild { ours: "build-2".into(), theirs: "build-1".into() }));
}

#[test]
fn no_changed_byte_goes_unnoticed() {
    let terms = with_password("a");
    let whole = plain_talk(&terms, &terms);
    for side in 0..2 {
        for place in (0..whole.sent[side].len()).step_by(3) {
            let talk = talk(&terms, &terms, |from, offset, byte| byte ^ u8::from((from, offset) == (side, place)));
            let heard = &talk.heard[1 - side];
            assert!(
                heard.len() < 3 * SECRET.len() && SECRET.repeat(3).starts_with(heard),
                "byte {place} of side {side}"
            );
        }
    }
}

#[test]
fn neither_a_whole_visit_nor_one_record_can_be_replayed() {
    let terms = with_password("a");
    let recording = plain_talk(&terms, &terms).sent;
    assert_eq!(Channel::of_host(&terms).receive(&recording[1], |_| panic!()), Err(Ending::WrongPassword));
    assert_eq!(Channel::of_guest(&terms).receive(&recording[0], |_| panic!()), Err(Ending::Tampered));

    let mut host = Channel::of_host(&terms);
    let mut guest = Channel::of_guest(&terms);
    let pass = |from: &mut Channel, to: &mut Channel| {
        let bytes = Vec::from(std::mem::take(from.output()));
        to.receive(&bytes, |_| {}).unwrap();
        bytes
    };
    pass(&mut host, &mut guest);
    pass(&mut guest, &mut host);
    pass(&mut host, &mut guest);
    guest.send(&mut SECRET.to_vec().into());
    let record = pass(&mut guest, &mut host);
    assert_eq!(host.receive(&record, |_| panic!()), Err(Ending::Tampered));
}
