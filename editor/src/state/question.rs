//! A dialog that is a text and a choice of answers.

use crate::state::action::{Action, Dialog, Reply};
use crate::widgets::{button_row, dialog_button, is_answered, main_button};

type Choice<T> = Box<dyn FnOnce(T) -> Action + Send>;

/// The chosen answer gets `subject`. No key chooses, so that typing cannot answer by accident.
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
            let Some(index) = chosen else { return Ok(Reply::StayOpen) };
            if let Some(subject) = subject.take() {
                let (_, action) = answers.swap_remove(index);
                context.send(action(subject));
            }
            Ok(Reply::Close)
        })
    }
}
