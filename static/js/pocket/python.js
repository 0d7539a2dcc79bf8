// Sends the pages' requests to Python, in its worker, as `fetch` would to a server.
import { base } from "./editions.js";
import { announce, words } from "./splash.js";

let worker;

export function startPython() {
  // A worker cannot see this for itself, and Pyodide tells an iPad by it.
  const name = String(navigator.maxTouchPoints);
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  worker.onerror = fail;
}

// Whatever waits to be sent stays stored for the next start.
export function fail(error) {
  console.error(error);
  announce("failed", "retry", () => location.reload());
  return new Promise(() => {});
}

export function giveWay() {
  worker?.terminate();
  announce("elsewhere", "here", () => location.reload());
  return new Promise(() => {});
}

export async function askPython(url, { method = "GET", headers, body } = {}) {
  const request = new Request(new URL(url, base), { method, headers, body });
  const languages = navigator.languages.map((tag, at) => `${tag};q=${(1 - at / 100).toFixed(2)}`).join();
  const { port1, port2 } = new MessageChannel();
  const message = {
    method,
    path: request.url.split("#")[0].slice(base.length - 1),
    headers: { ...Object.fromEntries(request.headers), "Accept-Language": languages },
    body: await request.arrayBuffer(),
  };
  worker.postMessage(message, [port2]);
  const { data } = await new Promise((resolve) => (port1.onmessage = resolve));
  if (data.fault === "taken over") return giveWay();
  if (data.fault === "full") return new Response(`<div id="page"><p id="failure">${words("full")}</p></div>`, { status: 507 });
  if (data.fault) return fail(data.fault);
  return Object.defineProperty(new Response(data.content, data), "url", { value: data.url });
}
