// Switches that belong to this phone. While one is on, `<html>` has the class `with-NAME`.
import { all, on, onDrawn, page, stored, submit } from "./dom.js";

const preferences = stored("preferences");
let wakeLock;

export const prefers = (name) => ({ awake: true, ...preferences.value })[name] ?? false;

function apply() {
  const { classList } = document.documentElement;
  for (const name in preferences.value) classList.toggle(`with-${name}`, prefers(name));
  for (const input of all("[data-preference]")) input.checked = prefers(input.dataset.preference);
  // Browsers offer this only over https.
  classList.toggle("can-stay-awake", "wakeLock" in navigator);
  stayAwake();
}

// A lock that was refused or released is asked for again at the next tap, which WebKit insists on.
async function stayAwake() {
  const held = await wakeLock;
  if (!(prefers("awake") && page().dataset.table)) held?.release();
  else if (!held || held.released) wakeLock = navigator.wakeLock?.request("screen").catch(() => null);
}

on("change", ({ target }) => {
  if (!target.dataset.preference) return;
  preferences.value[target.dataset.preference] = target.checked;
  preferences.save();
  apply();
});
on("click", stayAwake);
on("visibilitychange", stayAwake);
onDrawn(({ live }) => {
  apply();
  // Nobody taps the table's display, so it follows into a rematch by itself.
  const rematch = live && prefers("display") && page().querySelector("#rematch.is-on");
  if (rematch) submit(rematch);
});
