import { type App, expect, TABS, test } from "./support.ts";

const MARKER = "zq7marker";

/** Everything that the page has stored, as one string. */
function stored(app: App): Promise<string> {
  return app.page.evaluate(async () => {
    const cached = [];
    for (const name of await caches.keys())
      cached.push(
        name,
        (await (await caches.open(name)).keys()).map(({ url }) => url),
      );
    return JSON.stringify([
      localStorage,
      sessionStorage,
      document.cookie,
      await indexedDB.databases(),
      cached,
      history.state,
    ]);
  });
}

async function historyEntries(app: App): Promise<string> {
  const session = await app.page.context().newCDPSession(app.page);
  const { entries } = await session.send("Page.getNavigationHistory");
  return JSON.stringify(entries.map(({ url, title }) => [url, title]));
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("input reaches no request, storage or history entry", async ({ app, context }) => {
    const requests: string[] = [];
    context.on("request", (request) =>
      requests.push(`${request.url()} ${request.postData()} ${JSON.stringify(request.headers())}`),
    );
    await app.open("encode");
    await app.page.click("#theme");
    for (const tab of TABS) {
      await app.page.click(`nav [href="#${tab}"]`);
      await expect(app.input).toHaveValue("");
      await app.type(`https://${MARKER}.example/${MARKER}?q=%BE%C8&u=https://${MARKER}.example/ Ã©`);
      const more = app.button("More options");
      if (await more.count()) await more.click();
      for (const field of await app.page.locator(".control.field input").all()) await field.fill(MARKER);
      await app.settled();
      await expect(app.page.locator("main a")).toHaveCount(0);
    }
    expect(requests.length).toBeGreaterThan(5);
    expect(requests.filter((request) => !request.startsWith(app.site.url))).toEqual([]);
    expect(await stored(app)).toContain("theme=dark");
    expect([requests, app.site.requests, await stored(app), await historyEntries(app)].join()).not.toContain(MARKER);
  });
});

test("the policy allows no inline script and no other origin", { tag: "@breaks-things" }, async ({ app }) => {
  await app.open("encode");
  const blocked = await app.page.evaluate(
    async (elsewhere) => {
      const blocked: string[] = [];
      document.addEventListener("securitypolicyviolation", (event) => blocked.push(event.effectiveDirective));
      document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
      await fetch(elsewhere).catch(() => {});
      while (blocked.length < 2) await new Promise((next) => setTimeout(next, 10));
      return blocked;
    },
    app.site.url.replace("127.0.0.1", "localhost"),
  );
  expect(blocked).toEqual(["script-src-elem", "connect-src"]);
});

test("a share link holds the tab, options and input, and leaves the address when opened", async ({ app }) => {
  await app.open("decode", `%BE%C8 ${MARKER}\n#&=한`);
  await app.page.selectOption("#charset", "EUC-KR");
  await app.button("Share").click();
  await expect(app.page.locator(".toast")).toContainText("contains your input");
  const link = await app.page.evaluate(() => navigator.clipboard.readText());
  await app.page.evaluate(() => localStorage.clear());
  await app.page.goto("about:blank");
  await app.page.goto(link);
  await expect(app.output).toHaveText(`안 ${MARKER}\n#&=한`);
  await expect(app.page).toHaveURL(`${app.site.url}#decode`);
  expect([await historyEntries(app), await stored(app), app.site.requests].join()).not.toMatch(/zq7marker|EUC-KR/);

  await app.page.goto(link.slice(0, -9));
  await expect(app.page.locator(".toast")).toContainText("damaged or cut off");
  await expect(app.page).toHaveURL(`${app.site.url}#decode`);
  await expect(app.output).toContainText(MARKER);
});

test("language, theme and options are remembered, and input is not", async ({ app }) => {
  await app.page.goto(app.site.url);
  await app.type("a b");
  await app.page.selectOption("#mode", "form");
  await app.page.click("#language");
  await app.page.click("#theme");
  await app.page.reload();
  await expect(app.page.locator("#mode")).toHaveValue("form");
  await expect(app.page.locator("html[lang=ko][data-theme=dark]")).toBeAttached();
  await expect(app.input).toHaveValue("");
});

test("blocked or damaged storage gives the defaults", async ({ app }) => {
  await app.open("encode");
  await app.page.evaluate(() => localStorage.setItem("urlens", "encode.mode=%%&v"));
  await app.page.reload();
  await expect(app.page.locator("#mode")).toHaveValue("component");
  await app.page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await app.page.reload();
  await app.page.selectOption("#mode", "form");
  await app.type("a b");
  await expect(app.output).toHaveText("a+b");
});

for (const tab of TABS) {
  test(`${tab}: markup, bidi controls and formulas stay text`, async ({ app }) => {
    const hostile = "=1+1<img src=x onerror=alert(1)>\u202Egpj.exe\u001B[2J";
    await app.open(
      tab,
      tab === "url" ? `http://a.example/?${encodeURIComponent(hostile)}=@x` : `${hostile}\n@SUM(1)%3D`,
    );
    await expect(app.page.locator("main img, main script, main a")).toHaveCount(0);
    const loose = await app.page.locator("main").evaluate((main) => {
      const texts = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
      const loose = [];
      while (texts.nextNode()) {
        const { textContent, parentElement } = texts.currentNode;
        if (textContent?.includes("\u202E") && !parentElement?.closest(".stand-in, .backdrop")) loose.push(textContent);
      }
      return loose;
    });
    expect(loose).toEqual([]);
    await expect(app.page.getByRole("img", { name: "RLO" }).first()).toBeVisible();
    for (const button of await app.page.getByRole("button", { name: "CSV" }).all()) {
      expect((await app.download(button)).toString()).not.toMatch(/(^|,)"[=+\-@]|\u202E/m);
    }
  });
}
