// A learner's edits are saved as they are made. A notebook that was only run gives way to a newer one.

import { edition, tell } from "./site.js";

const PAUSE = 500; // milliseconds after the last change

// Returns the function that closes the notebook at once, and loses nothing.
export function keepEdits(panel, contents, isPage) {
  const { context, model } = panel;
  const sources = () => JSON.stringify([...model.cells].map((cell) => cell.sharedModel.getSource()));
  let saved, saving, timer;
  const isALab = () => !isPage(panel) && [...model.cells].some((cell) => cell.type === "code");
  // A lesson's tables are no edits, but what a lab has worked out is worth keeping.
  const isUnsaved = () => !panel.isDisposed && saved && (sources() !== saved || (model.dirty && isALab()));
  context.ready.then(() => (saved = sources()));
  context.saveState.connect((_, state) => {
    if (state === "started") saving = sources();
    if (state === "completed") saved = saving;
  });
  const settle = () => {
    if (isUnsaved()) context.save().catch(console.warn);
    else if (!panel.isDisposed) model.dirty = false; // or leaving would ask a needless question
  };
  model.contentChanged.connect(() => {
    clearTimeout(timer);
    timer = setTimeout(settle, PAUSE);
  });
  return () => {
    if (isUnsaved()) saveLast(contents, context.contentsModel, model.toJSON()).catch(() => tell("not-kept"));
    panel.dispose();
  };
}

// If another tab has saved the notebook meanwhile, these edits go into a copy.
async function saveLast(contents, { path, last_modified: seen }, content) {
  const isAsSeen = (await contents.get(path, { content: false })).last_modified === seen;
  const place = isAsSeen ? path : (await contents.copy(path, "")).path;
  await contents.save(place, { type: "notebook", format: "json", content });
}

// As `digest` in pages/notebooks/digests.py.
async function digestOf({ cells }) {
  const escaped = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const quoted = (text) => JSON.stringify(text).replace(/[^ -~]/g, escaped);
  const sources = cells.map((cell) => [cell.cell_type, [cell.source].flat().join("")]).filter(([, text]) => text);
  const json = `[${sources.map((pair) => `[${pair.map(quoted).join(", ")}]`).join(", ")}]`;
  const bytes = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(json));
  return [...new Uint8Array(bytes)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

// The browser's copy of a notebook hides the site's own.
export async function renewUnedited(contents) {
  const renew = async ({ path, content: copy }) => {
    const stamp = copy.metadata.cardlab.digest;
    if (stamp !== (await digestOf(copy))) return;
    const original = await fetch(new URL(`files/${encodeURIComponent(path)}`, edition));
    if (original.ok && (await original.json()).metadata.cardlab.digest !== stamp) await contents.delete(path);
  };
  const copies = (await contents.get("")).content.filter((file) => file.content?.metadata?.cardlab);
  await Promise.allSettled(copies.map(renew)); // what cannot be judged is kept
}
