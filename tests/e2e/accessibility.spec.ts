import { AxeBuilder } from "@axe-core/playwright";
import { type App, expect, TABS, test } from "./support.ts";

/** Runs a check on the empty tab with its help open, and then on each example. */
async function inEveryState(app: App, check: () => Promise<void>): Promise<void> {
  await app.page.locator(".help summary").click();
  await check();
  await app.page.locator(".help summary").click();
  const examples = app.page.locator(".examples button");
  for (let index = (await examples.count()) - 1; index >= 0; index--) {
    await examples.nth(index).click();
    await app.settled();
    await check();
    await app.page.locator(".input header button").last().click();
  }
}

for (const tab of TABS) {
  for (const [colorScheme, lang, width] of [
    ["light", "ko", 1200],
    ["dark", "en", 1200],
    ["light", "en", 360],
    ["dark", "ko", 360],
  ] as const) {
    test(`${tab}: no axe violation or sideways scroll, ${colorScheme}, ${lang}, ${width} px`, async ({ app }) => {
      await app.page.emulateMedia({ colorScheme });
      await app.page.setViewportSize({ width, height: 800 });
      await app.open(tab, undefined, lang);
      await expect(app.page.locator("html")).toHaveAttribute("lang", lang);
      await inEveryState(app, async () => {
        const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze();
        expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
        const scrolling = await app.page
          .locator("html, .card, .listing")
          .evaluateAll((boxes) =>
            boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML.slice(0, 200)),
          );
        expect(scrolling).toEqual([]);
      });
    });
  }
}

test("a whole task can be done by keyboard", async ({ app }) => {
  await app.open("encode");
  const tabTo = async (name: string): Promise<void> => {
    const focused = () => app.page.evaluate(() => document.activeElement?.id || document.activeElement?.textContent);
    for (let presses = 0; (await focused()) !== name; presses++) {
      expect(presses, name).toBeLessThan(40);
      await app.page.keyboard.press("Tab");
    }
  };
  await tabTo("Decode");
  await app.page.keyboard.press("Enter");
  await expect(app.page.locator("#plus")).toBeVisible();
  await tabTo("input");
  await app.page.keyboard.type("%BE%C8%B3%E7");
  await app.settled();
  await tabTo("Decode as EUC-KR");
  await app.page.keyboard.press("Enter");
  await expect(app.page.locator("#result")).toBeFocused();
  await tabTo("Copy");
  await app.page.keyboard.press("Enter");
  await expect(app.page.locator(".toast")).toBeVisible();
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toBe("안녕");
});

test("the result is announced once typing pauses", async ({ app }) => {
  await app.open("decode", "warm");
  const spoken = app.page.locator("p[role=status]");
  await expect(spoken).toHaveText("Result: warm");
  const said = await spoken.evaluateHandle((region) => {
    const said: unknown[] = [];
    new MutationObserver(() => said.push(0)).observe(region, { subtree: true, childList: true, characterData: true });
    return said;
  });
  await app.input.pressSequentially(" and a long sentence: 50%", { delay: 20 });
  await expect(spoken).toHaveText(/^Result: not decoded\. 1 finding: This % is not/);
  expect((await said.jsonValue()).length).toBeLessThan(4);
});

test.describe(() => {
  test.use({ locale: "ko-KR" });

  test("the browser's language is the default, and ?lang overrides it", async ({ app }) => {
    await app.page.goto(app.site.url);
    await expect(app.page).toHaveTitle("URL 인코딩 · urlens");
    await app.open("encode", undefined, "en");
    await expect(app.page).toHaveTitle("Encode · urlens");
  });
});
