//! The forms for hosting and joining, and what outlasts a match.

use super::{Destination, Listen, Match, NetError, Transport, fresh_password};
use crate::menu::{Menu, Row};
use crate::pages::Action;
use crate::{Program, words};
use std::collections::BTreeMap;
use std::sync::Arc;
use talus_lockstep::Ticket;
use talus_sim::Start;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Form {
    Host,
    Join,
}

pub(crate) struct Lobby {
    transport: Arc<dyn Transport>,
    typed: BTreeMap<Form, Vec<Row<Action>>>,
    /// By [`name_of`] the match. A ticket gives the same characters back.
    tickets: BTreeMap<String, Ticket>,
}

fn name_of(destination: &Destination) -> Option<String> {
    match destination {
        Destination::Address(address) => Some(address.clone()),
        Destination::Invitation(invitation) => Some(invitation.to_text("")),
        Destination::Own(_) => None,
    }
}

impl Lobby {
    pub(crate) fn new(transport: Arc<dyn Transport>) -> Self {
        let kept = transport.kept_before_the_reload().and_then(|text| serde_json::from_str(&text).ok());
        Self { transport, typed: BTreeMap::new(), tickets: kept.unwrap_or_default() }
    }

    fn destination_label(&self) -> &'static str {
        if self.transport.has_addresses() { words::ADDRESS } else { words::INVITATION }
    }

    /// `relay` is the player's own.
    pub(crate) fn form(&self, form: Form, relay: &str) -> Menu<Action> {
        let field = |label, text: &str| Row::Field { label, text: text.into(), is_secret: label == words::PASSWORD };
        let on_a_network = |row| Some(row).filter(|_| self.transport.has_addresses());
        let (heading, note, rows) = match form {
            Form::Host => (
                words::HOST,
                words::HOST_NOTE,
                [
                    Some(Row::Action(words::INVITE, Action::Host { listens: false })),
                    on_a_network(Row::Action(words::HOST_NEARBY, Action::Host { listens: true })),
                    Some(Row::Players(1)),
                    on_a_network(field(words::PASSWORD, "")),
                    Some(field(words::RELAY, relay)),
                ],
            ),
            Form::Join => (
                words::JOIN_A_MATCH,
                if self.transport.has_addresses() { words::JOIN_NOTE } else { words::PASTE_NOTE },
                [
                    Some(field(self.destination_label(), "")),
                    on_a_network(field(words::PASSWORD, "")),
                    Some(Row::Players(1)),
                    Some(Row::Action(words::JOIN, Action::Join)),
                    Some(Row::Action(words::PASTE, Action::PasteAndJoin)),
                ],
            ),
        };
        let rows = rows.into_iter().flatten().chain([Row::Action(words::BACK, Action::Title)]).collect();
        Menu::new(heading, self.typed.get(&form).cloned().unwrap_or(rows), Action::Title).noting(note)
    }

    pub(crate) fn host(
        &mut self,
        menu: &Menu<Action>,
        listens: bool,
        program: &Program,
        start: Start,
    ) -> Result<Match, NetError> {
        self.typed.insert(Form::Host, menu.rows.clone());
        let made_up = menu.field(words::PASSWORD).is_empty().then(fresh_password);
        let terms = program.terms(made_up.as_deref().unwrap_or(menu.field(words::PASSWORD)));
        let listen = if listens { Listen::Everywhere } else { Listen::Nowhere };
        let mut online = Match::host(self.transport.clone(), listen, terms, menu.players(), start)?;
        if let Some(host) = &mut online.host {
            host.shown_password = made_up;
        }
        Ok(online)
    }

    /// `relay` takes the place of an invitation's own.
    pub(crate) fn join(
        &mut self,
        menu: &Menu<Action>,
        program: &Program,
        relay: Option<&str>,
    ) -> Result<Match, NetError> {
        self.typed.insert(Form::Join, menu.rows.clone());
        let destination = Destination::parse(menu.field(self.destination_label()))?.through(relay);
        if matches!(destination, Destination::Address(_)) && !self.transport.has_addresses() {
            return Err(NetError::NeedsInvitation);
        }
        let ticket = name_of(&destination).and_then(|name| self.tickets.get(&name)).copied();
        Ok(Match::join(
            self.transport.clone(),
            destination,
            program.terms(menu.field(words::PASSWORD)),
            menu.players(),
            ticket,
        ))
    }

    pub(crate) fn keep_ticket(&mut self, online: &Match) {
        let is_new = |ticket: &Ticket| !self.tickets.values().any(|known| known == ticket);
        if let Some(ticket) = online.guest.ticket().filter(is_new)
            && let Some(name) = name_of(&online.guest.destination)
        {
            self.tickets.insert(name, ticket);
            self.transport
                .keep_for_a_reload(&serde_json::to_string(&self.tickets).expect("plain data always serialises"));
        }
    }

    /// What to show when a match has ended.
    pub(crate) fn ending(online: &Match, error: &NetError) -> Menu<Action> {
        let heading = if online.has_joined() { words::MATCH_ENDED } else { words::COULD_NOT_JOIN };
        let rows = vec![
            Row::Action(words::JOIN_A_MATCH, Action::Open(Form::Join)),
            Row::Action(words::TO_THE_TITLE, Action::Title),
        ];
        let mut menu = Menu::new(heading, rows, Action::Title);
        menu.reason = error.to_string();
        menu
    }
}
