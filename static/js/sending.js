// What htmx's requests need on a bad network. Each is tried until the app answers, and what is posted is
// stored until then, with an id of its own, so that it outlasts the tab and applies once.
import { htmx, network, onHtmx, page, pause, stored, tell, text } from "./dom.js";
import { draftKey, draftOf, hasExpired, settleDraft } from "./drafts.js";
import { complain, pageIn } from "./screen.js";
import { fingerUp } from "./taps.js";

const held = stored("outbox");
const banner = document.getElementById("offline");
const reading = new Set();

// The posts that the app has not answered yet, in order.
export const posts = [];
export const isBusy = () => Boolean(posts.length || reading.size);
export const isOffline = () => !banner.hidden;

function showOffline(offline) {
  banner.hidden = !offline;
  if (offline) banner.textContent = posts.length ? text("held").replace("{n}", posts.length) : text("offline");
}

// Returns the reply, or nothing if the app was not reached. A proxy's own error page is no reply.
async function attempt(ctx, url, { patience = "12s", signal, ...options }) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), htmx.parseInterval(patience));
  signal.onabort = () => stop.abort();
  // A wait for the next change would not tell that the app is back.
  if (isOffline()) delete options.headers["After-Change"];
  try {
    // Through the cache, a tap on the address that is being followed would queue behind that wait.
    const reply = await network.fetch(url, { ...options, cache: "no-store", signal: stop.signal });
    ctx.fresh = pageIn(await reply.clone().text());
    return (ctx.fresh || reply.status < 502 || reply.status > 504) && reply;
  } catch {
  } finally {
    clearTimeout(timer);
  }
}

async function untilAnswered(ctx, url, options) {
  // A link shows what was entered before it was tapped.
  while (!ctx.post && !ctx.preview && posts.length) await pause(15);
  for (let reply; !options.signal.aborted; await pause(1000)) {
    if (!tell("page:asking", ctx)) break;
    reply = await attempt(ctx, url, options);
    if (!options.signal.aborted) showOffline(!reply);
    if (reply) await fingerUp();
    if (options.signal.aborted) break;
    if (reply) return reply;
  }
  throw new DOMException("Overtaken", "AbortError");
}

function hold(ctx) {
  const { action, body, form } = ctx.request;
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const post = { id, url: action, at: Date.now(), from: page().dataset.url, key: draftKey(form) };
  ctx.post = { ...post, taken: "keeps" in form.dataset ? {} : { ...draftOf(form)?.fields } };
  tell("page:posting", ctx);
  body.set("_id", id);
  if (form.enctype !== "multipart/form-data") held.value[id] = { ...ctx.post, fields: [...body] };
  held.save();
  posts.push(ctx.post);
}

onHtmx("config:request", (ctx) => {
  const { request, post, sourceElement } = ctx;
  Object.assign(ctx, { live: sourceElement.id === "live", preview: sourceElement.matches(".preview") });
  ctx.fetch = (url, options) => untilAnswered(ctx, url, options);
  request.headers["HX-Request"] = "true";
  if (post) for (const [name, value] of post.fields) request.body.append(name, value);
  else if (request.method === "POST") hold(ctx);
  if (!ctx.post && !ctx.live) reading.add(ctx);
  // A button overtakes a link that still waits.
  if (ctx.post && !ctx.post.unit) htmx.trigger(document.body, "htmx:abort");
  showOffline(isOffline());
});

onHtmx("after:request", ({ post, fresh, response, request, live }, event) => {
  if (!post && !fresh && !live) location.assign(request.action);
  if (!post) return fresh || event.preventDefault();
  const cause = fresh?.querySelector(".error, #refusal p, #failure")?.textContent;
  post.refusal = response.status >= 400 && { cause: cause || `${text("failed")} (${response.status})` };
  if (!post.refusal) settleDraft(post.key, post.taken);
  // A page that has been left meanwhile is not brought back.
  const here = fresh && post.from === page().dataset.url && !fresh.querySelector("#failure");
  tell("page:answered", { post, fresh: here ? fresh : null });
  if (!here) event.preventDefault();
  if (!here && post.refusal) complain(post.refusal.cause);
});

onHtmx("finally:request", (ctx) => {
  reading.delete(ctx);
  if (!ctx.post) return;
  posts.splice(posts.indexOf(ctx.post), 1);
  delete held.value[ctx.post.id];
  held.save();
  if (ctx.post.refusal) page().querySelector(".error")?.scrollIntoView({ block: "center" });
});

// Draws the page afresh, or another in its place.
export const redraw = (url = page().dataset.url) => htmx.ajax("GET", url, { replace: url });

for (const post of Object.values(held.value)) {
  if (hasExpired(post)) delete held.value[post.id];
  else (posts.push(post), htmx.ajax("POST", post.url, { source: "#offline", push: "true", post }));
}
