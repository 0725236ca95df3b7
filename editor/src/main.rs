//! The `talus` program.

fn main() -> std::process::ExitCode {
    talus::run()
}
