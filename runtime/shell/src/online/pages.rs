//! The host's pages of the pause menu.

use super::Match;
use crate::menu::{Menu, Row};
use crate::pages::{Action, BACK, Page};
use crate::words;
use talus_sim::TextScreen;

impl Match {
    pub(crate) fn invitation_text(&self) -> Option<String> {
        Some(self.invitation()?.as_ref().ok()?.to_text(&self.guest.content().settings.web_address))
    }

    /// `is_copied` is whether the clipboard has taken it.
    pub(crate) fn invitation_page(&self, is_copied: bool) -> Menu<Action> {
        let mut rows = vec![Row::Action(words::RESUME, Action::Resume)];
        let note = match self.invitation() {
            None => words::REACHING_THE_RELAY,
            Some(Err(_)) => {
                rows.push(Row::Action(words::TRY_AGAIN, Action::Invite));
                ""
            }
            Some(Ok(_)) => {
                rows.push(Row::Action(words::COPY, Action::Invite));
                if is_copied { words::COPIED } else { words::SEND_THIS }
            }
        };
        rows.push(Row::Action(words::PLAYERS, Action::Show(Page::Players)));
        let mut menu = Menu::new(words::INVITE, rows, Action::Resume).noting(note);
        menu.detail = self.invitation_text().unwrap_or_default();
        if let Some(Err(error)) = self.invitation() {
            menu.reason = error.to_string();
        }
        menu
    }

    pub(crate) fn players_page(&self, screen: &TextScreen) -> Menu<Action> {
        let names =
            |ids: &[u8]| Vec::from_iter(ids.iter().map(|id| screen.say_with(words::PLAYER, &[&(id + 1)]))).join(", ");
        let is_locked = self.hub().is_some_and(|hub| hub.with_server(|server| server.is_locked));
        let mut rows = vec![
            Row::Value(
                words::LOCKED,
                if is_locked { words::ON } else { words::OFF }.into(),
                [Action::Lock(!is_locked); 2],
            ),
            Row::Entry(names(self.guest.players()), words::YOU.into(), None),
        ];
        for (peer, ids) in self.visitors() {
            rows.push(Row::Entry(names(&ids), words::REMOVE.into(), Some(Action::Remove(peer))));
        }
        rows.push(Row::Action(words::BACK, BACK));
        Menu::new(words::PLAYERS, rows, BACK).noting(words::PLAYERS_NOTE)
    }
}
