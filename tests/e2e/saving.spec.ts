import { readFile } from "node:fs/promises";
import { crc32, inflateRawSync } from "node:zlib";
import { type App, expect, test } from "./support.ts";

const hex = (digits: string) => Buffer.from(digits, "hex");
const TABLE = "이름,나이\r\n홍길동,30\r\n";
const TABLE_IN_EUC_KR = hex("c0ccb8a72cb3aac0cc0d0ac8abb1e6b5bf2c33300d0a");
const HELLO_IN_EUC_KR = hex("bec8b3e7c7cfbcbcbfe4");

/** Presses the result's one blue button, and gives its label and the file. */
async function save(app: App): Promise<[string | null, string, Buffer]> {
  const button = app.page.locator("#result button.primary");
  const [download] = await Promise.all([app.page.waitForEvent("download"), button.click()]);
  return [await button.textContent(), download.suggestedFilename(), await readFile(await download.path())];
}

/** A stored archive whose names are not marked as UTF-8. */
function zipOf(entries: [Buffer, Buffer][]): Buffer {
  const numbers = (...fields: [number, number][]) =>
    Buffer.concat(fields.map(([value, width]) => Buffer.from(new Uint32Array([value]).buffer, 0, width)));
  const files: Buffer[] = [];
  const directory: Buffer[] = [];
  const length = (parts: Buffer[]) => Buffer.concat(parts).length;
  for (const [name, content] of entries) {
    const sizes = numbers([crc32(content), 4], [content.length, 4], [content.length, 4], [name.length, 2], [0, 2]);
    const common = Buffer.concat([numbers([20, 2], [0, 4], [0x5a216c2f, 4]), sizes]);
    directory.push(hex("504b01021400"), common, numbers([0, 2], [0, 4], [0, 4], [length(files), 4]), name);
    files.push(hex("504b0304"), common, name, content);
  }
  const count: [number, number] = [entries.length, 2];
  const end = numbers([0, 4], count, count, [length(directory), 4], [length(files), 4], [0, 2]);
  return Buffer.concat([...files, ...directory, hex("504b0506"), end]);
}

