//! A dialog that is a text and a choice of answers.

use crate::keyboard::is_confirmed_by_key;
use crate::state::action::{Action, Dialog, Reply};
use crate::widgets::{button_row, dialog_button, is_answered, main_button};

/// For so long after a question appears, Enter is taken to have been meant for something else.
const DEAF_SECONDS: f64 = 0.3;

type Choice<T> = Box<dyn FnOnce(T) -> Action + Send>;

/// The chosen answer gets `subject`. Enter chooses the main one.
pub(crate) struct Question<T> {
    title: String,
    text: String,
    subject: Option<T>,
    answers: Vec<(&'static str, Choice<T>)>,
}

impl<T: Send + 'static> Question<T> {
    pub(crate) fn new(title: &str, text: String, subject: T) -> Self {
        Self { title: title.into(), text, subject: Some(subject), answers: Vec::new() }
    }

    /// The first answer is the main one.
    pub(crate) fn answer(mut self, label: &'static str, action: impl FnOnce(T) -> Action + Send + 'static) -> Self {
        self.answers.push((label, Box::new(action)));
        self
    }

    /// Ends the list with an answer that does nothing.
    pub(crate) fn or(self, label: &'static str) -> Dialog {
        let Self { title, text, mut subject, mut answers } = self.answer(label, |_| Action::NOTHING);
        let mut shown_at = None;
        Dialog::new(&title, move |ui, context| {
            ui.label(&text);
            let mut chosen = None;
            button_row(ui, |ui| {
                for (index, (label, _)) in answers.iter().enumerate() {
                    let button = if index == 0 { main_button(label) } else { dialog_button(label) };
                    if is_answered(&ui.add(button)) {
                        chosen = Some(index);
                    }
                }
            });
            let now = ui.input(|input| input.time);
            if now - *shown_at.get_or_insert(now) >= DEAF_SECONDS && is_confirmed_by_key(ui) {
                chosen.get_or_insert(0);
            }
            let Some(index) = chosen else { return Ok(Reply::StayOpen) };
            if let Some(subject) = subject.take() {
                let (_, action) = answers.swap_remove(index);
                context.send(action(subject));
            }
            Ok(Reply::Close)
        })
    }
}
