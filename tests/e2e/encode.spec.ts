import { expect, test } from "./support.ts";

test("the result follows each keystroke, and can be copied", async ({ app }) => {
  await app.page.goto(app.site.url);
  await app.input.pressSequentially("a b");
  await expect(app.output).toHaveText("a%20b");
  await app.input.pressSequentially("&");
  await expect(app.output).toHaveText("a%20b%26");
  await expect(app.page.locator("#findings li")).toHaveCount(0);
  expect(await app.copy()).toBe("a%20b%26");
});

test("the Korean menu opens with the three main modes", async ({ app }) => {
  await app.open("encode", "it's a/b", "ko");
  const menu = app.page.getByLabel("인코딩 방식(범위)");
  expect((await menu.locator("option").allTextContents()).slice(0, 3)).toEqual([
    "쿼리 파라미터 값(encodeURIComponent)",
    "전체 URL 구조 유지(encodeURI)",
    "RFC 3986 엄격 모드",
  ]);
  await expect(menu).toHaveValue("component");
  await expect(menu.locator("optgroup option")).toHaveCount(6);
  await menu.selectOption("rfc3986");
  await expect(app.output).toHaveText("it%27s%20a%2Fb");
  await expect(app.page.locator(".hint")).toContainText("서명");
  await expect(app.page.getByRole("heading", { name: "치환된 문자 상세 매핑" })).toBeVisible();
});

test("Hangul can be typed through an IME", async ({ app }) => {
  await app.open("encode");
  await app.input.focus();
  const ime = await app.page.context().newCDPSession(app.page);
  let done = "";
  for (const steps of ["ㅎ하한", "ㄱ그글"]) {
    for (const text of steps) {
      await ime.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await expect(app.output).toHaveText(encodeURIComponent(done + text));
    }
    await ime.send("Input.insertText", { text: steps.slice(-1) });
    done += steps.slice(-1);
  }
  await expect(app.input).toHaveValue("한글");
});

