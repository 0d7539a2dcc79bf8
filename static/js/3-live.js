// Following the table, and holding moves that could not be sent until they can.
const outbox = keeper("sessionStorage", "outbox", []);
const requests = new Map();
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const banner = () => document.getElementById("offline");
let waiting, refreshing, touching;

function showOffline(offline) {
  const held = outbox.value.length;
  banner().hidden = !offline;
  const kept = held ? `${held} ${held > 1 ? "entries" : "entry"} kept, to be sent when it is back.` : "Reconnecting…";
  if (offline) banner().textContent = `Offline. ${kept}`;
}

on("htmx:beforeRequest", ({ detail }) => {
  const { elt, xhr, requestConfig } = detail;
  if (elt === banner() && requestConfig.verb === "get") return (refreshing = xhr);
  // An update of the old page must not land on top of the answer to a tap.
  refreshing?.abort();
  const tapped = requestConfig.triggeringEvent?.submitter || elt.closest("a");
  tapped?.classList.add("sending");
  requests.set(xhr, { tapped, draft: elt.matches("form") ? draftOf(elt) : elt === banner() && outbox.value[0].draft });
});

on("htmx:beforeSwap", ({ detail }) => {
  const { draft } = requests.get(detail.xhr) || {};
  if (draft && detail.xhr.status < 400) settleDraft(draft);
  // A held move's answer is shown like the answer to a tap.
  if (requests.has(detail.xhr)) swapping.live = false;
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

function request(verb, path, values) {
  return htmx.ajax(verb, path, { source: banner(), target: "#page", swap: "morph", values, replace: values && "true" });
}

async function follow() {
  const [held] = outbox.value;
  const { changes, pulse } = page().dataset;
  if (requests.size || touching) return pause(20);
  if (held) {
    const values = new FormData();
    for (const [name, value] of held.fields) values.append(name, value);
    await request("POST", held.path, values);
    return pause(banner().hidden ? 20 : 1000);
  }
  // A hidden tab must not hold one of the browser's six connections.
  if (document.hidden || !changes) return pause(250);
  waiting = new AbortController();
  waiting.changes = changes;
  const timer = setTimeout(() => waiting.abort(), 35000);
  const after = banner().hidden ? pulse : 0;
  const reply = await fetch(`${changes}?after=${after}`, { signal: waiting.signal }).finally(() => clearTimeout(timer));
  if (reply.status >= 500) throw reply;
  showOffline(false);
  if (reply.status === 204) return pause(1000);
  const now = reply.ok && (await reply.json()).pulse;
  while (requests.size || touching) await pause(10);
  if (page().dataset.changes !== changes || String(now) === page().dataset.pulse) return;
  const before = page().dataset.pulse;
  await request("GET", location.pathname + location.search);
  if (page().dataset.pulse === before) await pause(1000);
}

on("DOMContentLoaded", async () => {
  for (;;) {
    await follow().catch(async (error) => {
      // Aborted on purpose, or a refresh that gave way to a tap.
      if (error?.name === "AbortError" || (!error && !outbox.value.length)) return pause(50);
      showOffline(true);
      await pause(1000);
    });
  }
});

on("page:drawn", () => waiting && waiting.changes !== page().dataset.changes && waiting.abort());
on("visibilitychange", () => waiting?.abort());
addEventListener("offline", () => showOffline(true));
addEventListener("online", () => (showOffline(outbox.value.length > 0), waiting?.abort()));
// The page never changes under a finger.
on("pointerdown", () => (touching = true), true);
for (const name of ["pointerup", "pointercancel", "visibilitychange", "contextmenu"]) {
  on(name, () => setTimeout(() => (touching = false), 30), true);
}
