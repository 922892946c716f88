import { execFileSync } from "node:child_process";

/** The browser that an environment variable names, or else the one on PATH. */
export function findBrowser(variable: string, command: string): string {
  return process.env[variable] ?? execFileSync("which", [command], { encoding: "utf8" }).trim();
}

export function chromiumOptions(): { executablePath: string; args: string[] } {
  return { executablePath: findBrowser("CHROMIUM", "chromium"), args: ["--disable-gpu", "--disable-quic"] };
}
