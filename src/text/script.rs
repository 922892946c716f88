use icu_properties::props::Script;
use icu_properties::{CodePointMapData, PropertyNamesLong};
use serde::{Serialize, Serializer};

/// A writing system. In JSON it is Unicode's name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScriptName(pub Script);

impl ScriptName {
    /// `None` for a character that is used with many scripts, as digits and accents are.
    pub fn of(c: char) -> Option<Self> {
        match CodePointMapData::<Script>::new().get(c) {
            Script::Common | Script::Inherited => None,
            script => Some(Self(script)),
        }
    }

    pub fn english(self) -> &'static str {
        PropertyNamesLong::<Script>::new().get(self.0).unwrap_or("Unknown")
    }
}

impl Serialize for ScriptName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.english())
    }
}
