// A form's unsent entries. They outlast live updates, a refusal, a reload and a closed tab.
// A draft belongs to its form's `data-subject`; without one, to the command that the form would send.
import { all, isTyping, on, onDrawn, page, stored } from "./dom.js";

const drafts = stored("drafts");
const pathHere = () => page().dataset.url.split("?")[0];

export const hasExpired = ({ at }) => Date.now() - at > 3 * 24 * 3600 * 1000;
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
  // A sheet's address names its player as `for`, whether or not a tap on a `seat` led there.
  const command = `${passing === undefined ? "" : url.replace(/\bseat=\d+&|&seat=\d+/, "")} ${form.elements._fields?.value || ""}`;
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

// A passing screen that is left takes its drafts along, those for its other players too.
export function forgetScreen() {
  for (const [key, { screen }] of Object.entries(drafts.value)) if (screen === pathHere()) delete drafts.value[key];
  drafts.save();
}

// A morph changes a field's attributes, which it stops following once it has been touched.
function restore(form) {
  const fields = draftOf(form)?.fields || {};
  for (const input of [...form.elements].filter((each) => !each.matches("button") && isField(each))) {
    const values = fields[input.name];
    if (isTicked(input)) input.checked = values ? values.includes(input.value) : input.defaultChecked;
    else if (isTyping(input)) continue;
    else if (values) input.value = values[0] ?? "";
    else if (input.options) for (const option of input.options) option.selected = option.defaultSelected;
    else input.value = input.defaultValue;
  }
}

function keep({ target }) {
  const { form, name } = target;
  if (form?.method !== "post" || !isField(target)) return;
  changeDraft(draftKey(form), (draft) => {
    draft.fields[name] = valuesOf(form, name);
    if ("passing" in page().dataset && !form.matches("[data-auto]")) draft.screen = pathHere();
  });
}

// A field that was only looked at catches up with what was drawn meanwhile.
function catchUp({ target }) {
  if (target.drawnValue === undefined) return;
  if (target.form?.method === "post" && !draftOf(target.form)?.fields[target.name]) target.value = target.drawnValue;
  delete target.drawnValue;
}

on("input", keep, true);
on("focusout", catchUp, true);
for (const key in drafts.value) if (hasExpired(drafts.value[key])) delete drafts.value[key];
// What was typed before this script arrived stays too.
onDrawn(({ first }) => all("form").forEach((form) => (!first || draftOf(form)) && restore(form)));
