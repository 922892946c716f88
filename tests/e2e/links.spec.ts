import { type App, expect, test } from "./support.ts";

const safeLink = (url: string) =>
  `https://nam02.safelinks.protection.outlook.com/?url=${encodeURIComponent(url)}&data=05`;

/** Quoted-printable, for a text in ASCII. */
const quoted = (text: string) => text.replaceAll("=", "=3D").replace(/(.{72}(?:=?3?D)?)(?=.)/g, "$1=\r\n");

const LOOKALIKE = safeLink("https://www.google.com/url?q=https://xn--pypal-4ve.com/signin");

const MAIL = [
  "From: billing@example.com",
  "Subject: Your account",
  'Content-Type: multipart/alternative; boundary="b"',
  "",
  "--b",
  "Content-Type: text/plain; charset=utf-8",
  "Content-Transfer-Encoding: base64",
  "",
  Buffer.from("선물은 https://shop.example/s?q=설+선물&utm_source=mail 또는 bit.ly/3xAmPle에서").toString("base64"),
  "--b",
  "Content-Type: text/html",
  "Content-Transfer-Encoding: quoted-printable",
  "",
  quoted(`<a href="${LOOKALIKE}">Sign in</a>`),
  quoted('<a href="https://login.evil.example/a?continue=https://accounts.google.com/">www.paypal.com</a>'),
  "--b--",
].join("\r\n");

const column = (app: App, number: number) => app.rows("links").locator(`td:nth-child(${number})`);

test("a mail gives one table of where each link lands, and nothing is fetched or made a link", async ({ app }) => {
  await app.open("url");
  const requests: string[] = [];
  app.page.on("request", (request) => requests.push(request.url()));
  await app.openFile(MAIL, "notice.eml");
  await expect(app.page.locator("#result .badge")).toHaveText("2 suspicious");
  await expect(column(app, 2)).toHaveText([
    "pаypal.com xn--pypal-4ve.com",
    "login.evil.example",
    "shop.example",
    "bit.ly",
  ]);
  await expect(column(app, 2).first().locator(".fault")).toHaveText("а");
  await expect(column(app, 2).nth(1).locator(".strong")).toHaveText("evil.example");
  await expect(column(app, 3).first()).toHaveText("Safe Links → Google");
  await expect(column(app, 5)).toHaveText([
    "Imitates paypal.com",
    "Its text says www.paypal.com",
    "1 tracker",
    "Short link: the target cannot be seen",
  ]);
  await expect(app.rows("way")).toHaveCount(3);

  await app.button("Details", app.rows("links").nth(1)).click();
  await expect(app.rows("way")).toHaveText([/evil.example.*lands here/, /accounts.google.com.*may lead on/]);
  await expect(app.page.locator("main a[href*=example]")).toHaveCount(0);
  expect(requests.filter((url) => !url.startsWith(app.site.url) || url.includes("languages"))).toEqual([]);
});

test("a report's list is copied plain, defanged or without trackers, and a row opens as one link", async ({ app }) => {
  const list = `date,url,tag\n2027-01-04,hxxps[://]a[.]example/x?id=1&gclid=2,phish\n2027-01-05,${LOOKALIKE},phish`;
  await app.open("url", list);
  const plain = "https://xn--pypal-4ve.com/signin\nhttps://a.example/x?id=1";
  expect(await app.copy(app.button("Copy destinations"))).toBe(`${plain}&gclid=2`);
  await app.button("Remove trackers").click();
  await expect(app.page.locator("#result")).toContainText("Left out of the destinations: gclid");
  expect(await app.copy(app.button("Copy destinations"))).toBe(plain);
  expect(await app.copy(app.button("Copy defanged"))).toBe(
    "hxxps[://]xn--pypal-4ve[.]com/signin\nhxxps[://]a[.]example/x?id=1",
  );
  const file = (await app.download(app.button("CSV"))).toString().split("\r\n");
  expect(file[2]).toBe(
    '"2","1","https://a.example/x?id=1","a.example","","/x?id=1","","hxxps[://]a[.]example/x?id=1&gclid=2"',
  );

  await app.button("Open as one link").click();
  await expect(app.input).toHaveValue(LOOKALIKE);
  await expect(app.finding("imitates")).toBeVisible();
  await app.button("Open in Domain", app.finding("imitates")).click();
  await expect(app.input).toHaveValue("xn--pypal-4ve.com");
});

test("a log tells what was searched for, in any charset, and the filter narrows that", async ({ app }) => {
  const searches = ["%B3%AF%BE%BE", "%EB%82%A0%EC%94%A8", "%C1%F6%B5%B5"];
  const line = (n: number) =>
    `192.0.2.1 - - [04/Jan/2027:10:00:00 +0900] "GET /s?q=${searches[n % 3]}&n=${n} HTTP/1.1" 200 5 "https://r.example/" "-"`;
  await app.open("url");
  await app.openFile(Array.from({ length: 30_000 }, (_, n) => line(n)).join("\n"), "access.log");
  await expect(app.page.locator("#result")).toContainText("60,000 links, 30,001 different");
  expect(await app.rows("links").count()).toBeLessThan(100);
  await expect(app.rows("link-parameters").first()).toContainText("날씨 (20,000) 지도 (10,000)");
  await expect(app.rows("hosts")).toHaveText([/r\.example30,?000/]);

  await app.page.getByLabel("Filter").fill("지도 n=2999");
  await expect(column(app, 4)).toHaveText([2999, 29990, 29993, 29996, 29999].map((n) => `/s?q=지도&n=${n}`));
  await expect(app.rows("link-parameters").first()).toContainText("지도 (5)");
});
