// Every page is drawn by the server and morphed into place, so taps, focus and scroll carry on.
// The other scripts listen for "page:drawn".
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const page = () => document.getElementById("page");
const on = (name, handler, capture) => document.addEventListener(name, handler, capture);
const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));

// Calls `handler` with the tapped element that matches `selector`.
function onTap(selector, handler) {
  on("click", (event) => {
    const target = event.target.closest(selector);
    if (target) handler(target);
  });
}

// Storage can be missing or full. Then things are kept only while the page is open.
function keeper(storage, name, empty) {
  let value = empty;
  try {
    value = JSON.parse(window[storage].getItem(name)) || empty;
  } catch {}
  const save = () => {
    try {
      window[storage].setItem(name, JSON.stringify(value));
    } catch {}
  };
  return { value, save };
}

let drawnPath = location.pathname;
let swapping = {};

on("htmx:beforeSwap", ({ detail }) => {
  const [, anchor] = (detail.pathInfo.requestPath || "").split("#");
  const path = new URL(detail.xhr.responseURL).pathname;
  swapping = { path, anchor };
});

// The tapped button's value always goes along, also from the dock, outside its form.
on("htmx:configRequest", ({ detail }) => {
  const tapped = detail.triggeringEvent?.submitter;
  if (tapped) detail.formData.delete("_with");
  if (tapped?.name) detail.formData.set(tapped.name, tapped.value);
});

htmx.defineExtension("morph", {
  isInlineSwap: () => false,
  handleSwap(style, target, fragment) {
    const fresh = fragment.querySelector("#page");
    if (style === "morph" && fresh) show(fresh, swapping);
    return [];
  },
});

// `live` is for a page that nobody tapped for.
function show(fresh, { live = false, path = drawnPath, anchor }) {
  // One address can turn from a board into a score pad or a result, which is a new page too.
  const moved = path !== drawnPath || fresh.querySelector("main").className !== page().querySelector("main").className;
  if (moved) page().replaceWith(fresh);
  else morph(fresh, live);
  drawnPath = path;
  htmx.process(page());
  tell("page:drawn", { live, moved });
  if (moved) arrive(anchor);
  if (!live) page().querySelector(".error")?.scrollIntoView({ block: "center" });
}

const foldName = (fold) => fold.id || fold.firstElementChild?.firstChild.textContent;

function morph(fresh, live) {
  Idiomorph.morph(page(), fresh, {
    ignoreActiveValue: live && document.activeElement.matches("input:not([inputmode])"),
    callbacks: {
      // What a script drew, what the player unfolded, and a refusal not yet read all outlast an update.
      beforeNodeMorphed(old, next) {
        if (old.tagName === "DETAILS" && foldName(old) === foldName(next)) next.open = old.open;
        return !old.hasAttribute?.("data-own");
      },
      beforeNodeRemoved: (node) => !(live && node.hasAttribute?.("data-keep")),
    },
  });
}

function arrive(anchor) {
  const target = anchor && document.getElementById(anchor);
  if (target) return target.scrollIntoView();
  scrollTo(0, 0);
  const heading = page().querySelector("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
}

on("DOMContentLoaded", () => tell("page:drawn", { first: true }));
onTap("[data-dismiss]", (button) => button.parentNode.remove());
onTap("[data-print]", () => print());
