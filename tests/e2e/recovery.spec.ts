import { expect, test } from "./support.ts";

/** Makes a text too long for the page's own thread. */
const long = (text: string): string => text + "-".repeat(3000);

const deaths = {
  crashes: () => void setTimeout(() => reportError(new Error("crash"))),
  vanishes: () => void setTimeout(() => close()),
};

for (const [how, die] of Object.entries(deaths)) {
  test(`when the worker ${how}, the page says so and recovers`, { tag: "@breaks-things" }, async ({ app }) => {
    await app.open("encode", long("a b"));
    const [worker] = app.page.workers();
    await Promise.all([worker?.waitForEvent("close"), worker?.evaluate(die)]);
    if (how === "vanishes") await app.input.fill(long("a b"));
    await expect(app.page.getByRole("alert")).toContainText("The converter stopped");
    await expect(app.input).toHaveValue(long("a b"));
    await app.button("Try again").click();
    await expect(app.output).toHaveText(long("a%20b"));
  });
}

test("when the engine on the page's thread crashes, the page says so and recovers", async ({ app }) => {
  await app.open("encode", "a");
  // The engine calls this on each input, and the page does not.
  await app.page.evaluate(() => {
    const { includes } = String.prototype;
    String.prototype.includes = function (text, from) {
      if (text !== "\r") return includes.call(this, text, from);
      String.prototype.includes = includes;
      throw new Error("crash");
    };
  });
  await app.input.fill("a b");
  await expect(app.page.getByRole("alert")).toContainText("The converter stopped");
  await app.button("Try again").click();
  await expect(app.output).toHaveText("a%20b");
});

test("where no worker may start, short input works and long input says that it cannot", async ({ app }) => {
  await app.page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await app.open("encode", "a b");
  await expect(app.output).toHaveText("a%20b");
  await app.type(long("a b"));
  await expect(app.button("Try again")).toBeVisible();
});

const FILES = ["charset-engine.js", "charset-engine_bg.wasm", "languages.bin"];
for (const [file, text] of [
  ...FILES.map((file) => [file, "%BE%C8%B3%E7 "] as const),
  ...[...FILES, "worker-boot.js"].map((file) => [file, long("%BE%C8%B3%E7 ")] as const),
]) {
  test(`when ${file} cannot be downloaded for ${text.length} characters, the page says so and recovers`, {
    tag: "@breaks-things",
  }, async ({ app }) => {
    app.site.broken = new RegExp(file);
    await app.open("decode", text);
    await expect(app.page.getByRole("alert")).toContainText("could not be downloaded");
    app.site.broken = null;
    await app.button("Try again").click();
    await expect(app.finding("invalid-bytes")).toContainText("안녕");
  });
}

test("code and data are downloaded once for both threads", async ({ app }) => {
  await app.open("decode", "%BE%C8");
  await app.type(long("%BE%C8"));
  await app.open("chars", "a");
  await app.open("decode", long("%B3%E7"));
  expect(app.site.requests.filter((path) => /charset-engine_bg|languages/.test(path))).toHaveLength(2);
});

test("data is downloaded only when a result needs it", async ({ app }) => {
  await app.open("encode", "안녕");
  await app.open("decode", "%EC%95%88");
  expect(app.site.requests.join()).not.toMatch(/languages|names/);
  await app.type("%BE%C8");
  expect(app.site.requests.join()).toContain("languages.bin");
});

test("without WebAssembly the page says what it needs", async ({ app }) => {
  await app.page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await app.page.goto(app.site.url);
  await expect(app.page.getByRole("alert")).toContainText("needs WebAssembly");
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without JavaScript the page says what it needs", async ({ app }) => {
    await app.page.goto(app.site.url);
    expect(await app.page.locator("noscript p").first().innerText()).toContain("needs JavaScript");
    await expect(app.page.locator("noscript p").first()).toBeVisible();
  });
});
