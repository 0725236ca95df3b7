//! The desktop's clipboard.

/// It is opened when it is first needed, and then kept, since under X11 what it has copied lasts only as long.
#[derive(Default)]
pub(super) struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        if self.0.is_none() {
            self.0 = arboard::Clipboard::new().ok();
        }
        self.0.as_mut()
    }
}

impl talus_shell::Clipboard for SystemClipboard {
    fn copy(&mut self, text: &str) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }

    fn paste(&mut self) -> Option<String> {
        self.open()?.get_text().ok()
    }
}
