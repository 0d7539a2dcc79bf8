// When htmx asks for live updates (`#live`) and previews (`.preview`), and when their replies may be drawn.
import { all, htmx, isTyping, on, onDrawn, onHtmx, page, text } from "./dom.js";
import { draftKey, draftOf } from "./drafts.js";
import { complain } from "./screen.js";
import { isBusy } from "./sending.js";

let waiting, timer;

// A hidden tab must not hold one of the browser's six connections.
function follow(delay = 0) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const live = document.getElementById("live");
    if (live && !waiting && !document.hidden && !isBusy()) htmx.trigger(live, "follow");
  }, delay);
}

onHtmx("before:request", (ctx) => {
  // An update of the old page must not land on top of the answer to a tap.
  waiting?.request.abort();
  waiting = ctx.live ? ctx : null;
});

onHtmx("after:request", (ctx, event) => {
  const input = document.activeElement;
  const same = ctx.fresh?.dataset.screen === page().dataset.screen;
  // A field that is being typed in is not taken away: the new page is asked for again once it is left.
  const interrupts = isTyping(input) && !(same && ctx.fresh.querySelector(`[id="${input.id}"]`));
  if (ctx.live && (interrupts || ctx.response.status >= 500)) event.preventDefault();
  if (ctx.preview && !(same && ctx.sourceElement.isConnected)) event.preventDefault();
});

onHtmx("finally:request", (ctx) => {
  if (ctx === waiting) waiting = null;
  const spurned = ctx.response && !ctx.drawn && (ctx.response.status !== 204 || ctx.response.headers.has("Retry-After"));
  follow(ctx.live && spurned ? 1000 : 0);
});

on("visibilitychange", () => (waiting?.request.abort(), follow()));
addEventListener("online", () => waiting?.request.abort());
on("focusout", () => follow(20));

// A preview is its page, drawn with the unsent form.
onHtmx("config:request", ({ preview, request, sourceElement }) => {
  if (preview) request.body.set("_entered", new URLSearchParams(new FormData(sourceElement.closest("form"))));
});

const previews = (root) => all(".preview", root).filter((each) => draftOf(each.closest("form")));

// An update knows nothing of the draft, so a preview stays until its own answer is there.
on("page:drawing", ({ detail: { fresh, moved } }) => {
  const shown = previews(page()).map((each) => draftKey(each.closest("form")));
  if (moved || !previews(fresh).some((each) => shown.includes(draftKey(each.closest("form"))))) return;
  for (const part of all("[data-follows]", fresh)) {
    part.replaceWith(document.getElementById(part.id)?.cloneNode(true) || part);
  }
});

// When another phone answers a question first, what was half entered here does not go in silence.
on("page:drawing", ({ detail }) => {
  detail.overtaken = detail.live && detail.moved && all("form#answer").some(draftOf);
});

onDrawn(({ first, overtaken }) => {
  if (overtaken) complain(text("overtaken"));
  if (first) htmx.process(document.body);
  for (const preview of previews(page())) htmx.trigger(preview, "preview");
  follow();
});
