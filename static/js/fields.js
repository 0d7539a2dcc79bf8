// Ordered picks, fields that depend on others, choices that swap, and known names.
import { all, on, onDrawn, onTap, submit } from "./dom.js";
import { setField, valuesOf } from "./drafts.js";

export { submit };

// A widget keeps its value as JSON in a hidden field.
export const widgetInput = (widget) => widget.querySelector("[data-widget]");

export function widgetValue(widget) {
  try {
    return JSON.parse(widgetInput(widget).value);
  } catch {
    return null;
  }
}

const picksOf = (widget) => [widgetValue(widget) || []].flat().map(String);

onTap("[data-pick]", (button) => {
  const widget = button.closest("[data-picks]");
  const slots = JSON.parse(widget.dataset.picks).length;
  const { pick } = button.dataset;
  let picks = picksOf(widget);
  if (picks.includes(pick)) {
    picks = picks.slice(0, picks.indexOf(pick));
  } else {
    picks = picks.length < slots ? [...picks, pick] : [pick];
    const offered = all("[data-pick]", widget).map((each) => each.dataset.pick);
    const rest = offered.filter((each) => !picks.includes(each));
    if (rest.length === 1 && picks.length < slots) picks.push(rest[0]);
  }
  setField(widgetInput(widget), picks.length ? JSON.stringify(picks) : "");
  if (picks.length === slots && "send" in widget.dataset) submit(button.form);
});

// Of the selects with one `data-swap`, no two hold the same: taking another's value gives it yours.
on(
  "input",
  ({ target }) => {
    if (!target.dataset.swap || !target.value) return;
    const group = all(`[data-swap="${target.dataset.swap}"]`, target.form);
    const twin = group.find((each) => each !== target && each.value === target.value);
    const old = target.dataset.value;
    target.dataset.value = target.value;
    if (twin && old !== target.value) setField(twin, old);
  },
  true,
);

const nameFields = (form) => all("[name^='players.']", form).filter((each) => !each.disabled);

// A known name goes into the first empty seat, or else takes one more.
onTap("button[data-name]", ({ form, dataset }) => {
  const isEmpty = (input) => !input.value.trim();
  if (!nameFields(form).some(isEmpty)) {
    form.querySelector(`[name=_count][value="${nameFields(form).length + 1}"]`)?.click();
  }
  const seat = nameFields(form).find(isEmpty) || nameFields(form).at(-1);
  setField(seat, dataset.name);
});

// `data-when="luna=true _count>1"` shows a part of a form, and sends it, only while all of that holds.
// A + stands for a space.
function holds(form, condition) {
  const [, name, sign, wanted] = condition.match(/(.+?)([=><!])(.*)/);
  const value = (valuesOf(form, name).at(-1) ?? "false").replaceAll(" ", "+");
  return { "=": value === wanted, "!": value !== wanted, ">": +value > +wanted, "<": +value < +wanted }[sign];
}

function drawFields() {
  for (const widget of all("[data-picks]")) {
    const slots = JSON.parse(widget.dataset.picks);
    for (const button of all("[data-pick]", widget)) {
      const at = picksOf(widget).indexOf(button.dataset.pick);
      button.setAttribute("aria-pressed", at >= 0);
      button.querySelector("b").textContent = slots[at] ?? "";
    }
  }
  for (const part of all("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").every((each) => holds(part.closest("form"), each));
  }
  for (const input of all("[data-when] :is(input, select)")) {
    input.disabled = Boolean(input.closest("[data-when][hidden]"));
  }
  for (const select of all("[data-swap]")) select.dataset.value = select.value;
  for (const button of all("button[data-name]")) {
    const seated = nameFields(button.form).map((input) => input.value.trim().toLowerCase());
    button.disabled = seated.includes(button.dataset.name.toLowerCase());
  }
}
on("input", drawFields);
onDrawn(drawFields);
