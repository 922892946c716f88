//! What the test binaries share. Each uses a part of it.
#![allow(dead_code)]

use std::path::PathBuf;

use proptest::test_runner::{Config, RngSeed};

/// A file or folder of the public reference data.
pub fn reference_path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("URLENS_REFERENCE_DATA").expect("URLENS_REFERENCE_DATA is set")).join(name)
}

pub fn reference(name: &str) -> String {
    std::fs::read_to_string(reference_path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The same cases on every run. PROPTEST_CASES and PROPTEST_RNG_SEED choose more, or others.
pub fn seeded() -> Config {
    let config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random { Config { rng_seed: RngSeed::Fixed(3986), ..config } } else { config }
}
