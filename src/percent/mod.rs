//! Percent-encoding in every common dialect, and decoding that says where the input is damaged.

mod decode;
mod encode;
mod issue;
mod mapping;
mod mode;
mod scope;
mod syntax;
mod vector;

pub use decode::{CharsetChoice, Decode, DecodeDetails, Piece, PieceKind, Plus, charset_of};
pub use encode::{Encode, EncodeDetails, Match, Newline, encode_with_set};
pub use issue::{Fault, Issue, OtherReading};
pub use mapping::{Reason, Replacement};
pub use mode::Mode;
pub use syntax::{escape_at, unescape};
