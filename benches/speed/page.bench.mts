import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { DIST } from "../../tests/e2e/server.ts";
import { type App, expect, TABS, test } from "../../tests/e2e/support.ts";
import { AWKWARD, inputFor, KINDS, MB, proseIn, scratch, TARGET, text } from "./inputs.mts";
import { compare, figure, median, medians, print } from "./measure.mts";

const FRAME_MS = 1000 / 60;

/** Two textareas and the browser's own function. */
async function openBarePage(app: App, operation: string): Promise<void> {
  await app.page.goto(`${app.site.url}bare`);
  await app.page.locator("#input").evaluate((input: HTMLTextAreaElement, operation) => {
    const convert = operation === "decode" ? decodeURIComponent : encodeURIComponent;
    input.oninput = () => Object.assign(document.querySelector("#output") ?? {}, { value: convert(input.value) });
  }, operation);
}

test.beforeEach(async ({ app }) => {
  const body =
    '<!doctype html><textarea id="input" rows="10" cols="70" spellcheck="false"></textarea><textarea id="output" rows="10" cols="70"></textarea>';
  await app.page.route("**/bare", (route) => route.fulfill({ contentType: "text/html", body }));
});

/** The time from a key press until its result has been painted, and in which frame that was. */
async function timeKey(app: App, key: string): Promise<{ ms: number; frames: number }> {
  await app.input.focus();
  const timing = await app.page.evaluateHandle(() => {
    const painted = new Promise<{ ms: number; frames: number }>((resolve) => {
      let pressed = 0;
      const frames = new Set<number>();
      addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
      const frame = (time: number): void => {
        frames.add(time);
        if (document.querySelector(".panes")?.ariaBusy === "true") return void requestAnimationFrame(frame);
        // A message posted now is handled after this frame's layout and paint.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve({ ms: performance.now() - pressed, frames: frames.size });
        port2.postMessage(0);
      };
      for (const type of ["input", "paste"]) addEventListener(type, () => requestAnimationFrame(frame), { once: true });
    });
    return { painted };
  });
  await app.page.keyboard.press(key);
  return timing.evaluate(({ painted }) => painted);
}

test("page, paste", async ({ app }) => {
  for (const operation of ["encode", "decode"]) {
    for (const megabytes of [1, 5]) {
      const input = inputFor(operation, KINDS.prose, megabytes * MB);
      await app.open(operation);
      await app.page.evaluate((input) => navigator.clipboard.writeText(input), input);
      const ours = async (): Promise<number> => {
        await app.page.goto("about:blank");
        await app.open(operation, "warm");
        await app.type("");
        return (await timeKey(app, "ControlOrMeta+v")).ms;
      };
      const theirs = async (): Promise<number> => {
        await openBarePage(app, operation);
        return (await timeKey(app, "ControlOrMeta+v")).ms;
      };
      const times = await medians(5, [ours, theirs]);
      const expected = await app.output.inputValue();
      await ours();
      expect(String(await app.download(app.button("Download"))) === expected).toBe(true);
      compare(`paste to paint, ${operation}, ${megabytes} MB`, times, 12);
    }
  }
});

test("page, keystroke", async ({ app }) => {
  const kilobyte = (line: () => string): string =>
    String(Buffer.from(text(line, 1000)).subarray(0, 990)).replace(/\uFFFD$/, "");
  const prose = kilobyte(KINDS.prose);
  const inputs = {
    encode: prose,
    decode: encodeURIComponent(prose.slice(0, 140)),
    url: `https://example.com/?${prose
      .slice(0, 120)
      .split(/\s+/)
      .map((word, index) => `p${index}=${encodeURIComponent(word)}`)
      .join("&")}`,
    domain: kilobyte(() => new URL(KINDS.URLs()).host),
    repair: Buffer.from(prose.slice(0, 200)).toString("latin1"),
    "repair, with losses": Buffer.from(prose.slice(0, 200))
      .toString("latin1")
      .replace(/[\x80-\x9F]/g, "?"),
    chars: prose,
  };
  const typing = async (input: string): Promise<[number, number]> => {
    await app.input.fill(input);
    const times = [];
    for (let stroke = 0; stroke < 31; stroke++) {
      // A pause of uneven length, so that the strokes fall anywhere in a frame.
      await app.page.waitForTimeout(100 + stroke);
      times.push(await timeKey(app, stroke % 2 ? "Backspace" : "a"));
    }
    return [median(times.map(({ ms }) => ms)), median(times.map(({ frames }) => frames))];
  };
  for (const [name, input] of Object.entries(inputs)) {
    const [tab = ""] = name.split(",");
    await app.open(tab, "warm é");
    const [ours, ourFrames] = await typing(input);
    await openBarePage(app, tab);
    const [theirs, theirFrames] = await typing(input);
    const verdict = `two frames${ours - theirs > 2 * FRAME_MS ? " MISSED" : ""}`;
    print(
      `keystroke to paint, ${name}, 1 KB`,
      `${figure(ours)} ms`,
      `${figure(theirs)} ms`,
      `${figure(ours - theirs)} ms and ${ourFrames - theirFrames} frames later`,
      verdict,
    );
  }
});

