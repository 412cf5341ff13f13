// Where the site's parts are, and its line of news. All addresses come from the page's own.

export const root = new URL(".", location);
export const runtime = new URL("..", import.meta.url);
export const edition = new URL(`${document.body.dataset.edition}/`, root);
export const storeName = `cardlab ${root.pathname}`; // one host may have the sites of several classes
export const tabName = `cardlab tab ${crypto.getRandomValues(new Uint32Array(3)).join("-")}`;

export async function fetchOrFail(address) {
  const reply = await fetch(address);
  if (!reply.ok) throw new Error(`${reply.status} for ${address}`);
  return reply;
}

export function tell(news, isShown = true) {
  document.querySelector(`[data-news=${news}]`).hidden = !isShown;
}

export function advance(share) {
  document.getElementById("cardlab-bar").value += share;
}

export function fail(error) {
  console.error(error);
  tell("loading", false);
  tell("failed");
}

// A browser has locks only at an https address. Without them the work is still done.
export const locked = (name, options, work) => navigator.locks?.request(name, options, work) ?? work(true);
