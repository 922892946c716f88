mod conformance;
mod decode;
mod encode;
mod properties;
#[path = "../support/mod.rs"]
mod support;
