// A form's unsent entries. They outlast live updates, a refusal, a reload and a closed tab.
// A draft belongs to its form's `data-subject`; without one, to the command that the form would send.
import { all, on, onDrawn, page, stored } from "./dom.js";
import { isTyping } from "./drawing.js";

const KEPT_MS = 3 * 24 * 3600 * 1000;
const drafts = stored("drafts");

export const isTicked = (input) => input.type === "radio" || input.type === "checkbox";
export const isField = (input) =>
  input.name && input.type !== "file" && (input.type !== "hidden" || "widget" in input.dataset);
export const fieldsNamed = (form, name) =>
  [...form.elements].filter((each) => each.name === name && !each.matches("button") && isField(each));
export const valuesOf = (form, name) =>
  fieldsNamed(form, name)
    .filter((input) => !isTicked(input) || input.checked)
    .map((input) => input.value);

// For a widget: the change is then kept and sent like any other.
export function setField(input, value) {
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

export function draftKey(form) {
  const { table, url, passing } = (form.closest("#page") || page()).dataset;
  const command = `${passing === undefined ? "" : url} ${form.elements._fields?.value || ""}`;
  return [table || url.split("?")[0], form.getAttribute("id"), form.dataset.subject ?? command].join(" ");
}

// `fields` holds each changed field's values, and `errors` what was said against them.
export const draftOf = (form) => drafts.value[draftKey(form)];

export function changeDraft(key, change) {
  const draft = (drafts.value[key] ||= { fields: {}, errors: {} });
  change(draft);
  draft.at = Date.now();
  if (!Object.keys(draft.fields).length) delete drafts.value[key];
  drafts.save();
}

// Forgets what the app has taken, but not what was changed again while it was on its way.
export function settleDraft(key, taken) {
  changeDraft(key, ({ fields }) => {
    for (const name in taken) if (String(fields[name]) === String(taken[name])) delete fields[name];
  });
}

export const forgetDraft = (form) => changeDraft(draftKey(form), (draft) => (draft.fields = {}));

function restore(form) {
  for (const [name, values] of Object.entries(draftOf(form)?.fields || {})) {
    for (const input of fieldsNamed(form, name)) {
      if (isTicked(input)) input.checked = values.includes(input.value);
      else if (!isTyping(input)) input.value = values[0] ?? "";
    }
  }
}

on(
  "input",
  ({ target }) => {
    const { form, name } = target;
    if (form && isField(target))
      changeDraft(draftKey(form), ({ fields }) => (fields[name] = valuesOf(form, name)));
  },
  true,
);

// A field that was only looked at catches up with what was drawn meanwhile.
on(
  "focusout",
  ({ target }) => {
    if (target.drawnValue === undefined) return;
    if (!(target.form && draftOf(target.form)?.fields[target.name])) target.value = target.drawnValue;
    delete target.drawnValue;
  },
  true,
);

for (const [key, { at }] of Object.entries(drafts.value))
  if (Date.now() - at > KEPT_MS) delete drafts.value[key];
onDrawn(() => all("form").forEach(restore));
