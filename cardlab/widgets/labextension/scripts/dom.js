// What the other scripts share.

export const isShown = (node) => node.offsetParent !== null;
export const set = (node, name, value) => node.getAttribute(name) === value || node.setAttribute(name, value);

const followers = [];
let isDue = false;

// Calls `follow` at most once a frame, whenever the page has changed.
export function onChange(follow) {
  followers.push(follow);
}

new MutationObserver(() => {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    for (const follow of followers) follow();
  });
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
