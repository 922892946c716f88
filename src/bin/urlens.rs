fn main() -> std::process::ExitCode {
    urlens::cli::main()
}
