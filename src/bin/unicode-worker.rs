fn main() {
    urlens::web::worker::main(urlens::web::tabs::run_unicode_tab);
}
