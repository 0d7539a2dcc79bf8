// What every script uses.
export { default as htmx } from "../vendor/htmx-4.0.2.esm.min.js";

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
export const page = () => document.getElementById("page");
export const on = (name, handler, capture) => document.addEventListener(name, handler, capture);
export const tell = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail, cancelable: true }));
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

// The pocket edition puts its own `fetch` here.
export const network = { fetch: (url, options) => fetch(url, options) };

export const isTyping = (input) =>
  input === document.activeElement && input.matches("textarea, input:not([type=radio], [type=checkbox])");

// Calls `handler` with the context of each request that htmx makes, and with its event.
export const onHtmx = (name, handler) => on(`htmx:${name}`, (event) => handler(event.detail.ctx, event));

// Sends a form as a tap on `submitter` would. iOS 15 has no `requestSubmit`.
export function submit(form, submitter) {
  form.dispatchEvent(Object.assign(new Event("submit", { bubbles: true, cancelable: true }), { submitter }));
}

// One of the few texts that scripts show, in the page's language.
export const text = (name) => document.getElementById("texts").dataset[name];

// Calls `handler` with the tapped element that matches `selector`.
export function onTap(selector, handler) {
  on("click", (event) => {
    const target = event.target.closest(selector);
    if (target) handler(target, event);
  });
}

// Calls `handler` for the page that is there, and after every later one is drawn.
export function onDrawn(handler) {
  on("page:drawn", ({ detail }) => handler(detail));
  if (page()) handler({ first: true });
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// An object that outlasts the tab. Storage can be missing or full: it is then kept while the page is open.
export function stored(label) {
  // Two copies of the app may share one host.
  const name = import.meta.url.replace(/(edition-\w+\/)?static\/[\w/.]+$/, label);
  const read = () => {
    try {
      return JSON.parse(localStorage.getItem(name)) || {};
    } catch {
      return {};
    }
  };
  const kept = {
    value: read(),
    save() {
      try {
        localStorage.setItem(name, JSON.stringify(kept.value));
      } catch {}
    },
  };
  addEventListener("storage", ({ key }) => key === name && (kept.value = read()));
  return kept;
}
