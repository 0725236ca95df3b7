//! The shell's part in a match: hosting, joining, inviting, and keeping the host's pages current.

use super::{Run, Shell};
use crate::online::{Form, Lobby};
use crate::pages::{Action, Page};
use crate::{Match, NetError, words};
use std::sync::Arc;
use std::time::Duration;
use talus_sim::View;

impl Shell {
    pub fn enter(&mut self, online: Match) {
        self.begin(Run::Online(Box::new(online)));
    }

    fn enter_or_explain(&mut self, online: Result<Match, NetError>) {
        match (online, &mut self.menu) {
            (Ok(online), _) => self.enter(online),
            (Err(error), Some(menu)) => menu.reason = error.to_string(),
            (Err(_), None) => {}
        }
    }

    pub(super) fn open_form(&mut self, form: Form) {
        self.menu = Some(self.lobby.form(form, &self.preferences.relay));
    }

    pub(super) fn host(&mut self, listens: bool) {
        self.saved.reload();
        let start = self.start();
        let Some(menu) = &self.menu else { return };
        let relay = menu.field(words::RELAY).trim().to_owned();
        let online = self.lobby.host(menu, listens, &self.program, start);
        self.enter_or_explain(online);
        if relay != self.preferences.relay {
            self.change_preferences(|preferences| preferences.relay = relay);
        }
        if !listens {
            self.invite();
        }
    }

    pub(super) fn join_as_typed(&mut self) {
        let Some(menu) = &self.menu else { return };
        let online = self.lobby.join(menu, &self.program, self.relay.as_deref());
        self.enter_or_explain(online);
    }

    /// Leaves any run, and joins by an invitation or a link.
    pub fn join(&mut self, text: &str) {
        let form = self.menu.take().filter(|menu| menu.heading == words::JOIN_A_MATCH);
        self.end_run();
        self.page = Page::Top;
        let mut form = form.unwrap_or_else(|| self.lobby.form(Form::Join, ""));
        form.chosen = 0;
        form.paste(text);
        self.menu = Some(form);
        self.join_as_typed();
    }

    /// Puts text from the clipboard into the field that is chosen.
    pub fn paste(&mut self, text: Option<String>) {
        if let Some((menu, text)) = self.menu.as_mut().zip(text.or_else(|| self.clipboard.paste())) {
            menu.paste(&text);
        }
    }

    /// Empty stands for the public ones.
    pub fn relay_to_invite_through(&self) -> &str {
        let own = Some(&self.preferences.relay).filter(|relay| !relay.is_empty());
        self.relay.as_ref().or(own).unwrap_or(&self.program.content.settings.relay)
    }

    /// Shows the invitation to the match that this player hosts, and copies it as soon as there is one.
    pub fn invite(&mut self) {
        let relay = self.relay_to_invite_through().to_owned();
        let Run::Online(online) = &mut self.run else { return };
        online.invite(&relay);
        self.is_copied = None;
        self.show(Page::Invitation);
    }

    /// Locks the match, or removes a player.
    pub(super) fn govern(&mut self, action: Action) {
        let Run::Online(online) = &self.run else { return };
        let Some(hub) = online.hub() else { return };
        hub.with_server(|server| match action {
            Action::Lock(is_locked) => server.is_locked = is_locked,
            Action::Remove(peer) => server.remove(peer),
            _ => {}
        });
        self.show(Page::Players);
    }

    fn follow_the_hosts_pages(&mut self) {
        let (Run::Online(online), Some(_)) = (&self.run, &self.menu) else { return };
        let is_outdated = match self.page {
            Page::Invitation if self.is_copied.is_none() && online.invitation().is_some() => {
                self.is_copied = Some(online.invitation_text().is_some_and(|text| self.clipboard.copy(&text)));
                true
            }
            Page::Players => online.visitors() != self.listed,
            _ => false,
        };
        if is_outdated {
            self.listed = online.visitors();
            self.show(self.page);
            // The rows may have moved, and Enter must not remove another player than was meant.
            if let Some(menu) = self.menu.as_mut().filter(|_| self.page == Page::Players) {
                menu.chosen = 0;
            }
        }
    }

    pub(super) fn update_match(&mut self, now: Duration) {
        let Run::Online(online) = &mut self.run else { return };
        if self.controls.wants_two() && self.program.content.settings.menus.players > 1 {
            online.guest.bring_partner(now);
        }
        let outcome = online.update(now, &mut self.controls, &mut self.saved, &mut self.log);
        self.lobby.keep_ticket(online);
        if online.guest.is_visiting() && !Arc::ptr_eq(online.guest.content(), &self.program.content) {
            let former = std::mem::replace(&mut self.program.content, online.guest.content().clone());
            self.own_content.get_or_insert(former);
        }
        if let Some((state, view)) = online.guest.seen(now, &self.controls) {
            self.impacts.feel(state, &self.program.content, &View { comforts: self.preferences.comforts, ..view });
        }
        if let Err(error) = outcome {
            self.log.push(error.to_string());
            self.menu = Some(Lobby::ending(online, &error));
            self.page = Page::Top;
            self.end_run();
        }
        self.follow_the_hosts_pages();
    }
}
