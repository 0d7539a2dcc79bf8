// The palette, the lights of a score, and Concessions picked from the box.
import { all, on, onDrawn, onTap } from "../dom.js";
import { setField } from "../drafts.js";
import { widgetInput } from "../fields.js";

// Hab mods and residential complexes show a type. Picking one lays that question over the palette.
const SHOWING = "input:has(+ .luna-hab_mod, + .luna-residential_complex)";
let asking = false;

function drawPalette() {
  for (const question of all(".luna-shows")) {
    const brushes = all("[type=radio]", question.parentNode);
    // The brush for a tile set aside goes away once it is placed.
    const brush = brushes.find((each) => each.checked) || brushes[0];
    const shows = widgetInput(question);
    brush.checked = true;
    shows.disabled = !brush.matches(SHOWING);
    question.hidden = shows.disabled || !(asking || !shows.value);
    const shown = all("[data-show]", question).find((each) => each.dataset.show === shows.value);
    if (shown && !shows.disabled) brush.nextElementSibling.dataset.shown = shown.textContent.trim();
  }
}
onTap(SHOWING, () => {
  asking = true;
  drawPalette();
});
onTap("[data-show]", (button) => {
  asking = false;
  setField(widgetInput(button.parentNode), button.dataset.show);
  button.closest("fieldset").querySelector(":checked").focus({ preventScroll: true });
});
on("input", drawPalette);
onDrawn(drawPalette);

// A Settlement wider than the screen scrolls to the card that was laid last.
onDrawn(() => {
  for (const canvas of all(".luna-canvas")) {
    const card = canvas.querySelector("[data-newest]");
    const cards = all(".luna-card", canvas).length;
    if (card && canvas.cards !== cards) canvas.scrollLeft = card.offsetLeft - canvas.clientWidth / 2;
    canvas.cards = cards;
  }
});

onTap("[data-lights]", (line) => {
  const lit = line.dataset.lights.split(" ");
  for (const each of all("[data-lights]")) each.setAttribute("aria-pressed", each === line);
  for (const site of all("[data-site]")) site.classList.toggle("luna-lit", lit.includes(site.dataset.site));
  document.getElementById("why").textContent = line.dataset.why;
  document.querySelector(".luna-lit")?.scrollIntoView({ block: "nearest", inline: "nearest" });
});

on("change", ({ target }) => {
  const card = target.dataset.concession;
  if (!card || !target.value) return;
  setField(target.form.elements[`${card}.name`], target.value);
  setField(target.form.elements[`${card}.points`], target.selectedOptions[0].dataset.points);
  target.value = "";
});