test("the mapping lists each character once, and lights up with the result", async ({ app }) => {
  await app.open("encode", "=안 안");
  const rows = app.rows("mapping");
  await expect(rows).toHaveCount(3);
  await expect(rows.nth(1).locator("td")).toHaveText(["안", "U+C548", "EC 95 88", "%EC%95%88", "2", "Not ASCII"]);
  await rows.nth(1).hover();
  await expect(app.output.locator("[data-lit]")).toHaveText(["%EC%95%88", "%EC%95%88"]);
  await rows.nth(2).focus();
  await expect(app.output.locator("[data-lit]")).toHaveText(["%20"]);
  await app.output.press("ArrowRight");
  await expect(rows.nth(0)).toHaveAttribute("data-lit");
  await app.output.getByText("%20").hover();
  await expect(rows.nth(2)).toHaveAttribute("data-lit");

  const csv = (await app.download(app.button("CSV"))).toString();
  expect(csv).toMatch(/^\uFEFF"Character",.*\r\n"'=","U\+003D","3D","%3D","1","Reserved: .*\r\n"안",/);
});

test("the comparison marks differences, and a row can be chosen or copied", async ({ app }) => {
  await app.open("encode", "a (b)");
  const rows = app.rows("compare");
  await expect(rows).toHaveCount(4);
  await expect(rows.nth(3).locator(".differs")).toHaveText(["+", "%28", "%29"]);
  await expect(rows.nth(3)).toContainText("URLSearchParams");
  expect(await app.copy(app.button("Copy", rows.nth(2)))).toBe("a%20%28b%29");
  await app.button("Use", rows.nth(3)).click();
  await expect(app.page.locator("#mode")).toHaveValue("form");
  await expect(app.output).toHaveText("a+%28b%29");
  await app.button("Show all modes").click();
  await expect(rows).toHaveCount(14);
  await app.page.selectOption("#charset", "EUC-KR");
  await expect(app.page.locator("#compare")).not.toContainText("JavaScript encodeURI");
});

test("an expected string names the mode and the charset that give it", async ({ app }) => {
  await app.open("encode", "~안 *");
  const expected = app.page.getByLabel("String the server expected");
  await expected.pressSequentially("%7E%EC%95%88+%2A", { delay: 30 });
  await expect(app.rows("compare").filter({ hasText: "✓ match" })).toContainText(["PHP urlencode"]);
  await expected.fill("~%25EC%2595%2588%2520*");
  await expect(app.page.getByText("applied to its own result: Query parameter value")).toBeVisible();
  await expected.fill("~%BE%C8+%2A");
  await app.button("Use these settings").click();
  await expect(app.output).toHaveText("~%BE%C8+%2A");
});

test("findings offer their fixes", async ({ app }) => {
  await app.open("encode", " %EC%95%88 녕");
  await app.button("Keep existing escapes", app.finding("already-encoded")).click();
  await app.button("Trim", app.finding("edge-whitespace")).click();
  await expect(app.output).toHaveText("%EC%95%88%20%EB%85%95");
  await expect(app.page.getByLabel("Keep existing escapes")).toBeChecked();
  await app.button("Undo").click();
  await expect(app.input).toHaveValue(" %EC%95%88 녕");

  await app.page.selectOption("#mode", "uri");
  await app.type("R&D");
  await app.button("Encode as one value").click();
  await expect(app.output).toHaveText("R%26D");
});

test("a lone surrogate is an error, not a U+FFFD", async ({ app }) => {
  await app.open("encode");
  await app.typeUnits([0xfffd, 0x61, 0xd83d]);
  await expect(app.finding("lone-surrogate")).toContainText(["Line 1, column 3 U+D83D"]);
  await expect(app.page.locator("#findings li")).toHaveCount(2);
  await expect(app.output).toBeEmpty();
});

test("pasted CRLF becomes LF with a note, and a file keeps its bytes", async ({ app }) => {
  await app.open("encode");
  await app.paste("a\r\nb");
  await expect(app.output).toHaveText("a%0Ab");
  await expect(app.finding("line-ends-converted")).toBeVisible();
  await app.openFile("\uFEFFa b\r\nc");
  await expect(app.output).toHaveText("%EF%BB%BFa%20b%0D%0Ac");
  await app.button("More options").click();
  await app.page.getByLabel("Each line separately").check();
  await app.settled();
  expect(await app.output.textContent()).toBe("a%20b\r\nc");
});

test("the result can be sent to Decode, which gives the input back", async ({ app }) => {
  await app.open("encode", "똠 1+1");
  await app.page.selectOption("#mode", "form");
  await app.page.selectOption("#charset", "EUC-KR");
  await expect(app.output).toHaveText("%8Cc+1%2B1");
  await app.button("Send to Decode").click();
  await expect(app.page).toHaveURL(/#decode$/);
  await expect(app.output).toHaveText("똠 1+1");
  await app.page.goBack();
  await expect(app.input).toHaveValue("똠 1+1");
});

test("three modes equal the browser's functions for every scalar value", async ({ app }) => {
  await app.open("encode");
  let all = "";
  for (let code = 0; code <= 0x10ffff; code++) if (code < 0xd800 || code > 0xdfff) all += String.fromCodePoint(code);
  await app.openFile(all);
  for (const mode of ["component", "uri", "form"]) {
    await app.page.selectOption("#mode", mode);
    await app.settled();
    const ours = await app.download(app.button("Download"));
    const theirs = await app.page.evaluate(
      ([mode = "", all = ""]) => {
        if (mode === "form") return new URLSearchParams({ "": all }).toString().slice(1);
        return mode === "uri" ? encodeURI(all) : encodeURIComponent(all);
      },
      [mode, all],
    );
    expect(ours.equals(Buffer.from(theirs)), mode).toBe(true);
  }
});

test("a fix keeps a file's line ends, and so does a text that another tab sends", async ({ app }) => {
  await app.open("encode");
  await app.openFile("\uFEFFa\r\nb");
  await app.button("Remove invisible characters").click();
  await expect(app.output).toHaveText("a%0D%0Ab");
  await expect(app.page.locator("#findings li")).toHaveCount(0);
  await app.open("decode", "c%0D%0Ad");
  await app.button("Send to Encode").click();
  await expect(app.output).toHaveText("c%0D%0Ad");
  await app.button("Edit as text").click();
  await expect(app.input).toHaveValue("c\nd");
});
