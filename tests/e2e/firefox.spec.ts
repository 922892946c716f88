// Playwright drives only its own patched Firefox, so Puppeteer drives the stock one.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findBrowser } from "./browsers.ts";
import { serve } from "./server.ts";

const FLOWS = [
  ["encode", "안녕 &", "%EC%95%88%EB%85%95%20%26"],
  ["decode", "%EC%95%88%EB%85%95", "안녕"],
  ["url", "HTTP://a.example/한", "http://a.example/한"],
  ["domain", "한국어.com", "xn--3e0bk47br7k.com"],
  ["repair", "¾È³çÇÏ¼¼¿ä", "안녕하세요"],
  ["chars", "👨‍👩‍👧‍👦", "25"],
] as const;

test("the main flows work in Firefox, online and then offline", async () => {
  const site = await serve();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: findBrowser("FIREFOX", "firefox-esr") });
  const page = await browser.newPage();
  const text = (selector: string) =>
    expect.poll(() => page.$eval(selector, (found) => found.textContent).catch(() => ""));
  const open = async (tab: string, input: string): Promise<void> => {
    await page.locator(`nav [href="#${tab}"]`).click();
    await page.waitForSelector(`nav [href="#${tab}"][aria-current]`);
    await page.$eval("textarea", (area) => area.select());
    await page.type("#input", input);
  };
  try {
    await page.goto(`${site.url}?lang=en`);
    for (const [tab, input, output] of FLOWS) {
      await open(tab, input);
      await text("#output").toContain(output);
    }
    await open("encode", "a b");
    await page.select("#mode", "form");
    await text("#output").toBe("a+b");
    await page.locator("#result .primary").click();
    await text(".toast").toContain("Copied");

    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    site.close();
    await page.reload();
    await open("decode", "%BE%C8%B3%E7");
    await text("#findings").toContain("안녕");
    await page.locator("#findings .primary").click();
    await text("#output").toBe("안녕");
  } finally {
    await browser.close();
    site.close();
  }
});
