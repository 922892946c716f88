//! The web app. The [`page`] sends the input to an [`engine`], where one of the [`tabs`] turns the
//! core's report into a [`sheet`], which the shared [`components`] draw.

pub mod components;
pub mod engine;
pub mod page;
pub mod protocol;
pub mod settings;
pub mod sheet;
pub mod tabs;
