// How htmx puts a page in place: the same screen is morphed, so that taps, focus and scroll carry on.
import { all, element, htmx, isTyping, on, onDrawn, onHtmx, onTap, page, tell, text } from "./dom.js";

const foldName = (fold) => fold.id || fold.firstElementChild?.textContent;
let seen = { numbers: {}, said: "" };

// What is being typed, what a script drew and what the player unfolded all outlast an update.
htmx.registerExtension("keep-entries", {
  htmx_before_morph_node(node, { newNode }) {
    if (node.tagName === "DETAILS" && foldName(node) === foldName(newNode)) newNode.open = node.open;
    if (isTyping(node)) node.drawnValue = newNode.value;
    return !isTyping(node) && !node.matches("[data-own]");
  },
});

// Returns the page in a reply, if it is one of the app's.
export const pageIn = (html) => new DOMParser().parseFromString(html, "text/html").getElementById("page");

onHtmx("before:swap", (ctx, { detail: { tasks } }) => {
  const [{ swapSpec, fragment } = {}] = tasks;
  const fresh = swapSpec?.style !== "none" && fragment?.querySelector("#page");
  if (!fresh) return;
  const moved = fresh.dataset.screen !== page().dataset.screen;
  swapSpec.style = moved ? "outerSync" : "outerMorph";
  // A refusal stays until it has been read, whatever other phones do.
  const kept = ctx.live && !moved ? all("[data-keep]").map((each) => [each.parentNode, each]) : [];
  ctx.drawn = { fresh, live: ctx.live, moved, kept, ctx };
  tell("page:drawing", ctx.drawn);
});

onHtmx("after:swap", ({ drawn }) => {
  if (!drawn) return notice({});
  for (const [parent, node] of drawn.kept) if (!node.isConnected) parent.append(node);
  document.documentElement.lang = page().lang;
  if (drawn.moved) {
    scrollTo(0, 0);
    Object.assign(page().querySelector("h1"), { tabIndex: -1 }).focus({ preventScroll: true });
  }
  tell("page:drawn", drawn);
});

// Shows which numbers have changed, and tells screen readers what happened.
function notice({ first }) {
  const spoken = all("[data-say]").flatMap((part) => (part.querySelector(".lines") ? all(".said", part) : part));
  const said = spoken.map((each) => each.textContent.trim()).join(". ");
  const numbers = Object.fromEntries(all("[data-watch]").map((each) => [each.id, each.textContent]));
  for (const id in numbers) {
    if (numbers[id] !== (seen.numbers[id] ?? numbers[id])) document.getElementById(id).classList.add("changed");
  }
  if (!first && said !== seen.said) document.getElementById("announcer").textContent = said;
  seen = { numbers, said };
}

// Shows a refusal that has no place on this page.
export function complain(message) {
  const ok = element("button", { type: "button" }, text("ok"));
  const box = element("div", { id: "refusal", className: "refusal" }, element("p", {}, message), ok);
  box.setAttribute("role", "alert");
  box.dataset.keep = ok.dataset.dismiss = "";
  document.getElementById("refusal")?.remove();
  page().append(box);
}

onDrawn(notice);
on("animationend", ({ target }) => target.classList.remove("changed"));
onTap("[data-dismiss]", (button) => button.parentNode.remove());
onTap("[data-print]", () => print());
// Once the player is correcting it, a refusal has been read.
on("input", ({ target }) => {
  document.getElementById("refusal")?.remove();
  target.closest("fieldset, .field, .number")?.querySelector(".error[data-keep]")?.remove();
});
