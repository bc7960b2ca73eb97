fn main() -> std::process::ExitCode {
    mancala_bot::run()
}
