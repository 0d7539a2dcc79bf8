// Steppers, ordered picks, fields that depend on others, and search as you type.
onTap("[data-step]", (button) => {
  const input = button.parentNode.querySelector("input");
  const value = (parseInt(input.value.replace("−", "-"), 10) || 0) + Number(button.dataset.step);
  setField(input, Math.min(input.dataset.high, Math.max(input.dataset.low, value)));
});
on("focusin", ({ target }) => target.matches(".steps input") && target.select());

const widgetInput = (widget) => widget.querySelector("[data-widget]");

function widgetValue(widget) {
  try {
    return JSON.parse(widgetInput(widget).value);
  } catch {
    return null;
  }
}

const picksOf = (widget) => (widgetValue(widget) || []).map(String);

onTap("[data-pick]", (button) => {
  const widget = button.closest("[data-picks]");
  const slots = JSON.parse(widget.dataset.picks).length;
  const { pick } = button.dataset;
  let picks = picksOf(widget);
  if (picks.includes(pick)) {
    picks = picks.slice(0, picks.indexOf(pick));
  } else {
    picks = picks.length < slots ? [...picks, pick] : [pick];
    const rest = all("[data-pick]", widget).map((each) => each.dataset.pick).filter((each) => !picks.includes(each));
    if (rest.length === 1 && picks.length < slots) picks.push(rest[0]);
  }
  setField(widgetInput(widget), picks.length ? JSON.stringify(picks) : "");
  if (picks.length === slots && "send" in widget.dataset) button.form.requestSubmit();
});

// `data-when="luna=true _count>1"` shows a part of a form, and sends it, only while all of that holds. A + is a space.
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
      button.firstChild.textContent = slots[at] ?? "";
    }
  }
  for (const part of all("[data-when]")) {
    part.hidden = !part.dataset.when.split(" ").every((condition) => holds(part.closest("form"), condition));
  }
  for (const input of all("[data-when] :is(input, select)")) input.disabled = !!input.closest("[data-when][hidden]");
}
on("input", drawFields);
on("page:drawn", drawFields);

on("input", ({ target }) => {
  if (!target.dataset.search) return;
  const words = target.value.toLowerCase().split(/\s+/);
  const entries = all(target.dataset.search);
  for (const entry of entries) entry.hidden = !words.every((word) => entry.textContent.toLowerCase().includes(word));
  document.getElementById("nothing-found").hidden = entries.some((entry) => !entry.hidden);
});
