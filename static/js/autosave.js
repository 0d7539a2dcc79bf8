// A form marked `data-auto` saves itself: a choice at once, and a text when it is left.
// Each tracked field goes alone, so a refusal drops nothing else. The untracked ones go together.
import { all, element, on, onDrawn, onTap, page, tell, text } from "./dom.js";
import { changeDraft, draftKey, draftOf, fieldsNamed, isField, settleDraft } from "./drafts.js";
import { isTyping } from "./drawing.js";
import { outbox, post } from "./outbox.js";

const UNTRACKED = "*";
// No value equals this, so the field counts as changed whatever the table holds by then.
const UNKNOWN = "\t?";

const forms = () => all("form[data-auto][method=post]");
const companion = (form, name) => form.elements.namedItem(`~${name}`);
const unitOf = (form, name) => (companion(form, name) ? name : UNTRACKED);
const fieldsOf = (form, unit) =>
  Object.entries(draftOf(form)?.fields || {}).filter(([name]) => unitOf(form, name) === unit);

export function saveAll() {
  for (const form of forms()) {
    const { fields = {}, errors = {} } = draftOf(form) || {};
    for (const unit of new Set(Object.keys(fields).map((name) => unitOf(form, name)))) {
      if (!errors[unit]) save(form, unit);
    }
  }
}

function save(form, unit) {
  const key = draftKey(form);
  const changed = fieldsOf(form, unit);
  const taken = Object.fromEntries(changed);
  const inputs = changed.flatMap(([name]) => fieldsNamed(form, name));
  const queued = outbox.filter((each) => each.key === key && each.unit === unit).at(-1);
  if (inputs.some(isTyping) || JSON.stringify(queued?.taken) === JSON.stringify(taken)) return;
  const unchanged = unit !== UNTRACKED && companion(form, unit).value === taken[unit].join("\t");
  if (!inputs.length || (unchanged && !queued)) return settleDraft(key, taken);
  const sent = [...new FormData(form)]
    .filter(([name]) => [unit, UNTRACKED].includes(unitOf(form, name.replace(/^~/, ""))))
    .map(([name, value]) => [name, name.startsWith("~") ? UNKNOWN : value]);
  post(form.getAttribute("action"), [...sent, ["_only", unit]], { key, unit, taken });
}

export const refusedEntry = () => page().querySelector("[data-refused]");

export function discardRefused() {
  for (const form of forms()) {
    for (const unit in draftOf(form)?.errors) {
      settleDraft(draftKey(form), Object.fromEntries(fieldsOf(form, unit)));
      changeDraft(draftKey(form), ({ errors }) => delete errors[unit]);
    }
  }
}

function showErrors() {
  for (const shown of all("[data-refused]")) shown.remove();
  for (const form of forms()) {
    for (const [unit, { message, field }] of Object.entries(draftOf(form)?.errors || {})) {
      const [input] = [field, ...fieldsOf(form, unit).map(([name]) => name)].flatMap((n) =>
        fieldsNamed(form, n),
      );
      const discard = element("button", { type: "button", className: "quiet" }, text("discard"));
      const error = element("p", { className: "error" }, message, " ", discard);
      error.setAttribute("role", "alert");
      error.dataset.refused = "";
      (input?.closest("fieldset, .field, .number") || form).append(error);
      for (let fold = error; (fold = fold.parentElement.closest("details"));) fold.open = true;
    }
  }
}

on("outbox:answered", ({ detail: { entry, refusal, fresh } }) => {
  const { key, unit, taken } = entry;
  if (!unit) return;
  if (!refusal) {
    settleDraft(key, taken);
    // What was refused beside it may fit now.
    return changeDraft(key, (draft) => (draft.errors = {}));
  }
  const field = fresh?.querySelector(".error")?.dataset.field;
  if (fresh) for (const said of all(".error, #refusal:not(:has(a))", fresh)) said.remove();
  changeDraft(key, ({ fields, errors }) => {
    const same = Object.keys(taken).every((name) => String(fields[name]) === String(taken[name]));
    if (same) errors[unit] = { message: refusal, field };
  });
});

on("input", ({ target }) => {
  const { form, name } = target;
  if (!forms().includes(form) || !isField(target)) return;
  changeDraft(draftKey(form), ({ errors }) => delete errors[unitOf(form, name)]);
  // Later, so that widgets and dependent fields have followed.
  queueMicrotask(saveAll);
});
// Leaving the window in mid-number is not leaving the field.
on("focusout", () => setTimeout(saveAll));
onTap("[data-refused] button", () => {
  discardRefused();
  tell("page:outdated");
});
onDrawn(() => {
  showErrors();
  setTimeout(saveAll);
});
