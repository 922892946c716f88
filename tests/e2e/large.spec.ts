import { open } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { type App, expect, TABS, test } from "./support.ts";

/** The URL tab answers a list with a table. */
const answer = (app: App, tab: string) => (tab === "url" ? app.page.locator("#links") : app.output);

const lines = (count: number, line: (number: number) => string): string =>
  Array.from({ length: count }, (_, number) => line(number)).join("\n");

/** `안녕하세요` in UTF-8, without its last byte. */
const CUT_LINE = Buffer.from("ec9588eb8595ed9598ec84b8ec9a0a", "hex");

function scrollTo(box: Locator, share: number): Promise<void> {
  return box.evaluate((box, share) => box.scrollTo(0, share * (box.scrollHeight - box.clientHeight)), share);
}

test("a long paste stays out of the textarea, and scrolls and copies whole", async ({ app }) => {
  const text = lines(50_000, (number) => `%ED%95%9C-${number}.`);
  await app.open("decode");
  await app.paste(text);
  await expect(app.input).toHaveValue("");
  await expect(app.page.locator(".input")).toContainText("Too long to edit here");
  expect((await app.output.textContent())?.length).toBeLessThan(10_000);
  await scrollTo(app.output, 0.5);
  await expect(app.output).toContainText("한-25000.");
  await scrollTo(app.output, 1);
  await expect(app.output.getByText("한-49999.")).toBeInViewport();
  expect((await app.copy()) === decodeURIComponent(text)).toBe(true);
  expect((await app.download(app.button("Download"))).toString() === decodeURIComponent(text)).toBe(true);

  await app.type("typed over it");
  await app.button("Undo").click();
  await expect(app.output).toContainText("한-0.");
});

test("typing past the textarea's limit keeps the text there", async ({ app }) => {
  await app.open("encode", "a".repeat(15_998));
  await app.page.keyboard.type("bcdefg");
  await expect(app.input).toHaveValue(`${"a".repeat(15_998)}bcdefg`);
});

test("long lines that a keyboard inserts at once are held like a paste", async ({ app }) => {
  await app.open("decode", "abcdefghi\n".repeat(1700));
  expect((await app.copy()) === "abcdefghi\n".repeat(1700)).toBe(true);
});

test("a long table is a window with all of it in the CSV", async ({ app }) => {
  await app.open("encode", String.fromCodePoint(...Array.from({ length: 11_172 }, (_, index) => 0xac00 + index)));
  expect(await app.rows("mapping").count()).toBeLessThan(200);
  const box = app.page.locator(".listing:has(#mapping)");
  await box.scrollIntoViewIfNeeded();
  await scrollTo(box, 1);
  await expect(box.getByText("U+D7A3")).toBeInViewport();
  expect((await app.download(app.button("CSV"))).toString().split("\r\n")).toHaveLength(11_174);
});

test("past the limit of findings the count says so, and the download has them all", async ({ app }) => {
  await app.open("decode");
  await app.openFile(lines(100_500, () => "5%"));
  await expect(app.finding("stray-percent")).toContainText("100,000+ places");
  await expect(app.page.getByText("The first 100,000 of 100,500 findings")).toBeVisible();
  expect((await app.download(app.button("CSV"))).toString()).toContain('"100500","2","error","stray-percent"');
});

test("a dropped file is opened", async ({ app }) => {
  await app.open("encode");
  const dataTransfer = await app.page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["a b"], "a.txt"));
    return data;
  });
  await app.input.dispatchEvent("drop", { dataTransfer });
  await expect(app.output).toHaveText("a%20b");
  await app.button("Edit as text").click();
  await expect(app.input).toHaveValue("a b");
});

test("a file past the limit is refused, and what was typed can be had back", async ({ app }, info) => {
  const path = info.outputPath("large.log");
  const file = await open(path, "w");
  await file.truncate((64 << 20) + 1);
  await file.close();
  await app.open("decode", "mine");
  await app.page.setInputFiles("#file", path);
  await expect(app.finding("too-large")).toContainText("64 MiB");
  await app.button("Undo").click();
  await expect(app.input).toHaveValue("mine");
});

test("long work can be cancelled, and started again", async ({ app }) => {
  // The job lasts for as long as its data is held back.
  await app.page.context().route("**/languages.bin", () => {});
  await app.open("decode");
  await app.input.fill("%BE%C8%B3%E7");
  await expect(app.page.getByRole("progressbar", { name: "Working…" })).toBeVisible();
  await app.button("Cancel").click();
  await app.page.context().unrouteAll({ behavior: "ignoreErrors" });
  await app.button("Try again").click();
  await expect(app.finding("invalid-bytes")).toContainText("안녕");
});

