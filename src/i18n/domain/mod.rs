use super::{Describe, Lang};
use crate::domain::Issue;

impl Describe for Issue {
    fn describe(&self, lang: Lang) -> String {
        say!(lang, "Not supported.", "지원하지 않습니다.")
    }
}
