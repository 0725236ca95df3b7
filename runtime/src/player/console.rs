//! Where messages go. On Windows a game has no console of its own, so it borrows the one that started it, if any.

#[cfg(windows)]
#[expect(unsafe_code, reason = "these are Windows' own functions")]
mod platform {
    use std::ffi::c_void;
    use std::os::windows::io::AsRawHandle;

    const PARENT_PROCESS: u32 = u32::MAX;
    const ERROR_ICON: u32 = 0x10;

    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn AttachConsole(process: u32) -> i32;
    }

    #[link(name = "user32")]
    unsafe extern "system" {
        fn MessageBoxW(owner: *mut c_void, text: *const u16, caption: *const u16, kind: u32) -> i32;
    }

    fn is_unheard() -> bool {
        std::io::stderr().as_raw_handle().is_null()
    }

    pub(in super::super) fn attach() {
        // Output that goes to a file or a pipe stays there.
        AttachConsole(PARENT_PROCESS);
    }

    pub(super) fn show_if_unheard(message: &str) {
        let [text, caption] =
            [message, "The game cannot run"].map(|text| Vec::from_iter(text.encode_utf16().chain([0])));
        if is_unheard() {
            // SAFETY: both strings end with a zero, and outlive the call.
            unsafe { MessageBoxW(std::ptr::null_mut(), text.as_ptr(), caption.as_ptr(), ERROR_ICON) };
        }
    }
}

#[cfg(not(windows))]
mod platform {
    pub(in super::super) fn attach() {}

    pub(super) fn show_if_unheard(_: &str) {}
}

pub(super) use platform::attach;

pub(super) fn report(error: &anyhow::Error) {
    eprintln!("error: {error}");
    platform::show_if_unheard(&error.to_string());
}
