// Following the table, and holding moves that could not be sent until they can.
const outbox = keeper("sessionStorage", "outbox", []);
const requests = new Map();
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const banner = () => document.getElementById("offline");
let waiting, touching;

function showOffline(offline) {
  const held = outbox.value.length;
  banner().hidden = !offline;
  const kept = held ? `${held} ${held > 1 ? "entries" : "entry"} kept, to be sent when it is back.` : "Reconnecting…";
  if (offline) banner().textContent = `Offline. ${kept}`;
}

on("htmx:beforeRequest", ({ detail }) => {
  const { elt, xhr, requestConfig } = detail;
  // An update of the old page must not land on top of the answer to a tap.
  if (waiting) waiting.outdated = true;
  const tapped = requestConfig.triggeringEvent?.submitter || elt.closest("a");
  tapped?.classList.add("sending");
  requests.set(xhr, { tapped, draft: elt.matches("form") ? draftOf(elt) : elt === banner() && outbox.value[0].draft });
});

on("htmx:beforeSwap", ({ detail }) => {
  const { draft } = requests.get(detail.xhr) || {};
  if (draft && detail.xhr.status < 400) settleDraft(draft);
});

function ended({ detail }) {
  const { xhr, requestConfig: config } = detail;
  const request = requests.get(xhr);
  if (!request) return;
  requests.delete(xhr);
  request.tapped?.classList.remove("sending");
  const lost = [0, 502, 504].includes(xhr.status);
  const fields = [...config.formData];
  if (config.verb === "post" && fields.every(([, value]) => typeof value === "string")) {
    // The id and the button make the command, so a second tap on the same button is not held twice.
    const key = config.formData.get("_id") + config.formData.get("_with");
    const at = outbox.value.findIndex((held) => held.key === key);
    if (lost) outbox.value[at < 0 ? outbox.value.length : at] = { key, path: config.path, fields, draft: request.draft };
    else if (at >= 0) outbox.value.splice(at, 1);
    outbox.save();
  }
  showOffline(lost);
  if (lost) waiting?.abort();
}
// The form that sent a request may be gone by its end, so this listens on the request itself.
on("htmx:beforeSend", ({ detail }) => detail.xhr.addEventListener("loadend", () => ended({ detail })));

async function sendHeld({ path, fields }) {
  const values = new FormData();
  for (const [name, value] of fields) values.append(name, value);
  await htmx.ajax("POST", path, { source: banner(), target: "#page", swap: "morph", values, replace: "true" });
  await pause(banner().hidden ? 20 : 1000);
}

// Asks for this very page, which the server holds back until the table has changed.
async function follow() {
  const { table, pulse } = page().dataset;
  if (requests.size || touching) return pause(20);
  if (outbox.value.length) return sendHeld(outbox.value[0]);
  // A hidden tab must not hold one of the browser's six connections.
  if (document.hidden || !table) return pause(250);
  waiting = Object.assign(new AbortController(), { table });
  const timer = setTimeout(waiting.abort.bind(waiting), 35000);
  const headers = { "HX-Request": "true", "After-Pulse": banner().hidden ? pulse : 0 };
  // Through the cache, a tap on this same address would queue behind the wait.
  const reply = await fetch(location.href, { headers, cache: "no-store", signal: waiting.signal });
  const text = await reply.text().finally(() => clearTimeout(timer));
  if (reply.status > 500) throw reply;
  showOffline(false);
  if (reply.status === 204) return pause(1000 * reply.headers.get("Retry-After"));
  while (touching) await pause(10);
  // The new page may have no place for what was just entered, so that goes first. Its answer is newer still.
  if (!refused()) sendNow();
  if (waiting.outdated) return;
  const fresh = new DOMParser().parseFromString(text, "text/html");
  if (fresh.getElementById("page").dataset.pulse === pulse) return pause(250);
  document.title = fresh.title;
  show(fresh.getElementById("page"), { live: true });
}

on("DOMContentLoaded", async () => {
  for (;;) {
    await follow().catch(async (error) => {
      if (error?.name === "AbortError") return pause(50);
      showOffline(true);
      await pause(1000);
    });
  }
});

on("page:drawn", () => waiting && waiting.table !== page().dataset.table && waiting.abort());
on("visibilitychange", () => waiting?.abort());
addEventListener("offline", () => showOffline(true));
addEventListener("online", () => (showOffline(outbox.value.length > 0), waiting?.abort()));
// The page never changes under a finger.
on("pointerdown", () => (touching = true), true);
for (const name of ["pointerup", "pointercancel", "visibilitychange", "contextmenu"]) {
  on(name, () => setTimeout(() => (touching = false), 30), true);
}
