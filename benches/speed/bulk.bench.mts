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
      // Each small input is another, or the processor would learn its every branch by heart.
      inputs: () => Array.from({ length: (5 * MB) / bytes }, () => inputFor(operation, line, bytes)),
    })),
  ),
);

test("bulk, native", () => {
  for (const { operation, name, inputs } of ROWS) {
    const times = execFileSync(join(TARGET, "release/examples/bulk"), [
      operation,
      scratch("input", inputs().join("\0")),
    ]);
    compare(`native ${name}`, String(times).split("\n").map(Number), operation === "encode" ? 3 : 2);
  }
});

test("bulk, wasm", async ({ page }) => {
  scratch("index.html", "<!doctype html>");
  const site = await serve(join(TARGET, "bench"));
  await page.goto(site.url);
  for (const { operation, name, inputs } of ROWS) {
    const { equal, times } = await page.evaluate(
      async ({ module, operation, inputs }) => {
        const wasm = await import(module);
        await wasm.default();
        const bulk = wasm.Bulk.of(operation, inputs);
        const builtIn = operation === "encode" ? encodeURIComponent : decodeURIComponent;
        const contenders = [(index: number) => bulk.run(index), (index: number) => builtIn(inputs[index] ?? "").length];
        const times = contenders.map((run) => ({ run, all: [] as number[] }));
        for (let round = 0; round < 15; round++) {
          for (const { run, all } of times) {
            const start = performance.now();
            for (let index = 0; index < inputs.length; index++) run(index);
            all.push((performance.now() - start) / inputs.length);
          }
        }
        const equal = inputs.every((input, index) => bulk.run(index) && bulk.output() === builtIn(input));
        bulk.free();
        return { equal, times: times.map(({ all }) => all) };
      },
      { module: `${site.url}bulk.js`, operation, inputs: inputs() },
    );
    expect(equal).toBe(true);
    compare(`wasm ${name}`, times.map(median), operation === "encode" ? 5 : 4);
  }
  site.close();
});
