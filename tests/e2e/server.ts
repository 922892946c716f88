import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

export const DIST = join(import.meta.dirname, "../../dist");
export const SINGLE_FILE = join(DIST, "urlens.html");

export const SUB_PATH = "/tools/urlens/";
const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

export interface Site {
  url: string;
  /** The folder that is served. Changing it is a new deployment. */
  root: string;
  /** Files that are answered with 503. */
  broken: RegExp | null;
  /** Gets each request's path first, to answer it as an odd host would. It says whether it has. */
  quirk: ((path: string, response: ServerResponse) => boolean) | null;
  requests: string[];
  close(): void;
}

/** Serves a folder on loopback under a sub-path, as a plain static host would. */
export async function serve(root: string = DIST): Promise<Site> {
  const server = createServer(async (request, response) => {
    site.requests.push(request.url ?? "");
    const path = new URL(request.url ?? "", site.url).pathname;
    if (site.quirk?.(path, response)) return;
    const name = path.slice(SUB_PATH.length) || "index.html";
    const content = path.startsWith(SUB_PATH) && (await readFile(join(site.root, name)).catch(() => null));
    if (site.broken?.test(name)) response.writeHead(503).end();
    else if (!content) response.writeHead(404).end();
    else {
      // A quirk may have set another type.
      const type = response.getHeader("content-type") ?? TYPES[extname(name)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type }).end(content);
    }
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`;
  const site: Site = {
    url,
    root,
    broken: null,
    quirk: null,
    requests: [],
    close: () => server.close().closeAllConnections(),
  };
  return site;
}
