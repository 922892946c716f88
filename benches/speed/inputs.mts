import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seeded } from "../../tests/e2e/support.ts";

export const TARGET = join(import.meta.dirname, "../../target");
export const MB = 1_000_000;

const DATA = process.env.URLENS_REFERENCE_DATA ?? "";

export function linesOf(...files: string[]): string[] {
  return files.flatMap((file) => readFileSync(join(DATA, file), "utf8").split("\n")).filter(Boolean);
}

const prose = linesOf("text/udhr/ko.txt", "text/excalidraw-ui/ko.txt");
const words = linesOf("text/cldr/ko-words.txt");
const urls = linesOf(
  ...readdirSync(join(DATA, "urls"))
    .filter((name) => !name.startsWith("LICENSE"))
    .map((name) => `urls/${name}`),
);

const random = seeded(7);
export const pick = (choices: string[]): string => choices[random(choices.length)] ?? "";

/** Each gives one line of its kind, drawn at random so that no branch pattern repeats. */
export const KINDS: Record<string, () => string> & Record<"prose" | "URLs" | "log", () => string> = {
  prose: () => pick(prose),
  URLs: () => pick(urls),
  log: () =>
    `10.0.${random(256)}.${random(256)} - - [02/Jan/2027:10:${10 + random(50)}:07 +0900] "GET /search?q=${pick(words)}&page=${random(40)} HTTP/1.1" 200 ${random(90000)}`,
};

/** Gives lines of prose in a language. Each is a sentence and two words drawn at random, so nearly all differ. */
export function proseIn(language: string): () => string {
  const sentences = linesOf(`text/udhr/${language}.txt`, `text/excalidraw-ui/${language}.txt`);
  const words = linesOf(`text/cldr/${language}-words.txt`, `text/cldr/${language}-names.txt`);
  return () => `${pick(sentences)} ${pick(words)}, ${pick(words)}`;
}

/** Lines that come to about `bytes`. */
export function text(line: () => string, bytes: number): string {
  const lines = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(lines.at(-1) ?? "") + 1) lines.push(line());
  return `${lines.join("\n")}\n`;
}

/** The input of Encode or of Decode. */
export function inputFor(operation: string, line: () => string, bytes: number): string {
  return text(operation === "decode" ? () => encodeURIComponent(line()) : line, bytes);
}

export function scratch(name: string, content: string | Buffer = ""): string {
  mkdirSync(join(TARGET, "bench"), { recursive: true });
  const path = join(TARGET, "bench", name);
  writeFileSync(path, content);
  return path;
}

/** Inputs that make a careless algorithm quadratic, each of about the given size. */
export const AWKWARD: Record<string, (bytes: number) => string> = {
  "log lines": (bytes) => text(KINDS.log, bytes),
  "one line": (bytes) => `http://a.example/${text(KINDS.prose, bytes).replaceAll("\n", " ")}`,
  "all faults": (bytes) => `http://a.example/?${"%FF%\uFFFD&".repeat(bytes / 8)}`,
  "distinct characters": (bytes) =>
    Array.from({ length: bytes / 4 }, (_, index) => String.fromCodePoint(0x10000 + (index % 0x100000))).join(""),
  "combining marks": (bytes) => `a${"\u0301\u0323".repeat(bytes / 4)}`,
  parameters: (bytes) => `http://a.example/?${"a=%ED%95%9C&".repeat(bytes / 12)}`,
};

function highBytes(bytes: number, lineLength: number): Buffer {
  return Buffer.from(Uint8Array.from({ length: bytes }, () => (random(lineLength) ? 0x80 + random(0x80) : 0x0a)));
}

/** Inputs on which every search of Repair fails, each of about the given size. */
export const NOISE: Record<string, (bytes: number) => string | Buffer> = {
  "random high bytes in short lines": (bytes) => highBytes(bytes, 8),
  "random high bytes in long lines": (bytes) => highBytes(bytes, 80),
  "random high bytes in one line": (bytes) => highBytes(bytes, 1_000_000_000),
  "random syllables between gaps": (bytes) =>
    text(
      () => Array.from({ length: 8 }, () => `${String.fromCodePoint(0xac00 + random(11172))}\uFFFD\uFFFD`).join(""),
      bytes,
    ),
};