/** Each entry by its name, which must be marked as UTF-8. */
function unpack(zip: Buffer): Record<string, Buffer> {
  const entries: Record<string, Buffer> = {};
  let at = zip.readUInt32LE(zip.length - 6);
  while (zip.readUInt32LE(at) === 0x02014b50) {
    const name = zip.toString("utf8", at + 46, at + 46 + zip.readUInt16LE(at + 28));
    const header = zip.readUInt32LE(at + 42);
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    const stored = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    const content = zip.readUInt16LE(at + 10) === 8 ? inflateRawSync(stored) : stored;
    expect([zip.readUInt16LE(at + 8) & 0x800, crc32(content)]).toEqual([0x800, zip.readUInt32LE(at + 16)]);
    entries[name] = content;
    at += 46 + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return entries;
}

test("a table is saved for Excel, and tab-separated text is no .csv", async ({ app }) => {
  await app.open("repair");
  await app.openFile(TABLE_IN_EUC_KR, "people.csv");
  await expect(app.page.locator("#result")).toContainText("only its charset changes");
  await expect(app.rows("cells").nth(1)).toContainText("홍길동");
  expect(await save(app)).toEqual(["Save for Excel", "people-utf8.csv", Buffer.from(`\uFEFF${TABLE}`)]);

  await app.openFile(TABLE, "people.csv");
  await expect(app.page.locator("#result")).toContainText("sound UTF-8, but Excel");
  expect((await save(app))[2]).toEqual(Buffer.from(`\uFEFF${TABLE}`));

  const tabs = `\uFEFF${TABLE.replaceAll(",", "\t")}`;
  await app.openFile(Buffer.from(tabs, "utf16le"), "report.csv");
  expect(await save(app)).toEqual(["Save for Excel", "report-utf8.tsv", Buffer.from(tabs)]);
});

test("a subtitle and a page keep their extension and their escapes", async ({ app }) => {
  await app.open("repair");
  await app.openFile(Buffer.concat([Buffer.from("<SAMI>\r\n<P>&nbsp;"), HELLO_IN_EUC_KR]), "movie.smi");
  expect(await save(app)).toEqual(["Save as UTF-8", "movie-utf8.smi", Buffer.from("<SAMI>\r\n<P>&nbsp;안녕하세요")]);
  await expect(app.page.locator("main")).not.toContainText("Save for Excel");

  await app.openFile(Buffer.concat([Buffer.from("<meta charset=euc-kr>"), HELLO_IN_EUC_KR]), "index.html");
  expect((await save(app)).slice(1)).toEqual(["index-utf8.html", Buffer.from("<meta charset=UTF-8>안녕하세요")]);
});

test("a file is saved in an old charset only if that has every character", async ({ app }) => {
  await app.open("repair");
  const chooseEucKr = async (text: string) => {
    await app.openFile(text, "people.csv");
    if (!(await app.page.locator("#to").isVisible())) await app.page.getByText("Other formats").click();
    await app.page.locator("#to").selectOption({ label: "EUC-KR (CP949)" });
    await app.settled();
  };
  await chooseEucKr(`\uFEFF${TABLE}`);
  expect(await save(app)).toEqual(["Save as EUC-KR", "people-euc-kr.csv", TABLE_IN_EUC_KR]);

  await chooseEucKr(`${TABLE}😀,1`);
  await expect(app.finding("not-in-charset")).toContainText("U+1F600");
  await expect(app.page.locator("#result")).toContainText("cannot be saved");
  await expect(app.page.locator("#result").getByRole("button", { name: /Save|Download/ })).toHaveCount(0);
});

test("the names in a ZIP are shown both ways, and saved in UTF-8", async ({ app }) => {
  const large = Buffer.alloc(300_000, "content");
  const entries: [Buffer, Buffer][] = [
    [hex("bbe7c1f82fbcadbfef2e6a7067"), large],
    [Buffer.from("회의록.hwp".normalize("NFD")), Buffer.from("small")],
    [Buffer.from("readme.txt"), Buffer.alloc(0)],
  ];
  await app.open("repair");
  await app.openFile(zipOf(entries), "자료.zip");
  await expect(app.page.locator("#result")).toContainText("2 of 3 names repaired");
  await expect(app.rows("names").first()).toContainText("╗τ┴°/╝¡┐∩.jpg");
  await expect(app.rows("names").first()).toContainText("사진/서울.jpg");
  const [label, , zip] = await save(app);
  expect(label).toBe("Save the ZIP");
  expect(unpack(zip)).toEqual({
    "사진/서울.jpg": large,
    "회의록.hwp": Buffer.from("small"),
    "readme.txt": Buffer.alloc(0),
  });
});

test("a ZIP that cannot be mended says why, and offers no file", async ({ app }) => {
  const archive = (...names: string[]) => zipOf(names.map((name) => [Buffer.from(name), Buffer.from("a")]));
  await app.open("repair");
  await app.openFile(archive("한글", "한글".normalize("NFD")), "a.zip");
  await expect(app.finding("names-collide")).toContainText("entry 1");
  await expect(app.button("Save the ZIP")).toHaveCount(0);

  await app.openFile(archive("[Content_Types].xml", "xl/workbook.xml"), "a.xlsx");
  await expect(app.finding("not-text")).toContainText("Excel workbook");
});

test("several files come back as one ZIP", async ({ app }) => {
  await app.open("repair");
  await app.page.setInputFiles("#file", [
    { name: "명단.csv", mimeType: "text/csv", buffer: TABLE_IN_EUC_KR },
    { name: "영화.srt", mimeType: "text/plain", buffer: HELLO_IN_EUC_KR },
  ]);
  await expect(app.rows("files")).toHaveCount(2);
  const [, name, zip] = await save(app);
  expect(name).toBe("urlens-repaired.zip");
  expect(unpack(zip)).toEqual({ "명단.csv": Buffer.from(`\uFEFF${TABLE}`), "영화.srt": Buffer.from("안녕하세요") });
});
