import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { serve } from "../../tests/e2e/server.ts";
import { expect, test } from "../../tests/e2e/support.ts";
import { inputFor, KINDS, MB, scratch, TARGET } from "./inputs.mts";
import { compare, median } from "./measure.mts";

const ROWS = (["encode", "decode"] as const).flatMap((operation) =>
  Object.entries(KINDS).flatMap(([kind, line]) =>
    [1000, 5 * MB].map((bytes) => ({
      operation,
      name: `${operation}, ${kind}, ${bytes < MB ? "1 KB" : "5 MB"}`,
      input: () => inputFor(operation, line, bytes),
    })),
  ),
);

test("bulk, native", () => {
  for (const { operation, name, input } of ROWS) {
    const times = execFileSync(join(TARGET, "release/examples/bulk"), [operation, scratch("input", input())]);
    compare(`native ${name}`, String(times).split("\n").map(Number), operation === "encode" ? 3 : 2);
  }
});

test("bulk, wasm", async ({ page }) => {
  scratch("index.html", "<!doctype html>");
  const site = await serve(join(TARGET, "bench"));
  await page.goto(site.url);
  for (const { operation, name, input } of ROWS) {
    const { equal, times } = await page.evaluate(
      async ({ module, operation, input }) => {
        const wasm = await import(module);
        await wasm.default();
        const bulk = wasm.Bulk.of(operation, input);
        const builtIn = operation === "encode" ? encodeURIComponent : decodeURIComponent;
        const repeats = Math.ceil(10e6 / input.length);
        const times = [() => bulk.run(), () => builtIn(input).length].map((run) => ({ run, all: [] as number[] }));
        for (let round = 0; round < 9; round++) {
          for (const { run, all } of times) {
            const start = performance.now();
            for (let repeat = 0; repeat < repeats; repeat++) run();
            all.push((performance.now() - start) / repeats);
          }
        }
        const equal = bulk.output() === builtIn(input);
        bulk.free();
        return { equal, times: times.map(({ all }) => all) };
      },
      { module: `${site.url}bulk.js`, operation, input: input() },
    );
    expect(equal).toBe(true);
    compare(`wasm ${name}`, times.map(median), operation === "encode" ? 5 : 4);
  }
  site.close();
});
