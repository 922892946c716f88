import { type App, expect, seeded, test } from "./support.ts";

const FAMILY = "👨\u200D👩\u200D👧\u200D👦";

const lengths = (app: App) => app.rows("output").locator("td:nth-child(2)");

/** Texts that are dense in characters whose neighbours decide where a grapheme ends. */
function randomTexts(seed: number, count: number): string[] {
  const random = seeded(seed);
  const parts = [..."ae1 \n한하é漢👨👩🏽🇰🇷🏴❤ก\u0E33\u0301\u200D\uFE0F\u20E3\u1112\u1161\u11AB\u0600\u200B", "क्ष"];
  return Array.from({ length: count }, () =>
    Array.from({ length: 1 + random(12) }, () => parts[random(parts.length)]).join(""),
  );
}

test("a family is one grapheme and seven rows", async ({ app }) => {
  await app.open("chars", FAMILY);
  await expect(lengths(app)).toHaveText(["1", "7", "11", "25"]);
  await expect(app.rows("code-points")).toHaveCount(7);
  await expect(app.rows("code-points").nth(1)).toContainText("ZERO WIDTH JOINER");
  await expect(app.page.locator("#findings li")).toHaveCount(0);
});

test("the chosen character's bits are laid out", async ({ app }) => {
  await app.open("chars", "한🦆");
  await expect(app.rows("bits").nth(1)).toContainText("11101101 10010101 10011100");
  await app.button("U+1F986").click();
  await expect(app.rows("bits").last()).toContainText("D83E DD86");
  await expect(app.page.getByText("codePointAt(1) → 0x1F986")).toBeVisible();
});

test("a syllable outside KS X 1001, and a character that the charset lacks", async ({ app }) => {
  await app.open("chars", "김믜🍚");
  await expect(app.finding("outside-ksx1001")).toContainText("믜");
  await expect(app.rows("hangul").first().locator("td")).toHaveText(["믜", "ㅁ ㅢ", "92 DE", "missing: CP949 only"]);
  await expect(app.finding("unmappable")).toHaveCount(0);
  await app.page.selectOption("#charset", "EUC-KR");
  await expect(app.finding("unmappable")).toContainText("U+1F35A");
  await expect(lengths(app).last()).toHaveText("4");
});

test("nothing is removed or composed until it is asked for", async ({ app }) => {
  await app.open("chars", `e\u0301\u200B${FAMILY}`);
  await app.button("Remove invisible characters").click();
  await expect(app.input).toHaveValue(`e\u0301${FAMILY}`);
  await app.settled();
  expect(await app.copy(app.button("Copy", app.rows("forms").first()))).toBe(`é${FAMILY}`);
  await app.button("Compose (NFC)").click();
  await expect(app.input).toHaveValue(`é${FAMILY}`);
});

test("a lone surrogate is shown as itself", async ({ app }) => {
  await app.open("chars");
  await app.typeUnits([0x61, 0xd83e]);
  await expect(app.page.locator("#findings li")).toHaveCount(1);
  await expect(app.finding("lone-surrogate")).toBeVisible();
  await expect(app.rows("code-points").last()).toContainText("U+D83E");
});

test("a comparison says where and why two strings differ", async ({ app }) => {
  await app.open("chars", "p\u0430ypal");
  await app.page.fill("#compare-with", "paypal");
  await expect(app.page.getByText("They differ only in: characters that look alike.")).toBeVisible();
  await expect(app.rows("differences").locator("td")).toHaveText(["2", "\u0430 U+0430", "a U+0061"]);
});

test("the longest prefix that fits breaks no character", async ({ app }) => {
  await app.open("chars", "안녕하세요");
  await app.page.fill("#byte-limit", "7");
  await expect(app.page.locator("#prefix")).toHaveText("안녕");
  await app.page.selectOption("#charset", "EUC-KR");
  await expect(app.page.locator("#prefix")).toHaveText("안녕하");
  await app.input.fill(`안${FAMILY}`);
  await expect(app.page.locator("#prefix")).toHaveText("안");
  await expect(app.page.getByText("so only the text before it fits")).toContainText("U+1F468");
});

test("a byte limit that is no whole number gets a message", async ({ app }) => {
  await app.open("chars", "안녕하세요");
  const message = app.page.getByText("Enter a whole number of 1 or more.");
  for (const bad of ["0", "-3", "1.5", "ten"]) {
    await app.page.fill("#byte-limit", bad);
    await expect(message).toBeVisible();
    await app.page.fill("#byte-limit", "3");
    await expect(message).toHaveCount(0);
  }
});

test("ISO-8859-1 is not windows-1252", async ({ app }) => {
  await app.open("chars", "é€");
  await app.page.selectOption("#charset", "ISO-8859-1");
  await expect(app.finding("unmappable")).toContainText("ISO-8859-1 cannot store €");
});

test("Copy gives the cleaned text, and either side of a comparison can be cleaned", async ({ app }) => {
  await app.open("chars", "\uF9E1\u200B순신");
  await expect(app.finding("compatibility-character")).toContainText("U+674E");
  expect(await app.copy(app.button("Copy cleaned text"))).toBe("\u674E순신");
  await app.page.fill("#compare-with", "\u674E순신".normalize("NFD"));
  await app.button("Clean the other text").click();
  await expect(app.page.locator("#compare-with")).toHaveValue("\u674E순신");
  await app.button("Clean the input").click();
  await expect(app.page.getByText("The two strings have exactly the same code points.")).toBeVisible();
});

test("graphemes agree with Intl.Segmenter, and chunks with TextDecoder", async ({ app }) => {
  test.slow();
  await app.open("chars", "warm up");
  // The comparison repeats the input, which tells when the result on show is of the new one.
  await app.page.fill("#compare-with", "x");
  for (const size of [2, 5, 7]) {
    await app.page.fill("#chunk-size", String(size));
    await app.settled();
    const results = await app.input.evaluate(
      async (area: HTMLTextAreaElement, { texts, size }) => {
        const results = [];
        for (const text of texts) {
          area.value = text;
          area.dispatchEvent(new InputEvent("input", { bubbles: true }));
          do await new Promise((next) => setTimeout(next));
          while (document.querySelector("#compared-input")?.textContent !== text);
          const bytes = new TextEncoder().encode(text);
          let apart = "";
          for (let at = 0; at < bytes.length; at += size) apart += new TextDecoder().decode(bytes.slice(at, at + size));
          const count = Number(document.querySelector("#output td:nth-child(2)")?.textContent);
          results.push({
            ours: [text, count, document.querySelector("#decoded-apart")?.textContent ?? text],
            theirs: [text, [...new Intl.Segmenter().segment(text)].length, apart],
          });
        }
        return results;
      },
      { texts: randomTexts(size, 200), size },
    );
    expect(results.map(({ ours }) => ours)).toEqual(results.map(({ theirs }) => theirs));
  }
});

test("a long input draws only a window of rows", async ({ app }) => {
  await app.open("chars");
  await app.openFile("가나다🦆".repeat(250_000));
  await expect(lengths(app)).toHaveText(["1,000,000", "1,000,000", "1,250,000", "3,250,000"]);
  await expect(app.rows("code-points").nth(3)).toContainText("DUCK");
  expect(await app.rows("code-points").count()).toBeLessThan(100);
});
