//! The Characters tool.

mod findings;
mod properties;
mod rows;
mod storage;
mod views;
