import { expect, test } from "./support.ts";

test("both forms are shown, whichever is typed", async ({ app }) => {
  await app.open("domain");
  for (const typed of ["https://한국어.com:8443/a", "XN--3E0BK47BR7K.com"]) {
    await app.type(typed);
    await expect(app.rows("output")).toContainText(["xn--3e0bk47br7k.com", "한국어.com"]);
    await expect(app.page.locator("#findings li")).toHaveCount(0);
  }
  await expect(app.page.locator(".badge")).toHaveText("No look-alike found");
  expect(await app.copy(app.button("Copy", app.rows("output").nth(0)))).toBe("xn--3e0bk47br7k.com");
  expect(await app.copy(app.button("Copy", app.rows("output").nth(1)))).toBe("한국어.com");
});

test("each label is explained, and the chosen one step by step", async ({ app }) => {
  await app.open("domain", "Bücher.한국");
  await expect(app.rows("labels").first().locator("td")).toContainText([
    "Bücher",
    "B → b (case)",
    "bücher",
    "xn--bcher-kva",
    "13 / 63",
    "Latin",
  ]);
  await expect(app.page.getByText("whole name: 26 / 253 bytes")).toBeVisible();
  await expect(app.rows("punycode").locator("td:last-child")).toHaveText(["bcher-", "bcher-kva", "xn--bcher-kva"]);
  await app.button("Steps", app.rows("labels").nth(1)).click();
  await expect(app.rows("punycode").last()).toContainText("xn--3e0b707e");
});

test("a look-alike names its original, and its letter is marked", async ({ app }) => {
  await app.open("domain", "https://\u0430pple.com/login");
  await expect(app.finding("imitates")).toContainText("looks like apple.com");
  await expect(app.page.locator("#findings [data-code]")).toHaveText([/U\+0430/]);
  await expect(app.output.locator(".fault")).toHaveText("\u0430");
  await expect(app.page.getByText("Chrome and Firefox show this name as xn--")).toBeVisible();
});

test("a name of the user's is compared with", async ({ app }) => {
  await app.open("domain", "exarnple.com", "ko");
  await expect(app.finding("imitates")).toHaveCount(0);
  await app.page.getByLabel("비교할 내 도메인").fill("example.com");
  await expect(app.finding("imitates")).toContainText("example.com처럼 보이지만");
  await app.page.getByLabel("비교할 내 도메인").fill("not a name");
  await expect(app.page.getByText("비교하지 않았습니다")).toBeVisible();
});

test("several names of the user's are watched for near misses", async ({ app }) => {
  await app.open("domain", "www.hanbitbank.com\nhanbitbnak.com\nhanbitpay-login.com\nexample.com");
  await app.page.getByLabel("Compare with").pressSequentially("hanbitbank.com, hanbitpay.com");
  await expect(app.rows("names")).toContainText([
    "No look-alike found",
    "resembles your hanbitbank.com",
    "resembles your hanbitpay.com",
    "No look-alike found",
  ]);
});

test("a wrapped link is handed to the URL tab", async ({ app }) => {
  await app.open("domain", "https://nam02.safelinks.protection.outlook.com/?url=https%3A%2F%2Fpaypa1.com%2F");
  await expect(app.page.locator(".badge")).toHaveText("Questionable");
  await app
    .finding("wrapped-link")
    .getByRole("button", { name: /^Open in/ })
    .click();
  await expect(app.page.locator("main")).toContainText("looks like paypal.com");
});

test("a list marks duplicates, its CSV has the notes, and its filter ends with it", async ({ app }) => {
  await app.open("domain", "예시.kr\nXN--VV4B11D.KR\n*.b.example\npaypa1.com");
  await expect(app.page.getByText("4 names · Look-alike 1 · Duplicate 1")).toBeVisible();
  const csv = (await app.download(app.button("CSV"))).toString().split("\r\n");
  expect(csv[2]).toContain("Duplicate of line 1.");
  expect(csv[3]).toContain("is a wildcard");

  await app.page.getByLabel("Only the flagged names").check();
  await expect(app.rows("names")).toHaveCount(1);
  await app.type("a.example\nb.example\nrnicrosoft.com");
  await expect(app.rows("names")).toHaveCount(3);
  await expect(app.page.getByLabel("Only the flagged names")).not.toBeChecked();
});

test("a typographic dash gives no result until it is fixed", async ({ app }) => {
  await app.open("domain", "https://xn–vv4b11d.example/a–b");
  await expect(app.output).toHaveText("");
  await app.button("Change to xn--", app.finding("dash-in-prefix")).click();
  await expect(app.input).toHaveValue("https://xn--vv4b11d.example/a–b");
  await expect(app.output).toContainText("예시.example");
});

test("the name under IDNA2003 is shown when it differs", async ({ app }) => {
  await app.open("domain", "faß.de");
  await expect(app.rows("output")).toContainText(["xn--fa-hia.de", "faß.de", "fass.de"]);
});

test("a list has a result and a verdict a line, a filter and CSV", async ({ app }) => {
  await app.open("domain");
  await app.openFile("\uFEFF예시.kr\r\n\r\npaypa1.com\r\na b.kr\r\n=1+1.kr\r\n");
  expect(await app.copy()).toBe("xn--vv4b11d.kr\n\npaypa1.com\n\n=1+1.kr");
  await expect(app.rows("names")).toContainText(["No look-alike found", "Look-alike", "Invalid", "Questionable"]);
  await app.page.getByLabel("Form").selectOption("unicode");
  await expect(app.output).toContainText("예시.kr");

  await app.page.getByLabel("Only the flagged names").check();
  await expect(app.rows("names").locator("td:first-child")).toHaveText(["3", "4", "5"]);
  const csv = (await app.download(app.button("CSV"))).toString().split("\r\n");
  expect(csv[1]).toMatch(/^"3","paypa1.com","paypa1.com","paypa1.com","Look-alike","paypa1.com looks like paypal.com/);
  expect(csv[3]).toMatch(/^"5","'=1\+1.kr"/);
});

test("a list's CSV has all of a URL that is too long to show", async ({ app }) => {
  const url = `https://b.example/${"x".repeat(5000)}`;
  await app.open("domain", `a.example\n${url}`);
  await expect(app.rows("names").last()).toContainText("x…");
  expect((await app.download(app.button("CSV"))).toString()).toContain(`"2","${url}","b.example"`);
});

test("a long list draws a window of rows, and the filter finds its one look-alike", async ({ app }) => {
  await app.open("domain");
  await app.openFile(`${"예시.kr\n".repeat(200_000)}rnicrosoft.com\n`);
  await expect(app.page.getByText("200,001 names")).toBeVisible();
  expect(await app.rows("names").count()).toBeLessThan(100);
  await app.page.getByLabel("Only the flagged names").check();
  await expect(app.rows("names")).toContainText(["rnicrosoft.com"]);
});

test("several names on one line can be put one a line", async ({ app }) => {
  await app.open("domain", "예시.kr, b.example");
  await app.button("One name a line").click();
  await expect(app.input).toHaveValue("예시.kr\nb.example");
  await expect(app.rows("names")).toHaveCount(2);
});
