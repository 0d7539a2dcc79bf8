// Back goes one screen back, and never into a step that is done. htmx keeps the history; each of its entries
// also holds the addresses that led to it, so that a screen that lies behind is gone back to.
import { on, onDrawn, page } from "./dom.js";
import { forgetScreen } from "./drafts.js";
import { discardRefused, finishTyping, isHeldBack } from "./saving.js";

const here = () => location.pathname + location.search;
const pathOf = (url) => url.split(/[?#]/)[0];
const remember = (more) => history.replaceState({ htmx: true, trail, ...more }, "");
let trail = history.state?.trail || [here()];
let leaving;
let goingBackTo;

// Going back abandons what was refused, and a passing screen's choices.
function abandon() {
  finishTyping();
  discardRefused();
  forgetScreen();
}

function onLink(event) {
  const link = event.target.closest("a[href]:not([download], [target])");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.dataset.back === undefined) return finishTyping();
  if (link.dataset.back !== "one" || trail.length === 1) return abandon();
  event.preventDefault();
  event.stopPropagation();
  history.back();
}

history.scrollRestoration = "manual";
on("click", onLink, true);
on("page:asking", (event) => event.detail.sourceElement.matches("a:not([data-back])") && isHeldBack() && event.preventDefault());
on("page:drawing", ({ detail: { ctx, fresh } }) => {
  if (ctx.post && pathOf(fresh.dataset.url) !== pathOf(page().dataset.url)) forgetScreen();
  const back = ctx.sourceElement.matches("[data-back]");
  leaving = { returns: back || Boolean(ctx.post), givesWay: back || (ctx.post && "passing" in page().dataset) };
});

on("htmx:before:history:update", (event) => {
  const action = event.detail.history;
  const url = action.path.split("#")[0];
  const behind = trail.includes(url) ? trail.lastIndexOf(url) : trail.findIndex((each) => pathOf(each) === pathOf(url));
  const steps = leaving.returns && behind >= 0 ? trail.length - 1 - behind : 0;
  if (url === trail.at(-1) || leaving.givesWay || (leaving.returns && behind >= 0)) action.type = "replace";
  if (action.type === "push") remember({ scroll: scrollY });
  trail = [...(action.type === "push" ? trail : trail.slice(0, -1 - steps)), url];
  if (!steps) return;
  event.preventDefault();
  goingBackTo = action.path;
  history.go(-steps);
});
on("htmx:after:history:update", () => remember());

on("htmx:before:history:restore", (event) => {
  if (goingBackTo) {
    event.preventDefault();
    history.replaceState({ htmx: true, trail }, "", goingBackTo);
    goingBackTo = null;
  } else {
    abandon();
    trail = history.state.trail || [here()];
  }
});

onDrawn(({ ctx }) => {
  const target = ctx?.request.anchor && document.getElementById(ctx.request.anchor);
  const field = target?.querySelector("input:not([type=hidden])");
  target?.classList.add("target");
  // A link to a blank number is there to have it typed.
  if (field && !field.value) setTimeout(() => field.focus());
  if (ctx?.request.headers["HX-History-Restore-Request"]) scrollTo(0, history.state.scroll || 0);
});

export const isGoingBack = () => Boolean(goingBackTo);
