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

test("a parameter's charset outlasts leaving its empty field, and can be set", async ({ app }) => {
  await app.open("url", "https://a.example/?q=%B3%AF%BE%BE");
  const value = app.page.getByLabel("Value of parameter 1");
  await value.fill("");
  await value.blur();
  await expect(app.input).toHaveValue("https://a.example/?q=");
  await app.settled();
  await expect(app.rows("params")).toContainText("EUC-KR");
  await value.fill("지도");
  await expect(app.input).toHaveValue("https://a.example/?q=%C1%F6%B5%B5");
  await app.settled();

  await app.button("EUC-KR (CP949)").click();
  await app.page.getByLabel("Charset of “q”").selectOption({ label: "UTF-8" });
  await app.button("Rewrite it").click();
  await expect(app.input).toHaveValue("https://a.example/?q=%EC%A7%80%EB%8F%84");
  expect(await app.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("charset");
});

test("an edit changes only its characters, and Copy gives the edited input", async ({ app }) => {
  const input = "https://a.example:443/한?c=a%3ahome_{keyword}%EB%82";
  await app.open("url", input);
  await app.page.getByLabel("Value of parameter 1").fill("a:shop_{keyword}%EB%82");
  await expect(app.input).toHaveValue(input.replace("home", "shop"));
  expect(await app.copy()).toBe(input.replace("home", "shop"));
});

test("an edit inside a nested URL is carried out through each layer", async ({ app }) => {
  const input = "https://a.example/?next=https%3a%2f%2fb.example%2f%3fto%3d%252Fs%253Fq%253Dx";
  await app.open("url", input);
  await app.page.getByLabel("Value of parameter 1.1.1").press("End");
  await app.page.keyboard.type(" y");
  await expect(app.input).toHaveValue(`${input}%252520y`);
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
