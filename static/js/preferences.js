// Switches that belong to this phone. While one is on, `<html>` has the class `with-NAME`.
import { all, on, onDrawn, page, stored } from "./dom.js";
import { submit } from "./navigation.js";

export const preferences = stored("preferences");
let wakeLock;

function apply() {
  const { classList } = document.documentElement;
  for (const [name, value] of Object.entries(preferences.value)) classList.toggle(`with-${name}`, value);
  for (const input of all("[data-preference]")) input.checked = !!preferences.value[input.dataset.preference];
  // Browsers offer this only over https.
  classList.toggle("can-stay-awake", "wakeLock" in navigator);
  const wanted = preferences.value.awake && !document.hidden;
  if (!wanted === !wakeLock) return;
  wakeLock?.then((lock) => lock?.release());
  wakeLock = wanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}

function prefer(name, value) {
  preferences.value[name] = value;
  preferences.save();
  apply();
}

on("change", ({ target }) => target.dataset.preference && prefer(target.dataset.preference, target.checked));
on("visibilitychange", apply);
// A fold with `data-folded` stays shut for those who have shut it.
on("click", ({ target }) => {
  const fold = target.closest("[data-folded] > summary")?.parentNode;
  if (fold) prefer(fold.dataset.folded, fold.open);
});
onDrawn(({ live, moved, first }) => {
  apply();
  for (const fold of moved || first ? all("[data-folded]") : []) {
    fold.open =
      preferences.value[fold.dataset.folded] === undefined
        ? fold.open
        : !preferences.value[fold.dataset.folded];
  }
  // Nobody taps the table's display, so it follows into a rematch by itself.
  const rematch = live && preferences.value.display && page().querySelector("#rematch.is-on");
  if (rematch) submit(rematch);
});
