//! The forms for hosting and joining, and what outlasts a match.

use super::{Match, NetError, Transport};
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
    /// By address. A ticket gives the same characters back.
    tickets: BTreeMap<String, Ticket>,
}

impl Lobby {
    pub(crate) fn new(transport: Arc<dyn Transport>) -> Self {
        Self { transport, typed: BTreeMap::new(), tickets: BTreeMap::new() }
    }

    pub(crate) fn form(&self, form: Form) -> Menu<Action> {
        let field = |label, is_secret| Row::Field { label, text: String::new(), is_secret };
        let (heading, verb, note) = match form {
            Form::Host => (words::HOST, words::START, words::HOST_NOTE),
            Form::Join => (words::JOIN_A_MATCH, words::JOIN, words::JOIN_NOTE),
        };
        let mut rows = vec![
            field(words::PASSWORD, true),
            Row::Players(1),
            Row::Action(verb, Action::Submit(form)),
            Row::Action(words::BACK, Action::Title),
        ];
        if form == Form::Join {
            rows.insert(0, field(words::ADDRESS, false));
        }
        Menu::new(heading, self.typed.get(&form).cloned().unwrap_or(rows), Action::Title).noting(note)
    }

    pub(crate) fn submit(
        &mut self,
        form: Form,
        menu: &Menu<Action>,
        program: &Program,
        start: Start,
    ) -> Result<Match, NetError> {
        self.typed.insert(form, menu.rows.clone());
        let (mut address, mut password, mut players) = ("", "", 1);
        for row in &menu.rows {
            match row {
                Row::Field { text, is_secret: true, .. } => password = text,
                Row::Field { text, .. } => address = text.trim(),
                Row::Players(count) => players = *count,
                _ => {}
            }
        }
        let (transport, terms) = (self.transport.clone(), program.terms(password));
        match form {
            Form::Host => Match::host(transport, None, terms, players, start),
            Form::Join => Ok(Match::join(transport, address, terms, players, self.tickets.get(address).copied())),
        }
    }

    pub(crate) fn keep_ticket(&mut self, online: &Match) {
        if let Some(ticket) = online.guest.ticket() {
            self.tickets.insert(online.guest.address().into(), ticket);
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
