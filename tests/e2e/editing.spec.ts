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
