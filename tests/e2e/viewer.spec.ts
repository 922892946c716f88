import { AxeBuilder } from "@axe-core/playwright";
import type { Locator } from "@playwright/test";
import { type App, expect, TABS, test } from "./support.ts";

const LINES = 3000;

/** Every second value is in EUC-KR, every hundredth is cut off, and every seventh of the rest has a line end. */
function valueOn(line: number): string {
  if (line % 100 === 1) return "%EC%95%88%EB%85";
  if (line % 2 === 0) return "%B6%F3%B8%E9";
  return encodeURIComponent(line % 7 === 0 ? "첫 줄\n둘째 줄" : "라면");
}

const LOG = Array.from({ length: LINES }, (_, index) => {
  const agent = "Mozilla/5.0 ".repeat(index % 30);
  return `192.0.2.1 "${agent}" "GET /s?n=${index + 1}&q=${valueOn(index + 1)}" 200\n`;
}).join("");

const currentLine = (app: App): Locator => app.page.locator(".line[aria-current]");

async function openLog(app: App): Promise<void> {
  await app.open("decode");
  await app.openFile(LOG, "access.log");
}

async function expectAt(app: App, line: number): Promise<void> {
  await expect(currentLine(app)).toHaveAttribute("data-line", String(line).padStart(4));
  await expect(currentLine(app)).toContainText(`n=${line}&`);
  await expect(currentLine(app).locator(".fault")).toBeInViewport();
}

test("a log gets one banner for each cause, and its lines the width of the window", async ({ app }) => {
  await app.page.setViewportSize({ width: 1366, height: 768 });
  await openLog(app);
  await expect(app.page.locator(".input")).toContainText("3,000 lines");
  await expect(app.page.locator("#findings .count")).toHaveText(["30 places", "1,500 places"]);
  expect((await app.output.boundingBox())?.width).toBeGreaterThan(1250);
  await expect(app.output.locator(".line").nth(14)).toBeInViewport();
  await expect(app.page.locator("#mapping, #readings")).toHaveCount(0);
  await app.button("Replaced character mapping").click();
  await app.button("Detect the charset").click();
  await expect(app.page.locator("#findings .count")).toHaveText(["30 places"]);
  await expect(app.page.locator("#mapping")).toBeVisible();
});

for (const wraps of [false, true]) {
  test(`previous, next and a place scroll to their line${wraps ? ", wrapped" : ""}`, async ({ app }) => {
    await app.page.setViewportSize({ width: wraps ? 400 : 1366, height: 768 });
    await openLog(app);
    if (wraps) await app.button("Wrap").click();
    const cut = app.finding("truncated-character");
    await app.button("Next", cut).click();
    await expectAt(app, 101);
    await app.button("Previous", cut).dblclick();
    await expectAt(app, 2901);
    await app.button("Input").click();
    await expect(app.page.locator("#preview")).toContainText("n=2901&q=%EC%95%88%EB%85");
    await expectAt(app, 2901);
    await app.page.locator("#preview").evaluate((box) => box.scrollTo(0, 0));
    await expect(currentLine(app)).toHaveCount(0);
    await cut.locator(".place").click();
    await expectAt(app, 2901);
    await app.button("Previous", app.finding("invalid-bytes")).click();
    await expectAt(app, LINES);
  });
}

test("the lines with findings can be seen alone, under their own numbers", async ({ app }) => {
  await openLog(app);
  await app.button("Detect the charset").click();
  await app.settled();
  await expect(app.output.locator(".line").nth(6).getByRole("img", { name: "LF" })).toBeAttached();
  await app.button("Only lines with findings").click();
  // The note on the guessed charset is on line 2.
  const flagged = [1, 2, ...Array.from({ length: 29 }, (_, index) => 101 + 100 * index)];
  await expect(app.output.locator(".line")).toContainText(flagged.map((line) => `n=${line}&`));
  await expect(app.output.locator(".line")).toHaveCount(flagged.length);
  await app.button("Previous", app.finding("truncated-character")).click();
  await expectAt(app, 2901);
});

test("a place leads to the input when the result has other lines", async ({ app }) => {
  await app.open("encode");
  await app.openFile(`${"plain\n".repeat(500)}a\u200Bb\n`);
  await app.finding("invisible").locator(".place").click();
  await expect(currentLine(app).getByRole("img", { name: "ZWSP" })).toBeInViewport();
});

test("a list whose last result is empty keeps its lines together", async ({ app }) => {
  await app.open("domain");
  await app.openFile("한국.kr\na b.kr\nc.kr\nd e.kr\n");
  await app.button("Only lines with findings").click();
  await app.button("Next", app.page.locator("#findings")).click();
  await expect(app.output.locator(".line")).toHaveCount(2);
  await expect(currentLine(app)).toHaveAttribute("data-line", "4");
});

test("Repair counts each misreading on a banner of its own", async ({ app }) => {
  await app.open("repair");
  await app.openFile("¾È³çÇÏ¼¼¿ä\nì•ˆë…•í•˜ì„¸ìš”\n¾È³çÇÏ¼¼¿ä\n".repeat(10));
  await expect(app.finding("mojibake")).toContainText([/20 places.*EUC-KR/, /10 places.*UTF-8/]);
});

test("many typed lines get the viewer, and stay editable", async ({ app }) => {
  await app.open("decode", "a%20b\n".repeat(15));
  await expect(app.output.locator(".line")).toHaveCount(0);
  await app.input.pressSequentially("c%20d");
  await expect(app.output.locator(".line").last()).toHaveText("c d");
  await expect(app.input).toBeFocused();
});

test("a small file has Download too", async ({ app }) => {
  await app.open("decode");
  await app.openFile("a%20b\r\n");
  expect((await app.download(app.button("Download"))).toString()).toBe("a b\r\n");
});

test("coming back to a tab runs nothing again, and its lines still scroll", async ({ app }) => {
  await app.page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: unknown) {
      if (Array.isArray(message) && message[1] instanceof File) sessionStorage.runs = `${sessionStorage.runs ?? ""}|`;
      post.call(this, message);
    };
  });
  await openLog(app);
  const runs = (): Promise<string> => app.page.evaluate(() => sessionStorage.runs);
  const before = await runs();
  expect(before).toContain("|");
  await app.open("encode", "a b");
  await app.open("domain", "한국.kr");
  await app.open("decode");
  await app.button("Previous", app.finding("invalid-bytes")).click();
  await expectAt(app, LINES);
  expect(await runs()).toBe(before);
});

test("the worker that held a file ends when the file is replaced", async ({ app }) => {
  await openLog(app);
  const [worker] = app.page.workers();
  await Promise.all([worker?.waitForEvent("close"), app.type("a%20b")]);
  await expect(app.output).toHaveText("a b");
});

for (const tab of TABS) {
  test(`${tab}: a file has no axe violation, wide or narrow`, async ({ app }) => {
    await app.open(tab);
    await app.openFile(LOG.slice(0, LOG.indexOf("\n", 4000)));
    for (const [colorScheme, width, pane] of [
      ["light", 1366, "Result"],
      ["dark", 360, "Input"],
    ] as const) {
      await app.page.emulateMedia({ colorScheme });
      await app.page.setViewportSize({ width, height: 800 });
      await app.button(pane).click();
      const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
      expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      expect(await app.page.locator("html").evaluate((root) => root.scrollWidth)).toBe(width);
    }
  });
}
