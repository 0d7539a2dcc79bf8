// Searching the rules as you type. Accents, apostrophes, hyphens and spaces make no difference.
import { all, on } from "./dom.js";

const plain = (words) =>
  words
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

on("input", ({ target }) => {
  if (target.id !== "search") return;
  const words = target.value.split(/\s+/).map(plain);
  const topics = all(".topic");
  for (const topic of topics) {
    const said = plain(topic.textContent + (topic.dataset.also || ""));
    topic.hidden = !words.every((word) => said.includes(word));
  }
  document.getElementById("nothing-found").hidden = topics.some((topic) => !topic.hidden);
});
