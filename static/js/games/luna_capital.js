// The open line of a score lights up the tiles that earned it.
function lightSites({ type }) {
  const lit = page().querySelector("[data-lights][open]")?.dataset.lights.split(" ") || [];
  for (const site of all(".luna-canvas [id]")) site.classList.toggle("luna-lit", lit.includes(site.id.replace("site-", "")));
  const [first] = all(".luna-lit");
  // A wide Settlement scrolls sideways.
  if (first && type === "toggle") first.closest(".luna-grid").scrollLeft += first.getBoundingClientRect().left - 100;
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
