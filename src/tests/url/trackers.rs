use crate::url::clean;

#[test]
fn trackers_go_and_are_named() {
    let cases = [
        (
            "https://a.example/?id=7&utm_source=x&fbclid=A&NaPm=k&c=%7e",
            "https://a.example/?id=7&c=%7e",
            "utm_source fbclid NaPm",
        ),
        ("https://a.example/?utm_source=x&UTM_Medium=y#top", "https://a.example/#top", "utm_source UTM_Medium"),
        ("https://a.example/?a=1&gclid=x&n_media=2", "https://a.example/?a=1", "gclid n_media"),
        ("https://a.example/?gclid=x#/list?utm_id=1&p=2", "https://a.example/#/list?p=2", "gclid utm_id"),
        ("https://a.example/?gclid=x#utm_id=1", "https://a.example/", "gclid utm_id"),
        ("https://youtu.be/abc?si=x&t=42", "https://youtu.be/abc?t=42", "si"),
        ("https://www.amazon.co.jp/s?k=tea&ref=nb&qid=1", "https://www.amazon.co.jp/s?k=tea", "ref qid"),
        ("https://www.google.com/search?q=a&ved=1", "https://www.google.com/search?q=a", "ved"),
    ];
    for (url, expected, names) in cases {
        let cleaned = clean(url);
        assert_eq!((cleaned.url.as_str(), cleaned.removed.join(" ").as_str()), (expected, names));
    }
}

#[test]
fn what_a_page_may_need_stays() {
    let urls = [
        "https://api.example/r?ref=main&source=git&n=3&n_page=2&si=1&s=tea&utm=32N",
        "https://notyoutube.com/?si=1",
        "https://amazon.shop.example/?ref=1",
        "https://docs.google.com/d?ei=1",
        "https://cdn.example/f?utm_source=x&Expires=1&Signature=abc",
        "https://mail.example/Unsubscribe?mkt_tok=abc",
        "https://a.example/?redirect_uri=https%3A%2F%2Fb.example%2F%3Futm_source%3Dx",
    ];
    for url in urls {
        assert_eq!(clean(url).url, url);
    }
}
