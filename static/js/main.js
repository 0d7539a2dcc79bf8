// Pages work as plain links and forms. These modules make them instant, and keep what is entered.
import "./taps.js";
import "./drafts.js";
import "./fields.js";
import "./keypad.js";
import "./parts.js";
import "./previews.js";
import "./preferences.js";
import "./reveal.js";
import "./sharing.js";
import "./games/galileo.js";
import "./games/galileo_tycho.js";
import "./games/luna_capital.js";
import "./games/tiny_epic_galaxies.js";
import "./feedback.js";
import { page } from "./dom.js";
import { followForever } from "./live.js";
import { sendAll } from "./outbox.js";
import { replaceAddress } from "./trail.js";

// For whoever drives the page, and must know when it is at rest.
export { isBusy } from "./navigation.js";
export { isPreviewing } from "./previews.js";
export { isOffline } from "./transport.js";

replaceAddress(page().dataset.url, location.hash);
sendAll();
followForever();
