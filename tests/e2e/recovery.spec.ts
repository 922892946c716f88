import { expect, test } from "./support.ts";

const deaths = {
  crashes: () => void setTimeout(() => reportError(new Error("crash"))),
  vanishes: () => void setTimeout(() => close()),
};

for (const [how, die] of Object.entries(deaths)) {
  test(`when the worker ${how}, the page says so and recovers`, { tag: "@breaks-things" }, async ({ app }) => {
    await app.open("encode", "a b");
    const [worker] = app.page.workers();
    await Promise.all([worker?.waitForEvent("close"), worker?.evaluate(die)]);
    if (how === "vanishes") {
      await app.input.fill("a");
      await app.input.fill("a b");
    }
    await expect(app.page.getByRole("alert")).toContainText("The converter stopped");
    await expect(app.input).toHaveValue("a b");
    await app.button("Try again").click();
    await expect(app.output).toHaveText("a%20b");
  });
}

test("where no worker may start, the page says so and keeps the input", async ({ app }) => {
  await app.page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await app.open("encode", "a b");
  await expect(app.button("Try again")).toBeVisible();
  await expect(app.input).toHaveValue("a b");
});

for (const file of ["charset-engine.js", "charset-engine_bg.wasm", "languages.bin"]) {
  test(`when ${file} cannot be downloaded, the page says so and recovers`, {
    tag: "@breaks-things",
  }, async ({ app }) => {
    app.site.broken = new RegExp(file);
    await app.open("decode", "%BE%C8%B3%E7");
    await expect(app.page.getByRole("alert")).toContainText("could not be downloaded");
    app.site.broken = null;
    await app.button("Try again").click();
    await expect(app.finding("invalid-bytes")).toContainText("안녕");
  });
}

test("code and data are downloaded once, however often an engine is started", async ({ app }) => {
  await app.open("decode", "%BE%C8");
  await app.open("chars", "a");
  await app.open("decode", "%B3%E7");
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
