// Switches that belong to this phone, and keeping its screen awake.
const preferences = keeper("localStorage", "preferences", {});
let awake;

function applyPreferences() {
  for (const [name, value] of Object.entries(preferences.value)) {
    document.documentElement.classList.toggle(`with-${name}`, value);
  }
  for (const input of all("[data-preference]")) input.checked = !!preferences.value[input.dataset.preference];
  keepAwake(preferences.value.awake && !document.hidden);
}

function keepAwake(wanted) {
  if (!wanted === !awake) return;
  if (!wanted) {
    awake();
    awake = null;
  } else if (navigator.wakeLock) {
    const lock = navigator.wakeLock.request().catch(() => null);
    awake = async () => (await lock)?.release();
  } else {
    // Over plain http there is no Wake Lock, but a playing video keeps most screens on.
    const canvas = Object.assign(element("canvas", ""), { width: 2, height: 2 });
    const video = Object.assign(element("video", "awake"), { muted: true, playsInline: true, ariaHidden: "true" });
    const paint = () => canvas.getContext("2d").fillRect(0, 0, 2, 2);
    const timer = setInterval(paint, 1000);
    paint();
    video.srcObject = canvas.captureStream?.();
    document.body.append(video);
    video.play().catch(() => {});
    awake = () => (clearInterval(timer), video.remove());
  }
}

on("change", ({ target }) => {
  if (!target.dataset.preference) return;
  preferences.value[target.dataset.preference] = target.checked;
  preferences.save();
  applyPreferences();
});
on("page:drawn", applyPreferences);
// Nobody taps the table's display, so it follows into a rematch by itself.
on("page:drawn", ({ detail }) => {
  const rematch = detail.live && preferences.value.display && page().querySelector("#rematch.is-on");
  if (rematch) rematch.requestSubmit();
});
on("visibilitychange", applyPreferences);
