// Links and buttons. Each waits until what was entered before it has been taken.
import { discardRefused, refusedEntry, saveAll } from "./autosave.js";
import { all, on, onTap, page, pause, tell } from "./dom.js";
import { draftKey, draftOf, forgetDraft, settleDraft } from "./drafts.js";
import { draw, fingerUp, isTyping } from "./drawing.js";
import { outbox, post } from "./outbox.js";
import { hasEarlier, onTravel, pushAddress, replaceAddress, returnToAddress } from "./trail.js";
import { request, showOffline } from "./transport.js";

const RETRY_MS = 1000;
let visiting;
let waitingTaps = 0;

export const isBusy = () => Boolean(visiting || waitingTaps || outbox.length);

function finishTyping() {
  if (isTyping(document.activeElement)) document.activeElement.blur();
  saveAll();
}

// Resolves to false if an entry was refused: that is then shown, and the tap is not carried out.
async function entriesTaken(pending) {
  finishTyping();
  waitingTaps++;
  while (outbox.some(pending)) await pause(15);
  waitingTaps--;
  refusedEntry()?.scrollIntoView({ block: "center" });
  return !refusedEntry();
}

// Going back abandons what was refused, and a passing screen's choices.
function abandon() {
  finishTyping();
  discardRefused();
  if ("passing" in page().dataset) all("form:not([data-auto])").forEach(forgetDraft);
}

// `record` puts the address into the history. A later visit or tap overtakes one that still waits.
export async function visit(url, record, { regardless = false } = {}) {
  const turn = (visiting = {});
  const taken = await entriesTaken(() => true);
  while ((taken || regardless) && visiting === turn) {
    tell("page:asking");
    const reply = await request(url).catch(() => null);
    showOffline(!reply);
    await (reply ? fingerUp() : pause(RETRY_MS));
    if (!reply || visiting !== turn) continue;
    if (!reply.fresh) return location.assign(url);
    const { hash } = new URL(url, location);
    await record(reply.fresh.dataset.url, hash);
    draw(reply.fresh);
    place(hash, regardless);
    break;
  }
  if (visiting === turn) visiting = null;
}

function place(hash, returned) {
  const target = hash && document.getElementById(decodeURIComponent(hash.slice(1)));
  if (target) (target.classList.add("target"), target.scrollIntoView());
  else if (returned && history.state?.scroll) scrollTo(0, history.state.scroll);
  // A link to a blank number is there to have it typed.
  const first = target && !returned && target.querySelector("input:not([type=hidden])");
  if (first && !first.value) first.focus();
}

onTap("a[href]:not([download], [target])", (link, event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { back, replace } = link.dataset;
  const url = link.getAttribute("href");
  if (back === undefined) return visit(url, replace === undefined ? pushAddress : replaceAddress);
  if (back === "one" && hasEarlier()) {
    visiting = {};
    return history.back();
  }
  abandon();
  visit(url, (address) => returnToAddress(address, true), { regardless: true });
});

onTravel(() => {
  abandon();
  visit(location.pathname + location.search, replaceAddress, { regardless: true });
});

on("page:outdated", () => visit(page().dataset.url, replaceAddress, { regardless: true }));

// For a widget that sends its form by itself.
export async function submit(form, button) {
  if ("auto" in form.dataset && !button?.name) return finishTyping();
  if (form.closest(".undo")) discardRefused();
  visiting = null;
  const clean = await entriesTaken((entry) => entry.unit);
  if (!clean || !form.isConnected) return;
  const fields = [...new FormData(form), ...(button?.name ? [[button.name, button.value]] : [])];
  const url = form.getAttribute("action");
  if (form.getAttribute("method") === "get")
    return visit(`${url}?${new URLSearchParams(fields)}`, pushAddress);
  // A form that leads on to the next screen is sent once, however long that takes.
  const key = draftKey(form);
  const stays = form.elements._then?.value === "here";
  const once = button?.closest(".dock") || ("passing" in page().dataset && !stays);
  if (once && outbox.some((entry) => entry.key === key && !entry.unit)) return;
  button?.classList.add("sending");
  post(url, fields, { key, taken: "keeps" in form.dataset ? {} : { ...draftOf(form)?.fields } });
}

on("submit", (event) => {
  event.preventDefault();
  submit(event.target, event.submitter);
});

on("outbox:answered", ({ detail: { entry, refusal } }) => {
  for (const button of all(".sending")) button.classList.remove("sending");
  if (!entry.unit && !refusal && entry.key) settleDraft(entry.key, entry.taken);
});

onTap("[data-dismiss]", (button) => button.parentNode.remove());
// Once the player is mending it, a refusal has been read.
on("input", ({ target }) => {
  document.getElementById("refusal")?.remove();
  target.closest("fieldset, .field, .number")?.querySelector(".error[data-keep]")?.remove();
});
onTap("[data-print]", () => print());
