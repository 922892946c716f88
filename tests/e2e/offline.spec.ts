import { cp, readdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST, SUB_PATH } from "./server.ts";
import { type App, expect, TABS, test } from "./support.ts";

test.use({ serviceWorkers: "allow" });

async function visit(app: App): Promise<void> {
  await app.open("encode", "typed 한");
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The site under another build's name, which shares no file with it. */
async function nextBuild(folder: string): Promise<string> {
  await cp(DIST, folder, { recursive: true });
  const build = (await readdir(folder)).find((name) => name.startsWith("app-")) ?? "";
  await rename(join(folder, build), join(folder, "app-next"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name))) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll(build, "app-next"));
  }
  return folder;
}

test("after one visit every tab works offline", async ({ app }) => {
  await visit(app);
  app.site.close();
  await app.page.reload();
  for (const tab of TABS) {
    await app.open(tab);
    await app.page.locator(".examples button").first().click();
    await expect(app.output).not.toBeEmpty();
  }
  await app.open("repair", "¾È³çÇÏ¼¼¿ä");
  await expect(app.output).toHaveText("안녕하세요");
});

test("a new deployment replaces the old one whole, and an open page loses nothing", async ({ app }, info) => {
  await visit(app);
  app.site.root = await nextBuild(info.outputPath("next"));
  await app.page.evaluate(async () => {
    const changed = new Promise((done) => navigator.serviceWorker.addEventListener("controllerchange", done));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  await expect(app.input).toHaveValue("typed 한");
  // The names are not loaded yet, and the server no longer has this build's.
  await app.open("chars", "€");
  await expect(app.page.getByText("EURO SIGN").first()).toBeVisible();

  await app.page.reload();
  await expect(app.page.locator("script")).toHaveAttribute("src", "app-next/page.js");
  await app.open("encode", "a b");
  await expect(app.output).toHaveText("a%20b");
  await expect.poll(() => app.page.evaluate(() => caches.keys())).toEqual([`urlens ${app.site.url} app-next`]);
});

test("a deployment that is not all there leaves the old one in charge", async ({ app }, info) => {
  await visit(app);
  app.site.root = await nextBuild(info.outputPath("next"));
  app.site.broken = /engine_bg/;
  await app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing) await new Promise((next) => setTimeout(next, 20));
  });
  await app.page.reload();
  await app.type("a b");
  await expect(app.output).toHaveText("a%20b");
});

const registrations = (app: App) => () =>
  app.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

const indexQuirks = {
  "redirects a folder to its index.html": { from: SUB_PATH, status: 302, location: "index.html", open: "" },
  "redirects index.html to its folder": { from: `${SUB_PATH}index.html`, status: 308, location: "./", open: "" },
  "has no directory index": { from: SUB_PATH, status: 403, location: "", open: "index.html" },
};

for (const [quirk, { from, status, location, open }] of Object.entries(indexQuirks)) {
  test(`on a host that ${quirk}, later visits work, also offline`, async ({ app }) => {
    app.site.quirk = (path, response) => {
      if (path === from) response.writeHead(status, { location }).end();
      return response.writableEnded;
    };
    app.site.url += open;
    await visit(app);
    for (const isOffline of [false, true]) {
      if (isOffline) app.site.close();
      await app.page.goto("about:blank");
      await app.open("encode", "a b");
      await expect(app.output).toHaveText("a%20b");
    }
  });
}

for (const status of [200, 404]) {
  test(`the service worker leaves when another program answers with ${status}`, { tag: "@breaks-things" }, async ({
    app,
  }) => {
    await visit(app);
    app.site.quirk = (_, response) =>
      response.writeHead(status, { "content-type": "text/html" }).end("<p>Another program").writableEnded;
    await app.page.reload();
    await expect.poll(registrations(app)).toBe(0);
    await expect.poll(() => app.page.evaluate(() => caches.keys())).toEqual([]);
    await app.page.reload();
    await expect(app.page.locator("body")).toHaveText("Another program");
  });
}

test("the service worker stays through a server's fault", async ({ app }) => {
  await visit(app);
  app.site.broken = /./;
  for (let reload = 0; reload < 2; reload++) {
    await app.page.reload();
    await app.type("a b");
    await expect(app.output).toHaveText("a%20b");
  }
  expect(await registrations(app)()).toBe(1);
});

test("the development server's worker removes an earlier one, and itself", async ({ app }) => {
  await visit(app);
  const script = await readFile(join(DIST, "../static/no-service-worker.js"));
  app.site.quirk = (path, response) => {
    if (path.endsWith("service-worker.js")) response.writeHead(200, { "content-type": "text/javascript" }).end(script);
    return response.writableEnded;
  };
  await app.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await expect.poll(registrations(app)).toBe(0);
  await app.page.reload();
  await app.type("a b");
  expect(await app.page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
});
