import { createHash } from "node:crypto";
import { copyFile, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { FLOWS } from "./flows.ts";
import { DIST, SINGLE_FILE } from "./server.ts";
import { type App, expect, test } from "./support.ts";

/** Makes the tests open a copy of the file that has nothing beside it. */
async function carryIn(app: App): Promise<string> {
  const copy = test.info().outputPath("내 도구.html");
  await copyFile(SINGLE_FILE, copy);
  app.site.url = pathToFileURL(copy).href;
  return copy;
}

test("from a disk every tab works, in a worker, and nothing is requested", async ({ app, context }) => {
  await carryIn(app);
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  for (const [tab, input, output] of FLOWS) {
    await app.open(tab, input);
    await expect(app.output).toContainText(output);
    expect(app.page.workers()).not.toEqual([]);
  }
  await app.open("chars", "€");
  await expect(app.page.getByText("EURO SIGN").first()).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(app.site.url) && !/^(blob|data):/.test(url))).toEqual([]);
});

test("from a disk, files, Copy, Share, settings and the licences work", async ({ app, context }) => {
  await carryIn(app);
  await app.open("domain");
  await app.openFile("예시.kr\npaypa1.com");
  expect(await app.copy()).toBe("xn--vv4b11d.kr\npaypa1.com");
  expect((await app.download(app.button("CSV"))).toString()).toContain("looks like paypal.com");

  await app.open("encode", "a b");
  await app.page.click("#theme");
  const link = await app.copy(app.button("Share"));
  await app.page.goto("about:blank");
  await app.page.goto(link);
  await expect(app.output).toHaveText("a%20b");
  await expect(app.page.locator("html")).toHaveCSS("color-scheme", "dark");

  const [licences] = await Promise.all([context.waitForEvent("page"), app.page.getByText("Licences").click()]);
  await expect(licences.locator("body")).toContainText("Permission is hereby granted");
  await expect(app.page.locator('[href="urlens.html"]')).toHaveCount(0);
});

test("it holds the site's code and tables, byte for byte", async ({ app }) => {
  await carryIn(app);
  await app.open("encode");
  const build = join(DIST, (await readdir(DIST)).find((name) => name.startsWith("app-")) ?? "");
  const names = (await readdir(build)).filter((name) => /engine|\.(wasm|bin|txt)$/.test(name));
  expect(names.length).toBeGreaterThan(6);
  for (const name of names) {
    const packed = await app.page.evaluate(async (name) => {
      const content = await (await buildFiles.load(name)).arrayBuffer();
      return [...new Uint8Array(await crypto.subtle.digest("SHA-256", content))];
    }, name);
    expect(packed, name).toEqual([
      ...createHash("sha256")
        .update(await readFile(join(build, name)))
        .digest(),
    ]);
  }
});

test("its policy allows no request, from the page or a worker", { tag: "@breaks-things" }, async ({ app }) => {
  // Served beside the site, so that even its own origin is there to be asked.
  const address = `${app.site.url}index.html`;
  app.site.url += "urlens.html";
  await app.open("encode", "a b");
  const ask = (address: string) =>
    fetch(address).then(
      () => "answered",
      () => "refused",
    );
  expect(await app.page.evaluate(ask, address)).toBe("refused");
  expect(await app.page.workers()[0]?.evaluate(ask, address)).toBe("refused");
  await app.page.evaluate(async (src) => {
    for (const tag of ["img", "script"]) {
      const element = Object.assign(document.createElement(tag), { src });
      await new Promise((failed) => document.body.appendChild(element).addEventListener("error", failed));
    }
  }, address);
  expect(app.site.requests).toEqual(["/tools/urlens/urlens.html?lang=en"]);
});

test("a file that was changed on its way says so", { tag: "@breaks-things" }, async ({ app }) => {
  const copy = await carryIn(app);
  const whole = await readFile(copy, "utf8");
  for (const changed of [whole.replace("<script>", "<script> "), whole.slice(0, 500_000) + whole.slice(500_004)]) {
    await writeFile(copy, changed);
    await app.page.goto(app.site.url);
    await expect(app.page.getByRole("alert")).toContainText("could not load its files");
  }
});

test("the site offers it as a download", async ({ app }) => {
  await app.open("encode");
  const file = await app.download(app.page.getByRole("link", { name: "Download as one file" }));
  expect(file.equals(await readFile(SINGLE_FILE))).toBe(true);
});

test("a release build of it is at most 4 MB", async () => {
  expect((await stat(SINGLE_FILE)).size).toBeLessThanOrEqual(4_000_000);
});
