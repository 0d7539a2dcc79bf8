// Asking the app for a page. The pocket edition puts its own `send` here.
import { tell, text } from "./dom.js";

const PATIENCE_MS = 12000;

const wide = matchMedia("(min-width: 60em)");
wide.onchange = () => wide.matches && tell("page:outdated");

export const transport = { send: (url, options) => fetch(url, options) };

// Gives the reply's `#page` as `fresh`, if it has one. Throws if the app was not reached.
export async function request(
  url,
  { patience = PATIENCE_MS, stop = new AbortController(), ...options } = {},
) {
  const timer = setTimeout(() => stop.abort(), patience);
  const headers = { "Page-Fragment": wide.matches ? "wide" : "narrow", ...options.headers };
  try {
    // Through the cache, a tap on the address that is being followed would queue behind that wait.
    const reply = await transport.send(url, { ...options, headers, cache: "no-store", signal: stop.signal });
    if ([502, 504].includes(reply.status)) throw new Error("A proxy did not reach the app.");
    const html = new DOMParser().parseFromString(await reply.text(), "text/html");
    return { status: reply.status, headers: reply.headers, fresh: html.getElementById("page") };
  } finally {
    clearTimeout(timer);
  }
}

export const isOffline = () => !document.getElementById("offline").hidden;

export function showOffline(offline, held = 0) {
  const banner = document.getElementById("offline");
  banner.hidden = !offline;
  if (offline) banner.textContent = held ? text("held").replace("{n}", held) : text("offline");
}
