// A tap counts only if it was meant for what it lands on.
import { all, on, pause } from "./dom.js";

const CONTROLS = "a, button, summary, label, select, input";
// A second tap of a double tap comes this soon. A finger that is on its way takes longer to stop.
const DOUBLE_TAP_MS = 400;
const LIVE_MS = 700;
const NUDGE_PX = 12;

const guardedUntil = new WeakMap();
let before = new Map();
let touching = false;
let touched = { at: 0 };
let lastTap = { at: -Infinity };
let allGuardedUntil = 0;

// For a script that draws a control, or uncovers the page.
export const guard = (control) => guardedUntil.set(control, performance.now() + DOUBLE_TAP_MS);
export const guardEverything = () => (allGuardedUntil = performance.now() + DOUBLE_TAP_MS);

function meaning(control) {
  const field = control.control || control;
  const does = field.matches("[type=submit], button:not([type])")
    ? control.innerHTML + field.value
    : field.name;
  return [control.tagName, control.getAttribute("href"), does, field.form?.elements._fields?.value].join();
}

function controls() {
  return all(CONTROLS, document.getElementById("page")).map((control) => {
    const { x, y } = control.getBoundingClientRect();
    return { control, meaning: meaning(control), x, y };
  });
}

on("page:drawing", ({ detail }) => {
  before = new Map();
  for (const each of detail.moved ? [] : controls()) {
    before.set(each.meaning, [...(before.get(each.meaning) || []), each]);
  }
});

on("page:drawn", ({ detail }) => {
  const until = performance.now() + (detail.live ? LIVE_MS : DOUBLE_TAP_MS);
  if (detail.moved) return (allGuardedUntil = until);
  // Later, so that it covers what other scripts draw.
  queueMicrotask(() => {
    for (const { control, meaning, x, y } of controls()) {
      const stayed = before.get(meaning)?.some((old) => Math.hypot(old.x - x, old.y - y) < NUDGE_PX);
      if (!stayed) guardedUntil.set(control, until);
    }
  });
});

const isGuarded = (control, at) =>
  at < Math.max(control.closest("#page") ? allGuardedUntil : 0, guardedUntil.get(control) || 0);

// The page never changes under a finger.
export async function fingerUp() {
  while (touching) await pause(10);
}

function onPress(event) {
  if (event.type === "pointerdown") [touching, touched] = [true, { at: performance.now(), target: event.target }];
  const control = event.target.closest(CONTROLS);
  // Nor may a field take the focus, and raise a keyboard.
  if (control && isGuarded(control, touched.at)) event.preventDefault();
}

function onClick(event) {
  const control = event.target.closest(CONTROLS);
  const { at, target } = touched;
  // Keys, scripts and a label's own click on its field come with no touch.
  touched = { at };
  if (!control || !target) return;
  const counts = control.matches("a, button:not([type]), :has(> [type=checkbox]), [type=checkbox], [data-once]");
  const twice = counts && control === lastTap.control && at - lastTap.at < DOUBLE_TAP_MS;
  if (!twice && !isGuarded(control, at)) return (lastTap = { control, at });
  event.preventDefault();
  event.stopImmediatePropagation();
}

for (const name of ["pointerdown", "mousedown"]) on(name, onPress, true);
for (const name of ["pointerup", "pointercancel", "visibilitychange", "contextmenu"]) {
  on(name, () => setTimeout(() => (touching = false), 20), true);
}
on("click", onClick, true);
