// Downloads an edition into a cache of its own. A page has no time limit for that, as a service worker has.
export const [, base, running] = import.meta.url.match(/^(.*\/)(edition-\w+)\//);

const TYPES = { css: "text/css", svg: "image/svg+xml", js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };
const PART = /\.\d+\.packed$/;
const cacheOf = (edition) => caches.open(`${base} ${edition}`);
const file = (name, content) => new Response(content, { headers: { "Content-Type": TYPES[name.split(".").pop()] || "" } });

export async function isWhole(edition) {
  const cache = await cacheOf(edition);
  const kept = (await cache.keys()).map(({ url }) => url.slice(base.length));
  const listing = await (await cache.match(`${base}edition.json`))?.json();
  return Boolean(listing?.every((name) => kept.includes(name)));
}

// Returns the name of the host's edition, once it is whole here. It goes on where an earlier try stopped.
export async function download(showProgress = () => {}) {
  const { edition, files } = await (await fetch(`${base}edition.json`, { cache: "no-store" })).json();
  if (await isWhole(edition)) return edition;
  const cache = await cacheOf(edition);
  const names = Object.keys(files);
  const total = names.reduce((sum, name) => sum + files[name].size, 0);
  let loaded = 0;
  const waiting = [...names];
  const fetchNext = async () => {
    for (let name; (name = waiting.shift()); showProgress((loaded += files[name].size) / total)) {
      if (await cache.match(base + name)) continue;
      // A host that is being updated may serve files of two editions.
      const reply = await fetch(base + name, { cache: "no-store", integrity: files[name].integrity });
      await cache.put(base + name, file(name, await reply.blob()));
    }
  };
  await Promise.all([fetchNext(), fetchNext(), fetchNext()]);
  const whole = [...new Set(names.map((name) => name.replace(PART, "")))];
  for (const name of whole.filter((each) => !files[each])) {
    const parts = names.filter((each) => each.replace(PART, "") === name);
    const packed = await Promise.all(parts.map(async (part) => (await cache.match(base + part)).blob()));
    const plain = new Blob(packed).stream().pipeThrough(new DecompressionStream("gzip"));
    await cache.put(base + name, file(name, await new Response(plain).blob()));
  }
  await cache.put(`${base}edition.json`, new Response(JSON.stringify(whole)));
  await Promise.all(names.filter((name) => PART.test(name)).map((name) => cache.delete(base + name)));
  return edition;
}

// Only the tab that owns the app calls this, so no page loses the files that it runs on.
export async function dropAllBut(...editions) {
  const kept = editions.map((edition) => `${base} ${edition}`);
  for (const name of await caches.keys()) if (name.startsWith(`${base} `) && !kept.includes(name)) await caches.delete(name);
}
