#[cfg(feature = "cli")]
mod code;
mod conformance;
mod decode;
mod encode;
mod properties;
