import { gzipSync } from "node:zlib";
import { expect, TABS, test } from "./support.ts";

const GREETING_IN_EUC_KR = Buffer.from("bec8b3e7c7cfbcbcbfe4", "hex");

for (const tab of TABS) {
  test(`${tab}: a legacy, a UTF-16 and a compressed file are read, each with one note`, async ({ app }) => {
    await app.open(tab);
    for (const [file, code] of [
      [GREETING_IN_EUC_KR, "read-as"],
      [Buffer.from("\uFEFF안녕하세요", "utf16le"), "read-as"],
      [gzipSync("안녕하세요"), "unpacked"],
    ] as const) {
      await app.openFile(file);
      await app.button("Input").click();
      await expect(app.page.locator("#preview")).toHaveText("안녕하세요");
      await expect(app.finding(code)).toHaveCount(1);
    }
  });
}

test("Read as overrules the detected charset, for that file only", async ({ app }) => {
  await app.open("decode");
  await app.openFile(GREETING_IN_EUC_KR);
  await expect(app.page.locator("#from option:checked")).toHaveText("EUC-KR (detected)");
  await app.page.getByLabel("Read as").selectOption("windows-1252");
  await expect(app.output).toHaveText("¾È³çÇÏ¼¼¿ä");
  await app.openFile(GREETING_IN_EUC_KR);
  await expect(app.output).toHaveText("안녕하세요");
  await app.button("Undo").click();
  await expect(app.page.getByLabel("Read as")).toHaveValue("windows-1252");
});

test("a binary file is refused, with no result", async ({ app }) => {
  await app.open("repair");
  await app.openFile(Buffer.from("89504e470d0a1a0a0000000d494844520000010000000100", "hex"), "logo.png");
  await expect(app.page.locator("#findings li")).toHaveCount(1);
  await expect(app.finding("not-text")).toBeVisible();
  await expect(app.page.locator("#result button")).toHaveCount(0);
});

test("a file that passes the limit once it is converted is refused, with no result", async ({ app }) => {
  await app.open("repair");
  await app.openFile(
    Buffer.alloc(48_000_000, Buffer.concat([GREETING_IN_EUC_KR, GREETING_IN_EUC_KR, Buffer.from("\n")])),
  );
  await expect(app.finding("too-large")).toContainText("64 MiB");
  await expect(app.page.locator("#result button")).toHaveCount(0);
});

test("a file keeps its escapes in Repair after a fix has rewritten it", async ({ app }) => {
  await app.open("repair");
  await app.openFile("ºÎ¿¡\na&middot;b\n");
  await app.finding("not-sure").locator(".buttons button").first().click();
  await app.settled();
  await expect(app.output).toHaveText("부에 a&middot;b");
});
