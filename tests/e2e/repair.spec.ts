import { expect, test } from "./support.ts";

test("only the broken stretch is repaired, and its cause is explained", async ({ app }) => {
  await app.open("repair", "[INFO] 조회 완료: ¾È³çÇÏ¼¼¿ä (200)");
  await expect(app.output).toHaveText("[INFO] 조회 완료: 안녕하세요 (200)");
  await expect(app.output.locator(".certain")).toHaveText(["안녕하세요"]);
  await expect(app.page.locator(".backdrop .fault")).toHaveText(["¾È³çÇÏ¼¼¿ä"]);
  await expect(app.finding("mojibake")).toContainText("EUC-KR (CP949) read as windows-1252");
  await expect(app.rows("history").nth(1)).toContainText("BE C8 B3 E7");
  await expect(app.page.locator("main")).toContainText("convert the source to UTF-8");
});

test("sound text is left alone", async ({ app }) => {
  await app.open("repair");
  await app.type("Größe 大韓民國 ㅋㅋ ├── π");
  await expect(app.output).toHaveText("Größe 大韓民國 ㅋㅋ ├── π");
  await expect(app.page.locator("#result")).toContainText("unchanged");
  await expect(app.page.locator("#findings li")).toHaveCount(0);
});

test("guesses stay out of Copy, and can be changed", async ({ app }) => {
  await app.open("repair", "?덈뀞?섏꽭??");
  await expect(app.page.locator("#result")).toContainText("partly lost");
  await expect(app.output.locator(".lost")).toHaveCount(3);
  expect(await app.copy()).toBe("�녕�세�");
  expect(await app.copy(app.button("Copy with guesses"))).toBe("안녕하세요");

  const guessed = app.page.locator("#guessed");
  await app.button("안", guessed).click();
  const second = app.page.getByText("In place of").locator("xpath=following::button[2]");
  const text = `${await second.textContent()}녕하세요`;
  expect(text).not.toBe("안녕하세요");
  await second.click();
  await expect(guessed).toHaveText(text);
  await app.settled();
  expect(await app.copy(app.button("Copy with guesses"))).toBe(text);

  await app.type("?곕씫泥? ?덈뀞?섏꽭??");
  await expect(guessed).toContainText(` ${text}`);
});

test("a long text is copied with all its guesses", async ({ app }) => {
  await app.open("repair", "?덈뀞?섏꽭??\n".repeat(400));
  expect(await app.copy(app.button("Copy with guesses"))).toBe("안녕하세요\n".repeat(400));
});

test("repairs that could change sound data wait for a click", async ({ app }) => {
  await app.open("repair", "ㅂㅗㄱㅗㅅㅓ /?a=%26®ion=kr");
  await expect(app.output).toHaveText("ㅂㅗㄱㅗㅅㅓ /?a=%26®ion=kr");
  await app.finding("loose-jamo").getByRole("button", { name: "Join" }).click();
  await expect(app.output).toHaveText("보고서 /?a=%26®ion=kr");
  await app.finding("entity-ate-parameter").getByRole("button", { name: "Restore parameters" }).click();
  await expect(app.output).toHaveText("보고서 /?a=%26&region=kr");
});

test("regular cuts give the chunk size, and lead to the chunk view", async ({ app }) => {
  const bytes = Buffer.from("오늘도 날씨가 맑고 바람이 시원합니다. ".repeat(12));
  const chunks = Array.from({ length: 7 }, (_, index) => bytes.subarray(100 * index, 100 * index + 100).toString());
  await app.open("repair", chunks.join(""));
  await expect(app.finding("chunk-size")).toContainText("every 100 bytes");
  await app.button("Show the chunks").click();
  await expect(app.page).toHaveURL(/#chars$/);
  await expect(app.page.locator("#chunk-size")).toHaveValue("100");
});

test("what cannot come back is said plainly, in Korean too", async ({ app }) => {
  await app.open("repair", "占쏙옙占쏙옙", "ko");
  await expect(app.finding("bytes-lost")).toContainText("되살릴 수 없습니다");
  await expect(app.page.locator("#result")).toContainText("모두 손실");
  await expect(app.page.locator("#guessed")).toHaveCount(0);
});
