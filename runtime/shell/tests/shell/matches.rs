//! Invitations, the host's pages, and what a web page adds.

use crate::*;

/// Returns how many players each then sees.
fn play_together<const N: usize>(mut players: [&mut Player; N]) -> [usize; N] {
    for _ in 0..60 {
        for player in &mut players {
            player.wait(1);
        }
    }
    players.map(|player| player.wait(0).len())
}

fn host_and_invitation(network: &Network, content: Content) -> (Player, String) {
    let mut host = Player::on(&Disk::default(), content, network, None);
    host.choose("Host a match");
    assert!(network.0.lock().unwrap().is_empty(), "nothing is contacted before the player invites");
    host.choose("Invite a friend");
    host.wait(5);
    let invitation = host.clipboard.0.take().unwrap();
    assert!(host.note().ends_with(&invitation));
    (host, invitation)
}

fn guest(network: &Network, disk: &Disk, invitation: &str) -> Player {
    let mut guest = Player::on(disk, content(), network, None);
    guest.clipboard.0.replace(Some(invitation.into()));
    guest.choose("Join a match");
    guest.choose("Paste an invitation");
    guest
}

#[test]
fn friends_join_by_a_link_and_the_host_removes_one_which_locks_the_match() {
    let network = Network::default();
    let mut content = content();
    content.settings.relay = "http://127.0.0.1:9".into();
    content.settings.web_address = "https://example.com/game".into();
    let (mut host, link) = host_and_invitation(&network, content);
    assert!(
        link.starts_with("https://example.com/game#talus") && network.0.lock().unwrap()[0].1 == "http://127.0.0.1:9"
    );
    assert_eq!(Invitation::parse(&link).unwrap().unwrap().password.len(), 10);
    host.choose("Players");

    let [mut first, mut second] = [(); 2].map(|()| guest(&network, &Disk::default(), &link));
    assert_eq!(play_together([&mut host, &mut first, &mut second]), [3; 3]);
    assert_eq!(host.shell.menu_text().unwrap()[1..4], ["Player 1: You", "Player 2: Remove", "Player 3: Remove"]);
    host.choose("Player 2");
    let mut late = guest(&network, &Disk::default(), &link);
    assert_eq!(play_together([&mut host, &mut first, &mut second, &mut late]), [2, 0, 2, 0]);
    assert_eq!([first.note(), late.note()], ["the host has removed this player", "the host has locked the match"]);
    host.tap("Escape Escape Escape");
    host.choose("Back to the title");
    second.wait(5);
    assert_eq!(second.note(), "the host ended the match");
}

#[test]
fn a_host_whose_window_is_slow_to_open_still_gets_into_its_own_match() {
    let mut host = Player::new(&Disk::default());
    let online =
        Match::host(Arc::new(Network::default()), Listen::Nowhere, host.shell.program.terms(""), 1, Start::default())
            .unwrap();
    host.now = Duration::from_secs(60);
    for now in [Duration::ZERO, host.now] {
        online.hub().unwrap().turn(now, |_, _| {});
    }
    host.shell.enter(online);
    assert_eq!(host.wait(30), [100]);
}

#[test]
fn an_invitation_survives_mail_and_a_damaged_one_says_so() {
    let invitation = Invitation { host: [9; 32], relay: "2".into(), password: fresh_password() };
    let text = invitation.to_text("");
    assert!(text.len() <= 81, "{text}");
    for sent in [
        format!(" {text}.\r\n"),
        format!("<{}\n {}>", &text[..40], &text[40..]),
        text.to_uppercase(),
        invitation.to_text("http://a.b/c?d"),
    ] {
        assert_eq!(Invitation::parse(&sent).unwrap().unwrap(), invitation);
    }
    for damaged in [&text[..70], &text.replacen("14", "15", 1), "http://a.b/#talus"] {
        assert!(matches!(Invitation::parse(damaged), Some(Err(NetError::DamagedInvitation))), "{damaged}");
    }
    assert!(
        ["talus-server", "talus.example.com:80", "[::1]:7650", ""]
            .iter()
            .all(|address| Invitation::parse(address).is_none())
    );
}

#[test]
fn a_sent_level_is_played_saves_nothing_and_is_gone_afterwards() {
    let network = Network::default();
    let disk = Disk::default();
    let mut sent = content();
    let mut terms =
        Program { game: Arc::new(Platformer), content: Arc::new(content()), build: "test", checksum: 0 }.terms("a");
    let host = InFrame::new(terms.clone(), Start::default());
    let invitation = network.invite(host.hub(), "").outcome().unwrap().as_ref().unwrap().to_text("");
    let mut friend = guest(&network, &disk, &invitation);
    // The second time, the friend is already in when the level changes.
    for (pack, spawn) in [(1, 1000), (2, 310)] {
        sent.levels[0].spawn.x = spawn;

        let zstd =
            |plain: &[u8]| Ok(ruzstd::encoding::compress_to_vec(plain, ruzstd::encoding::CompressionLevel::Fastest));
        terms.content = Arc::new(sent.clone());
        terms.pack = pack;
        terms.offer = Some(Pack::encode(&sent, zstd).unwrap().into());
        host.hub().restart(terms.clone(), Start::default());
        for _ in 0..60 {
            host.update(friend.now);
            friend.wait(1);
        }
        assert_eq!(friend.wait(0)[0], spawn);
    }
    assert!(friend.shell.seen(friend.now).unwrap().0.progress().achievements.contains("swift"));
    friend.tap("Escape");
    friend.choose("Back to the title");
    friend.tap("Enter");
    assert_eq!((friend.wait(5), progress_on(&disk, &content()).achievements.len()), (vec![100], 0));
}

#[test]
fn a_page_pauses_when_hidden_and_its_download_replays_a_run_from_a_saved_game() {
    let disk = Disk::default();
    let file = Rc::new(RefCell::new(String::new()));
    for _ in 0..2 {
        let downloads = file.clone();
        let mut player = Player::on(
            &disk,
            content(),
            &Network::default(),
            Some(Box::new(move |text| _ = downloads.replace(text.into()))),
        );
        assert!(!player.shell.menu_text().unwrap().contains(&"Quit".into()));
        player.tap("Enter");
        player.shell.touch("right", true);
        let end = player.wait(120);
        player.shell.hide();
        assert_eq!(player.wait(10), end);
        player.choose("Download this run");
        let script = Script::parse(&file.borrow(), &content(), &Platformer.catalogue()).unwrap();
        let mut state = Platformer.start(&content(), &script.start);
        for inputs in script.inputs() {
            state.update(&content(), &inputs);
        }
        assert!(end[0] > 300 && state.hash() == player.shell.confirmed().unwrap().1.hash());
    }
    assert!(file.borrow().contains("@saved"));
}
