use crate::chars::{Issue, Repertoire, Series, composed, stand_in};
use crate::i18n::{Describe, Lang, code_point, number};

impl Describe for Issue {
    fn describe(&self, lang: Lang) -> String {
        match *self {
            Self::Input(ref issue) => issue.describe(lang),
            Self::Invisible(series) => invisible(series, lang),
            Self::BidiControl(series) => say!(
                lang,
                "There is an invisible character that changes the direction of text: {series}. The text may be shown in another order than it is stored in.",
                "글자 방향을 바꾸는 제어 문자가 있습니다: {series}. 눈에 보이지 않지만, 글자가 저장된 순서와 다르게 표시될 수 있습니다.",
                series = series.describe(lang)
            ),
            Self::ReplacementCharacter(Series { count, .. }) => say!(
                lang,
                "There is a replacement character, � (U+FFFD{times}). An earlier program wrote it in place of bytes that it could not read, so the original is lost.",
                "대체 문자(�, U+FFFD{times})가 있습니다. 이전에 거친 프로그램이 읽지 못한 바이트를 이 문자로 바꾼 것이어서 원래 글자는 남아 있지 않습니다.",
                times = if count > 1 { format!(" × {}", number(count)) } else { String::new() }
            ),
            Self::Decomposed(series) if Repertoire::of(series.first).is_some() => say!(
                lang,
                "Hangul is stored as separate jamo (NFD), as in file names from macOS: {series}. It looks the same as whole syllables but does not match them.",
                "한글이 자모로 분리되어(NFD) 있습니다: {series}. macOS에서 만든 파일 이름에 흔하며, 완성된 글자와 똑같아 보여도 서로 다른 문자열입니다.",
                series = series.describe(lang)
            ),
            Self::Decomposed(series) => say!(
                lang,
                "A letter is stored as a base and a separate mark (NFD): {series}. It looks the same as the composed letter but does not match it.",
                "글자와 악센트 같은 부호가 분리되어(NFD) 있습니다: {series}. 합쳐진 글자와 똑같아 보여도 서로 다른 문자열입니다.",
                series = series.describe(lang)
            ),
            Self::CompatibilityCharacter(series) => say!(
                lang,
                "There is a compatibility character: {series}. It looks the same as the usual {usual}, but does not match it.",
                "호환용 문자가 있습니다: {series}. 보통은 {usual} 문자를 쓰며, 둘은 똑같아 보여도 검색하거나 비교할 때 일치하지 않습니다.",
                usual = Series { first: usual_form(series.first), count: 1 }.describe(lang),
                series = series.describe(lang)
            ),
            Self::Unmappable { series, charset } => say!(
                lang,
                "{charset} cannot store {series}. A browser sends &#{value}; in its place, and most other programs write a question mark.",
                "{charset}에 저장할 수 없는 문자입니다: {series}. 브라우저는 대신 &#{value}; 형태로 보내고, 다른 프로그램은 대개 물음표로 바꿉니다.",
                series = series.describe(lang),
                value = series.first as u32
            ),
            Self::OutsideKsx1001(series) => say!(
                lang,
                "Strict EUC-KR (the 2,350 syllables of KS X 1001) lacks {series}. Browsers and Windows (CP949) can store it, but older systems may reject it.",
                "엄격한 EUC-KR(KS X 1001 완성형 2,350자)에 없는 글자입니다: {series}. 브라우저와 Windows(CP949)에서는 쓸 수 있지만 오래된 시스템은 받지 못할 수 있습니다.",
                series = series.describe(lang)
            ),
        }
    }
}

fn usual_form(c: char) -> char {
    composed(&c.to_string()).chars().next().unwrap_or(c)
}

fn invisible(series: Series, lang: Lang) -> String {
    let (first, series) = (series.first, series.describe(lang));
    match first {
        '\u{FEFF}' => say!(
            lang,
            "There is a byte order mark: {series}. Editors put one at the start of a file; it cannot be seen, but it counts as part of the text.",
            "바이트 순서 표시가 있습니다: {series}. 편집기가 파일 맨 앞에 붙이는 문자로, 보이지 않지만 문자열의 일부로 취급됩니다."
        ),
        '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' => say!(
            lang,
            "There is a Hangul filler: {series}. It looks blank but counts as a letter, so trimming does not remove it.",
            "한글 채움 문자가 있습니다: {series}. 빈칸처럼 보이지만 글자로 취급되어 공백을 제거해도 남습니다."
        ),
        '\u{E0000}'..='\u{E007F}' => say!(
            lang,
            "There are tag characters: {series}. They spell text that programs read and people cannot see.",
            "태그 문자가 있습니다: {series}. 사람에게는 보이지 않고 프로그램만 읽는 내용이 숨어 있을 수 있습니다."
        ),
        _ if first.is_control() => say!(
            lang,
            "There is a control character: {series}. It is not shown, and many programs reject it or act on it.",
            "제어 문자가 있습니다: {series}. 화면에 표시되지 않으며, 프로그램에 따라 거부하거나 명령으로 해석합니다."
        ),
        _ if first.is_whitespace() => say!(
            lang,
            "This is not an ordinary space: {series}. It looks like one, but a search or comparison tells them apart.",
            "일반 공백이 아닙니다: {series}. 공백처럼 보이지만 검색하거나 비교할 때는 다른 문자로 취급됩니다."
        ),
        _ => say!(
            lang,
            "There is an invisible character: {series}. The text looks the same without it, but the two do not match.",
            "보이지 않는 문자가 있습니다: {series}. 겉보기에는 같아도 이 문자가 없는 문자열과 일치하지 않습니다."
        ),
    }
}

impl Describe for Series {
    fn describe(&self, lang: Lang) -> String {
        let code = code_point(self.first);
        let first = match stand_in(self.first) {
            Some(label) if label == code => code,
            Some(label) => format!("{label} ({code})"),
            None => format!("{} ({code})", self.first),
        };
        match self.count - 1 {
            0 => first,
            more => say!(lang, "{first} and {more} more", "{first} 외 {more}자", more = number(more)),
        }
    }
}
