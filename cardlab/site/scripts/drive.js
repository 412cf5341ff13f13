// Keeps the kernels' files in JupyterLite's storage, where its file browser shows them: see mirror.js.

import { FOLDER, areSame, isMirrored } from "./held.js";
import { locked, storeName, tabName, tell } from "./site.js";

const escaped = (path) => path.replaceAll("%", "%25"); // JupyterLite takes a path for an address

function bytesOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content) : content);
}

function modelOf(bytes) {
  try {
    return { format: "text", content: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes) };
  } catch {
    return { format: "base64", content: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
  }
}

class Drive {
  constructor(contents) {
    this.contents = contents;
  }

  async read(path) {
    try {
      const model = await this.contents.get(escaped(path), { content: true });
      return model.type === "directory" ? FOLDER : bytesOf(model);
    } catch (error) {
      if (error.response?.status === 404) return null;
      throw error;
    }
  }

  async write(path, held) {
    if (held === null) return this.contents.delete(escaped(path));
    const parent = path.split("/").slice(0, -1).join("/");
    if (parent && !(await this.read(parent))) await this.write(parent, FOLDER);
    const model = held === FOLDER ? { type: "directory", format: "json" } : { type: "file", ...modelOf(held) };
    await this.contents.save(escaped(path), { name: path.split("/").pop(), ...model });
  }

  // What the site itself publishes is listed without its content, and is no kernel's business.
  async everything(folder = "") {
    const found = [];
    for (const model of (await this.contents.get(escaped(folder), { content: true })).content) {
      if (model.type === "directory") found.push([model.path, FOLDER], ...(await this.everything(model.path)));
      else if (isMirrored(model.path) && model.content !== null) found.push([model.path, bytesOf(model)]);
    }
    return found;
  }

  // Stores a change only over what its kernel last saw. Returns what the path holds afterwards.
  async exchange({ path, seen, change }) {
    const stored = await this.read(path);
    const wouldTakeOthersFiles = stored === FOLDER && change === null;
    if (change === undefined || !areSame(stored, seen) || areSame(stored, change) || wouldTakeOthersFiles) return stored;
    await this.write(path, change);
    this.persisting ??= navigator.storage?.persist?.(); // or a browser may clear it when space is short
    tell("not-kept", false);
    return change;
  }
}

export function serveFiles(contents) {
  const drive = new Drive(contents);
  const [line, news] = [new BroadcastChannel(tabName), new BroadcastChannel(storeName)];
  line.onmessage = async ({ data: { id, question } }) => {
    if (!question) return;
    try {
      const answer = await locked(storeName, {}, () => (question.path ? drive.exchange(question) : drive.everything()));
      line.postMessage({ id, answer });
    } catch (error) {
      console.error(error);
      tell("not-kept");
      line.postMessage({ id, error: String(error) });
    }
  };
  contents.fileChanged.connect((_, { oldValue, newValue }) => {
    for (const path of [oldValue?.path, newValue?.path].filter(isMirrored)) news.postMessage(path);
  });
}
