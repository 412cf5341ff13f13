// Has offline.js keep the site, and fetches the rest of it once the learner is at work.

import { edition, fetchOrFail, locked, root, runtime, storeName, tell } from "./site.js";

const WAIT = 3000; // milliseconds for the service worker, after which the page goes on without it
const AT_ONCE = 4;
const NEWS_SECONDS = 5;
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const cacheOf = (folder) => `${storeName} ${folder.pathname.split("/").at(-2)}`;
const inUse = [cacheOf(runtime), cacheOf(edition)];

export async function takeControl() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  for (const name of inUse) locked(name, { mode: "shared" }, () => new Promise(() => {})); // while this tab is open
  const script = new URL("offline.js", root);
  if (serviceWorker.controller?.scriptURL === script.href) return;
  const isInControl = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
  const asked = serviceWorker.register(script).then(({ active }) => (active?.postMessage("claim"), isInControl));
  await Promise.race([asked.catch(console.warn), pause(WAIT)]);
}

export async function keepTheRest() {
  if (!navigator.serviceWorker?.controller) return;
  const whole = await caches.open(`${storeName} whole`);
  const before = await (await whole.match(root))?.text();
  const names = await (await fetchOrFail(new URL("offline.json", edition))).json();
  const [ofTheRuntime, ofTheEdition] = await Promise.all(inUse.map((name) => caches.open(name)));
  const kept = new Set([...(await ofTheRuntime.keys()), ...(await ofTheEdition.keys())].map(({ url }) => url));
  const missing = names.map((name) => new URL(name.split("/").map(encodeURIComponent).join("/").replaceAll("%40", "@"), edition).href).filter((address) => !kept.has(address));
  const keepEach = async () => {
    for (let address; (address = missing.pop()); ) {
      await (await fetchOrFail(address)).arrayBuffer();
      if (!(await caches.match(address))) await (address.startsWith(runtime) ? ofTheRuntime : ofTheEdition).add(address);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, keepEach));
  await whole.put(root, new Response(edition.href));
  await dropEarlierSites();
  document.documentElement.toggleAttribute("data-cardlab-offline", true);
  if (before) return;
  tell("offline");
  await pause(NEWS_SECONDS * 1000);
  tell("offline", false);
}

async function dropEarlierSites() {
  const isEarlier = (name) => /^ (runtime|edition)-\w+$/.test(name.replace(storeName, "")) && !inUse.includes(name);
  for (const name of (await caches.keys()).filter(isEarlier)) {
    await locked(name, { ifAvailable: true }, (isFree) => isFree && caches.delete(name));
  }
}
