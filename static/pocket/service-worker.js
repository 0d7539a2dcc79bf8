// Answers from the caches that static/js/pocket/editions.js fills. The build fills in the app's routes.
const { scope } = registration;
const OWN_PAGE = new RegExp(`^(|index\\.html|${"ROUTES"})$`);

// The page of the latest edition that is whole. Its listing is stored last.
async function latestPage() {
  for (const name of (await caches.keys()).reverse()) {
    const cache = await caches.open(name);
    const listing = await (await cache.match(`${scope}edition.json`))?.json();
    const kept = (await cache.keys()).map(({ url }) => url.slice(scope.length));
    if (listing?.every((file) => kept.includes(file))) return cache.match(`${scope}index.html`);
  }
}

async function page() {
  const online = () => fetch(scope, { cache: "no-cache" }).then((reply) => (reply.ok ? reply : Promise.reject()));
  // Offline, whatever is left of an earlier edition is better than nothing.
  const reply = (await latestPage()) || (await online().catch(() => caches.match(`${scope}index.html`)));
  if (!reply) return Response.error();
  const html = (await reply.text()).replace('<base href="./">', `<base href="${scope}">`);
  return new Response(html, { headers: { "Content-Type": "text/html" } });
}

addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("fetch", (event) => {
  const { url, mode, cache } = event.request;
  if (!url.startsWith(scope) || cache === "no-store") return;
  if (mode !== "navigate") event.respondWith(caches.match(url).then((kept) => kept || fetch(event.request)));
  else if (OWN_PAGE.test(url.slice(scope.length).split(/[?#]/)[0])) event.respondWith(page());
});
