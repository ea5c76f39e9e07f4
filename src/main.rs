//! The `tic-tac-toe` program.

fn main() -> std::process::ExitCode {
    tic_tac_toe::run()
}
