mod issue;

pub use issue::Issue;
