//! Reporting achievements to Steam, if its library lies beside the game.
//!
//! The names and signatures are those of the flat interface in `steamworks-sys` 0.13.

#![expect(unsafe_code, reason = "Steam's is a C library")]

use libloading::Library;
use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::Path;

const LIBRARY: &str = if cfg!(windows) {
    "steam_api64.dll"
} else if cfg!(target_os = "macos") {
    "libsteam_api.dylib"
} else {
    "libsteam_api.so"
};

type Init = unsafe extern "C" fn(message: *mut [c_char; 1024]) -> c_int;
type Plain = unsafe extern "C" fn();
type UserStats = unsafe extern "C" fn() -> *mut c_void;
type SetAchievement = unsafe extern "C" fn(stats: *mut c_void, name: *const c_char) -> bool;
type StoreStats = unsafe extern "C" fn(stats: *mut c_void) -> bool;

pub(super) struct Steam {
    user_stats: UserStats,
    set_achievement: SetAchievement,
    store_stats: StoreStats,
    run_callbacks: Plain,
    shutdown: Plain,
    _library: Library,
}

impl Steam {
    /// `None` without the library, and after a line on standard error if that cannot be used.
    ///
    /// # Safety
    ///
    /// It sets a variable of the environment, so no other thread may use that meanwhile.
    pub(super) unsafe fn open(app_id: u32) -> Option<Self> {
        let path = std::env::current_exe().ok()?.with_file_name(LIBRARY);
        if !path.is_file() {
            return None;
        }
        // SAFETY: the caller has promised that. Steam reads it if the game was not started from there.
        unsafe { std::env::set_var("SteamAppId", app_id.to_string()) };
        Self::start(&path)
            .map_err(|cause| eprintln!("{}: achievements are not reported: {cause:#}", path.display()))
            .ok()
    }

    fn start(path: &Path) -> anyhow::Result<Self> {
        // SAFETY: the library was shipped with the game, each type is that of Steam's headers, and the functions are kept no
        // longer than the library.
        unsafe {
            let library = Library::new(path)?;
            let init: Init = *library.get(b"SteamAPI_InitFlat")?;
            let user_stats = *library.get(b"SteamAPI_SteamUserStats_v013")?;
            let set_achievement = *library.get(b"SteamAPI_ISteamUserStats_SetAchievement")?;
            let store_stats = *library.get(b"SteamAPI_ISteamUserStats_StoreStats")?;
            let run_callbacks = *library.get(b"SteamAPI_RunCallbacks")?;
            let shutdown = *library.get(b"SteamAPI_Shutdown")?;
            let mut message = [0; 1024];
            if init(&mut message) != 0 {
                message[1023] = 0;
                anyhow::bail!("{}", CStr::from_ptr(message.as_ptr()).to_string_lossy());
            }
            Ok(Self { user_stats, set_achievement, store_stats, run_callbacks, shutdown, _library: library })
        }
    }

    pub(super) fn report(&self, id: &str) {
        let Ok(name) = CString::new(id) else { return };
        // SAFETY: Steam has been started, and the name outlives the call.
        let is_reported = unsafe {
            let stats = (self.user_stats)();
            let is_stored =
                !stats.is_null() && (self.set_achievement)(stats, name.as_ptr()) && (self.store_stats)(stats);
            (self.run_callbacks)();
            is_stored
        };
        if !is_reported {
            eprintln!("Steam did not take the achievement {id:?}; it needs one with that API name");
        }
    }
}

impl Drop for Steam {
    fn drop(&mut self) {
        // SAFETY: Steam has been started, and is not called again.
        unsafe { (self.shutdown)() }
    }
}
