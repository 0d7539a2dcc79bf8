// Keeps games from being lost with the browser's storage: the Home Screen, and a backup in one tap.
import { element, onDrawn, onTap, stored } from "../dom.js";
import { askPython } from "./python.js";

const backup = stored("backup");
const { classList } = document.documentElement;
const { userAgent, platform, maxTouchPoints, standalone } = navigator;
const onIos = /iPhone|iPad/.test(userAgent) || (platform === "MacIntel" && maxTouchPoints > 1);

async function show() {
  const note = document.getElementById("last-backup");
  const day = backup.value.at && new Date(backup.value.at).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  if (note) note.textContent = day ? note.dataset.on.replace("{day}", day) : note.dataset.never;
  classList.toggle("fragile", !(await navigator.storage?.persisted?.()));
}

// Returns whether the file has left the app. A share sheet takes text files, but not JSON.
async function handOver(content, name, share) {
  const files = [new File([content], `${name}.txt`, { type: "text/plain" })];
  const outcome = share && navigator.canShare?.({ files }) ? await navigator.share({ files }).catch((error) => error) : "save";
  if (outcome?.name === "AbortError") return false;
  if (outcome) element("a", { href: URL.createObjectURL(content), download: name }).click();
  return true;
}

// The app's files come from Python too.
onTap("a[download]:not([href^='blob:'])", async (link, event) => {
  event.preventDefault();
  const reply = await askPython(link.href);
  const [, name] = reply.headers.get("Content-Disposition").match(/"(.+)"/);
  if (!(await handOver(await reply.blob(), name, "backup" in link.dataset)) || !link.href.endsWith("everything.json")) return;
  backup.value.at = Date.now();
  backup.save();
  show();
});

classList.toggle("iphone-browser", onIos && !standalone && !matchMedia("(display-mode: standalone)").matches);
document.addEventListener("page:answered", () => navigator.storage?.persist?.().then(show), { once: true });
onDrawn(show);
