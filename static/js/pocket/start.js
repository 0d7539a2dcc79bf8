// The pocket edition's page. It shows the last screen at once, and holds taps until Python has started.
import { network, on, page } from "../dom.js";
import { base, download, dropAllBut, isWhole, running } from "./editions.js";
import { askPython, fail, giveWay, startPython } from "./python.js";
import { announce, last, showPage, showProgress } from "./splash.js";

const OTHER_TAB_MS = 1000;
const home = new URL(base).pathname;
const reload = () => new Promise(() => location.reload());

// One tab owns the app. A second does not queue, so that the first keeps it across a reload.
function takeOwnership(options = { signal: AbortSignal.timeout(OTHER_TAB_MS) }) {
  return new Promise((resolve) => {
    let owned = false;
    const hold = () => new Promise(() => resolve((owned = true)));
    const takeOver = () => resolve(takeOwnership({ steal: true }));
    navigator.locks.request(base, options, hold).catch(() => (owned ? giveWay() : announce("elsewhere", "here", takeOver)));
  });
}

async function control() {
  const { serviceWorker } = navigator;
  const registering = serviceWorker.register(`${base}service-worker.js`, { updateViaCache: "none" });
  // Offline, only the look for a new service worker fails.
  if (serviceWorker.controller) return registering.catch(() => {});
  const claimed = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
  // After a forced reload, the page is outside the service worker until the next one.
  return (await registering).active?.state === "activated" && !serviceWorker.controller ? reload() : claimed;
}

// A link holds a box or a challenge in its fragment, which no host sees. 404.html puts an address there.
function linked() {
  const [, kind, text] = location.hash.match(/^#([\w-]+)=(.+)/) || [];
  if (kind) return `${home}${kind === "challenge" ? kind : `box/${kind}/import`}?text=${text}`;
  return location.hash.startsWith("#/") && home + location.hash.replace(/^#\/+/, "");
}

// Returns whether the screen is a remembered one.
async function firstScreen() {
  const atHome = [home, `${home}index.html`].includes(location.pathname);
  const { url, html, edition } = last.value;
  const launched = atHome && !history.state && (linked() || (edition === running && url));
  if (launched && launched !== home) {
    history.replaceState({ htmx: true, trail: [home] }, "", home);
    history.pushState({ htmx: true, trail: [home, launched] }, "", launched);
  }
  const here = location.pathname.replace(/index\.html$/, "") + location.search;
  const known = edition === running && url === here;
  if (!known) announce("starting");
  showPage(known ? html : await (await askPython(here, { headers: { "HX-Request": "true" } })).text());
  return known;
}

function remember(fresh) {
  const lasting = !fresh.querySelector("#failure, #refusal, .error, [name=chosen]");
  last.value = { ...last.value, lang: fresh.lang, ...(lasting && { url: fresh.dataset.url, html: fresh.outerHTML, edition: running }) };
  last.save();
}

async function lookForUpdate() {
  const latest = await download().catch(() => null);
  // A tab that has given way shows no page, and must not drop what the other runs on.
  if (!latest || page().hidden) return;
  await dropAllBut(running, latest);
  document.documentElement.classList.toggle("has-update", latest !== running);
}

async function start() {
  if (!(isSecureContext && navigator.serviceWorker && navigator.locks && window.DecompressionStream)) {
    return announce("unsupported");
  }
  await control();
  await takeOwnership();
  if (!(await isWhole(running))) {
    announce("downloading");
    if ((await download(showProgress)) !== running) await reload();
  }
  startPython();
  network.fetch = askPython;
  const remembered = await firstScreen();
  if (!remembered) remember(page());
  on("page:drawing", ({ detail }) => remember(detail.fresh));
  const [{ isBusy, redraw }] = await Promise.all([import("../main.js"), import("./backups.js")]);
  addEventListener("hashchange", () => linked() && redraw(linked()));
  on("click", ({ target }) => target.closest("#update") && location.reload());
  on("visibilitychange", () => document.hidden || lookForUpdate());
  if (remembered && !isBusy()) await redraw();
  lookForUpdate();
}

start().catch(fail);
