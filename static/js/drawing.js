// Every page is drawn by the server and morphed into place, so that taps, focus and scroll carry on.
import { Idiomorph } from "../vendor/idiomorph-0.7.4.js";
import { all, element, on, page, pause, tell, text } from "./dom.js";

let touching = false;

export const isTyping = (input) =>
  input === document.activeElement && input.matches("textarea, input:not([type=radio], [type=checkbox])");

// The page never changes under a finger.
export async function fingerUp() {
  while (touching) await pause(10);
}
on("pointerdown", () => (touching = true), true);
for (const name of ["pointerup", "pointercancel", "visibilitychange", "contextmenu"]) {
  on(name, () => setTimeout(() => (touching = false), 20), true);
}

// `live` is for a page that nobody tapped for.
export function draw(fresh, { live = false } = {}) {
  const moved = fresh.dataset.screen !== page().dataset.screen;
  tell("page:drawing", { fresh, live, moved });
  if (moved) page().replaceWith(fresh);
  else morph(page(), fresh, live);
  document.title = page().dataset.name;
  document.documentElement.lang = page().lang;
  if (moved) {
    scrollTo(0, 0);
    Object.assign(page().querySelector("h1"), { tabIndex: -1 }).focus({ preventScroll: true });
  }
  tell("page:drawn", { live, moved });
}

const foldName = (fold) => fold.id || fold.firstElementChild?.textContent;

export function morph(old, fresh, live) {
  Idiomorph.morph(old, fresh, {
    restoreFocus: false,
    callbacks: {
      // What is being typed, what a script drew and what the player unfolded all outlast an update.
      beforeNodeMorphed(node, next) {
        if (node.tagName === "DETAILS" && foldName(node) === foldName(next)) next.open = node.open;
        if (!node.matches) return true;
        if (isTyping(node)) node.drawnValue = next.value;
        return !isTyping(node) && !(node.matches("[data-own]") && node.id === next.id);
      },
      beforeNodeRemoved: (node) => !(live && node.matches?.("[data-keep]")),
    },
  });
}

// For a refusal that has no place on this page.
export function complain(message) {
  const ok = element("button", { type: "button" }, text("ok"));
  const box = element("div", { id: "refusal", className: "refusal" }, element("p", {}, message), ok);
  box.setAttribute("role", "alert");
  box.dataset.keep = ok.dataset.dismiss = "";
  for (const earlier of all("#refusal")) earlier.remove();
  page().append(box);
}

export const refusalIn = (fresh) => fresh?.querySelector(".error, #refusal p, #failure")?.textContent;
