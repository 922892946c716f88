fn main() {
    urlens::web::page::main();
}
