//! The examples and "How this works" of the Characters tab.

phrases! {
    FAMILY: "One emoji, length 11", "길이가 11인 이모지";
    REJECTED_NAME: "A name that old systems reject", "옛 시스템이 받지 못하는 이름";
    LOOK_THE_SAME: "Two names that look the same", "똑같아 보이는 두 파일 이름";
    CUT_UP: "Cut every 8 bytes", "8바이트씩 자르기";

    LENGTHS: "Why does a string have four lengths?", "문자열의 길이는 왜 네 가지인가요?";
    LENGTHS_BODY: "What a reader sees as one character, a grapheme, is one or more code points: a flag is two. UTF-16 stores a code point in one unit, or in a surrogate pair if it is above U+FFFF, and JavaScript's length counts those units. UTF-8 takes one to four bytes; a Hangul syllable takes three.",
        "사람이 한 글자로 보는 단위(grapheme)는 코드 포인트 하나 이상으로 이루어집니다. 국기 이모지는 두 개입니다. UTF-16은 코드 포인트 하나를 한 단위로 저장하되 U+FFFF를 넘으면 서로게이트 쌍으로 저장하며, JavaScript의 length는 이 단위를 셉니다. UTF-8은 1~4바이트를 쓰고, 한글 한 글자는 3바이트입니다.";

    KSX1001: "Why are some Hangul syllables rejected?", "왜 어떤 한글은 저장되지 않나요?";
    KSX1001_BODY: "Modern Hangul has 11,172 syllables, but KS X 1001, the character set of EUC-KR, has only 2,350. Microsoft's CP949 adds the other 8,822. Browsers mean CP949 when they say euc-kr, while Java, iconv and many databases mean the strict set, so a name that the form accepts can still break on the server.",
        "현대 한글은 11,172자이지만 EUC-KR의 바탕인 KS X 1001에는 2,350자만 있습니다. 나머지 8,822자는 마이크로소프트의 CP949가 추가했습니다. 브라우저의 euc-kr은 CP949를 뜻하지만 Java, iconv, 여러 데이터베이스의 EUC-KR은 2,350자만 뜻하므로, 입력 화면은 통과한 이름이 서버에서 깨질 수 있습니다.";

    FORMS: "What are NFC and NFD?", "NFC와 NFD는 무엇인가요?";
    FORMS_BODY: "Unicode can write é or 한 as one code point (NFC) or in pieces (NFD). They look the same and compare as different. Most software writes NFC; file names from macOS are often NFD. NFKC and NFKD also turn variants such as ① and Ａ into plain characters, which cannot be undone.",
        "유니코드에서는 é, 한 같은 글자를 코드 포인트 하나로 적을 수도 있고(NFC) 여러 조각으로 적을 수도 있습니다(NFD). 보기에는 같지만 비교하면 다릅니다. 대부분의 프로그램은 NFC를 쓰고, macOS에서 온 파일 이름은 NFD인 경우가 많습니다. NFKC와 NFKD는 ①, Ａ 같은 변형까지 일반 문자로 바꾸며, 이 변환은 되돌릴 수 없습니다.";

    REPLACEMENT: "Where does � come from?", "� 문자는 어디에서 생기나요?";
    REPLACEMENT_BODY: "A decoder writes U+FFFD for bytes that it cannot read, and the bytes are gone. When only an occasional character of a long text is lost, a program has usually decoded each network chunk alone, and a cut fell inside a character. A streaming decoder keeps the unfinished bytes for the next chunk.",
        "디코더는 읽을 수 없는 바이트를 만나면 U+FFFD로 바꾸고 원래 바이트는 버립니다. 긴 글에서 이따금 한 글자씩만 깨진다면, 네트워크에서 받은 조각을 따로따로 디코딩하다가 글자 중간이 잘린 경우가 대부분입니다. 스트리밍 디코더는 끝나지 않은 바이트를 다음 조각까지 보관합니다.";
}
