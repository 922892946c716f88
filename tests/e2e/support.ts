import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Site, serve } from "./server.ts";

export { expect };

export const TABS = ["encode", "decode", "url", "domain", "repair", "chars"];

/** The page, as a user handles it. */
export class App {
  readonly page: Page;
  readonly site: Site;
  readonly input: Locator;
  readonly output: Locator;

  constructor(page: Page, site: Site) {
    this.page = page;
    this.site = site;
    this.input = page.locator("#input");
    this.output = page.locator("#output");
  }

  async open(tab: string, text?: string, lang = "en"): Promise<void> {
    await this.page.goto(`${this.site.url}?lang=${lang}#${tab}`);
    await expect(this.page.locator("nav [aria-current]")).toHaveAttribute("href", `#${tab}`);
    if (text !== undefined) await this.type(text);
  }

  /** Replaces the input, and waits for its result. */
  async type(text: string): Promise<void> {
    await this.input.fill(text);
    await this.settled();
  }

  /** Pastes through the real clipboard. */
  async paste(text: string): Promise<void> {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.input.press("ControlOrMeta+v");
    await this.settled();
  }

  /** Sets the input to UTF-16 units, which may be half of a pair. */
  async typeUnits(units: number[]): Promise<void> {
    await this.input.evaluate((area: HTMLTextAreaElement, units) => {
      area.value = String.fromCharCode(...units);
      area.dispatchEvent(new InputEvent("input", { bubbles: true }));
    }, units);
    await this.settled();
  }

  async openFile(content: Buffer | string, name = "sample.txt"): Promise<void> {
    await this.page.setInputFiles("#file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await this.settled();
  }

  async settled(): Promise<void> {
    // After a long render Yew takes up the next event from a timer, which this one outlasts.
    await this.page.evaluate(() => new Promise((next) => setTimeout(next, 5)));
    await expect(this.page.locator("main")).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
  }

  button(name: string, within: Locator | Page = this.page): Locator {
    return within.getByRole("button", { name, exact: true }).first();
  }

  finding(code: string): Locator {
    return this.page.locator(`#findings [data-code="${code}"]`);
  }

  rows(table: string): Locator {
    return this.page.locator(`#${table} tbody tr`);
  }

  /** Presses a button, and gives what it put on the clipboard. */
  async copy(button: Locator = this.button("Copy")): Promise<string> {
    await button.click();
    await this.page.locator(".toast button").click();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Presses a button, and gives the file that it downloaded. */
  async download(button: Locator): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return readFile(await download.path());
  }
}

export const test = base.extend<{ app: App }>({
  app: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
    const site = await serve();
    await use(new App(page, site));
    site.close();
    if (!test.info().tags.includes("@breaks-things")) expect(errors).toEqual([]);
  },
});

/** A seeded source of whole numbers below a limit. */
export function seeded(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}
