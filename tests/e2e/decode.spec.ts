import { expect, seeded, test } from "./support.ts";

test("sound input is decoded, with the mapping in reverse", async ({ app }) => {
  await app.open("decode", "%EC%95%88%20%EC%95%88");
  await expect(app.output).toHaveText("안 안");
  await expect(app.page.locator("#findings li")).toHaveCount(0);
  const row = app.rows("mapping").first().locator("td");
  await expect(row).toHaveText(["%EC%95%88", "EC 95 88", "U+C548", "안", "2", "Not ASCII"]);
  await app.button("Send to Encode").click();
  await expect(app.input).toHaveValue("안 안");
});

test("every fault has its place and its mark, beside what can be read", async ({ app }) => {
  await app.open("decode", "50%off\n%EC%95%88\n안 %EC%95%88%EB%85");
  await expect(app.page.locator("#result")).toContainText("not decoded");
  await expect(app.finding("stray-percent")).toContainText("Line 1, column 3");
  await expect(app.finding("truncated-character")).toContainText("Line 3, column 12");
  await expect(app.output).toHaveText("50%off\n안\n안 안%EB%85");
  await expect(app.output.locator(".fault")).toHaveText(["%", "%EB%85"]);
  await expect(app.page.locator(".backdrop .fault")).toHaveText(["%", "%EB%85"]);

  await app.button("Line 3, column 12").click();
  await app.page.keyboard.type("!");
  await app.button("Leave it as typed").click();
  await app.settled();
  expect(await app.copy()).toBe("50%off\n안\n안 안!");
});

test("bytes that are not UTF-8 get other readings", async ({ app }) => {
  await app.open("decode", "%BE%C8%B3%E7");
  await expect(app.finding("invalid-bytes")).toContainText("안녕");
  await expect(app.rows("readings").first()).toContainText("EUC-KR (CP949)안녕high");
  await app.button("Decode as EUC-KR").click();
  await expect(app.output).toHaveText("안녕");
});

test("mixed charsets are judged value by value", async ({ app }) => {
  await app.open("decode", "q=%B3%AF%BE%BE&prev=%EC%A7%80%EB%8F%84");
  await app.button("Detect the charset").click();
  await expect(app.output).toHaveText("q=날씨&prev=지도");
  await expect(app.output.locator(".guessed")).toHaveText(["날", "씨"]);
  await expect(app.finding("charset-guessed")).toContainText("EUC-KR");
});

test("a plus stays a plus, and more layers stay encoded, until asked", async ({ app }) => {
  await app.open("decode", "q=a+b&next=%252F");
  await expect(app.output).toHaveText("q=a+b&next=%2F");
  await app.button("Read + as a space").click();
  await app.button("Decode every layer").click();
  await expect(app.output).toHaveText("q=a b&next=/");
  await expect(app.rows("layers").locator(".mono")).toHaveText(["q=a b&next=%2F", "q=a b&next=/"]);
});

test("an invisible character is shown, and copied as it is", async ({ app }) => {
  await app.open("decode", "a%E2%80%8Bb");
  await expect(app.output.getByRole("img", { name: "ZWSP" })).toBeVisible();
  await expect(app.finding("invisible")).toContainText("Column 2");
  expect(await app.copy()).toBe("a\u200Bb");
});

test("decoding fails exactly when decodeURIComponent throws", async ({ app }) => {
  const random = seeded(20270102);
  const sound = ["a", "7", "+", " ", "한", "%25", "%2f", "%C3%A9", "%ed%95%9c", "%F0%9F%A6%86", "%EF%BF%BD"];
  const edges = "% %4 %G0 %80 %BF %C0 %C2 %E0 %9F %A0 %ED %F0 %8F %90 %F4 %F5 %FF".split(" ");
  const part = (): string => (random(6) ? sound[random(sound.length)] : edges[random(edges.length)]) ?? "";
  const inputs = Array.from(
    { length: 1000 },
    (_, index) => `${index}:${Array.from({ length: 1 + random(9) }, part).join("")}`,
  );
  await app.open("decode", "warm%20up");
  const results = await app.input.evaluate(async (area: HTMLTextAreaElement, inputs) => {
    const results: { input: string; ours?: string | null; theirs: string | null }[] = [];
    for (const input of inputs) {
      area.value = input;
      area.dispatchEvent(new InputEvent("input", { bubbles: true }));
      // Each input starts with its number, which tells its result from the one before.
      do await new Promise((next) => setTimeout(next));
      while (!document.querySelector("#output")?.textContent?.startsWith(`${results.length}:`));
      const ours = document.querySelector("#result .badge") ? null : document.querySelector("#output")?.textContent;
      try {
        results.push({ input, ours, theirs: decodeURIComponent(input) });
      } catch {
        results.push({ input, ours, theirs: null });
      }
    }
    return results;
  }, inputs);
  expect(results.filter(({ ours, theirs }) => ours !== theirs)).toEqual([]);
  expect(new Set(results.map(({ theirs }) => theirs === null)).size).toBe(2);
});

test("faults stay marked under every layer", async ({ app }) => {
  await app.open("decode", "a=%2541%2542&b=50%off&c=%25EC%2595%2588%25EB%2585&d=%EC%95");
  await app.page.getByLabel("Every layer").check();
  await expect(app.output).toHaveText("a=AB&b=50%off&c=안%EB%85&d=%EC%95");
  await expect(app.output.locator(".fault")).toHaveText(["%", "%EB%85", "%EC%95"]);
});

test("a value that ends in % is cut off, unless that is a percentage", async ({ app }) => {
  await app.open("decode", "q=%EC%95%88%&sale=a%2030%");
  await expect(app.finding("truncated-escape")).toContainText("Column 12");
  await expect(app.finding("stray-percent")).toContainText("Column 25");
});

test("a finding at the start of a single line names no place", async ({ app }) => {
  await app.open("decode", "%EC%95");
  await expect(app.finding("truncated-character")).not.toContainText(/column/i);
});

test("reading + as a space spares a log's time zone", async ({ app }) => {
  await app.open("decode", '[10:00 +0900] "GET /s?q=a+b"');
  await app.button("Read + as a space").click();
  await expect(app.output).toHaveText('[10:00 +0900] "GET /s?q=a b"');
});
