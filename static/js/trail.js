// The browser's history, kept so that Back goes one screen back and never into a step that is done.
// Each entry holds the addresses that led to it.
import { page } from "./dom.js";

let returning;

const trail = () => history.state?.trail || [location.pathname + location.search];
const pathOf = (url) => url.split("?")[0];

history.scrollRestoration = "manual";

export const hasEarlier = () => trail().length > 1;

export function replaceAddress(url, anchor = "") {
  history.replaceState({ ...history.state, trail: [...trail().slice(0, -1), url] }, "", url + anchor);
}

export function pushAddress(url, anchor = "") {
  if (url === trail().at(-1)) return;
  history.replaceState({ trail: trail(), scroll: scrollY }, "");
  history.pushState({ trail: [...trail(), url] }, "", url + anchor);
}

// Goes back to that screen if it lies behind. Otherwise a passing screen gives way to it.
export async function returnToAddress(url, passing = "passing" in page().dataset) {
  const exact = trail().lastIndexOf(url);
  const index = exact < 0 ? trail().findIndex((each) => pathOf(each) === pathOf(url)) : exact;
  if (index < 0 && !passing) return pushAddress(url);
  const steps = index < 0 ? 0 : index + 1 - trail().length;
  if (steps) {
    await new Promise((resolve) => {
      returning = resolve;
      history.go(steps);
      // A browser keeps only so many entries, and then says nothing.
      setTimeout(resolve, 500);
    });
    returning = null;
  }
  replaceAddress(url);
}

// For the phone's own Back and Forward.
export function onTravel(handler) {
  addEventListener("popstate", () => (returning ? returning() : handler()));
}
