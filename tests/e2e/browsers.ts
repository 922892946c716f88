import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";

const { env } = process;

/** The first of some programs that is installed. Each is a full path, or a command on PATH. */
function find(...programs: string[]): string | undefined {
  const folders = (env.PATH ?? "").split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => resolve(folder, program))).find(existsSync);
}

/** The browser that an environment variable names, or else the first of the usual ones. */
function findBrowser(variable: string, ...usual: string[]): string | undefined {
  const named = env[variable];
  if (!named) return find(...usual);
  const found = find(named);
  if (!found) throw new Error(`${variable} names ${named}, which does not exist.`);
  return found;
}

export const CHROMIUM = findBrowser(
  "CHROMIUM",
  "chromium",
  "google-chrome",
  "chromium-browser",
  "microsoft-edge",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
  "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
);

export const FIREFOX = findBrowser(
  "FIREFOX",
  "firefox-esr",
  "firefox",
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:/Program Files/Mozilla Firefox/firefox.exe",
);

/** WebKitGTK has no headless mode, so it needs a virtual display too. */
export const WEBKIT_DRIVER = find("Xvfb") && findBrowser("WEBKIT_DRIVER", "WebKitWebDriver");

export function chromiumOptions(): { executablePath?: string; args: string[] } {
  return { executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] };
}

/** Playwright runs this before all tests, and the function that it gives after them. */
export default function reportMissingBrowsers(): () => void {
  const missing = [
    !CHROMIUM && "Chromium, which runs most tests: install it or Chrome, or name it in CHROMIUM",
    !FIREFOX && "Firefox: install it, or name it in FIREFOX",
    !WEBKIT_DRIVER && "WebKit: on Debian or Ubuntu, install webkit2gtk-driver and xvfb",
  ].filter(Boolean);
  if (missing.length === 3 || (missing.length > 0 && env.URLENS_ALL_BROWSERS)) {
    throw new Error(`Browsers are missing.\n${missing.join("\n")}`);
  }
  return () => {
    for (const browser of missing) console.warn(`Skipped ${browser}.`);
  };
}
