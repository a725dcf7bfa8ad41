// Keeps one whole build of the guide for offline use. `site/offline.py` prepends BUILD.
//
// A build is served only once every file of it has arrived and matched its digest, so an update
// that fails leaves the previous build in charge.

const { version, digests } = self.BUILD;
const scope = self.registration.scope;
// Caches are shared by the whole origin, which may hold other guides.
const PREFIX = `oxo ${scope} `;
const CACHE = PREFIX + version;
const DIGEST = "X-Digest";

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/s, "");
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  if (Object.hasOwn(digests, file)) event.respondWith(kept(file, request));
  else if (Object.hasOwn(digests, `${path}/index.html`)) event.respondWith(withSlash(request));
  else if (path.startsWith("assets/")) event.respondWith(keptEarlier(request));
  else if (path.startsWith("positions/") && request.mode === "navigate") {
    event.respondWith(positionPage(path, request));
  }
});

async function install() {
  const cache = await caches.open(CACHE);
  const earlier = await Promise.all((await ourCaches()).map((name) => caches.open(name)));
  await Promise.all(
    Object.entries(digests).map(async ([file, digest]) => {
      const response = (await reuse(earlier, digest)) ?? (await download(file, digest));
      await cache.put(scope + file, response);
    }),
  );
  await self.skipWaiting();
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Each cache's addresses by digest, so that a file is not downloaded again for having moved. */
const contents = new Map();

async function reuse(earlier, digest) {
  for (const cache of earlier) {
    if (!contents.has(cache)) contents.set(cache, listContents(cache));
    const request = (await contents.get(cache)).get(digest);
    if (request) return cache.match(request);
  }
  return null;
}

async function listContents(cache) {
  const entry = async (request) => [(await cache.match(request)).headers.get(DIGEST), request];
  return new Map(await Promise.all((await cache.keys()).map(entry)));
}

async function download(file, digest) {
  // The browser's own cache may hold the very file, or a stale one.
  for (const cache of ["default", "reload"]) {
    const response = await fetch(scope + file, { cache });
    const body = await response.arrayBuffer();
    if (response.ok && (await sha256(body)) === digest) {
      const headers = { "Content-Type": response.headers.get("Content-Type"), [DIGEST]: digest };
      return new Response(body, { headers });
    }
  }
  throw new Error(`${file} is missing, or belongs to another build.`);
}

async function sha256(body) {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The build before this one stays, as pages that are still open may yet ask for its engine. */
async function activate() {
  const older = [];
  for (const name of await ourCaches()) {
    if (name === CACHE) continue;
    if (await (await caches.open(name)).match(`${scope}was-active`)) older.push(name);
    else await caches.delete(name);
  }
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await (await caches.open(CACHE)).put(`${scope}was-active`, new Response());
  await self.clients.claim();
}

async function kept(file, request) {
  return (await caches.match(scope + file, { cacheName: CACHE })) ?? fetch(request);
}

/** Assets are named after their contents, so any copy will do. */
async function keptEarlier(request) {
  return (await caches.match(request, { ignoreSearch: true })) ?? fetch(request);
}

function withSlash(request) {
  const url = new URL(request.url);
  url.pathname += "/";
  return Response.redirect(url);
}

/** A position's own file if it can be had, and otherwise the engine's drawing of it. */
async function positionPage(path, request) {
  const response = await fetch(request).catch(() => null);
  if (response && response.status < 400) return response;
  const page = path.replace(/^positions\/|\.html$/g, "");
  return Response.redirect(`${scope}lookup/?page=${page}`);
}
