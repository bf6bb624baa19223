// The service worker. `referee site` puts VERSION and FILES above this line.
// A new version takes over only once every page of the old one is closed, so the two never mix.

const PREFIX = `referee-site ${registration.scope} `;
const CACHE = PREFIX + VERSION;

addEventListener("install", (event) => {
  const requests = FILES.map((name) => new Request(name, { cache: "no-cache" }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => {
  const isOld = (name) => name.startsWith(PREFIX) && name !== CACHE;
  const tidied = caches
    .keys()
    .then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(tidied.then(() => clients.claim()));
});

async function answer(request) {
  const cache = await caches.open(CACHE);
  const isPage = new URL(request.url).pathname === new URL(registration.scope).pathname;
  const kept = await cache.match(isPage ? "index.html" : request, { ignoreSearch: true, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirect.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
