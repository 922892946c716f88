import { expect, test } from "./support.ts";

test("a parameter's edit follows each keystroke, and keeps its charset through an empty value", async ({ app }) => {
  await app.open("url", "https://a.example/?q=%C7%D1%B1%DB&page=2#top");
  const value = app.rows("params").first().locator("input").last();
  await value.fill("");
  await expect(app.input).toHaveValue("https://a.example/?q=&page=2#top");
  await value.pressSequentially("서울ab");
  await expect(app.output).toHaveText("https://a.example/?q=%BC%AD%BF%EFab&page=2#top");
  await expect(value).toBeFocused();
  expect(await app.copy()).toBe("https://a.example/?q=%BC%AD%BF%EFab&page=2#top");
});

test("an added parameter is ready to be named", async ({ app }) => {
  await app.open("url", "https://a.example/?a=1");
  await app.button("Add").click();
  await expect(app.rows("params").nth(1).locator("input").first()).toBeFocused();
  await app.page.keyboard.type("lang");
  await expect(app.input).toHaveValue("https://a.example/?a=1&lang=");
});

test("a guess keeps the focus when its alternatives appear", async ({ app }) => {
  await app.open("repair", "?덈뀞?섏꽭??");
  const guess = app.page.locator("#guessed button").first();
  await guess.press("Enter");
  await expect(app.page.locator(".card:has(#guessed) .note button").first()).toBeVisible();
  await expect(guess).toBeFocused();
});

test("Ctrl+Z takes back a fix and then the typing, and Ctrl+Shift+Z does them again", async ({ app }) => {
  await app.open("encode");
  await app.input.pressSequentially("a b ");
  await app.button("Trim").click();
  await expect(app.input).toHaveValue("a b");
  for (const [keys, value] of [
    ["ControlOrMeta+z", "a b "],
    ["ControlOrMeta+z", ""],
    ["ControlOrMeta+Shift+z", "a b "],
    ["ControlOrMeta+Shift+z", "a b"],
  ] as const) {
    await app.input.press(keys);
    await expect(app.input).toHaveValue(value);
  }
});

test("Undo goes back through two examples to the user's text and options", async ({ app }) => {
  await app.open("encode", "my text");
  await app.page.locator("#mode").selectOption("form");
  await app.button("Examples").click();
  for (const example of [0, 1]) await app.page.locator(".input .examples button").nth(example).click();
  for (const _ of [0, 1]) await app.button("Undo").click();
  await expect(app.output).toHaveText("my+text");
});

test("what one browser tab saves is kept when another saves", async ({ app, context }) => {
  await app.open("encode");
  const second = await context.newPage();
  await second.goto(`${app.site.url}#decode`);
  await second.locator("#repeat").waitFor();
  await app.page.locator("#language").click();
  await app.page.locator("#theme").click();
  await second.locator("#repeat").check();
  await expect
    .poll(() => second.evaluate(() => localStorage.getItem("urlens")))
    .toBe("lang=ko&theme=dark&decode.repeat=on&v=1");
});
