//! A request as it is sent, or its headers alone.

use super::{Request, Target};
use crate::text::address::is_absolute;
use crate::text::{Rewritten, Span};

pub(super) fn read(input: &str) -> Option<(Request, Option<Target>)> {
    let text = input.trim_start();
    if is_absolute(text) {
        return None;
    }
    let first_line = text.lines().next()?;
    let request_line = request_line(first_line);
    let head = if request_line.is_some() { text.split_once('\n')?.1 } else { text };

    let mut request = Request { has_url_in_one_place: true, ..Request::default() };
    let mut body = head;
    for line in head.split_inclusive('\n') {
        body = &body[line.len()..];
        if line.trim().is_empty() {
            break;
        }
        let (name, value) = header(line)?;
        request.add_header(name, value);
    }
    let Some((method, target)) = request_line else {
        return (!request.cookies.is_empty() && body.trim().is_empty()).then_some((request, None));
    };
    // A request line alone is a line of a log, and several requests are a list.
    let has_headers = !request.headers.is_empty() || !request.cookies.is_empty();
    if !has_headers || body.lines().any(|line| self::request_line(line).is_some()) {
        return None;
    }
    request.method = Some(method.into());
    request.set_body(body.trim_end_matches(['\r', '\n']));

    let start = input.len() - text.len();
    let window = start + target.start..start + target.end;
    let path = &input[window.clone()];
    let host = request.header("host").filter(|_| path.starts_with('/'));
    let assumed_scheme = host.map(|host| if host.ends_with(":80") || is_local(host) { "http" } else { "https" });
    let origin = assumed_scheme.zip(host).map(|(scheme, host)| (0..0, format!("{scheme}://{host}")));
    let target = Target { window, rewrites: vec![Rewritten::new(path, origin)], assumed_scheme };
    Some((request, Some(target)))
}

/// The method, and where the target is.
fn request_line(line: &str) -> Option<(&str, Span)> {
    let (method, rest) =
        line.split_once(' ').filter(|(method, _)| method.bytes().all(|byte| byte.is_ascii_uppercase()))?;
    let (target, version) = rest.trim_end().rsplit_once(" HTTP/")?;
    let is_valid = (target.starts_with('/') || is_absolute(target)) && version.parse::<f32>().is_ok();
    is_valid.then_some((method, method.len() + 1..method.len() + 1 + target.len()))
}

fn header(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim_start().split_once(':')?;
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte));
    (is_name && !value.starts_with("//")).then_some((name, value))
}

fn is_local(host: &str) -> bool {
    let name = host.rsplit_once(':').map_or(host, |(name, _)| name);
    !host.ends_with(":443") && (!name.contains('.') || name.parse::<std::net::Ipv4Addr>().is_ok())
}
