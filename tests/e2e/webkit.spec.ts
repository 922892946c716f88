// Playwright drives only its own build of WebKit, so WebDriver drives the distribution's WebKitGTK.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { WEBKIT_DRIVER } from "./browsers.ts";
import { FLOWS } from "./flows.ts";
import { SINGLE_FILE, serve } from "./server.ts";

const CONTROL = "\uE009";

/** Starts a virtual display, the driver and a browser. */
async function startWebKit(driverPath: string) {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [displayNumber] = await once(display.stdout, "data");
  // The system picks a free port for a server, which then gives it up.
  const placeholder = await serve();
  const { port, origin } = new URL(placeholder.url);
  placeholder.close();
  const env = { ...process.env, DISPLAY: `:${String(displayNumber).trim()}` };
  const driver = spawn(driverPath, [`--port=${port}`], { env, stdio: "ignore" });

  let session = `${origin}/session`;
  const send = async (path: string, body: object = {}, method = "POST") => {
    const response = await fetch(session + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const close = async () => {
    await send("", {}, "DELETE").catch(() => {});
    driver.kill();
    display.kill();
  };
  try {
    await expect(() => fetch(`${origin}/status`)).toPass({ timeout: 20_000 });
    session += `/${(await send("", { capabilities: {} })).sessionId}`;
    await send("/timeouts", { implicit: 20_000 });
  } catch (error) {
    await close();
    throw error;
  }

  const element = async (selector: string) =>
    `/element/${Object.values(await send("/element", { using: "css selector", value: selector }))[0]}`;
  return {
    close,
    open: (url: string) => send("/url", { url }),
    run: (script: string, ...args: string[]) => send("/execute/sync", { script, args }),
    waitFor: element,
    click: async (selector: string) => send(`${await element(selector)}/click`),
    press: async (selector: string, text: string) => send(`${await element(selector)}/value`, { text }),
  };
}

for (const place of ["a site", "a disk"]) {
  test(`each tab and its Copy work in WebKit, from ${place}`, async () => {
    test.skip(!WEBKIT_DRIVER);
    const webkit = await startWebKit(WEBKIT_DRIVER ?? "");
    const site = await serve();
    const read = (selector: string, property: string) =>
      expect.poll(() =>
        webkit.run("return document.querySelector(arguments[0])?.[arguments[1]] ?? ''", selector, property),
      );
    // WebDriver's keys cannot type Hangul or emoji here.
    const replaceInput = (text: string) =>
      webkit.run("input.focus(); input.select(); document.execCommand('insertText', false, arguments[0])", text);
    try {
      await webkit.open(`${place === "a site" ? site.url : pathToFileURL(SINGLE_FILE).href}?lang=en`);
      for (const [tab, input, output] of FLOWS) {
        await webkit.click(`nav [href="#${tab}"]`);
        await webkit.waitFor(`nav [href="#${tab}"][aria-current]`);
        await replaceInput(input);
        await read("#output", "textContent").toContain(output);

        await webkit.click("#result .primary");
        await read(".toast", "textContent").toContain("Copied");
        await webkit.click(".toast button");
        await replaceInput("pasted: ");
        await webkit.press("#input", `${CONTROL}v`);
        // Characters copies the text itself.
        await read("#input", "value").toBe(`pasted: ${tab === "chars" ? input : output}`);
      }
    } finally {
      await webkit.close();
      site.close();
    }
  });
}
