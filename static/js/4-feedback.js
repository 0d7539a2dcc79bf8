// Showing what changed, telling screen readers, and ignoring a double tap.
const GUARD_MS = 500;
const guardedUntil = {};
let seen = { guards: {}, texts: {}, said: "" };

function glance() {
  const by = (selector, read) => Object.fromEntries(all(selector).map((each) => [each.id, read(each)]));
  const spoken = (each) => (each.querySelector(".lines") ? all(".lines > li > p, .lines summary", each) : [each]);
  return {
    guards: by("[data-guard]", (each) => each.dataset.guard),
    texts: by("[data-watch]", (each) => each.textContent),
    said: all("[data-say]").flatMap(spoken).map((each) => each.textContent.trim()).join(". "),
  };
}

function guard() {
  for (const area of all("[data-guard]")) {
    const closed = performance.now() < guardedUntil[area.id];
    for (const button of all("button, a", area)) {
      if (closed) button.setAttribute("aria-disabled", "true");
      else button.removeAttribute("aria-disabled");
    }
  }
}

on("page:drawn", ({ detail }) => {
  const now = glance();
  for (const id in now.guards) {
    if (detail.first || now.guards[id] === seen.guards[id] || (detail.moved && id !== "main")) continue;
    guardedUntil[id] = performance.now() + GUARD_MS;
    setTimeout(guard, GUARD_MS + 5);
  }
  // Later, so that it covers the buttons that other scripts draw.
  queueMicrotask(guard);
  for (const id in now.texts) {
    if (id in seen.texts && now.texts[id] !== seen.texts[id]) document.getElementById(id).classList.add("changed");
  }
  if (!detail.first && now.said !== seen.said) document.getElementById("announcer").textContent = now.said;
  // After a tap, its result or the question it raised is brought into view.
  const asked = now.guards.tray && now.guards.tray !== seen.guards.tray;
  if (!detail.live && !detail.first && !detail.moved && (asked || now.guards.main !== seen.guards.main)) {
    if (page().querySelector(".board")) scrollTo(0, 0);
  }
  if (asked && !detail.live) setTimeout(showQuestion);
  seen = now;
});

function showQuestion() {
  const tray = document.getElementById("tray");
  const { top, bottom } = tray?.getBoundingClientRect() || {};
  // A long form gets the screen to itself, unless there is something to do above it.
  const long = tray?.matches(".tall") && bottom > innerHeight && !page().querySelector(".latest [data-say] .line-do");
  if (long) scrollBy(0, top - (page().querySelector(".pinned")?.offsetHeight || 0) - 6);
  else if (top > innerHeight * 0.7) scrollBy(0, top - innerHeight * 0.35);
}

on("click", (event) => {
  if (!event.target.closest("[aria-disabled]")) return;
  event.preventDefault();
  event.stopPropagation();
}, true);
