//! Percent-encoding in every common dialect, and decoding that says where the input is damaged.

mod code;
mod decode;
mod encode;
mod issue;
mod mapping;
mod mode;
mod scope;
mod syntax;
mod vector;

pub use code::{Code, Language, NoCode};
pub use decode::{
    CharsetChoice, Decode, DecodeDetails, DecodeOption, DecodeRewrite, DecodeVerdict, LazyJudge, PieceKind, Plus,
    decode_value, may_have_literal_plus, needs_judge, other_encoding, surely_utf8, survey,
};
#[cfg(test)]
pub use encode::encode_with_set;
pub use encode::{Encode, EncodeOption, EncodeRewrite, Match, Mismatch, Newline};
pub use issue::{Fault, Issue, OtherReading};
pub use mapping::{Reason, Replacement};
pub use mode::Mode;
pub use syntax::{escape_at, first_encoded_value, unescape};
