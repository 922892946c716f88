import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromiumOptions } from "./browsers.ts";
import { DIST, SUB_PATH } from "./server.ts";
import { type App, expect, test } from "./support.ts";

// Browsers trust 127.0.0.1 as they do https. Under another name the same server is a plain http host.
const options = chromiumOptions();
test.use({
  launchOptions: { ...options, args: [...options.args, "--host-resolver-rules=MAP intranet.test 127.0.0.1"] },
});

async function expectAdvice(app: App): Promise<void> {
  await expect(app.page.getByRole("alert")).toContainText("could not load its files");
  await expect(app.page.getByRole("link", { name: "urlens.html" }).first()).toBeVisible();
}

test("on plain http, Copy and Share work", async ({ app, context }) => {
  const reader = await context.newPage();
  await reader.goto(app.site.url);
  const copied = async (button: string): Promise<string> => {
    await app.page.bringToFront();
    await app.button(button).click();
    await expect(app.page.locator(".toast")).toContainText(/copied/i);
    await reader.bringToFront();
    return reader.evaluate(() => navigator.clipboard.readText());
  };
  app.site.url = app.site.url.replace("127.0.0.1", "intranet.test");
  await app.open("decode", "a%0Ab%20%ED%95%9C");
  expect(await app.page.evaluate(() => isSecureContext)).toBe(false);
  expect(await copied("Copy")).toBe("a\nb 한");
  expect(await copied("Share")).toContain(`${app.site.url}#decode?text=a`);
});

test("a share link that cannot be copied is shown, and selected", async ({ app }) => {
  await app.open("encode", "a b");
  await app.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
  });
  await app.button("Share").click();
  const dialog = app.page.getByRole("dialog");
  const link = `${app.site.url}#encode?text=a%20b&v=1`;
  await expect(dialog.getByRole("textbox")).toHaveValue(link);
  await expect(dialog.getByRole("textbox")).toBeFocused();
  expect(await app.page.evaluate(() => getSelection()?.toString())).toBe(link);
  await dialog.getByRole("button").click();
  await expect(dialog).toHaveCount(0);
});

test("index.html on a disk points to the single file", { tag: "@breaks-things" }, async ({ app }) => {
  await app.page.goto(pathToFileURL(join(DIST, "index.html")).href);
  await expectAdvice(app);
  await app.page.getByRole("link", { name: "urlens.html" }).first().click();
  await app.type("a b");
  await expect(app.output).toHaveText("a%20b");
});

test("with scripts served as text/plain, the page says so", { tag: "@breaks-things" }, async ({ app }) => {
  app.site.quirk = (path, response) => {
    if (path.endsWith(".js")) response.setHeader("content-type", "text/plain");
    response.setHeader("x-content-type-options", "nosniff");
    return false;
  };
  await app.page.goto(app.site.url);
  await expectAdvice(app);
});

test("under a sub-path without its slash, the page says so", { tag: "@breaks-things" }, async ({ app }) => {
  const page = await (await fetch(app.site.url)).text();
  app.site.quirk = (path, response) => {
    if (`${path}/` === SUB_PATH) response.writeHead(200, { "content-type": "text/html" }).end(page);
    return response.writableEnded;
  };
  await app.page.goto(app.site.url.slice(0, -1));
  await expect(app.page.getByRole("alert")).toContainText("must end with a slash");
});

test("while the code downloads, a saved theme is applied and no fault is shown", async ({ app }) => {
  await app.open("encode");
  await app.page.click("#theme");
  app.site.quirk = (path) => path.endsWith("page_bg.wasm");
  await app.page.reload({ waitUntil: "domcontentloaded" });
  await expect(app.page.locator(".splash h1")).toBeVisible();
  await expect(app.page.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(app.page.getByRole("alert")).toHaveCount(0);
});
