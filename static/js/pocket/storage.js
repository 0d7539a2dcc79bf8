// The database file and the session, in IndexedDB. Each save is one transaction, so it is whole or not there.
// The file is kept in blocks, and only those that have changed are written.
const BLOCK = 32 * 1024;
const STORES = ["blocks", "session"];
const [SESSION, OWNER] = [0, 1];

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = ({ target }) => reject(target.error);
  });

function same(one, other) {
  if (one?.length !== other.length) return false;
  const [ours, theirs] = [one, other].map((block) => new Int32Array(block.buffer));
  for (let at = 0; at < ours.length; at++) if (ours[at] !== theirs[at]) return false;
  return true;
}

// iOS closes a connection in the background, so each transaction opens its own.
async function transaction(name, work) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => STORES.map((store) => opening.result.createObjectStore(store));
  const database = await settled(opening);
  try {
    const writing = database.transaction(STORES, "readwrite", { durability: "strict" });
    const [result] = await Promise.all([work(...STORES.map((store) => writing.objectStore(store))), settled(writing)]);
    return result;
  } finally {
    database.close();
  }
}

// Whoever opened it last owns it. A tab that wakes from suspension can then no longer write.
export async function openStorage(name) {
  const ours = crypto.randomUUID();
  // A store that is full can still be read, under its last owner's name.
  const claim = await transaction(name, (_, session) => session.put(ours, OWNER)).catch(() => null);
  const storage = await transaction(name, async (blocks, session) => ({
    blocks: await settled(blocks.getAll()),
    session: (await settled(session.get(SESSION))) || "{}",
    owner: (!claim && (await settled(session.get(OWNER)))) || ours,
  }));

  storage.save = async (file, session) => {
    const count = Math.ceil(file.length / BLOCK);
    const blocks = Array.from({ length: count }, (_, at) => file.slice(at * BLOCK, (at + 1) * BLOCK));
    const write = async (blockStore, sessionStore) => {
      const claimed = await settled(sessionStore.get(OWNER));
      if (claimed && claimed !== storage.owner) throw new DOMException("taken over", "TakenOver");
      // With no owner, the browser has cleared the store, and all of it is written again.
      blocks.forEach((block, at) => (claimed && same(storage.blocks[at], block)) || blockStore.put(block, at));
      blockStore.delete(IDBKeyRange.lowerBound(count));
      sessionStore.put(session, SESSION);
      sessionStore.put(storage.owner, OWNER);
    };
    // A connection can also be closed in mid-transaction.
    await transaction(name, write).catch(() => transaction(name, write));
    Object.assign(storage, { blocks, session });
  };
  return storage;
}
