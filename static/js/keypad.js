// A keypad of our own: it has a minus, adds up, leaves the page in view, and goes on to the next field.
import { all, element, on, onDrawn, onTap, text } from "./dom.js";
import { setField } from "./drafts.js";
import { guard, guardEverything } from "./taps.js";

const FIELD = "input[data-low]";
const KEYS = [..."123⌫456−789+0"];
const keypad = element("div", { id: "keypad", className: "keypad", hidden: true });
// Until a key is tapped, the old number stands selected, and the first key replaces it.
let untouched = false;

const active = () => (document.activeElement.matches(FIELD) ? document.activeElement : null);

function following(input) {
  const fields = all(FIELD).filter(
    (each) => each.offsetParent && !each.closest(".quick, details:not([open])"),
  );
  return fields.includes(input) ? fields[fields.indexOf(input) + 1] : null;
}

function open(input) {
  const key = (label, name = label) => {
    const button = element("button", { type: "button", tabIndex: -1 }, label);
    button.dataset.key = name;
    return button;
  };
  const keys = KEYS.map((label) => key(label));
  keys[KEYS.indexOf("⌫")].setAttribute("aria-label", text("delete"));
  keys[KEYS.indexOf("−")].disabled = input.dataset.low >= 0;
  const last = [key(text("done"), "done"), ...(following(input) ? [key(text("next"), "next")] : [])];
  last.at(-1).className = "primary";
  keypad.replaceChildren(...keys, element("div", {}, ...last));
  if (keypad.hidden) all("button", keypad).forEach(guard);
  keypad.hidden = false;
  untouched = true;
  input.select();
  const { top, bottom } = input.getBoundingClientRect();
  const hidden = bottom + 12 - keypad.getBoundingClientRect().top;
  if (hidden > 0) scrollBy(0, Math.min(hidden, top));
}

function press(input, key) {
  if (key === "done") return (input.blur(), close(), guardEverything());
  if (key === "next") return following(input)?.focus({ preventScroll: true });
  // Only a plus keeps the old number, to add to it.
  const [, earlier = "", term] = (untouched && key !== "+" ? "" : input.value).match(/^(.*\+)?(.*)$/);
  const terms = {
    "+": term && `${term}+`,
    "−": /^[-−]/.test(term) ? term.slice(1) : `-${term.replace(/^0$/, "")}`,
  };
  const typed = earlier + (terms[key] ?? (term.replace(/^(-?)0$/, "$1") + key).slice(0, 6));
  setField(input, key === "⌫" ? (earlier + term).slice(0, -1) : typed);
  untouched = false;
  input.setSelectionRange(input.value.length, input.value.length);
}

function addUp(input) {
  const terms = input.value.replaceAll("−", "-").split("+").filter((term) => !/^\s*-?$/.test(term));
  const sum = terms.reduce((total, term) => total + Number(term), 0);
  if (terms.length && input.value.includes("+") && Number.isInteger(sum)) setField(input, sum);
  else if (!terms.length && !untouched && !("optional" in input.dataset)) setField(input, Math.max(0, input.dataset.low));
}

function close() {
  if (!active()) keypad.hidden = true;
}

// The chips beside a field are its commonest values. The field shows a number only when no chip does.
function drawChips() {
  for (const row of all(".quick")) {
    const input = row.querySelector("input");
    const chips = all("[data-set]", row);
    for (const chip of chips) chip.setAttribute("aria-pressed", chip.dataset.set === input.value);
    row.classList.toggle(
      "beyond",
      input.value !== "" && !chips.some((chip) => chip.dataset.set === input.value),
    );
  }
}

document.body.append(keypad);
for (const name of ["pointerdown", "mousedown"])
  keypad.addEventListener(name, (event) => event.preventDefault());
onTap("#keypad button", (button) => active() && press(active(), button.dataset.key));
onTap("[data-set]", (chip) => {
  active()?.blur();
  setField(chip.parentNode.querySelector("input"), chip.dataset.set);
});
on("focusin", ({ target }) => target.matches(FIELD) && open(target));
// Tapping the field again starts the number afresh.
onTap(FIELD, (input) => {
  addUp(input);
  untouched = true;
  input.select();
});
on("focusout", ({ target }) => {
  if (target.matches?.(FIELD) && document.hasFocus()) addUp(target);
  // After the tap that took the focus away, so that the page does not move under it.
  setTimeout(close, 150);
});
on("keydown", ({ target, key }) => {
  if (!target.matches(FIELD)) return;
  if (key === "Escape") return target.blur();
  // The page may have scrolled under the tap, which then left a caret in the old number.
  if (untouched && /^(.|Backspace)$/.test(key)) target.setSelectionRange(key === "+" ? 99 : 0, 99);
  if (!["Tab", "Shift"].includes(key)) untouched = false;
});
on("input", drawChips);
onDrawn(() => (drawChips(), close()));
