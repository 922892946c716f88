//! The words of the Characters tool.

mod categories;
mod findings;
pub mod help;
pub mod labels;

pub use categories::category;

phrases! {
    NAME: "Name", "이름";
    CATEGORY: "Category", "분류";
    SCRIPT: "Script", "문자 체계";
}

/// `D83E DD86`.
pub fn units(units: &[u16]) -> String {
    units.iter().map(|unit| format!("{unit:04X}")).collect::<Vec<_>>().join(" ")
}
