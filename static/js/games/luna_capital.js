// Taps on sites wait in a queue, so each remembers the brush that it was made with.
on("click", (event) => {
  const site = event.target.closest(".luna-canvas [id]");
  const unanswered = site?.form.querySelector(".luna-shows:not([hidden])");
  if (unanswered && !widgetInput(unanswered).value) {
    event.preventDefault();
    event.stopPropagation();
    unanswered.querySelector("button").focus();
  } else if (site) event.brush = new FormData(site.form);
}, true);
on("htmx:configRequest", ({ detail }) => {
  const brush = detail.triggeringEvent?.brush;
  if (brush) for (const name of ["_fields", "shows"]) detail.formData.set(name, brush.get(name) || "");
});

// A Settlement wider than the screen scrolls sideways, starting from its middle.
on("page:drawn", () => {
  for (const grid of all(".luna-grid")) {
    if (grid.drawnWidth !== grid.scrollWidth) grid.scrollLeft = (grid.scrollWidth - grid.clientWidth) / 2;
    grid.drawnWidth = grid.scrollWidth;
  }
});

// The open line of a score lights up the tiles that earned it.
function lightSites({ type }) {
  const lit = page().querySelector("[data-lights][open]")?.dataset.lights.split(" ") || [];
  for (const site of all(".luna-canvas [id]")) site.classList.toggle("luna-lit", lit.includes(site.id.replace("site-", "")));
  const [first] = all(".luna-lit");
  const left = first?.getBoundingClientRect().left;
  if (type === "toggle" && (left < 0 || left > innerWidth - 44)) first.closest(".luna-grid").scrollLeft += left - 60;
}
on("toggle", lightSites, true);
on("page:drawn", lightSites);

// Hab mods and residential complexes show a type. Picking one lays that question over the palette.
let askingWhatItShows;

function drawPalette() {
  for (const question of all(".luna-shows")) {
    const brushes = all("[type=radio]", question.parentNode);
    // The brush for a tile set aside goes away once it is placed.
    const brush = brushes.find((each) => each.checked) || brushes[0];
    brush.checked = true;
    const shows = widgetInput(question);
    shows.disabled = !brush.matches("[data-shows]:enabled");
    question.hidden = shows.disabled || !(askingWhatItShows || !shows.value);
    const word = question.querySelector(`[data-show="${shows.value}"]`)?.textContent;
    brush.nextSibling.dataset.shown = word && !shows.disabled ? `×${word}` : "";
  }
}
onTap("[data-shows]", () => {
  askingWhatItShows = true;
  drawPalette();
});
onTap("[data-show]", (button) => {
  askingWhatItShows = false;
  setField(widgetInput(button.parentNode), button.dataset.show);
  button.form.querySelector("[data-shows]:checked").focus({ preventScroll: true });
});
on("input", drawPalette);
on("page:drawn", drawPalette);
