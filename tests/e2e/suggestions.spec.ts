import { AxeBuilder } from "@axe-core/playwright";
import { expect, TABS, test } from "./support.ts";

const GARBLED = "¾È³çÇÏ¼¼¿ä";

for (const tab of TABS.filter((tab) => tab !== "repair")) {
  test(`${tab}: broken Korean gets a preview and a way to Repair`, async ({ app }) => {
    await app.open(tab, GARBLED);
    const line = app.page.locator("#suggestion");
    await expect(line).toContainText("broken Korean: “안녕하세요”");
    const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
    expect(violations).toEqual([]);
    await app.button("Open in Repair text", line).click();
    await expect(app.output).toHaveText("안녕하세요");
    await expect(line).toHaveCount(0);
  });
}

test("Encode does what was asked without the other engine, and ordinary text never fetches it", async ({ app }) => {
  await app.open("encode", "삼성 갤럭시 S24+ « déjà vu » こんにちは");
  expect(app.site.requests.join()).not.toMatch(/repair-engine|unicode-engine|languages/);
  await app.page.context().route(/repair-engine/, () => {});
  await app.type(GARBLED);
  await expect(app.output).toHaveText(encodeURIComponent(GARBLED));
  await expect(app.page.locator("#suggestion")).toHaveCount(0);
});

test("the line follows the input, and goes with its cause", async ({ app }) => {
  await app.open("encode", "Subject: =?ks_c_5601-1987?B?yLjAxyC+yLO7?=");
  const line = app.page.locator("#suggestion");
  await expect(line).toContainText("Subject: 회의 안내");
  await app.type("xn--3e0b707e.kr");
  await expect(line).toContainText("한국.kr");
  await app.type("See https://a.example/1, https://b.example/2 and https://c.example/3.");
  await expect(app.button("Open in Inspect links", line)).toBeVisible();
  await app.type("plain");
  await expect(line).toHaveCount(0);
});

test("a finding that already leads to the other tab gains the preview", async ({ app }) => {
  await app.open("encode", "%EC%95%88%EB%85%95");
  await expect(app.finding("already-encoded")).toContainText("It reads “안녕”.");
  await expect(app.page.locator("#suggestion")).toHaveCount(0);
});

test("a legacy CSV and a ZIP file lead to Repair, and a spreadsheet does not", async ({ app }) => {
  const emptyZip = Buffer.concat([Buffer.from("PK\x03\x04"), Buffer.alloc(26)]);
  await app.open("encode");
  await app.openFile(emptyZip, "a.xlsx");
  await expect(app.page.locator("#findings li")).toHaveCount(1);
  await expect(app.button("Open in Repair text")).toHaveCount(0);
  await app.openFile(emptyZip, "a.zip");
  await expect(app.button("Open in Repair text")).toBeVisible();
  await app.openFile(Buffer.from("c0ccb8a72cc1d6bcd20d0ac8abb1e6b5bf2cbcadbfef0d0a", "hex"), "orders.csv");
  await expect(app.page.locator("#suggestion")).toContainText("이름,주소");
  await app.button("Open in Repair text").click();
  await expect(app.page.locator("main[data-tab=repair] .input")).toContainText("orders.csv");
  await expect(app.output).toContainText("홍길동,서울");
});

test("an empty tab offers the last tab's input", async ({ app }) => {
  await app.open("encode", "a%20b");
  await app.open("chars");
  await app.open("decode");
  await app.button("Use the input from Encode").click();
  await expect(app.output).toHaveText("a b");
  await expect(app.button("Use the input from Encode")).toHaveCount(0);
});
