// Keeps a copy of the engine's files in the browser's IndexedDB. A file is stored in parts under [path, offset],
// so that a move costs only what it adds to the autosave. Its size and time are under [path, -1].

/** @typedef {{path: string, from: number, text: string, size: number, time: number}} Change A size of -1 deletes. */

export const home = "/home/web_user";

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {Files} files @param {string} folder @returns {string[]} */
function pathsUnder(files, folder) {
  const paths = files.readdir(folder).flatMap((name) => (name === "." || name === ".." ? [] : `${folder}/${name}`));
  return paths.flatMap((path) => (files.isDir(files.stat(path).mode) ? pathsUnder(files, path) : path));
}

export class Keeper {
  /** @type {IDBDatabase | undefined} */
  database;
  /** Each file as it was when it was last handed to the database. @type {Map<string, ReturnType<Files["stat"]>>} */
  handed = new Map();
  /** @type {Set<Change>} */
  underWay = new Set();
  /** The files that the database has refused. @type {Set<string>} */
  refused = new Set();
  /** The files that another tab has written. @type {Set<string>} */
  overtaken = new Set();
  /** Called when a write has ended. @param {boolean} _again Whether the engine has to write its autosave anew. */
  onWritten = (_again) => {};

  /** @param {Files} files @param {string} name */
  constructor(files, name) {
    this.files = files;
    this.name = name;
  }

  get isKeeping() {
    return this.database !== undefined && this.refused.size === 0;
  }

  /** Fills the engine's files from the database. It throws if the browser refuses one. */
  async load() {
    const opening = indexedDB.open(this.name);
    opening.onupgradeneeded = () => opening.result.createObjectStore("parts");
    this.database = await resultOf(opening);
    await this.finishWrites(this.database);
    const parts = this.database.transaction("parts").objectStore("parts");
    const [keys, values] = await Promise.all([resultOf(parts.getAllKeys()), resultOf(parts.getAll())]);
    const paths = /** @type {[string, number][]} */ (keys).map(([path]) => path);
    for (const path of new Set(paths)) {
      const [{ time }, ...texts] = values.slice(paths.indexOf(path), paths.lastIndexOf(path) + 1);
      this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.files.writeFile(path, texts.join(""));
      this.files.utime(path, time, time);
      this.handed.set(path, this.files.stat(path));
    }
    // A closing tab drops the writes that are under way, but localStorage takes them at once.
    addEventListener("pagehide", () => {
      if (this.underWay.size > 0)
        localStorage.setItem(this.name, JSON.stringify([...this.takeUnfinished(), ...this.underWay]));
    });
  }

  /** Stores what a closed tab left under way. @param {IDBDatabase} database */
  async finishWrites(database) {
    const changes = this.takeUnfinished();
    const parts = database.transaction("parts").objectStore("parts");
    const stored = await Promise.all(changes.map(({ path }) => resultOf(parts.get([path, -1]))));
    // Some may have been stored too late for that tab to hear of it. To repeat one would look like another tab's work.
    const latest = changes.filter(({ size, time }, at) => stored[at]?.size === size && stored[at].time === time);
    const due = changes.filter(
      ({ path }, at) => !latest.some((one) => one.path === path && changes.indexOf(one) >= at),
    );
    await Promise.all(due.map((change) => this.write(change)));
  }

  /** @returns {Change[]} */
  takeUnfinished() {
    const changes = JSON.parse(localStorage.getItem(this.name) ?? "[]");
    localStorage.removeItem(this.name);
    return changes;
  }

  /** Stores whatever the engine has written since the last call. */
  keep() {
    if (!this.database) return;
    const gone = new Set(this.handed.keys());
    for (const path of pathsUnder(this.files, home)) {
      const [old, now] = [this.handed.get(path), this.files.stat(path)];
      gone.delete(path);
      if (old?.ino === now.ino && old.size === now.size && +old.mtime === +now.mtime) continue;
      const from = old?.ino === now.ino && old.size <= now.size ? old.size : 0;
      const text = new TextDecoder().decode(this.files.readFile(path).subarray(from));
      this.handed.set(path, now);
      this.store({ path, from, text, size: now.size, time: +now.mtime });
    }
    for (const path of gone) {
      this.handed.delete(path);
      this.store({ path, from: 0, text: "", size: -1, time: 0 });
    }
  }

  /** @param {Change} change */
  async store(change) {
    const { path } = change;
    this.underWay.add(change);
    const isStored = await this.write(change);
    this.underWay.delete(change);
    // The engine starts a new autosave when its own has gone, so both tabs' games are kept.
    const again = this.overtaken.has(path) && this.handed.delete(path);
    if (again) this.files.unlink(path);
    if (isStored || this.overtaken.has(path)) {
      this.refused.delete(path);
    } else {
      this.refused.add(path);
      this.handed.delete(path); // So the next try writes all of it.
    }
    this.onWritten(again);
  }

  /** All of it or none. @param {Change} change @returns {Promise<boolean>} */
  write({ path, from, text, size, time }) {
    return new Promise((resolve) => {
      const transaction = /** @type {IDBDatabase} */ (this.database).transaction("parts", "readwrite");
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      const parts = transaction.objectStore("parts");
      const stored = parts.get([path, -1]);
      stored.onsuccess = () => {
        if (from > 0 && (stored.result?.size !== from || this.overtaken.has(path))) {
          if (!this.refused.has(path)) this.overtaken.add(path);
          transaction.abort();
          return;
        }
        if (from === 0) {
          this.overtaken.delete(path);
          parts.delete(IDBKeyRange.bound([path, -1], [path, Infinity]));
        }
        if (size >= 0) parts.put({ size, time }, [path, -1]);
        if (text) parts.put(text, [path, from]);
      };
    }).catch(() => false);
  }
}
