// Has offline.js keep the site, and fetches the rest of it once the learner is at work.

import { edition, fetchOrFail, locked, root, runtime, storeName, tell } from "./site.js";

const WAIT = 3000; // milliseconds for the service worker, after which the page goes on without it
const AT_ONCE = 6;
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
  const asked = serviceWorker.register(script).then(({ active }) => (active?.postMessage(null), isInControl));
  await Promise.race([asked.catch(console.warn), pause(WAIT)]);
}

function askTheWorker(addresses) {
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.controller.postMessage(addresses, [port2]);
  return new Promise((resolve, reject) => (port1.onmessage = ({ data: failure }) => (failure ? reject(failure) : resolve())));
}

async function keepFolder(folder) {
  const names = await (await fetchOrFail(new URL("offline.json", folder))).json();
  const kept = new Set((await (await caches.open(cacheOf(folder))).keys()).map(({ url }) => url));
  const addresses = names.map((name) => new URL(name.replace(/[%#?]/g, encodeURIComponent), folder).href);
  const missing = addresses.filter((address) => !kept.has(address));
  while (missing.length) await askTheWorker(missing.splice(0, AT_ONCE));
}

export async function keepTheRest() {
  if (!navigator.serviceWorker?.controller) return;
  const whole = await caches.open(`${storeName} whole`);
  const isFirstTime = !(await whole.match(root));
  await locked(`${storeName} keeping`, {}, async () => {
    await keepFolder(runtime);
    await keepFolder(edition);
    await whole.put(root, new Response(edition.href));
    await dropEarlierSites();
  });
  document.documentElement.toggleAttribute("data-cardlab-offline", true);
  if (!isFirstTime) return;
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
