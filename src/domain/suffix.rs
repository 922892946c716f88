//! Which part of a name was registered, by the [Public Suffix List](https://publicsuffix.org/).

/// `example.co.kr` of `www.example.co.kr`, in the form that the name is in. A suffix alone has none.
pub fn registrable(name: &str) -> Option<&str> {
    if name.is_ascii() {
        return psl2::lookup(name)?.registrable_domain();
    }
    // The list has only the ASCII forms of suffixes such as `公司.cn`.
    let ascii = idna::domain_to_ascii(name).ok()?;
    let dots = registrable(&ascii)?.matches('.').count();
    let name = name.strip_suffix('.').unwrap_or(name);
    Some(name.rmatch_indices('.').nth(dots).map_or(name, |(dot, _)| &name[dot + 1..]))
}

#[cfg(test)]
mod tests {
    use super::registrable;

    #[test]
    fn a_name_keeps_its_form() {
        let names = ["www.example.co.kr", "a.예시.한국", "a.例子.公司.cn", "a.xn--55qx5d.cn", "公司.cn"];
        let expected = [Some("example.co.kr"), Some("예시.한국"), Some("例子.公司.cn"), Some("a.xn--55qx5d.cn"), None];
        assert_eq!(names.map(registrable), expected);
    }
}