for (const tab of TABS) {
  test(`${tab}: a file of megabytes draws little`, async ({ app }) => {
    await app.open(tab);
    await app.openFile(lines(100_000, (number) => `https://한${number}.example/?q=%ED%95%9C`));
    await expect(answer(app, tab)).not.toBeEmpty();
    expect(await app.page.locator("main *").count()).toBeLessThan(6000);
  });
}

for (const tab of ["decode", "url", "domain", "repair"]) {
  test(`${tab}: a BOM, CRLF or a last line end in a file changes no result`, async ({ app }) => {
    const resultOf = async (file: string): Promise<string[]> => {
      await app.openFile(file);
      const codes = await app.page.locator("#findings li").evaluateAll((all) => all.map((one) => one.dataset.code));
      const result = await answer(app, tab).textContent();
      return [result?.replaceAll("\r", "").trim() ?? "", codes.join()];
    };
    await app.open(tab);
    const clean = await resultOf("http://한국.kr/%41\nhttp://b.example/");
    expect(await resultOf("\uFEFFhttp://한국.kr/%41\r\nhttp://b.example/\r\n")).toEqual(clean);
  });
}

test("a download is named after the file that it was made from", async ({ app }) => {
  const nameOf = async (): Promise<string> => {
    const [download] = await Promise.all([app.page.waitForEvent("download"), app.button("CSV").click()]);
    return download.suggestedFilename();
  };
  await app.open("encode", "a b");
  expect(await nameOf()).toBe("urlens-mapping.csv");
  await app.openFile("a b", "주문 2.1.txt");
  await app.button("Replaced character mapping").click();
  expect(await nameOf()).toBe("주문 2.1-mapping.csv");
});

test("Decode shows the other lines of a log in which one is cut off", async ({ app }) => {
  await app.open("decode");
  const sound = Buffer.from("q=%EC%95%88\n".repeat(10_000));
  await app.openFile(Buffer.concat([sound, CUT_LINE, sound]));
  await expect(app.page.locator("#findings li")).toContainText(["Line 10,001, column 5"]);
  await expect(app.page.locator("#findings li")).toHaveCount(1);
  await expect(app.page.locator("#result")).toContainText("some lines not decoded");
  const lines = (await app.download(app.button("Download"))).toString().split("\n");
  expect(lines.filter((line) => line === "q=안")).toHaveLength(20_000);
});

test("the CSV of findings has the same ones as the list, those about the file too", async ({ app }) => {
  await app.open("decode");
  await app.openFile(Buffer.concat([CUT_LINE, Buffer.from("50%off\n".repeat(6))]));
  const csv = (await app.download(app.button("CSV", app.page.locator("main > .note")))).toString();
  const codes = csv
    .split("\r\n")
    .slice(1, -1)
    .map((row) => row.split('","')[3]);
  expect(codes).toEqual(["not-utf8", ...Array(6).fill("stray-percent")]);
});

test("Repair can save a legacy file with nothing but its charset changed", async ({ app }) => {
  await app.open("repair");
  await app.openFile(Buffer.concat([Buffer.from("bec8b3e7", "hex"), Buffer.from(",/s?q=%EC%95%88\r\n")]));
  await expect(app.output).toContainText("안녕,/s?q=%EC%95%88");
  await app.button("Decode escapes in files too").click();
  await expect(app.output).toContainText("안녕,/s?q=안");
  await app.button("Other formats").click();
  const saved = await app.download(app.button("Save with only the charset converted"));
  expect(saved.toString()).toBe("안녕,/s?q=%EC%95%88\r\n");
});

test("the keys and the wheel pass over no row of a table of millions, and Tab can skip it", async ({ app }) => {
  await app.open("chars");
  await app.openFile("abcdefghi\n".repeat(1_000_000));
  const table = app.page.locator(".listing.table.windowed").first();
  const topRow = (): Promise<number> =>
    table.evaluate((box) => {
      const rows = [...box.querySelectorAll("tbody tr")];
      const top = box.getBoundingClientRect().top;
      return Number(rows.find((row) => row.getBoundingClientRect().bottom > top + 50)?.ariaRowIndex);
    });
  const step = async (move: () => Promise<void>, direction: number): Promise<void> => {
    const before = await topRow();
    await move();
    await expect.poll(async () => ((await topRow()) - before) * direction).toBeGreaterThan(0);
    await app.page.waitForTimeout(200);
    expect(((await topRow()) - before) * direction).toBeLessThanOrEqual(12);
  };
  await table.hover();
  for (let count = 0; count < 4; count++) await step(() => table.press("PageDown"), 1);
  await step(() => app.page.mouse.wheel(0, 120), 1);
  await step(() => table.press("PageUp"), -1);

  await table.press("Shift+Tab");
  await expect(app.page.locator(":focus")).toHaveText("Skip this list");
  for (const key of ["Enter", "Tab"]) await app.page.keyboard.press(key);
  await expect(table.locator(":focus").or(table.and(app.page.locator(":focus")))).toHaveCount(0);
});
