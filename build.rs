fn main() {
    // The translations and the page are compiled in, so a new or changed file must rebuild the program.
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/web");
}
