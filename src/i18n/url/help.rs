//! The examples and "How this works" of the URL tab.

phrases! {
    CAMPAIGN: "A campaign link in Korean", "한글이 든 캠페인 링크";
    REDIRECT_URI: "A broken redirect_uri", "잘못 만든 redirect_uri";
    MAIL_LINK: "A wrapped link from an e-mail", "메일 속의 감싼 링크";
    MANY_LINKS: "A report with several links", "링크가 여럿 든 보고서";
    TOKEN: "A login with a token", "토큰이 든 로그인 주소";
    CURL: "A cURL command", "cURL 명령";
    LOG_LINE: "A line of an access log", "접근 로그 한 줄";

    SPLIT_FIRST: "Why split before decoding?", "왜 먼저 나누고 나중에 디코딩하나요?";
    SPLIT_FIRST_BODY: "%2F and %26 are data, while / and & are structure. Decoding a whole URL turns the first kind into the second, and the parts can no longer be told apart. So each part is cut out first and decoded alone, once. A + means a space in the query only.",
        "%2F, %26은 데이터이고 /, & 기호는 구조입니다. URL 전체를 한꺼번에 디코딩하면 둘을 구별할 수 없게 됩니다. 그래서 먼저 부분별로 나눈 다음 각각 한 번씩만 디코딩합니다. + 기호가 공백을 뜻하는 곳은 쿼리뿐입니다.";

    REAL_HOST: "Where does a link really go?", "링크는 실제로 어디로 연결되나요?";
    REAL_HOST_BODY: "To the host, which stands after the last @ and before the next /, ? or #. Whatever is before the @ is a user name, however much it looks like a site. A host that is one large number is an IP address. The host may then redirect to a URL in its parameters, and those are opened here without being fetched.",
        "링크는 호스트로 연결됩니다. 호스트는 마지막 @ 뒤부터 다음 /, ?, # 앞까지입니다. @ 앞은 아무리 사이트 주소처럼 보여도 사용자 이름일 뿐이고, 큰 숫자 하나로 된 호스트는 IP 주소입니다. 호스트가 파라미터에 든 URL로 다시 이동시킬 수도 있는데, 여기서는 접속하지 않고 그 주소를 풀어 보여 줍니다.";

    BROWSER: "What does a browser change?", "브라우저는 무엇을 바꾸나요?";
    BROWSER_BODY: "It follows the WHATWG URL Standard: the scheme and host become lower-case ASCII, a default port and ../ go, and spaces and non-ASCII characters are escaped as UTF-8. Existing escapes stay as they are. The fragment, after #, is never sent to the server.",
        "브라우저는 WHATWG URL 표준을 따릅니다. 스킴과 호스트는 소문자 ASCII로 바꾸고, 기본 포트와 ../ 부분은 정리하며, 공백과 ASCII가 아닌 문자는 UTF-8로 인코딩합니다. 이미 있는 이스케이프는 그대로 둡니다. # 뒤의 프래그먼트는 서버로 보내지 않습니다.";
}
