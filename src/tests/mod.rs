//! The tests of the core, which need its private parts. `tests/` has those of the two fronts.

mod api;
mod chars;
mod domain;
mod evidence;
mod files;
mod input;
mod layers;
mod links;
mod percent;
mod repair;
mod suggest;
mod support;
mod url;
