import { expect, test } from "./support.ts";

test("the line of JavaScript gives the result that the page shows", async ({ app }) => {
  const text = "it's ~50% off* 한";
  await app.open("encode", text);
  await app.page.selectOption("#mode", "quote-plus");
  await expect(app.rows("code").nth(2)).toContainText("quote_plus");
  const line = await app.copy(app.button("Copy", app.rows("code").first()));
  await expect(app.page.locator("#output")).toHaveText(new Function("text", `return ${line}`)(text));
});

test("a character that the charset lacks leaves no line to copy", async ({ app }) => {
  await app.open("encode", "밥");
  await app.page.selectOption("#charset", "EUC-KR");
  await expect(app.rows("code").first()).toContainText("No built-in function");
  await expect(app.rows("code").nth(1)).toContainText('Charset.forName("MS949")');
  await app.input.fill("밥🍚");
  await expect(app.page.getByText("No line is sure to give this result")).toContainText("U+1F35A");
});
