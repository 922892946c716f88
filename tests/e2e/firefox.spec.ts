// Playwright drives only its own patched Firefox, so Puppeteer drives the stock one.
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { FIREFOX } from "./browsers.ts";
import { FLOWS } from "./flows.ts";
import { SINGLE_FILE, serve } from "./server.ts";

test("the main flows work in Firefox: online, offline and from a disk", async () => {
  test.skip(!FIREFOX);
  const site = await serve();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX });
  const page = await browser.newPage();
  const text = (selector: string) =>
    expect.poll(() => page.$eval(selector, (found) => found.textContent).catch(() => ""));
  const open = async (tab: string, input: string): Promise<void> => {
    await page.locator(`nav [href="#${tab}"]`).click();
    await page.waitForSelector(`nav [href="#${tab}"][aria-current]`);
    await page.$eval("textarea", (area) => area.select());
    await page.type("#input", input);
  };
  const useEachTab = async (address: string): Promise<void> => {
    await page.goto(`${address}?lang=en`);
    for (const [tab, input, output] of FLOWS) {
      await open(tab, input);
      await text("#output").toContain(output);
    }
    await open("encode", "a b");
    await page.select("#mode", "form");
    await text("#output").toBe("a+b");
    await page.locator("#result .primary").click();
    await text(".toast").toContain("Copied");
  };
  try {
    await useEachTab(site.url);

    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    site.close();
    await page.reload();
    await open("decode", "%BE%C8%B3%E7");
    await text("#findings").toContain("안녕");
    await page.locator("#findings .primary").click();
    await text("#output").toBe("안녕");

    await useEachTab(pathToFileURL(SINGLE_FILE).href);
  } finally {
    await browser.close();
    site.close();
  }
});
