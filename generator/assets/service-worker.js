// Keeps one whole build of the guide for offline use. `site/offline.py` prepends BUILD.
//
// A build is served only once every file of it has arrived and been checked, so an update that
// fails leaves the previous build in charge.

const { version, digests, optional, positionPattern } = self.BUILD;
const scope = self.registration.scope;
// Caches are shared by the whole origin, which may hold other guides.
const PREFIX = `oxo ${scope} `;
const CACHE = PREFIX + version;
const DIGEST = "X-Digest";
/** Marks a copy that has its host's headers. Without them, only the engine's files will do. */
const HAS_HEADERS = "X-Headers-Kept";
/** These describe how a body travelled, and not the copy that is kept. */
const OF_THE_JOURNEY = ["Content-Encoding", "Content-Length", "Transfer-Encoding", "Vary"];
const POSITION = new RegExp(positionPattern);
/** On the reader's own computer pages are edited, and one port serves many projects in turn. */
const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"].includes(location.hostname);
/** What a proxy or a forwarded port answers when the server behind it has stopped. */
const SERVER_AWAY = [502, 503, 504];

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  if (IS_LOCAL && request.mode === "navigate") event.waitUntil(leaveIfReplaced());
  const answer = answerTo(request);
  if (answer) event.respondWith(answer);
});

// Saving

async function install() {
  const cache = await caches.open(CACHE);
  const earlier = await Promise.all((await ourCaches()).map((name) => caches.open(name)));
  await Promise.all(
    Object.entries(digests).map(async ([file, digest]) => {
      const response = (await reuse(earlier, file, digest)) ?? (await download(file, digest));
      if (response) await cache.put(addressOf(file), response);
    }),
  );
  await self.skipWaiting();
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** The address that links use for a file, and so the one that the browser may have cached. */
function addressOf(file) {
  const path = file.replace(/(^|\/)index\.html$/, "$1");
  return scope + path.split("/").map(encodeURIComponent).join("/");
}

/** Each cache's addresses by digest, so that a file is not downloaded again for having moved. */
const contents = new Map();

/** A page's headers may be its path's own, so only other files may have moved. */
async function reuse(earlier, file, digest) {
  for (const cache of earlier) {
    if (!contents.has(cache)) contents.set(cache, listContents(cache));
    const isPage = file.endsWith(".html");
    const address = isPage ? addressOf(file) : (await contents.get(cache)).get(digest);
    const copy = address && (await cache.match(address));
    if (copy?.headers.get(DIGEST) !== digest) continue;
    if (copy.headers.has(HAS_HEADERS) || file.startsWith("assets/oxo/")) return copy;
  }
  return null;
}

async function listContents(cache) {
  const entry = async (request) => [(await cache.match(request)).headers.get(DIGEST), request];
  return new Map(await Promise.all((await cache.keys()).map(entry)));
}

/** The file, or null if it is optional and the host keeps it back. */
async function download(file, digest) {
  let response;
  // The browser's own cache may hold the very file, or a stale one.
  for (const cache of ["force-cache", "reload"]) {
    response = await fetch(addressOf(file), { cache });
    const body = await response.arrayBuffer();
    // The status is not asked, as some hosts answer 404.html itself with 404.
    if (await isWhole(file, body, digest)) {
      const headers = new Headers(response.headers);
      for (const name of OF_THE_JOURNEY) headers.delete(name);
      headers.set("Content-Length", body.byteLength);
      headers.set(DIGEST, digest);
      headers.set(HAS_HEADERS, "1");
      return new Response(body, { headers });
    }
  }
  if (optional.includes(file) && response.status < 500) return null;
  throw new Error(`${file} is missing, or belongs to another build.`);
}

/** Hosts rewrite pages, so a page is known by the digest that the build wrote at its end. */
async function isWhole(file, body, digest) {
  if (file.endsWith(".html")) return new TextDecoder().decode(body).includes(digest);
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("") === digest;
}

// Taking over, and leaving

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
  for (const page of await self.clients.matchAll()) page.postMessage(Object.values(digests));
  await self.clients.claim();
}

/** A server that has no such script as this one is serving another project. */
async function leaveIfReplaced() {
  const script = await fromServer(location.href, { cache: "no-cache" });
  if (!script || (script.ok && script.headers.get("Content-Type")?.includes("javascript"))) return;
  await self.registration.unregister();
  await Promise.all((await ourCaches()).map((name) => caches.delete(name)));
}

// Answering

/** A promise of the response, or null to leave the request to the browser. */
function answerTo(request) {
  const path = pathOf(request);
  const file = [path, `${path}index.html`, `${path}.html`].find(isKept);
  if (file) return keptOrServed(request, () => kept(file));
  if (isKept(`${path}/index.html`)) return keptOrServed(request, () => withSlash(request));
  // Assets are named after their contents, so an earlier build's copy will do.
  if (path.startsWith("assets/")) {
    return keptOrServed(request, () => caches.match(request, { ignoreSearch: true }));
  }
  if (path.startsWith("positions/") && request.mode === "navigate") {
    return positionPage(path, request);
  }
  return null;
}

function pathOf(request) {
  const path = request.url.slice(scope.length).replace(/[?#].*/s, "");
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

function isKept(file) {
  return Object.hasOwn(digests, file);
}

function kept(file) {
  return caches.match(addressOf(file), { cacheName: CACHE });
}

async function keptOrServed(request, findKept) {
  const local = IS_LOCAL ? await fromServer(request) : null;
  if (local) return local;
  const copy = await findKept();
  return copy ? partAskedFor(request, copy) : fetch(request);
}

/** Media is fetched in ranges, to seek in it. A list of ranges gets the whole, as HTTP allows. */
async function partAskedFor(request, copy) {
  const [, from, to] = request.headers.get("Range")?.match(/^bytes=(\d*)-(\d*)$/) ?? [];
  if (!(from || to) || copy.status !== 200) return copy;
  const body = await copy.blob();
  const start = from ? Number(from) : Math.max(body.size - Number(to), 0);
  const end = from && to ? Math.min(Number(to) + 1, body.size) : body.size;
  const [part, headers] = [body.slice(start, end), new Headers(copy.headers)];
  headers.set("Content-Length", part.size);
  headers.set("Content-Range", `bytes ${part.size ? `${start}-${end - 1}` : "*"}/${body.size}`);
  return new Response(part, { status: part.size ? 206 : 416, headers });
}

/** The server's answer, or null if it cannot be reached. */
async function fromServer(request, options) {
  const response = await fetch(request, options).catch(() => null);
  return response && !SERVER_AWAY.includes(response.status) ? response : null;
}

function withSlash(request) {
  const url = new URL(request.url);
  url.pathname += "/";
  return Response.redirect(url);
}

/** A position's own file if it can be had, and otherwise the engine's drawing of it. */
async function positionPage(path, request) {
  const response = await fromServer(request);
  if (response && response.status < 400) return response;
  const page = path.replace(/^positions\/|\.html$/g, "");
  if (POSITION.test(page)) return Response.redirect(`${scope}lookup/?page=${page}`);
  return response ?? missingPage();
}

async function missingPage() {
  const page = await kept("404.html");
  return page ? new Response(page.body, { status: 404, headers: page.headers }) : Response.error();
}
