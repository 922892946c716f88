// Keeps a whole build for use offline. assemble.sh fills in the two names.
const build = "BUILD";
const files = "FILES".split(" ").map((name) => `${build}/${name}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites may share this origin, and with it the caches.
const prefix = `urlens ${worker.registration.scope} `;

/** Stores every file of this build, or fails and leaves the old build in charge. */
async function install() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(build)) throw new Error("the site is being replaced");
  const cache = await caches.open(prefix + build);
  await cache.addAll(files);
  await cache.put("./", page);
  await worker.skipWaiting();
}

/** An open page goes on with the build that it started with, so old builds stay until none is open. */
async function dropOldBuilds() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await worker.clients.matchAll()).length > 1) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + build);
  await Promise.all(old.map((name) => caches.delete(name)));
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
  if (request.url.endsWith(`${build}/boot.js`)) event.waitUntil(dropOldBuilds());
});
