// The database file and the session, in IndexedDB. Each save is one transaction, so it is whole or not there.
// The file is kept in blocks, and only those that have changed are written.
const BLOCK = 32 * 1024;

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = () => reject(request.error);
  });

function same(one, other) {
  if (one?.length !== other.length) return false;
  const [ours, theirs] = [one, other].map((block) => new Int32Array(block.buffer));
  for (let at = 0; at < ours.length; at++) if (ours[at] !== theirs[at]) return false;
  return true;
}

export async function openStorage(name) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () =>
    ["blocks", "session"].map((store) => opening.result.createObjectStore(store));
  const database = await settled(opening);
  const read = (store) => settled(database.transaction(store).objectStore(store).getAll());
  const storage = { blocks: await read("blocks"), session: (await read("session"))[0] || "{}" };

  storage.save = async (file, session) => {
    const count = Math.ceil(file.length / BLOCK);
    const blocks = Array.from({ length: count }, (_, at) => file.slice(at * BLOCK, (at + 1) * BLOCK));
    const writing = database.transaction(["blocks", "session"], "readwrite", { durability: "strict" });
    const store = writing.objectStore("blocks");
    blocks.forEach((block, at) => same(storage.blocks[at], block) || store.put(block, at));
    store.delete(IDBKeyRange.lowerBound(count));
    writing.objectStore("session").put(session, 0);
    await settled(writing);
    Object.assign(storage, { blocks, session });
  };
  return storage;
}
