//! What the window is telling the user: one piece of news in the status bar, and failures over the map.

use talus_workbench::Notice;

const MOST_FAILURES: usize = 4;
const NEWS_SECONDS: f64 = 5.0;
const FAILURE_SECONDS: f64 = 15.0;
const ADVICE_SECONDS: f64 = 2.5;

pub(crate) struct Message {
    pub(crate) text: String,
    /// When it goes away, by egui's clock.
    pub(crate) until: f64,
}

#[derive(Default)]
pub(crate) struct Messages {
    pub(crate) news: Option<Message>,
    /// The newest first.
    pub(crate) failures: Vec<Message>,
}

impl Messages {
    pub(crate) fn add(&mut self, notice: Notice, now: f64) {
        let (text, seconds) = match notice {
            Notice::Done(text) => {
                self.news = Some(Message { text, until: now + NEWS_SECONDS });
                return;
            }
            Notice::Failed(text) => (text, FAILURE_SECONDS),
            Notice::Advice(text) => (text, ADVICE_SECONDS),
        };
        self.failures.retain(|known| known.text != text);
        self.failures.truncate(MOST_FAILURES - 1);
        self.failures.insert(0, Message { text, until: now + seconds });
    }

    /// Makes the failure with this text go away at another time.
    pub(crate) fn show_until(&mut self, text: &str, until: f64) {
        if let Some(failure) = self.failures.iter_mut().find(|failure| failure.text == text) {
            failure.until = until;
        }
    }

    /// Drops those whose time has come. Returns the seconds until the next one's does.
    pub(crate) fn expire(&mut self, now: f64) -> Option<f64> {
        self.news.take_if(|news| news.until <= now);
        self.failures.retain(|failure| now < failure.until);
        self.news.iter().chain(&self.failures).map(|message| message.until - now).reduce(f64::min)
    }
}
