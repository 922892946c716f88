import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { domainToASCII } from "node:url";
import { expect, TABS, test } from "../../tests/e2e/support.ts";
import { AWKWARD, inputFor, KINDS, linesOf, MB, pick, scratch, TARGET, text } from "./inputs.mts";
import { compare, figure, medians, print } from "./measure.mts";

const URLENS = join(TARGET, "release/urlens");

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

function python(imports: string, convert: string): string[] {
  return ["python3", "-c", `import sys; ${imports}; sys.stdout.writelines(${convert} + "\\n" for line in sys.stdin)`];
}

/** Compares urlens with the fastest of the peers, all of which must give the same output. */
async function race(name: string, args: string[], peers: string[][], content: string, target: number): Promise<void> {
  const input = scratch("input", content);
  const first = run([URLENS, ...args], input);
  const expected = first.output();
  const tried = peers.map((command) => {
    const { ms, output } = run(command, input);
    expect(output().equals(expected), `${name}: ${command[0]} gives the same output`).toBe(true);
    return { command, ms };
  });
  const best = tried.reduce((best, next) => (next.ms < best.ms ? next : best)).command;
  const times = await medians(7, [() => run([URLENS, ...args], input).ms, () => run(best, input).ms]);
  compare(`urlens ${name}`, times, target, `${best[0]}; ${figure(first.megabytes)} MB of memory`);
}

test("cli, encode and decode", async () => {
  const peers = {
    encode: [
      node("encodeURIComponent"),
      python("from urllib.parse import quote", `quote(line[:-1], "!'()*")`),
      ["jq", "-Rr", "@uri"],
    ],
    decode: [
      node("decodeURIComponent"),
      python("from urllib.parse import unquote", `unquote(line[:-1], errors="strict")`),
    ],
  };
  // Versions of jq differ on these marks.
  const plain = (line: () => string) => () => line().replace(/[!'()*]/g, "-");
  for (const [operation, commands] of Object.entries(peers)) {
    for (const [kind, line] of Object.entries(KINDS)) {
      await race(`${operation}, ${kind}, 50 MB`, [operation], commands, inputFor(operation, plain(line), 50 * MB), 5);
    }
  }
});

test("cli, domain and url", async () => {
  const lines = (line: () => string): string => `${Array.from({ length: 100_000 }, line).join("\n")}\n`;
  const hosts = linesOf("urls/wikidata-websites.txt").flatMap((url) => URL.parse(url)?.hostname || []);
  const words = linesOf("text/cldr/ko-words.txt", "text/cldr/de-words.txt").filter((word) =>
    /^\p{L}{2,12}$/u.test(word),
  );
  const names = { "real hosts": () => pick(hosts), IDNs: () => `${pick(words)}.example` };
  for (const [kind, name] of Object.entries(names)) {
    const valid = (): string => [name()].find((name) => domainToASCII(name)) ?? valid();
    await race(`domain, ${kind}`, ["domain", "--to", "ascii"], [node(`require("url").domainToASCII`)], lines(valid), 2);
  }
  const parse = node("(line) => { const url = new URL(line); for (const pair of url.searchParams); return url.href; }");
  const searches = (): string =>
    `https://example.com/s?q=${encodeURIComponent(pick(words))}&lang=ko&from=${pick(hosts)}`;
  // Node 20 predates the rule that escapes ^ in a path.
  const real = (): string => KINDS.URLs().replaceAll("^", "-");
  for (const [kind, line] of Object.entries({ "real URLs": real, searches }))
    await race(`url, ${kind}`, ["url"], [parse], lines(line), 2);
});

test("cli, repair", async () => {
  let count = 0;
  const line = (): string => (count++ % 10 ? KINDS.log() : Buffer.from(KINDS.log()).toString("latin1"));
  const [input, ftfy] = [scratch("input", text(line, 5 * MB)), python("import ftfy", "ftfy.fix_encoding(line[:-1])")];
  const [ours = [], theirs = []] = [[URLENS, "repair"], ftfy].map((command) =>
    String(run(command, input).output()).split("\n"),
  );
  const differing = ours.filter((line, index) => line !== theirs[index]).length;
  const times = await medians(5, [() => run([URLENS, "repair"], input).ms, () => run(ftfy, input).ms]);
  compare("urlens repair, log, 5 MB", times, 10, `ftfy; ${differing} of ${ours.length - 1} lines differ`);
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
