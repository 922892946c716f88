import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, TABS, test } from "../../tests/e2e/support.ts";
import { AWKWARD, inputFor, KINDS, linesOf, MB, NOISE, pick, proseIn, scratch, TARGET, text } from "./inputs.mts";
import { compare, figure, medians, print } from "./measure.mts";

const URLENS = join(TARGET, "release/urlens");
const ADA = join(TARGET, "ada/release/examples/ada-filter");

/** Times a whole process that reads one file and writes another. */
function run(command: string[], input: string): { ms: number; megabytes: number; output: () => Buffer } {
  const files = { IN: input, OUT: scratch("output"), FINDINGS: scratch("findings"), MEMORY: scratch("memory") };
  // The shell does the timing, since starting a process from this large one takes tens of milliseconds.
  const script = `TIMEFORMAT=%3R; time /usr/bin/time --quiet --format=%M --output="$MEMORY" "$@" <"$IN" >"$OUT" 2>"$FINDINGS"`;
  const { status, stderr } = spawnSync("bash", ["-c", script, "-", ...command], { env: { ...process.env, ...files } });
  expect([0, 1], command.join(" ")).toContain(status);
  const megabytes = Number(readFileSync(files.MEMORY, "utf8")) / 1000;
  return { ms: 1000 * Number(stderr), megabytes, output: () => readFileSync(files.OUT) };
}

/** A Node filter that converts its input a block at a time, which is faster than all at once. */
function node(convert: string): string[] {
  const script = `const fs = require("fs"), convert = ${convert}; let rest = "";
    process.stdin.setEncoding("utf8").on("data", (block) => {
      const lines = (rest + block).split("\\n"); rest = lines.pop();
      fs.writeSync(1, lines.map((line) => convert(line) + "\\n").join(""));
    });`;
  return ["node", "-e", script];
}

/** Times urlens beside a peer. It must give the peer's output, unless another is `expected`. */
async function race(
  name: string,
  [args, peer]: [string[], string[]],
  content: string | Buffer,
  target: number,
  expected?: string,
): Promise<void> {
  const input = scratch("input", content);
  const wanted = expected === undefined ? run(peer, input).output() : Buffer.from(expected);
  const first = run([URLENS, ...args], input);
  expect(first.output().equals(wanted), `${name}: the output is right`).toBe(true);
  const times = await medians(7, [() => run([URLENS, ...args], input).ms, () => run(peer, input).ms]);
  compare(`urlens ${name}`, times, target, `${basename(peer[0] ?? "")}; ${figure(first.megabytes)} MB of memory`);
}

test("cli, encode and decode", async () => {
  for (const [operation, peer] of Object.entries({ encode: "encodeURIComponent", decode: "decodeURIComponent" })) {
    for (const [kind, line] of Object.entries(KINDS)) {
      await race(`${operation}, ${kind}, 50 MB`, [[operation], node(peer)], inputFor(operation, line, 50 * MB), 5);
    }
  }
});

test("cli, url and domain", async () => {
  const lines = (items: string[]): string => `${items.join("\n")}\n`;
  const real = linesOf("urls/wikidata-websites.txt").filter((url) => /^https?:\/\/[\w-]+\.[a-z]/.test(url));
  // A number in each host makes them all different, so that no cache can help.
  const numbered = (_: unknown, index: number): string =>
    pick(real).replace(/^https?:\/\/(www\.)?[\w-]+/, `$&${index}`);
  const urls = Array.from({ length: 600_000 }, numbered).filter((url) => URL.canParse(url));
  await race("url, 600,000 real URLs", [["url"], [ADA, "url"]], lines(urls), 2);

  const toAscii: [string[], string[]] = [
    ["domain", "--to", "ascii"],
    [ADA, "domain"],
  ];
  await race("domain, their hosts", toAscii, lines(urls.map((url) => new URL(url).hostname)), 2);
  const words = linesOf("text/cldr/ko-words.txt", "text/cldr/de-words.txt").filter((word) =>
    /^\p{L}{2,12}$/u.test(word),
  );
  const names = Array.from({ length: 200_000 }, (_, index) => `${pick(words)}${index}.example`);
  await race("domain, 200,000 IDNs", toAscii, lines(names), 1);
});

test("cli, repair beside iconv", async () => {
  const charsets = { ko: "CP949", ja: "CP932", ru: "CP1251" };
  for (const [language, charset] of Object.entries(charsets)) {
    // With -c, iconv leaves out the few characters that the charset lacks.
    const legacy = run(
      ["iconv", "-c", "-f", "UTF-8", "-t", charset],
      scratch("input", text(proseIn(language), 50 * MB)),
    );
    const iconv = ["iconv", "-f", charset, "-t", "UTF-8"];
    await race(`repair, 50 MB of ${language} saved in ${charset}`, [["repair"], iconv], legacy.output(), 2);
  }
  for (const language of ["ko", "ja", "fr", "ru"]) {
    const sound = text(proseIn(language), 50 * MB);
    const iconv = ["iconv", "-f", "UTF-8", "-t", "UTF-16"];
    await race(`repair, 50 MB of sound ${language}`, [["repair"], iconv], sound, 1, sound);
  }
});

test("cli, repair beside ftfy", async () => {
  const script = "import sys, ftfy; sys.stdout.writelines(ftfy.fix_encoding(line) for line in sys.stdin)";
  const garbled = (line: string): string => Buffer.from(line).toString("latin1");
  const sound = text(proseIn("ko"), MB);
  await race("repair, 1 MB of ko read as Latin-1", [["repair"], ["python3", "-c", script]], garbled(sound), 10, sound);
});

test("cli, repair on noise", () => {
  for (const [kind, make] of Object.entries(NOISE)) {
    const { ms } = run([URLENS, "repair", "--guess"], scratch("input", make(MB)));
    print(`urlens repair --guess, 1 MB of ${kind}`, `${figure(ms)} ms`, `1,000 ms${ms > 1000 ? " MISSED" : ""}`);
  }
});

test("cli, scaling", () => {
  for (const [kind, make] of Object.entries(AWKWARD)) {
    const [small, large] = [scratch("small", make(0.4 * MB)), scratch("large", make(4 * MB))];
    const growth = TABS.map((subcommand) => {
      const [one, ten] = [run([URLENS, subcommand], small), run([URLENS, subcommand], large)];
      return `${subcommand} ${figure(one.ms)} → ${figure(ten.ms)} ms, ${figure(one.megabytes)} → ${figure(ten.megabytes)} MB`;
    });
    print(`urlens, ${kind}, 0.4 → 4 MB`, ...growth);
  }
});
