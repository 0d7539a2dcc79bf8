// The pocket edition's page. It shows the last screen at once, and holds taps until Python has started.
import { element, on, onDrawn, onTap, page, stored, tell } from "../dom.js";
import { pushAddress, replaceAddress } from "../trail.js";
import { transport } from "../transport.js";
import { announce, showPage, showProgress, words } from "./splash.js";

const base = new URL("../../../../", import.meta.url);
const OTHER_TAB_MS = 400;
const last = stored("last screen");
const tabs = new BroadcastChannel(`${base} tabs`);
let worker;

// One tab owns the data. Another waits for it, and may ask it to give way.
function takeOwnership() {
  const timer = setTimeout(
    () => announce("elsewhere", "here", () => tabs.postMessage("give way")),
    OTHER_TAB_MS,
  );
  return new Promise((owned) => {
    navigator.locks.request(base.href, () => {
      clearTimeout(timer);
      owned();
      return new Promise(() => (tabs.onmessage = giveWay));
    });
  });
}

// Leaving the page lets go of the lock. It then waits in its turn.
function giveWay() {
  worker?.terminate();
  location.reload();
}

async function install() {
  const registering = navigator.serviceWorker.register(`${base}service-worker.js`, {
    updateViaCache: "none",
  });
  // Offline, only the look for a new version fails.
  if (navigator.serviceWorker.controller) {
    registering.then((known) => known.update()).catch(() => {});
    return;
  }
  announce("downloading");
  new BroadcastChannel(`${base} progress`).onmessage = ({ data }) => showProgress(data);
  const { installing, active } = await registering;
  // After a forced reload, the page is outside the service worker until the next one.
  if (active?.state === "activated" && !navigator.serviceWorker.controller) location.reload();
  await new Promise((resolve, reject) => {
    if (navigator.serviceWorker.controller) resolve();
    navigator.serviceWorker.oncontrollerchange = resolve;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant") reject(new Error("The download did not finish."));
    });
  });
}

async function send(url, { method = "GET", headers, body } = {}) {
  const request = new Request(new URL(url, base), { method, headers, body });
  const { pathname, search } = new URL(request.url);
  const languages = navigator.languages.map((tag, at) => `${tag};q=${(1 - at / 100).toFixed(2)}`).join();
  const { port1, port2 } = new MessageChannel();
  const message = {
    method,
    path: pathname.slice(base.pathname.length - 1) + search,
    headers: { ...Object.fromEntries(request.headers), "Accept-Language": languages },
    body: await request.arrayBuffer(),
  };
  worker.postMessage(message, [port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (data.failed) return fail(data.failed);
  if (data.full)
    return new Response(`<div id="page"><p id="failure">${words("full")}</p></div>`, { status: 503 });
  return new Response(data.content, data);
}

// Whatever waits to be sent stays in the outbox for the next start.
function fail(error) {
  console.error(error);
  announce("failed", "retry", () => location.reload());
  return new Promise(() => {});
}

async function firstScreen() {
  const atHome = [base.pathname, `${base.pathname}index.html`].includes(location.pathname);
  const here = atHome ? base.pathname : location.pathname + location.search;
  const { url, html, edition } = last.value;
  const launched = atHome && !location.hash && !history.state;
  const known = edition === import.meta.url && (url === here || launched);
  if (!known) announce("starting");
  showPage(known ? html : await (await send(here, { headers: { "Page-Fragment": "narrow" } })).text());
  if (launched && known) {
    replaceAddress(base.pathname);
    pushAddress(url);
  }
  return known;
}

// A link such as #galileo=BOX1…END1 opens the usual preview.
function takeSharedBox(post) {
  const [, game, text] = location.hash.match(/^#([\w-]+)=(.+)/) || [];
  if (!game) return;
  replaceAddress(page().dataset.url);
  post(`${base.pathname}box/${game}/import`, [
    ["_form", "import"],
    ["text", text],
  ]);
}

async function start() {
  if (!(isSecureContext && navigator.serviceWorker && navigator.locks && window.DecompressionStream)) {
    return announce("unsupported");
  }
  await takeOwnership();
  await install();
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = fail;
  transport.send = send;
  const remembered = await firstScreen();
  const [{ outbox, post }] = await Promise.all([import("../outbox.js"), import("../main.js")]);
  if (remembered && !outbox.length) tell("page:outdated");
  takeSharedBox(post);
  addEventListener("hashchange", () => takeSharedBox(post));
  onDrawn(warnIfFragile);
}

async function warnIfFragile() {
  if (await navigator.storage?.persisted?.()) return;
  document.getElementById("fragile")?.removeAttribute("hidden");
}

on("page:drawing", ({ detail: { fresh } }) => {
  if (fresh.querySelector("#failure, #refusal, .error, [name=entries]")) return;
  last.value = { url: fresh.dataset.url, html: fresh.outerHTML, edition: import.meta.url };
  last.save();
});

document.addEventListener("outbox:answered", () => navigator.storage?.persist?.(), { once: true });

// The app's files come from Python too.
onTap("a[download]:not([href^='blob:'])", async (link, event) => {
  event.preventDefault();
  const reply = await send(link.href);
  const [, download] = reply.headers.get("Content-Disposition").match(/"(.+)"/);
  element("a", { href: URL.createObjectURL(await reply.blob()), download }).click();
});

start().catch(fail);
