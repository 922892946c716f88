import { expect, test } from "./support.ts";

test("a link gives its readable form, with what a browser sends one click away", async ({ app }) => {
  await app.open("url", "HTTPS://한국.example:443/a+b/../새 글?q=a+b#끝");
  const readable = "https://한국.example/새%20글?q=a+b#끝";
  const sent = "https://xn--3e0b707e.example/%EC%83%88%20%EA%B8%80?q=a+b#%EB%81%9D";
  await expect(app.output).toHaveText(readable);
  expect(await app.copy()).toBe(readable);
  expect(await app.copy(app.button("Copy browser's form"))).toBe(sent);
  await app.button("As a browser sends it").click();
  await expect(app.page.locator("#sent")).toHaveText(sent);
  await expect(app.page.locator(".card:has(#sent)")).toContainText("dropped the default port");
  const decoded = ["HTTPS", "한국.example", "443", "a+b", "..", "새 글", "끝"];
  await expect(app.rows("parts").locator("td:nth-child(2)")).toHaveText(decoded);
  await expect(app.rows("parts").locator("td:nth-child(3)")).toHaveText(decoded.map(() => ""));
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
  const destination = "https://news.example/click?to=https%3A%2F%2Fshop.example%2Fsale";
  await expect(app.page.locator("#result #destination")).toHaveText(destination);
  expect(await app.copy()).toBe(destination);
  await expect(app.page.locator("#result .certain")).toHaveCount(0);
  await expect(app.rows("nested").locator("td:first-child")).toHaveText(["Microsoft Safe Links", "└ to"]);
  await expect(app.page.locator("main a[href*=example]")).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith(app.site.url))).toEqual([]);
  await app.button("Analyse", app.rows("nested").last()).click();
  await expect(app.input).toHaveValue("https://shop.example/sale");
});

test("an unencoded inner URL is mended in a click", async ({ app }) => {
  await app.open("url", "https://example.com/sso?back=https://example.org/?a=1&b=2");
  const outer = app.page.locator("#params tbody tr:not([data-depth])");
  await expect(outer).toHaveCount(2);
  await app.button("Encode the rest as one value", app.finding("nested-unencoded")).click();
  await expect(app.input).toHaveValue("https://example.com/sso?back=https%3A%2F%2Fexample.org%2F%3Fa%3D1%26b%3D2");
  await expect(outer).toHaveCount(1);
});

test("what was assumed is said, and strict assumes nothing", async ({ app }) => {
  await app.open("url", "example.com/a");
  await expect(app.finding("scheme-assumed")).toContainText("https://");
  await app.page.click("button.more");
  await app.page.check("#strict");
  await expect(app.finding("invalid-url")).toBeVisible();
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
  expect((await app.download(app.button("CSV"))).toString().split("\r\n").slice(1, -1)).toEqual([
    `"p","${long.replace("\u200B", "[ZWSP]")}","${encodeURIComponent(long)}","UTF-8"`,
    `"q","${middling}","${middling}","UTF-8"`,
    '"r","날씨","%B3%AF%BE%BE","probably EUC-KR (CP949)"',
    '"s","","(no =)","UTF-8"',
  ]);
});

test("a token in a fragment is opened under its row, and is never sent", async ({ app }) => {
  const part = (json: object) => Buffer.from(JSON.stringify(json)).toString("base64url");
  const token = `${part({ alg: "HS256" })}.${part({ sub: "<b>user-7</b>", exp: 1500000000 })}.c2ln`;
  await app.open("url", `https://app.example/cb#id_token=${token}&id=1798761600`);
  const rows = [/after #/, /"alg": "HS256"/, /<b>user-7<\/b>/, /Expired on 2017-07-14 02:40:00 UTC.*not checked/, /#/];
  await expect(app.rows("params")).toHaveText(rows);
  expect(JSON.parse(await app.copy(app.button("Copy", app.rows("params").nth(2)))).exp).toBe(1500000000);
  expect(app.site.requests.filter((path) => path.includes("eyJ"))).toEqual([]);
});

test("a cURL command gives tables for its query, form and cookies", async ({ app }) => {
  const headers = "-H 'Referer: https://b.example/' \\\n  -H 'Origin: https://c.example' -H 'Cookie: lang=ko'";
  await app.open("url", `curl 'https://api.example/s?p=2' \\\n  ${headers} \\\n  --data-raw 'q=%B3%AF%BE%BE&n=3'`);
  await expect(app.output).toHaveText("https://api.example/s?p=2");
  await expect(app.page.getByLabel("Value of parameter 1")).toHaveValue("2");
  await expect(app.rows("form").locator("td:nth-child(2)")).toHaveText(["날씨", "3"]);
  await expect(app.rows("cookies")).toHaveText(["langko"]);
  await app.type("Cookie: a=1; name=%EA%B9%80");
  await expect(app.rows("cookies").locator("td:nth-child(2)")).toHaveText(["1", "김"]);
});

test("a comparison says why two URLs differ, and is not saved", async ({ app }) => {
  await app.open("url", "https://www.app.example/cb/?q=%ec%95%88");
  await app.page.fill("#compare-with", "https://app.example/cb?q=%EC%95%88");
  const causes = [/this URL has an extra www\./, /this URL ends in a slash/, /hex case/];
  await expect(app.rows("url-differences")).toHaveText(causes);
  await app.type("https://app.example:443/cb?q=안");
  await expect(app.page.locator(".card:has(#url-differences) .badge")).toHaveText("the same once decoded");
  expect(await app.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("app");
});

test("one button removes the trackers that it names", async ({ app }) => {
  await app.open("url", "https://shop.example:443/p?id=7&utm_source=x&NaPm=ct%3Dk&ref=main");
  await expect(app.page.locator("#result")).toContainText("Trackers: utm_source, NaPm");
  await app.button("Remove trackers").click();
  await expect(app.output).toHaveText("https://shop.example:443/p?id=7&ref=main");
  await expect(app.button("Remove trackers")).toHaveCount(0);
});
