export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;
}

/** Runs the contenders in turn, round after round, and gives each one's median. */
export async function medians(rounds: number, contenders: (() => number | Promise<number>)[]): Promise<number[]> {
  const times = contenders.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of contenders.entries()) times[index]?.push(await run());
  }
  return times.map(median);
}

export const figure = (value: number): string => String(Number(value.toPrecision(3)));

export function print(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

/** Prints urlens's time, the baseline's, and how their ratio stands to the target. */
export function compare(what: string, [ours = 0, theirs = 0]: number[], target: number, note = ""): void {
  const ratio = theirs / ours;
  print(
    what,
    `${figure(ours)} ms`,
    `${figure(theirs)} ms`,
    `${ratio.toFixed(1)}x`,
    `${target}x${ratio < target ? " MISSED" : ""}`,
    note,
  );
}
