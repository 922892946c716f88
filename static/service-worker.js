// Keeps a whole build for use offline. assemble.sh fills in the two names.
const build = "BUILD";
const files = "FILES".split(" ").map((name) => `${build}/${name}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, and with it the caches.
const prefix = `urlens ${worker.registration.scope} `;

/** Stores every file of this build, or fails and leaves the old build in charge. */
async function install() {
  // Not "./", which a host without a directory index refuses.
  const response = await fetch("index.html", { cache: "no-cache" });
  const page = await response.text();
  if (!page.includes(build)) throw new Error("the site is being replaced");
  const cache = await caches.open(prefix + build);
  await cache.addAll(files);
  // A copy, since a browser refuses to open a page from a response that was redirected.
  await cache.put("./", new Response(page, { headers: response.headers }));
  await worker.skipWaiting();
}

/** An open page goes on with the build that it started with, so old builds stay until none is open. */
async function dropOldBuilds() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await worker.clients.matchAll()).length > 1) return;
  await dropBuilds((name) => name !== prefix + build);
}

/** @param {(name: string) => boolean} which */
async function dropBuilds(which) {
  const names = (await caches.keys()).filter((name) => name.startsWith(prefix) && which(name));
  await Promise.all(names.map((name) => caches.delete(name)));
}

/** Gives up this address if something else is served there now. No answer, or a server's fault, is only an outage. */
async function leaveIfSiteIsGone() {
  const response = await fetch(worker.location.href, { cache: "no-cache" }).catch(() => null);
  if (!response || response.status >= 500 || [408, 429].includes(response.status)) return;
  if (response.ok && response.headers.get("content-type")?.includes("javascript")) return;
  await worker.registration.unregister();
  await dropBuilds(() => true);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  const isPage = [worker.registration.scope, `${worker.registration.scope}index.html`].includes(address ?? "");
  const cached = isPage
    ? caches.match("./", { cacheName: prefix + build })
    : caches.match(request, { ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
  // This build's page is starting, so if it is the only one, no old page is left.
  if (request.url.endsWith(`${build}/page.js`)) event.waitUntil(dropOldBuilds());
  if (request.mode === "navigate") event.waitUntil(leaveIfSiteIsGone());
});
