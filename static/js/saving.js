// A form marked `data-auto` saves itself on the event "save": a choice at once, and a text when it is left.
// Each tracked field goes alone, so a refusal drops nothing else. The untracked ones go together.
import { all, element, htmx, isTyping, on, onDrawn, onTap, page, pause, submit, text } from "./dom.js";
import { changeDraft, draftKey, draftOf, fieldsNamed, isField, settleDraft } from "./drafts.js";
import { posts, redraw } from "./sending.js";

const UNTRACKED = "*";

const forms = () => all("form[data-auto][method=post]");
const companion = (form, name) => form.elements.namedItem(`~${name}`);
const unitOf = (form, name) => (companion(form, name) ? name : UNTRACKED);
const fieldsOf = (form, unit) =>
  Object.fromEntries(Object.entries(draftOf(form)?.fields || {}).filter(([name]) => unitOf(form, name) === unit));

function saveAll() {
  for (const form of forms()) {
    const { fields = {}, errors = {} } = draftOf(form) || {};
    for (const unit of new Set(Object.keys(fields).map((name) => unitOf(form, name)))) {
      if (!errors[unit]) save(form, unit, draftKey(form), fieldsOf(form, unit));
    }
  }
}

function save(form, unit, key, taken) {
  const inputs = Object.keys(taken).flatMap((name) => fieldsNamed(form, name));
  const queued = posts.filter((each) => each.key === key && each.unit === unit).at(-1);
  if (inputs.some(isTyping) || JSON.stringify(queued?.taken) === JSON.stringify(taken)) return;
  const unchanged = unit !== UNTRACKED && companion(form, unit).value === taken[unit].join("\t");
  if (!inputs.length || (unchanged && !queued)) return settleDraft(key, taken);
  htmx.process(form);
  htmx.trigger(form, "save", { unit, taken });
}

on("page:posting", ({ detail: { sourceEvent, request, post } }) => {
  if (sourceEvent.type !== "save") return;
  const { unit } = Object.assign(post, sourceEvent.detail);
  for (const name of new Set(request.body.keys())) {
    // Without its companion's old value, the field counts as changed whatever the table holds by then.
    if (name === `~${unit}`) request.body.set(name, "\t?");
    else if (![unit, UNTRACKED].includes(unitOf(request.form, name.replace(/^~/, "")))) request.body.delete(name);
  }
  request.body.set("_only", unit);
});

on("page:answered", ({ detail: { post, fresh } }) => {
  if (!post.unit) return;
  changeDraft(post.key, (draft) => {
    const same = Object.keys(post.taken).every((name) => String(draft.fields[name]) === String(post.taken[name]));
    // What was refused beside a field that is taken may fit now.
    if (!post.refusal) draft.errors = {};
    else if (same) draft.errors[post.unit] = { ...post.refusal, field: fresh?.querySelector(".error")?.dataset.field };
  });
});

// The refusal of a field is shown from its draft, with a way to discard that.
on("page:drawing", ({ detail: { fresh, ctx } }) => {
  if (ctx.post?.unit) for (const said of all(".error, #refusal:not(:has(a))", fresh)) said.remove();
});

function showErrors() {
  for (const shown of all("[data-refused]")) shown.remove();
  for (const form of forms()) {
    for (const [unit, { cause, field }] of Object.entries(draftOf(form)?.errors || {})) {
      const [input] = [field, ...Object.keys(fieldsOf(form, unit))].flatMap((name) => fieldsNamed(form, name));
      const discard = element("button", { type: "button", className: "quiet" }, text("discard"));
      const error = element("p", { className: "error" }, cause, " ", discard);
      error.setAttribute("role", "alert");
      error.dataset.refused = "";
      (input?.closest("fieldset, .field, .number") || form).append(error);
      for (let fold = error; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    }
  }
}

export function discardRefused() {
  for (const form of forms()) {
    for (const unit in draftOf(form)?.errors) {
      settleDraft(draftKey(form), fieldsOf(form, unit));
      changeDraft(draftKey(form), ({ errors }) => delete errors[unit]);
    }
  }
  for (const shown of all("[data-refused]")) shown.remove();
}

export function finishTyping() {
  if (isTyping(document.activeElement)) document.activeElement.blur();
  saveAll();
}

// A refused entry holds its screen. Returns whether there is one, and shows it.
export function isHeldBack() {
  page().querySelector("[data-refused]")?.scrollIntoView({ block: "center" });
  return Boolean(page().querySelector("[data-refused]"));
}

// A button waits for the fields before it, and a form that leads on is sent once, however long that takes.
async function beforeSubmit(event) {
  const { target: form, submitter } = event;
  const saving = () => posts.some((post) => post.unit);
  const leadsOn = "passing" in page().dataset && form.elements._then?.value !== "here";
  const sent = posts.some((post) => post.key === draftKey(form) && !post.unit);
  finishTyping();
  if (form.closest(".undo")) discardRefused();
  const needless = (forms().includes(form) && !submitter?.name) || (sent && (leadsOn || submitter?.closest(".dock")));
  if (!needless && !saving() && !isHeldBack()) return;
  event.preventDefault();
  event.stopPropagation();
  if (needless || !saving()) return;
  while (saving()) await pause(10);
  if (form.isConnected) submit(form, submitter);
}

on("submit", beforeSubmit, true);
on("input", ({ target }) => {
  const { form, name } = target;
  if (!forms().includes(form) || !isField(target)) return;
  changeDraft(draftKey(form), ({ errors }) => delete errors[unitOf(form, name)]);
  // Later, so that widgets and dependent fields have followed.
  queueMicrotask(saveAll);
});
// Leaving the window in mid-number is not leaving the field.
on("focusout", () => setTimeout(saveAll));
onTap("[data-refused] button", () => (discardRefused(), redraw()));
onDrawn(() => (showErrors(), setTimeout(saveAll)));
