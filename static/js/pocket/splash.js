// What shows while there is no screen of the app: the download, the start, and what went wrong.
const splash = document.getElementById("splash");
const TEXTS = JSON.parse(splash.dataset.texts);
const [status, bar, button] = ["p", "progress", "button"].map((name) => splash.querySelector(name));

export function words(name) {
  const wanted = [document.getElementById("page")?.lang || [], navigator.languages].flat();
  const known = (tag) => Object.keys(TEXTS).find((each) => each.split("-")[0] === tag.split("-")[0]);
  return TEXTS[wanted.map(known).find(Boolean) || "en"][name];
}

// With `action`, a button of that name calls `act`.
export function announce(name, action, act) {
  status.textContent = words(name);
  bar.hidden = Boolean(action) || name === "unsupported";
  bar.removeAttribute("value");
  Object.assign(button, { hidden: !action, textContent: action && words(action), onclick: act });
  document.getElementById("page")?.setAttribute("hidden", "");
  splash.hidden = false;
}

export const showProgress = (share) => (bar.value = share);

export function showPage(html) {
  splash.hidden = true;
  splash.insertAdjacentHTML("beforebegin", html);
  const { dataset, lang } = document.getElementById("page");
  document.title = dataset.name;
  document.documentElement.lang = lang;
}
