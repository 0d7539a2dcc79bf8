// Python lives here, in a worker of the page: a service worker would be stopped whenever it is idle.
import { base, running } from "./editions.js";
import { openStorage } from "./storage.js";

const runtime = `${base}${running}/runtime`;
const DATABASE = "/data/referee.db";
let python, storage, pocket;

async function start() {
  Object.defineProperty(navigator, "maxTouchPoints", { value: Number(self.name) });
  const fetching = fetch(`${runtime}/app.zip`).then((reply) => reply.arrayBuffer());
  const { loadPyodide } = await import(`${runtime}/pyodide.mjs`);
  [python, storage] = await Promise.all([loadPyodide(), openStorage(base)]);
  python.unpackArchive(await fetching, "zip", { extractDir: "/app" });
  python.FS.mkdir("/data");
  // All that is made while starting stays, so there is nothing for the collector to find.
  python.runPython("import gc, sys; gc.disable(); sys.path.insert(0, '/app')");
  await open();
}

// From what is stored, which is also the way back after a save that failed.
async function open() {
  pocket?.store.close();
  python.FS.writeFile(DATABASE, new Uint8Array(await new Blob(storage.blocks).arrayBuffer()));
  const library = python.runPython("next(path for path in sys.path if path.endswith('.zip'))");
  pocket = python
    .pyimport("referee.pocket.app")
    .Pocket("/data", base, storage.session, `${library}/referee_templates`);
}

async function answer({ method, path, headers, body }) {
  const bytes = python.toPy(new Uint8Array(body));
  const reply = pocket.answer(method, path, JSON.stringify(headers), bytes);
  const [head, content, session] = reply.toJs();
  for (const proxy of [reply, bytes]) proxy.destroy();
  try {
    if (method === "POST") await storage.save(python.FS.readFile(DATABASE), session);
  } catch (error) {
    await open();
    return { fault: { QuotaExceededError: "full", TakenOver: "taken over" }[error?.name] || String(error) };
  }
  return { ...JSON.parse(head), content };
}

// One at a time, so that nothing is drawn from a move that is not stored yet.
let queue = start();
const started = queue;
let warm = false;

onmessage = ({ data, ports: [port] }) => {
  queue = Promise.allSettled([queue]).then(async () => {
    port.postMessage(await started.then(() => answer(data)).catch((error) => ({ fault: String(error) })));
    if (!warm) python.runPython("gc.freeze(); gc.enable()");
    warm = true;
  });
};
