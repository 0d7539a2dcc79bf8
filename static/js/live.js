// Following the table: the phone asks for its own page, and the app answers once the table has changed.
import { on, page, pause } from "./dom.js";
import { draw, fingerUp, isTyping } from "./drawing.js";
import { isBusy } from "./navigation.js";
import { isOffline, request, showOffline } from "./transport.js";

const WAIT_MS = 35000;
const RETRY_MS = 1000;
let waiting;

// A field that is being typed in is not taken away: the new page waits until it has been left.
function interrupts(fresh) {
  const input = document.activeElement;
  const same = fresh.dataset.screen === page().dataset.screen && fresh.querySelector(`[id="${input.id}"]`);
  return isTyping(input) && !same;
}

async function follow() {
  const { url, table, revision } = page().dataset;
  if (isBusy()) return pause(15);
  // A hidden tab must not hold one of the browser's six connections.
  if (document.hidden || !revision) return pause(250);
  const stop = (waiting = Object.assign(new AbortController(), { table }));
  const headers = { "After-Revision": isOffline() ? 0 : revision };
  const reply = await request(url, { headers, stop, patience: WAIT_MS });
  showOffline(false);
  if (!reply.fresh) return pause(reply.status === 204 ? 1000 * reply.headers.get("Retry-After") : RETRY_MS);
  while (!stop.outdated && interrupts(reply.fresh)) await pause(50);
  // What was just typed goes first, and its answer is newer still.
  if (stop.heldUp) await pause(20);
  await fingerUp();
  if (stop.outdated || isBusy()) return;
  if (reply.fresh.dataset.revision === revision || reply.status >= 500) return pause(250);
  draw(reply.fresh, { live: true });
}

export async function followForever() {
  for (;;) {
    await follow().catch((error) => {
      if (error.name === "AbortError") return pause(50);
      if (!isBusy()) showOffline(true);
      return pause(RETRY_MS);
    });
  }
}

// An update of the old page must not land on top of the answer to a tap.
on("page:asking", () => waiting && (waiting.outdated = true));
on("focusout", () => waiting && (waiting.heldUp = true));
on("page:drawn", () => waiting && waiting.table !== page().dataset.table && waiting.abort());
on("visibilitychange", () => waiting?.abort());
addEventListener("online", () => waiting?.abort());
