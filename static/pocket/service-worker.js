// Keeps one whole edition of the app for use offline. The build puts `EDITION` in front of this.
// A new one is downloaded beside the old, and takes over only once the app has been closed.
const { scope } = registration;
const CACHE = `${scope} ${EDITION.version}`;
const progress = new BroadcastChannel(`${scope} progress`);

async function download() {
  const cache = await caches.open(CACHE);
  const files = Object.entries(EDITION.files);
  const total = files.reduce((sum, [, { size }]) => sum + size, 0);
  let loaded = 0;
  const fetchOne = async ([name, { integrity }]) => {
    const reply = await fetch(scope + name, { cache: "no-cache" });
    const chunks = [];
    for (let part, reader = reply.body.getReader(); !(part = await reader.read()).done;) {
      chunks.push(part.value);
      progress.postMessage((loaded += part.value.length) / total);
    }
    const body = await new Blob(chunks).arrayBuffer();
    const digest = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", body))));
    // A host that is being updated may serve files of two editions.
    if (`sha256-${digest}` !== integrity) throw new Error(`${name} is not this edition's.`);
    const plain = name.replace(/\.packed$/, "");
    const stream = new Blob([body]).stream();
    const content = plain === name ? stream : stream.pipeThrough(new DecompressionStream("gzip"));
    await cache.put(scope + plain, new Response(content, { headers: { "Content-Type": typeOf(plain) } }));
  };
  await Promise.all(files.map(fetchOne));
}

// Not every host knows them all.
function typeOf(name) {
  const types = {
    html: "text/html",
    css: "text/css",
    svg: "image/svg+xml",
    png: "image/png",
    txt: "text/plain",
  };
  const code = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };
  return { ...types, ...code }[name.split(".").pop()] || "application/octet-stream";
}

async function dropOthers() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${scope} `) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreSearch: true });
  if (kept || request.mode !== "navigate") return kept || fetch(request);
  // Every address of the app is the one page, which must know where its files are.
  const page = await (await cache.match(`${scope}index.html`)).text();
  const headers = { "Content-Type": "text/html" };
  return new Response(page.replace('<base href="./">', `<base href="${scope}">`), { headers });
}

addEventListener("install", (event) => event.waitUntil(download()));
addEventListener("activate", (event) => event.waitUntil(dropOthers()));
addEventListener(
  "fetch",
  (event) => event.request.url.startsWith(scope) && event.respondWith(answer(event.request)),
);
