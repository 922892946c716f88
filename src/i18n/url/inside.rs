//! The words for what is inside a value.

use crate::i18n::{Describe, Lang};
use crate::url::{Content, Encoding, Inside, MAX_OPENED_BYTES, Time};

phrases! {
    HEADER: "JWT header", "JWT 헤더";
    NOT_CHECKED: "The signature was not checked, so anyone could have written this.",
        "서명은 검증하지 않았으므로 누구든 만들 수 있는 내용입니다.";
    ENCRYPTED: "The rest is encrypted.", "나머지는 암호화되어 있습니다.";
    NO_EXPIRY: "It has no expiry time.", "만료 시각이 없습니다.";
}

/// `Base64 › DEFLATE › SAML`.
impl Describe for Inside {
    fn describe(&self, lang: Lang) -> String {
        let encodings = self.encodings.iter().map(|encoding| match encoding {
            Encoding::Base64 => "Base64".into(),
            Encoding::Deflate => "DEFLATE".into(),
            Encoding::Hex => say!(lang, "Hex", "16진수"),
            Encoding::Percent => say!(lang, "Percent-encoded", "퍼센트 인코딩"),
        });
        let content = match self.content {
            Content::Jwt { .. } => Some(say!(lang, "JWT claims", "JWT 클레임")),
            Content::Jwe => Some(say!(lang, "JWE header", "JWE 헤더")),
            Content::Saml => Some("SAML".into()),
            Content::Xml => Some("XML".into()),
            Content::Json => Some("JSON".into()),
            Content::Time => Some(say!(lang, "Unix time", "유닉스 시간")),
            Content::Text | Content::TooLarge => None,
        };
        encodings.chain(content).collect::<Vec<_>>().join(" › ")
    }
}

pub fn expiry(lang: Lang, time: Time, is_past: bool) -> String {
    let time = readable_time(&time.to_string());
    if is_past {
        say!(lang, "Expired on {time}, by this device's clock.", "이 기기의 시계로는 {time}에 이미 만료되었습니다.")
    } else {
        say!(lang, "Expires on {time}.", "{time}에 만료됩니다.")
    }
}

/// `2027-01-01T00:00:00Z` as `2027-01-01 00:00:00 UTC`.
pub fn readable_time(time: &str) -> String {
    time.replace('T', " ").replace('Z', " UTC")
}

pub fn too_large(lang: Lang) -> String {
    say!(
        lang,
        "It inflates to more than the limit of {limit} MiB, and was not opened.",
        "압축을 풀면 한도인 {limit} MiB를 넘어서 열지 않았습니다.",
        limit = MAX_OPENED_BYTES >> 20
    )
}
