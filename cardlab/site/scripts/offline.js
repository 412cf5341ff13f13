// The service worker. A folder's name changes with its content, so what is kept of it is never stale.
// Pages come from the network while there is one, so that a newer site shows at the next visit.

const root = new URL(registration.scope);
const storeName = `cardlab ${root.pathname}`;
const PATIENCE = 4000; // milliseconds for a page, where the whole site is kept already

const folderOf = (address) => address.slice(root.href.length).match(/^((?:runtime|edition)-[0-9a-f]{12})\//)?.[1];
const cacheOf = (address) => caches.open(`${storeName} ${folderOf(address)}`);

// A Wi-Fi's login page, or a host's page for a missing file, must not be kept as one of ours.
const isOurs = (reply, address) => reply.ok && (address.endsWith(".html") || !reply.headers.get("Content-Type")?.includes("text/html"));

async function fromFolder(event, address) {
  const cache = await cacheOf(address);
  const kept = await cache.match(address, { ignoreVary: true });
  if (kept) return kept;
  const reply = await fetch(address);
  if (isOurs(reply, address)) event.waitUntil(cache.put(address, reply.clone()).catch(console.warn));
  return reply;
}

async function keep(address) {
  const cache = await cacheOf(address);
  if (await cache.match(address, { ignoreVary: true })) return;
  const reply = await fetch(address, { priority: "low" });
  if (!isOurs(reply, address)) throw new Error(`${reply.status} for ${address}`);
  await cache.put(address, reply);
}

async function keptPage(name) {
  const edition = await (await caches.match(root, { cacheName: `${storeName} whole` }))?.text();
  const language = name.match(/\.([a-z]{2,3})(\.html)?$/)?.[1] ?? "en";
  const kept = edition && (await caches.match(edition + (/^(index(\.html)?)?$/.test(name) ? "index.html" : `bare.${language}.html`)));
  return kept && new Response(kept.body, kept); // a host may have sent it by way of a redirection
}

async function page(request, name) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const kept = await keptPage(name).catch(() => null);
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE, kept));
  return Promise.race([fresh.then((reply) => (reply.status >= 500 ? kept : reply)).catch(() => kept), late]);
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (request.method !== "GET" || !address.startsWith(root.href)) return;
  const name = address.slice(root.href.length);
  if (folderOf(address)) event.respondWith(fromFolder(event, address));
  else if (request.mode === "navigate" && /^([a-z0-9-]+(\.[a-z]{2,3})?(\.html)?)?$/.test(name)) event.respondWith(page(request, name));
});
addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => {
  if (!event.data) return event.waitUntil(clients.claim()); // after a forced reload
  const answer = (failure) => event.ports[0].postMessage(failure);
  event.waitUntil(Promise.all(event.data.map(keep)).then(() => answer(""), (error) => answer(String(error))));
});
