// What shows while there is no screen of the app: the download, the start, and what went wrong.
import { page, stored } from "../dom.js";

const splash = document.getElementById("splash");
const TEXTS = JSON.parse(splash.dataset.texts);
const [status, bar, button] = ["p", "progress", "button"].map((name) => splash.querySelector(name));

export const last = stored("last screen");

export function words(name) {
  const known = (tag) => Object.keys(TEXTS).find((each) => each.split("-")[0] === tag.split("-")[0]);
  return TEXTS[last.value.lang || navigator.languages.map(known).find(Boolean) || "en"][name];
}

// With `action`, a button of that name calls `act`.
export function announce(name, action, act) {
  status.textContent = words(name);
  bar.hidden = Boolean(action) || name === "unsupported";
  bar.removeAttribute("value");
  Object.assign(button, { hidden: !action, textContent: action && words(action), onclick: act });
  page()?.setAttribute("hidden", "");
  splash.hidden = false;
}

export const showProgress = (share) => (bar.value = share);

export function showPage(html) {
  splash.hidden = true;
  splash.insertAdjacentHTML("beforebegin", html);
  document.documentElement.lang = page().lang;
}
