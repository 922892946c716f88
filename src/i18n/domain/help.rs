//! The examples' names, and "How this works".

phrases! {
    KOREAN_NAME: "A Korean name", "한글 도메인";
    FROM_A_LOG: "xn-- from a log", "로그 속 xn--";
    SUSPICIOUS_LINK: "A suspicious link", "수상한 링크";
    LIST: "A list", "여러 개 한꺼번에";

    WHY_XN: "Why xn--?", "xn--가 붙는 이유";
    WHY_XN_BODY:
        "Host names in DNS can contain only ASCII letters, digits and hyphens. Punycode writes any other label with those: it keeps the ASCII characters, then says in a few letters which others to insert and where. The prefix xn-- marks such a label. The limits of 63 bytes a label and 253 a name apply to this form.",
        "DNS의 호스트 이름에는 영문자, 숫자, 하이픈만 쓸 수 있습니다. 퓨니코드는 ASCII 문자를 그대로 두고, 나머지 글자를 어디에 끼워 넣을지를 영문자와 숫자로 적습니다. xn--는 이렇게 바꾼 레이블이라는 표시입니다. 레이블 63바이트, 이름 전체 253바이트라는 한도도 이 형식을 기준으로 합니다.";
    MAPPING: "Browsers tidy a name first", "브라우저는 이름을 먼저 정리합니다";
    MAPPING_BODY:
        "Before Punycode, UTS #46 turns capitals into small letters and full-width forms into ordinary ones, joins accents and jamo to their letters, and drops some invisible characters. A converter that skips this gives a name that no browser visits. The older IDNA2003 also turned ß into ss, so old and new software can reach different sites.",
        "퓨니코드로 바꾸기 전에 UTS #46에 따라 대문자는 소문자로, 전각은 반각으로 바꾸고, 분리된 자모와 악센트를 합치고, 보이지 않는 문자 일부를 없앱니다. 이 단계를 건너뛰는 변환기는 브라우저가 찾아가지 않는 이름을 내놓습니다. 옛 규격인 IDNA2003은 ß도 ss로 바꾸기 때문에 소프트웨어에 따라 다른 사이트로 연결될 수 있습니다.";
    LOOKALIKES: "How look-alikes are found", "위장 도메인을 찾는 방법";
    LOOKALIKES_BODY:
        "Cyrillic а looks like Latin a, and rn like m. urlens compares the shapes of the letters with some 500 well-known sites, and with your own names under “Compare with”. For your own names it also warns of misspellings, added words and other endings. A name that mixes scripts as no language does gets a warning too. Finding no look-alike does not make a name trustworthy: a fraud can use any name.",
        "키릴 문자 а는 로마자 a처럼, rn은 m처럼 보입니다. urlens는 글자 모양을 잘 알려진 사이트 약 500곳, 그리고 “비교할 내 도메인”에 입력한 이름과 비교합니다. 내 도메인은 철자가 조금 다르거나, 다른 말이 붙거나, 끝부분이 다른 이름도 찾습니다. 함께 쓰지 않는 문자 체계가 섞여 있을 때도 경고합니다. 위장 징후를 찾지 못했다고 해서 믿을 수 있는 사이트라는 뜻은 아닙니다.";
}
