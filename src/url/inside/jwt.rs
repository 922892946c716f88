//! JSON Web Tokens in their compact form: three parts if signed (RFC 7515), five if encrypted (RFC 7516).

use super::json::{self, Document};
use super::{Content, Time, from_base64};

/// A token, and the JSON that can be read of it: its claims, or else its header.
pub(super) fn read(text: &str) -> Option<(Content, Document)> {
    let is_part = |part: &&str| part.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_=".contains(&byte));
    let parts: Vec<_> = text.splitn(6, '.').collect();
    if !matches!(parts.len(), 3 | 5) || !parts.iter().all(is_part) {
        return None;
    }
    let object = |part: &str| json::read(str::from_utf8(&from_base64(part)?).ok()?.trim());
    let header = object(parts[0]).filter(|header| header.indented.contains("\"alg\": "))?;
    if parts.len() == 5 {
        return Some((Content::Jwe, header));
    }
    let claims = object(parts[1])?;
    let expiry = claims.members.iter().find(|member| member.depth == 1 && member.name == "exp");
    let expires = expiry.and_then(|member| Time::parse(&member.value));
    Some((Content::Jwt { header: header.indented, expires, signature_checked: false }, claims))
}
