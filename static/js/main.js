// Pages work as plain links and forms, which htmx makes instant. These modules keep what is entered.
import "./taps.js";
import "./screen.js";
import "./drafts.js";
import "./fields.js";
import "./keypad.js";
import "./preferences.js";
import "./reveal.js";
import "./fitting.js";
import "./following.js";
import { onDrawn, page } from "./dom.js";

export { isGoingBack } from "./back.js";
export { isBusy, isOffline, redraw } from "./sending.js";

// A page names the scripts that only it needs.
export let loading;
onDrawn(() => {
  const names = page().dataset.scripts.split(" ").filter(Boolean);
  loading = Promise.all(names.map((name) => import(`./${name}.js`)));
});
