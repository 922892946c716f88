//! The examples' names, and "How this works".

phrases! {
    SEARCH_TERM: "A search term", "검색어";
    WHOLE_URL: "A whole URL", "URL 전체";
    SIGNATURE: "A signature that differs", "서명 불일치";
    OLD_SITE: "An EUC-KR site", "EUC-KR 사이트";
    DAMAGED_LOG: "Damaged log lines", "손상된 로그";
    ENCODED_TWICE: "Encoded twice", "이중 인코딩";

    RESERVED: "Reserved and unreserved characters", "예약 문자와 비예약 문자";
    RESERVED_BODY:
        "Letters, digits and - . _ ~ are unreserved: they mean only themselves. Marks such as : / ? # & = are reserved: they give a URL its structure, so inside a value they must be written as % and two hex digits. Spaces and all characters outside ASCII must always be escaped.",
        "영문자, 숫자, - . _ ~는 비예약 문자여서 언제나 그대로 씁니다. : / ? # & = 같은 예약 문자는 URL의 구조를 나타내므로, 값 안에 넣으려면 %와 16진수 두 자리로 바꿔야 합니다. 공백과 ASCII 밖의 문자는 그대로 쓸 수 없습니다.";
    THREE_ESCAPES: "Why Hangul takes three escapes", "한글 한 글자가 %XX 세 개가 되는 이유";
    THREE_ESCAPES_BODY:
        "An escape stands for one byte, not one character. UTF-8 spends one byte on ASCII, two on é, three on a Hangul syllable and four on an emoji. In EUC-KR a syllable is two bytes, so the same word gives different escapes.",
        "%XX 하나는 글자가 아니라 바이트 하나를 나타냅니다. UTF-8에서 ASCII는 1바이트, é는 2바이트, 한글은 3바이트, 이모지는 4바이트입니다. EUC-KR에서는 한글이 2바이트이므로 같은 낱말도 결과가 달라집니다.";
    WHICH_FUNCTION: "encodeURI or encodeURIComponent?", "encodeURI와 encodeURIComponent";
    WHICH_FUNCTION_BODY:
        "encodeURIComponent is for each value, before the URL is put together. encodeURI is for a finished URL: it leaves the delimiters alone, so an & or # inside a value cuts that value short.",
        "encodeURIComponent는 URL을 조립하기 전에 값 하나하나에 씁니다. encodeURI는 완성된 URL에 쓰며 구분자를 그대로 두기 때문에, 값 안에 &나 #이 있으면 그 자리에서 값이 잘립니다.";

    CHARSET: "Character set versus encoding", "문자 집합과 인코딩의 차이";
    CHARSET_BODY:
        "A character set gives each character a number: in Unicode, 한 is U+D55C. An encoding turns characters into bytes: ED 95 9C in UTF-8, C7 D1 in EUC-KR. The web calls both a charset. A URL holds only the bytes and does not name their encoding, so the reader has to know it or guess.",
        "문자 집합은 글자마다 번호를 매깁니다. 유니코드에서 ‘한’은 U+D55C입니다. 인코딩은 글자를 바이트로 바꾸는 규칙이어서 UTF-8에서는 ED 95 9C, EUC-KR에서는 C7 D1이 됩니다. 웹에서는 둘 다 charset이라고 부릅니다. URL에는 바이트만 있고 인코딩 이름은 없으므로 읽는 쪽이 알고 있거나 추정해야 합니다.";
    CP949: "EUC-KR and CP949", "EUC-KR과 CP949";
    CP949_BODY:
        "Strict EUC-KR has 2,350 Hangul syllables. CP949 adds the other 8,822, and browsers mean CP949 when they say euc-kr. An added syllable may end in an ASCII byte, which is not escaped: 똠 is %8Cc.",
        "엄격한 EUC-KR에는 한글 음절이 2,350자뿐입니다. CP949는 나머지 8,822자를 더한 것이며, 브라우저가 말하는 euc-kr은 CP949입니다. 추가된 음절은 둘째 바이트가 ASCII일 수 있어 ‘똠’은 %8Cc가 됩니다.";
    PLUS: "Is + a space?", "+는 공백일까요?";
    PLUS_BODY:
        "Only in form data and, by custom, in a query. In a path, in Base64 or in a time zone it is a plus sign. Reading it wrongly loses data, so it stays a plus until you say otherwise.",
        "폼 데이터와 쿼리에서만 공백을 뜻합니다. 경로, Base64, 시간대에서는 더하기 기호입니다. 잘못 읽으면 값이 바뀌므로 직접 고르기 전에는 +를 그대로 둡니다.";
}
