// Everything posted goes through here: one at a time, in order, and kept until the app has answered.
// Each has an id of its own, so sending one twice does no harm.
import { complain, draw, fingerUp, refusalIn } from "./drawing.js";
import { page, pause, stored, tell } from "./dom.js";
import { returnToAddress } from "./trail.js";
import { isOffline, request, showOffline } from "./transport.js";

const RETRY_MS = 1000;
const kept = stored("outbox");

export const outbox = Object.values(kept.value);

// `fields` are pairs. Whatever else `entry` holds comes back in the event "outbox:answered".
export function post(url, fields, entry = {}) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const pairs = [...fields.filter(([name]) => name !== "_id"), ["_id", id]];
  outbox.push({ ...entry, id, url, fields: pairs, from: page().dataset.url });
  if (!hasFile(pairs)) kept.value[id] = outbox.at(-1);
  kept.save();
  showOffline(isOffline(), outbox.length);
  if (outbox.length === 1) sendAll();
}

const hasFile = (fields) => fields.some(([, value]) => typeof value !== "string");

function bodyOf(fields) {
  const body = hasFile(fields) ? new FormData() : new URLSearchParams();
  for (const [name, value] of fields) body.append(name, value);
  return body;
}

export async function sendAll() {
  while (outbox.length) {
    const [entry] = outbox;
    tell("page:asking");
    const reply = await request(entry.url, { method: "POST", body: bodyOf(entry.fields) }).catch(() => null);
    showOffline(!reply, outbox.length);
    if (!reply) {
      await pause(RETRY_MS);
      continue;
    }
    delete kept.value[entry.id];
    kept.save();
    await show(entry, reply).catch(console.error);
    outbox.shift();
  }
  tell("outbox:empty");
}

async function show(entry, { status, fresh }) {
  await fingerUp();
  const refusal = status >= 400 && (refusalIn(fresh) || String(status));
  // A page that has been left meanwhile is not brought back.
  const here = fresh && entry.from === page().dataset.url && !fresh.querySelector("#failure");
  tell("outbox:answered", { entry, refusal, fresh: here ? fresh : null });
  if (!here) return refusal && complain(refusal);
  if (fresh.dataset.url !== entry.from) await returnToAddress(fresh.dataset.url);
  draw(fresh);
  if (refusal) page().querySelector(".error")?.scrollIntoView({ block: "center" });
}
