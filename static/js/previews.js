// Forms that the app answers without storing anything, so that no rule is written twice.
// A GET form marked `data-auto` is its page's query. One marked `data-preview` fills what has `data-follows`.
import { all, on, onDrawn, page, tell } from "./dom.js";
import { draftKey, draftOf, isField, settleDraft } from "./drafts.js";
import { draw, fingerUp, isTyping, morph } from "./drawing.js";
import { replaceAddress } from "./trail.js";
import { request } from "./transport.js";

const TYPING_MS = 200;
let timer, latest;

export const isPreviewing = () => Boolean(latest);

function soon(form, delay) {
  clearTimeout(timer);
  const turn = (latest = {});
  timer = setTimeout(
    () =>
      ask(form, turn)
        .catch(() => {})
        .finally(() => latest === turn && (latest = null)),
    delay,
  );
}

async function ask(form, turn) {
  if (!form.isConnected) return;
  const [from, key, taken] = [page().dataset.url, draftKey(form), { ...draftOf(form)?.fields }];
  const query = new URLSearchParams(new FormData(form));
  const previews = "preview" in form.dataset;
  const entered = `${from}${from.includes("?") ? "&" : "?"}_entered=${encodeURIComponent(query)}`;
  const { fresh } = await request(previews ? entered : `${form.getAttribute("action")}?${query}`);
  await fingerUp();
  if (latest !== turn || page().dataset.url !== from || !form.isConnected) return;
  if (previews) return follow(fresh);
  settleDraft(key, taken);
  replaceAddress(fresh.dataset.url);
  draw(fresh);
}

function follow(fresh) {
  for (const part of all("[data-follows]", fresh)) {
    const old = document.getElementById(part.id);
    if (old) morph(old, part);
  }
  tell("page:previewed");
}

const previewed = () => all("form[data-preview]").filter(draftOf);

on("input", ({ target }) => {
  if (!target.form?.matches("[data-preview], [data-auto][method=get]") || !isField(target)) return;
  soon(target.form, isTyping(target) ? TYPING_MS : 0);
});

// An update knows nothing of the draft, so the preview stays until its own answer is there.
// The same screen for another player has another draft, and brings its own sums.
on("page:drawing", ({ detail: { fresh, moved } }) => {
  const coming = all("form[data-preview]", fresh).map(draftKey);
  if (moved || !previewed().some((form) => coming.includes(draftKey(form)))) return;
  for (const part of all("[data-follows]", fresh)) {
    part.replaceWith(document.getElementById(part.id)?.cloneNode(true) || part);
  }
});
onDrawn(() => previewed().forEach((form) => soon(form, 0)));
