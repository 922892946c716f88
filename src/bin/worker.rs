fn main() {
    urlens::web::worker::main();
}
