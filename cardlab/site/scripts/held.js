// What a path holds, as the page and its kernels tell each other: bytes, FOLDER, or null for nothing.

export const FOLDER = "folder";

export const areSame = (one, other) =>
  one instanceof Uint8Array && other instanceof Uint8Array ? indexedDB.cmp(one, other) === 0 : one === other;

// Notebooks are JupyterLab's alone.
export const isMirrored = (path) => Boolean(path) && !path.endsWith(".ipynb");
