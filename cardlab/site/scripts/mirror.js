// A kernel works on a copy of the course folder in its memory, since Python cannot wait for a
// browser's storage. Each change goes to drive.js as soon as Python pauses, and from there to the
// kernels of all tabs. A change that meets another one is handed to `reconcile`.

import { FOLDER, areSame, isMirrored } from "./held.js";

export class Mirror {
  #files;
  #folder;
  #reconcile;
  #line;
  #seen = new Map(); // what each path held in the storage, when this kernel last asked
  #changed = new Set();
  #due = new Set();
  #answers = new Map();
  #isCopying = false;
  #isAtWork = true; // until it has opened

  constructor(files, folder, reconcile) {
    [this.#files, this.#folder, this.#reconcile] = [files, folder, reconcile];
  }

  async open({ tabName, storeName }) {
    this.#line = new BroadcastChannel(tabName);
    this.#line.onmessage = ({ data }) => this.#answers.get(data.id)?.(data);
    this.news = Object.assign(new BroadcastChannel(storeName), { onmessage: ({ data }) => this.#look(this.#andBelow(data)) });
    for (const [path, held] of await this.#ask({})) this.#copy(path, held);
    const note = (file) => this.#note(file);
    const noteBoth = (from, to) => [from, to].forEach(note);
    const noteNew = (file, flags) => flags & 0o1103 && note(file); // opened to write, create or empty
    Object.assign(this.#files.trackingDelegate, { onOpenFile: noteNew, onWriteToFile: note, onDeletePath: note, onMakeDirectory: note, onMovePath: noteBoth });
    this.#isAtWork = false;
    this.#look([]);
  }

  #note(file) {
    const whole = file.startsWith("/") ? file : `${this.#files.cwd()}/${file}`;
    if (this.#isCopying || !whole.startsWith(`${this.#folder}/`)) return;
    const paths = this.#andBelow(whole.slice(this.#folder.length + 1));
    for (const path of paths) this.#changed.add(path);
    this.#look(this.#changed); // with any that could not be stored before
  }

  #andBelow(path) {
    const known = [...this.#seen.keys()].filter((each) => each.startsWith(`${path}/`));
    const names = this.#isFolder(path) ? this.#files.readdir(`${this.#folder}/${path}`).filter((name) => !/^\.\.?$/.test(name)) : [];
    return [path, ...known, ...names.flatMap((name) => this.#andBelow(`${path}/${name}`))].filter(isMirrored);
  }

  async #look(paths) {
    for (const path of paths) this.#due.add(path);
    if (this.#isAtWork) return;
    this.#isAtWork = true;
    await null; // Python is in the middle of its work
    for (const path of this.#due) {
      this.#due.delete(path);
      await this.#exchange(path).catch(console.error);
    }
    this.#isAtWork = false;
  }

  async #exchange(path) {
    const seen = this.#seen.get(path) ?? null;
    const change = this.#changed.delete(path) ? this.#read(path) : undefined;
    if (areSame(change, seen)) return; // such as a temporary file, which has gone again
    const stored = await this.#ask({ path, seen, change }).catch((error) => {
      if (change !== undefined) this.#changed.add(path);
      throw error;
    });
    this.#seen.set(path, stored);
    if (areSame(stored, change) || areSame(stored, seen)) return;
    const ours = change !== undefined || this.#changed.has(path) ? this.#read(path) : null;
    if (!(ours instanceof Uint8Array) || areSame(ours, stored)) this.#copy(path, stored);
    else if (stored instanceof Uint8Array) this.#reconcile(`${this.#folder}/${path}`, stored);
    else if (stored === null) this.#note(`${this.#folder}/${path}`); // what was changed here outlives its deletion there
  }

  #ask(question) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join();
    this.#line.postMessage({ id, question });
    return new Promise((resolve, reject) =>
      this.#answers.set(id, ({ answer, error }) => (this.#answers.delete(id), error ? reject(error) : resolve(answer))),
    );
  }

  #isFolder(path) {
    const { exists, object } = this.#files.analyzePath(`${this.#folder}/${path}`);
    return exists && this.#files.isDir(object.mode);
  }

  #read(path) {
    const file = `${this.#folder}/${path}`;
    if (!this.#files.analyzePath(file).exists) return null;
    return this.#isFolder(path) ? FOLDER : this.#files.readFile(file);
  }

  #copy(path, held) {
    const [files, file] = [this.#files, `${this.#folder}/${path}`];
    this.#seen.set(path, held);
    this.#isCopying = true;
    try {
      if (held !== null) files.mkdirTree(held === FOLDER ? file : file.replace(/\/[^/]*$/, ""));
      if (held instanceof Uint8Array) files.writeFile(file, held);
      else if (held === null && !this.#isFolder(path) && files.analyzePath(file).exists) files.unlink(file);
    } finally {
      this.#isCopying = false;
    }
  }
}