test("page, download", async ({ app }) => {
  const kilobytes = (files: string[]): string =>
    `${Math.round(files.reduce((sum, file) => sum + brotliCompressSync(readFileSync(join(DIST, file))).length, 0) / 1000)} KB`;
  for (const tab of TABS) {
    await app.page.goto("about:blank");
    app.site.requests.length = 0;
    await app.open(tab, tab === "repair" ? "¾È³ç" : "https://예시.kr/?q=%ED%95%9C");
    const first = app.site.requests.map(
      (path) => new URL(path, app.site.url).href.slice(app.site.url.length).split("?")[0] || "index.html",
    );
    const limit = tab === "encode" || tab === "decode" ? "600 KB" : "1,200 KB";
    print(`download before the first result, ${tab}, brotli`, kilobytes([...new Set(first)]), limit);
  }
  // The page never loads urlens.html, which is all of it once more.
  const all = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter(
    (file) => statSync(join(DIST, file)).isFile() && file !== "urlens.html",
  );
  print("download of everything, brotli", kilobytes(all), "2,200 KB");
});

/** Opens a file, and gives the time until its result. */
async function timeFile(app: App, tab: string, path: string): Promise<number> {
  await app.page.goto("about:blank");
  await app.open(tab, "warm é");
  const start = performance.now();
  await app.page.setInputFiles("#file", path);
  await app.page.waitForFunction(() => document.querySelector("main[aria-busy=false] .switches"), null, { timeout: 0 });
  return performance.now() - start;
}

test("page, a 50 MB file", async ({ app }) => {
  const path = scratch(
    "input",
    text(() => KINDS.log().replace(/q=[^&]*/, encodeURI), 50 * MB),
  );
  await app.page.addInitScript(() => {
    // The browser reports only tasks of 50 ms or more.
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) performance.mark("long task", { detail: duration });
    }).observe({ type: "longtask" });
    addEventListener("change", () => performance.clearMarks(), true);
  });
  for (const tab of TABS) {
    const ms = await timeFile(app, tab, path);
    await app.page
      .locator(".windowed")
      .evaluateAll((boxes) => boxes.map((box) => box.scrollTo(0, box.scrollHeight / 2)));
    await app.page.waitForTimeout(500);
    const tasks = await app.page.evaluate(() =>
      performance.getEntriesByName("long task").map((mark) => (mark as PerformanceMark).detail),
    );
    print(
      `50 MB file, ${tab}`,
      `result in ${figure(ms)} ms`,
      `longest task ${tasks.length ? Math.max(...tasks) : "under 50"} ms`,
      "100 ms",
    );
  }
});

test("page, Repair beside the command line", async ({ app }) => {
  const shiftJis = spawnSync("iconv", ["-c", "-f", "UTF-8", "-t", "CP932"], {
    input: text(proseIn("ja"), 29 * MB),
    maxBuffer: 29 * MB,
  });
  for (const [kind, content] of Object.entries({
    Shift_JIS: shiftJis.stdout,
    "sound French": text(proseIn("fr"), 20 * MB),
  })) {
    const path = scratch("input", content);
    const onOneCore = (): number => {
      const start = performance.now();
      spawnSync("taskset", ["-c", "0", join(TARGET, "release/urlens"), "repair", "--file", path], { stdio: "ignore" });
      return performance.now() - start;
    };
    const [page = 0, cli = 0] = await medians(3, [() => timeFile(app, "repair", path), onOneCore]);
    const verdict = `within 3x${page > 3 * cli ? " MISSED" : ""}`;
    print(`page, repair, 20 MB of ${kind}`, `${figure(page)} ms`, `${figure(cli)} ms on one core`, verdict);
  }
});

test("page, scaling", async ({ app }) => {
  for (const [kind, make] of Object.entries(AWKWARD)) {
    const [small, large] = [scratch("small", make(0.4 * MB)), scratch("large", make(4 * MB))];
    const growth = [];
    for (const tab of TABS)
      growth.push(`${tab} ${figure(await timeFile(app, tab, small))} → ${figure(await timeFile(app, tab, large))} ms`);
    print(`page, ${kind}, 0.4 → 4 MB`, ...growth);
  }
});
