mod conformance;
mod decode;
mod encode;
mod properties;
