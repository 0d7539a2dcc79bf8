// Pages work as plain links and forms. These modules make them instant, and keep what is entered.
import "./taps.js";
import "./drafts.js";
import "./fields.js";
import "./keypad.js";
import "./previews.js";
import "./preferences.js";
import "./feedback.js";
import "./reveal.js";
import { onDrawn, page } from "./dom.js";
import { followForever } from "./live.js";
import { sendAll } from "./outbox.js";
import { replaceAddress } from "./trail.js";

// Modules that few pages need, by what shows that a page needs them.
const ON_DEMAND = { "parts.js": "[data-parts]", "search.js": "#search", "sharing.js": "[data-copy]" };

export let loading;

onDrawn(() => {
  const shared = Object.keys(ON_DEMAND).filter((name) => page().querySelector(ON_DEMAND[name]));
  const names = [...shared, ...page().dataset.scripts.split(" ").filter(Boolean)];
  loading = Promise.all(names.map((name) => import(`./${name}`)));
});
replaceAddress(page().dataset.url, location.hash);
sendAll();
followForever();
