// Showing what changed, and telling screen readers.
import { all, on, onDrawn } from "./dom.js";

let seen = { texts: {}, said: "" };

function glance() {
  const spoken = (part) => (part.querySelector(".lines") ? all(".lines .said", part) : [part]);
  return {
    texts: Object.fromEntries(all("[data-watch]").map((each) => [each.id, each.textContent])),
    said: all("[data-say]")
      .flatMap(spoken)
      .map((each) => each.textContent.trim())
      .join(". "),
  };
}

function notice({ first }) {
  const now = glance();
  for (const [id, shown] of Object.entries(now.texts)) {
    if (id in seen.texts && shown !== seen.texts[id]) document.getElementById(id).classList.add("changed");
  }
  if (!first && now.said !== seen.said) document.getElementById("announcer").textContent = now.said;
  seen = now;
}

onDrawn(notice);
on("page:previewed", notice);
on("animationend", ({ target }) => target.classList.remove("changed"));
