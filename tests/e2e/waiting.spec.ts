import { type App, expect, test } from "./support.ts";

/** Opens a tab, and from then on keeps the engine's results from the page until the returned function is called. */
async function openAndHold(app: App, tab: string, text: string): Promise<() => Promise<unknown>> {
  await app.page.addInitScript(() => {
    let held: (() => void)[] | undefined;
    addEventListener("hold", () => (held = []));
    addEventListener("release", () => {
      const deliveries = held ?? [];
      held = undefined;
      for (const deliver of deliveries) deliver();
    });
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(this: Worker, listener: ((event: MessageEvent) => void) | null) {
        this.addEventListener("message", (event) => {
          // `Response::Accepted` gets through, or the page would take the worker for dead.
          if (held && event.data[0][0] !== 0) held.push(() => listener?.(event));
          else listener?.(event);
        });
      },
    });
  });
  const signal = (name: string): Promise<boolean> => app.page.evaluate((name) => dispatchEvent(new Event(name)), name);
  await app.open(tab, text);
  await signal("hold");
  return () => signal("release");
}

test("Copy waits for the result that is on its way", async ({ app }) => {
  const release = await openAndHold(app, "encode", "a b");
  await app.input.fill("가".repeat(3000));
  await app.button("Copy").click();
  await expect(app.page.locator(".toast")).toHaveCount(0);
  await release();
  await expect(app.page.locator(".toast")).toContainText("Copied");
  expect(await app.page.evaluate(() => navigator.clipboard.readText())).toBe("%EA%B0%80".repeat(3000));
});

test("edits made while a result is on its way are all kept, in their order", async ({ app }) => {
  const release = await openAndHold(app, "url", "https://a.example/?p=1&q=2&r=3");
  const [first, long] = [app.page.getByLabel("Value of parameter 1"), "x".repeat(3000)];
  await first.fill(long);
  await app.page.getByLabel("Value of parameter 2").fill("two");
  await app.button("Remove", app.rows("params").last()).click();
  await first.fill(`${long}y`);
  await release();
  await expect(app.input).toHaveValue(`https://a.example/?p=${long}y&q=two`);
  await app.settled();
  await expect(first).toHaveValue(`${long}y`);
});

for (const rest of ["", `&r=${"x".repeat(3000)}`]) {
  test(`typing through the fields at full speed loses nothing, ${rest.length} characters on`, async ({ app }) => {
    await app.open("url", `https://a.example/?p=1&q=2${rest}`);
    await app.page.getByLabel("Name of parameter 1").press("End");
    for (const key of ["a", "b", "Tab", "d", "e", "Tab", "Tab", "f"]) await app.page.keyboard.press(key);
    await expect(app.input).toHaveValue(`https://a.example/?pab=de&f=2${rest}`);
  });
}

test("a field far down a long table keeps the focus", async ({ app }) => {
  const query = Array.from({ length: 400 }, (_, index) => `p${index}=v`).join("&");
  await app.open("url", `https://a.example/?${query}`);
  await app.page.locator(".listing:has(#params)").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await app.page.getByLabel("Value of parameter 400").press("End");
  await app.page.keyboard.type("abc", { delay: 200 });
  await expect(app.input).toHaveValue(`https://a.example/?${query}abc`);
});

test("a press far down a long table acts on the row that was shown", async ({ app }) => {
  const pairs = Array.from({ length: 400 }, (_, index) => `p${index}=v`);
  await app.open("url", `https://a.example/?${pairs.join("&")}`);
  await app.page.locator(".listing:has(#params)").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await app.page.getByLabel("Value of parameter 400").waitFor();
  await app.page.locator("#params button").evaluateAll(async (buttons: HTMLElement[]) => {
    buttons.at(-3)?.click();
    await new Promise((next) => setTimeout(next));
    buttons.at(-5)?.click();
  });
  const left = pairs.filter((_, index) => index !== 395 && index !== 397);
  await expect(app.input).toHaveValue(`https://a.example/?${left.join("&")}`);
  await app.settled();
});

test("an edit far down a long table acts on the row that was shown", async ({ app }) => {
  const pairs = Array.from({ length: 400 }, (_, index) => `p${index}=v`);
  await app.open("url", `https://a.example/?${pairs.join("&")}`);
  await app.page.locator(".listing:has(#params)").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await app.page.getByLabel("Value of parameter 399").press("End");
  for (const key of ["a", "Tab", "Tab", "b", "Tab", "c"]) await app.page.keyboard.press(key);
  await expect(app.input).toHaveValue(`https://a.example/?${pairs.slice(0, 398).join("&")}&p398=va&b=c`);
});

/** A list that takes the engine far longer than the time between two keys. */
const LOG = "https://a.example/?id=0&q=%B3%AF%BE%BE\n".repeat(100_000);
const LONG_PARAMETER = `&rest=${"%B3%AF%BE%BE+".repeat(300_000)}`;

test("typing in a parameter of a large file loses no key, and one Undo takes all back", async ({ app }) => {
  await app.open("url");
  await app.openFile(`https://a.example/?id=0${LONG_PARAMETER}`);
  await app.page.getByLabel("Value of parameter 1").press("End");
  await app.page.keyboard.type("abcdefghij", { delay: 150 });
  await expect(app.output).toContainText("?id=0abcdefghij&");
  await app.button("Undo").click();
  await app.settled();
  await expect(app.page.getByLabel("Value of parameter 1")).toHaveValue("0");
});

test("a download that is being made outlives a change of tab", async ({ app }) => {
  await app.open("domain");
  await app.openFile(LOG, "links.log");
  const started = app.page.waitForEvent("download");
  await app.button("CSV").click();
  await app.page.getByRole("link", { name: "Encode" }).click();
  expect((await started).suggestedFilename()).toBe("links-names.csv");
});

test("cancelling a download keeps the result", async ({ app }) => {
  await app.open("chars");
  await app.openFile("가나다 abc\n".repeat(120_000));
  await app.button("CSV").click();
  await app.button("Cancel").click();
  await app.settled();
  await expect(app.page.getByRole("alert")).toHaveCount(0);
  await expect(app.output).toContainText("960,000");
});

test("the preview of one input never stands for the next", async ({ app }) => {
  const release = await openAndHold(app, "encode", "short");
  await app.input.fill("가".repeat(20_000));
  await expect(app.page.locator(".card.input")).toContainText("Too long to edit here");
  await expect(app.page.locator(".card.input")).not.toContainText(/short|5 characters/);
  await release();
  await app.button("Input").click();
  await expect(app.page.locator("#preview")).toContainText("가가가");
});

test("in a URL of 4 MB, Remove on one parameter and then on the next removes those two", async ({ app }) => {
  await app.open("url");
  await app.openFile(`https://a.example/?a=1&b=2&c=3&d=4${LONG_PARAMETER}`);
  await app.page.locator("#params button").evaluateAll(async (buttons: HTMLElement[]) => {
    buttons[0]?.click();
    await new Promise((next) => setTimeout(next, 200));
    [...document.querySelectorAll("#params tr")]
      .find((row) => row.querySelector("input")?.value === "b")
      ?.querySelector("button")
      ?.click();
  });
  await app.settled();
  await app.button("Input").click();
  await expect(app.page.locator("#preview")).toContainText("https://a.example/?c=3&d=4");
});

test("a double click on Remove removes one parameter", async ({ app }) => {
  await app.open("url", "https://a.example/?a=1&b=2&c=3");
  await app.button("Remove").dblclick({ delay: 120 });
  await app.settled();
  await expect(app.input).toHaveValue("https://a.example/?b=2&c=3");
});
