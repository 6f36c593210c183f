// The browser's own IndexedDB, taken before `boot/pyscript.js` puts a stand-in in its place.

const OPEN_WITHIN_MS = 5000;
const STORE = "rows";

/** @type {IDBFactory | undefined} */
let factory;
try {
  factory = indexedDB;
} catch {
  // Where it is blocked even reading the property throws, and every transaction then fails.
}

/**
 * @param {string} name
 * @returns {Promise<IDBDatabase>}
 */
function open(name) {
  return new Promise((resolve, reject) => {
    // A browser that will not open it may never say so.
    setTimeout(reject, OPEN_WITHIN_MS);
    const request = /** @type {IDBFactory} */ (factory).open(window.boot.prefix + name);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Gives the result of the request that `use` returns, once all that it did is on the disk.
 * @template T
 * @param {string} name
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
export async function transact(name, mode, use) {
  const database = await open(name);
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const request = use(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}
