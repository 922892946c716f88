import { type App, expect, test } from "./support.ts";

/** Keeps the worker from starting, so that a long input's result is on its way until this is undone. */
async function holdWorker(app: App): Promise<() => void> {
  let release = (): void => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await app.page.context().route("**/worker-boot.js", (route) => released.then(() => route.continue()));
  return release;
}

test("Copy waits for the result that is on its way", async ({ app }) => {
  const release = await holdWorker(app);
  await app.open("encode", "a b");
  await app.input.fill("가".repeat(3000));
  await app.button("Copy").click();
  await expect(app.page.locator(".toast")).toHaveCount(0);
  release();
  await expect(app.page.locator(".toast")).toContainText("Copied");
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toBe("%EA%B0%80".repeat(3000));
});

test("edits made while a result is on its way are all kept, in their order", async ({ app }) => {
  const release = await holdWorker(app);
  await app.open("url", "https://a.example/?p=1&q=2&r=3");
  const [first, long] = [app.page.getByLabel("Value of parameter 1"), "x".repeat(3000)];
  await first.fill(long);
  await app.page.getByLabel("Value of parameter 2").fill("two");
  await app.button("Remove", app.rows("params").last()).click();
  await first.fill(`${long}y`);
  release();
  await expect(app.input).toHaveValue(`https://a.example/?p=${long}y&q=two`);
  await app.settled();
  await expect(first).toHaveValue(`${long}y`);
});

for (const rest of ["", `&r=${"x".repeat(3000)}`]) {
  test(`typing through the fields at full speed loses nothing, ${rest.length} characters on`, async ({ app }) => {
    await app.open("url", `https://a.example/?p=1&q=2${rest}`);
    await app.page.getByLabel("Name of parameter 1").press("End");
    for (const key of ["a", "b", "Tab", "d", "e", "Tab", "Tab", "f"]) await app.page.keyboard.press(key);
    await expect(app.input).toHaveValue(`https://a.example/?pab=de&f=2${rest}`);
  });
}

test("a field far down a long table keeps the focus", async ({ app }) => {
  const query = Array.from({ length: 400 }, (_, index) => `p${index}=v`).join("&");
  await app.open("url", `https://a.example/?${query}`);
  await app.page.locator(".listing:has(#params)").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await app.page.getByLabel("Value of parameter 400").press("End");
  await app.page.keyboard.type("abc", { delay: 200 });
  await expect(app.input).toHaveValue(`https://a.example/?${query}abc`);
});

test("a press far down a long table waits for the new result's rows", async ({ app }) => {
  const pairs = Array.from({ length: 400 }, (_, index) => `p${index}=v`);
  await app.open("url", `https://a.example/?${pairs.join("&")}`);
  await app.page.locator(".listing:has(#params)").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await app.page.getByLabel("Value of parameter 400").waitFor();
  await app.page.locator("#params button").evaluateAll(async (buttons: HTMLElement[]) => {
    buttons.at(-3)?.click();
    await new Promise((next) => setTimeout(next));
    buttons.at(-5)?.click();
  });
  const left = pairs.filter((_, index) => index !== 395 && index !== 397);
  await expect(app.input).toHaveValue(`https://a.example/?${left.join("&")}`);
  await app.settled();
});

test("an edit far down a long table waits for the new result's rows", async ({ app }) => {
  const pairs = Array.from({ length: 400 }, (_, index) => `p${index}=v`);
  await app.open("url", `https://a.example/?${pairs.join("&")}`);
  await app.page.locator(".listing:has(#params)").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await app.page.getByLabel("Value of parameter 399").press("End");
  for (const key of ["a", "Tab", "Tab", "b", "Tab", "c"]) await app.page.keyboard.press(key);
  await expect(app.input).toHaveValue(`https://a.example/?${pairs.slice(0, 398).join("&")}&p398=va&b=c`);
});

/** A list that takes the engine far longer than the time between two keys. */
const LOG = "https://a.example/?id=0&q=%B3%AF%BE%BE\n".repeat(100_000);

test("typing in a parameter of a large file loses no key, and one Undo takes all back", async ({ app }) => {
  await app.open("url");
  await app.openFile(LOG);
  await app.page.getByLabel("Value of parameter 1").press("End");
  await app.page.keyboard.type("abcdefghij", { delay: 150 });
  await expect(app.output).toContainText("?id=0abcdefghij&");
  await app.button("Undo").click();
  await app.settled();
  await expect(app.page.getByLabel("Value of parameter 1")).toHaveValue("0");
});

test("a download that is being made outlives a change of tab", async ({ app }) => {
  await app.open("domain");
  await app.openFile(LOG, "links.log");
  const started = app.page.waitForEvent("download");
  await app.button("CSV").click();
  await app.page.getByRole("link", { name: "Encode" }).click();
  expect((await started).suggestedFilename()).toBe("links-names.csv");
});

test("cancelling a download keeps the result", async ({ app }) => {
  await app.open("chars");
  await app.openFile("가나다 abc\n".repeat(120_000));
  await app.button("CSV").click();
  await app.button("Cancel").click();
  await app.settled();
  await expect(app.page.getByRole("alert")).toHaveCount(0);
  await expect(app.output).toContainText("960,000");
});

test("the preview of one input never stands for the next", async ({ app }) => {
  const release = await holdWorker(app);
  await app.open("encode", "short");
  await app.input.fill("가".repeat(20_000));
  await expect(app.page.locator(".card.input")).toContainText("Too long to edit here");
  await expect(app.page.locator(".card.input")).not.toContainText(/short|5 characters/);
  release();
  await expect(app.page.locator("#preview")).toContainText("가가가");
});
