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
  expect(await app.copy(app.button("Copy", rows.nth(2)))).toBe("a%20%28b%29");
  await app.button("Use", rows.nth(3)).click();
  await expect(app.page.locator("#mode")).toHaveValue("form");
  await expect(app.output).toHaveText("a+%28b%29");
  await app.button("All modes").click();
  await expect(rows.nth(3)).toContainText("URLSearchParams");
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
  await expect(app.finding("lone-surrogate")).toContainText(["Column 3 U+D83D"]);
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

for (const lang of ["en", "ko"]) {
  test(`${lang}: the mapping and the comparison are both on the first screen`, async ({ app }) => {
    await app.page.setViewportSize({ width: 1366, height: 768 });
    await app.open("encode", "삼성 갤럭시 S24+ & 케이스 (50%)", lang);
    await expect(app.rows("mapping").nth(9)).toBeInViewport({ ratio: 0.99 });
    await expect(app.rows("compare").last()).toBeInViewport({ ratio: 0.99 });
    await expect(app.rows("mapping").first().getByText("EC 82 BC")).toBeVisible();
  });
}

test("long results are compared by the characters on which they differ", async ({ app }) => {
  const text = "삼성 갤럭시 S24+ & 케이스 (50%)";
  await app.open("encode", text);
  const rows = app.rows("compare");
  await expect(app.page.locator("#compare th")).toHaveText(["Mode", "SP", "+", "&", "(", ")", "Actions"]);
  await expect(rows.nth(3).locator(".mono")).toHaveText(["+", "%2B", "%26", "%28", "%29"]);
  await expect(rows.nth(1).locator(".differs")).toHaveText(["+", "&"]);
  expect(await app.copy(app.button("Copy", rows.nth(1)))).toBe(encodeURI(text));
  await app.button("Whole results").click();
  await expect(rows.nth(1).locator(".mono")).toHaveText([encodeURI(text)]);
});

test("a result never wraps inside an escape", async ({ app }) => {
  await app.page.setViewportSize({ width: 360, height: 800 });
  await app.open("encode");
  for (const repeats of [5, 1000]) {
    await app.type("a한글 bc🦆".repeat(repeats));
    const cut = await app.output.evaluate((output) => {
      const texts = document.createTreeWalker(output, NodeFilter.SHOW_TEXT);
      const escapes: Range[] = [];
      while (texts.nextNode() && escapes.length < 500) {
        for (const { index } of texts.currentNode.textContent?.matchAll(/%../g) ?? []) {
          const range = new Range();
          range.setStart(texts.currentNode, index);
          range.setEnd(texts.currentNode, index + 3);
          escapes.push(range);
        }
      }
      return escapes.map((range) => range.getBoundingClientRect().height > 30);
    });
    expect(new Set(cut)).toEqual(new Set([false]));
  }
  expect((await app.rows("mapping").first().boundingBox())?.height).toBeLessThan(60);
});

test("several lines offer to be encoded each on its own", async ({ app }) => {
  await app.open("encode", "a b\nc d");
  await expect(app.output).toHaveText("a%20b%0Ac%20d");
  await app.button("Each line separately").click();
  await expect(app.output).toHaveText("a%20b c%20d");
  await expect(app.button("Each line separately")).toHaveCount(0);
});

test("a header value comes back through Decode", async ({ app }) => {
  await app.open("encode", "보고서 1.pdf");
  await app.page.selectOption("#mode", "header");
  await expect(app.output).toContainText("UTF-8''");
  await app.button("Send to Decode").click();
  await expect(app.output).toHaveText("보고서 1.pdf");
});

test("the note on CRs goes when the pasted lines do", async ({ app }) => {
  await app.open("encode");
  await app.paste("a\r\nb");
  await app.input.press("Enter");
  await app.settled();
  await expect(app.finding("line-ends-converted")).toHaveCount(1);
  await app.input.press("ControlOrMeta+a");
  await app.paste("a\nb\n");
  await expect(app.finding("line-ends-converted")).toHaveCount(0);
});

test("the charset menu leads with the common few, and shows what a link has set", async ({ app }) => {
  await app.open("encode");
  await expect(app.page.locator("#charset > option")).toHaveCount(6);
  for (const [tab, label, shown] of [
    ["encode", "cp949", "EUC-KR (CP949)"],
    ["decode", "cp949", "EUC-KR (CP949)"],
    ["chars", "cp949", "EUC-KR (CP949)"],
    ["encode", "utf-16", "UTF-16LE"],
  ] as const) {
    await app.page.goto(`${app.site.url}?lang=en#${tab}?charset=${label}&text=a&v=1`);
    await expect(app.page.locator("main")).toHaveAttribute("data-tab", tab);
    await expect(app.page.locator("#charset option:checked")).toHaveText(shown);
  }
});

test("a message about a link goes when the user moves on", async ({ app }) => {
  await app.page.goto(`${app.site.url}?lang=en#encode?text=a&v=2`);
  await expect(app.page.locator(".toast")).toContainText("newer urlens");
  await app.type("b");
  await expect(app.page.locator(".toast")).toHaveCount(0);
});
