//! The examples' names, and "How this works".

phrases! {
    OLD_DATABASE: "An old database", "오래된 DB";
    SERVER_LOG: "A log that lost bytes", "일부가 사라진 로그";
    ZIP_FILE: "A name in a ZIP file", "ZIP 속 파일 이름";
    MAIL_SUBJECT: "A mail subject", "메일 제목";
    BROKEN_TWICE: "Broken twice", "두 번 깨진 글";

    MOJIBAKE: "Why text breaks", "글자가 깨지는 이유";
    MOJIBAKE_BODY:
        "Text is stored as bytes, and the bytes do not say which charset they are in. Read in the wrong one they give other characters, but are usually all still there. Repair turns the characters back into bytes, tries each charset, and changes a stretch only when the result is far more like real language.",
        "글은 바이트로 저장되지만 바이트에는 어느 문자 집합인지 적혀 있지 않습니다. 다른 문자 집합으로 읽으면 엉뚱한 글자가 되지만 바이트는 대개 그대로 남아 있습니다. 글자를 바이트로 되돌려 여러 문자 집합으로 읽어 보고, 결과가 훨씬 자연스러운 부분만 바꿉니다.";
    REPLACEMENT: "Where U+FFFD (�) comes from", "U+FFFD(�)가 생기는 이유";
    REPLACEMENT_BODY:
        "A decoder writes � for bytes that mean nothing in its charset, and throws them away. Once that text is saved, they are gone. If it is then misread again, each pair of � turns into 占쏙옙 or 锟斤拷.",
        "디코더는 해당 문자 집합에 없는 바이트를 만나면 버리고 그 자리에 �를 씁니다. 그 상태로 저장하면 원래 바이트는 사라집니다. 이것을 또 잘못 읽으면 � 두 개가 占쏙옙이나 锟斤拷로 보입니다.";
    GUESSES: "Certain, guessed and lost", "확실한 글자, 추정한 글자, 사라진 글자";
    GUESSES_BODY:
        "The result and Copy hold only characters whose bytes all survived, and � for the others. When one or two of a syllable’s three bytes are left, they and the neighbouring syllables often tell which it was. Those guesses are shown apart, and can be wrong.",
        "결과와 복사에는 바이트가 모두 남은 글자만 담고 나머지는 �로 표시합니다. 세 바이트 가운데 한두 개가 남아 있으면 앞뒤 글자를 보고 원래 글자를 짐작할 수 있습니다. 추정한 글자는 틀릴 수 있어 따로 보여 줍니다.";
    ESCAPES: "Which escapes are undone", "이스케이프를 푸는 기준";
    ESCAPES_BODY:
        "Escapes that stand for text outside ASCII are undone, and so is &amp; in a URL. Others, such as %26, \\u0022 and &lt;, keep a character from acting as a delimiter, so they stay until you ask. In a file every escape stays until you ask.",
        "ASCII 밖의 글자를 나타내는 이스케이프와 URL 속의 &amp;는 바로 풉니다. %26, \\u0022, &lt; 같은 것은 구분자로 읽히지 않게 하는 장치이므로 요청할 때만 풉니다. 파일에서는 요청하기 전까지 어떤 이스케이프도 풀지 않습니다.";
}
