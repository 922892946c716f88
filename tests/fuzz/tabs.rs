#![no_main]

mod usage;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| usage::use_fuzzed(bytes));
