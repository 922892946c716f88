import { expect, test } from "./support.ts";

test("a link gives what a browser sends, a readable form and its parts", async ({ app }) => {
  await app.open("url", "HTTPS://한국.example:443/a+b/../새 글?q=a+b#끝");
  const sent = "https://xn--3e0b707e.example/%EC%83%88%20%EA%B8%80?q=a+b#%EB%81%9D";
  await expect(app.output).toHaveText(sent);
  expect(await app.copy()).toBe(sent);
  expect(await app.copy(app.button("Copy readable"))).toBe("https://한국.example/새%20글?q=a+b#끝");
  await expect(app.page.locator("#result")).toContainText("dropped the default port");
  const decoded = ["HTTPS", "한국.example", "443", "a+b", "..", "새 글", "q=a b", "끝"];
  await expect(app.rows("parts").locator("td:nth-child(3)")).toHaveText(decoded);
  await expect(app.page.locator("#findings li")).toHaveCount(0);
});

test("a parameter is edited in its own charset, and the rest stays", async ({ app }) => {
  await app.open("url", "https://example.com/s?q=%B3%AF%BE%BE&x=%7e&flag#top");
  await expect(app.rows("params").first()).toContainText("probably EUC-KR");
  const value = app.page.getByLabel("Value of parameter 1");
  await expect(value).toHaveValue("날씨");
  await value.fill("지도 & 길");
  await value.press("Enter");
  const edited = "https://example.com/s?q=%C1%F6%B5%B5%20%26%20%B1%E6";
  await expect(app.input).toHaveValue(`${edited}&x=%7e&flag#top`);
  await app.settled();
  await app.button("Remove", app.rows("params").last()).click();
  await expect(app.input).toHaveValue(`${edited}&x=%7e#top`);
  await app.settled();
  await app.button("Add").click();
  await expect(app.input).toHaveValue(`${edited}&x=%7e&name=#top`);
});

test("a wrapped link opens as a tree, and nothing is fetched or made a link", async ({ app }) => {
  await app.open("url");
  const requests: string[] = [];
  app.page.on("request", (request) => requests.push(request.url()));
  await app.button("A wrapped link from an e-mail").click();
  await expect(app.page.locator("#destination")).toHaveText("https://shop.example/sale");
  await expect(app.rows("nested").locator("td:first-child")).toHaveText(["Microsoft Safe Links", "└ to"]);
  await expect(app.page.locator("main a[href*=example]")).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith(app.site.url))).toEqual([]);
  await app.button("Analyse", app.rows("nested").last()).click();
  await expect(app.input).toHaveValue("https://shop.example/sale");
});

test("an unencoded inner URL is mended in a click", async ({ app }) => {
  await app.open("url", "https://example.com/sso?back=https://example.org/?a=1&b=2");
  await expect(app.rows("params")).toHaveCount(2);
  await app.button("Encode the rest as one value", app.finding("nested-unencoded")).click();
  await expect(app.input).toHaveValue("https://example.com/sso?back=https%3A%2F%2Fexample.org%2F%3Fa%3D1%26b%3D2");
  await expect(app.rows("params")).toHaveCount(1);
});

test("what was assumed is said, and strict assumes nothing", async ({ app }) => {
  await app.open("url", "example.com/a");
  await expect(app.finding("scheme-assumed")).toContainText("https://");
  await app.page.check("#strict");
  await expect(app.finding("invalid-url")).toBeVisible();
  await app.page.click("button.more");
  await app.page.fill("#base", "https://example.org/x/y");
  await expect(app.output).toHaveText("https://example.org/x/example.com/a");
});

test("thousands of parameters draw only a window of rows", async ({ app }) => {
  await app.open("url");
  await app.openFile(`https://example.com/?${Array.from({ length: 50_000 }, (_, n) => `k${n}=${n}`).join("&")}`);
  await expect(app.page.getByLabel("Name of parameter 2", { exact: true })).toHaveValue("k1");
  expect(await app.rows("params").count()).toBeLessThan(100);
});

test("Copy and CSV give all of a value that is too long to show", async ({ app }) => {
  const [long, middling] = [`${"가".repeat(3000)}\u200Bend`, "b".repeat(3000)];
  await app.open("url");
  await app.openFile(`https://a.example/?p=${encodeURIComponent(long)}&q=${middling}&r=%B3%AF%BE%BE&s`);
  await expect(app.rows("params").first()).toContainText("가…");
  expect(await app.copy(app.button("Copy", app.rows("params").first()))).toBe(long);
  expect(await app.copy(app.button("Copy", app.rows("parts").last()))).toBe(`p=${long}&q=${middling}&r=날씨&s`);
  expect((await app.download(app.button("CSV"))).toString().split("\r\n").slice(1, -1)).toEqual([
    `"p","${long.replace("\u200B", "[ZWSP]")}","${encodeURIComponent(long)}","UTF-8"`,
    `"q","${middling}","${middling}","UTF-8"`,
    '"r","날씨","%B3%AF%BE%BE","probably EUC-KR (CP949)"',
    '"s","","(no =)","UTF-8"',
  ]);
});
