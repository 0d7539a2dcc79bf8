// A cellar and a hand of dice. Each keeps what it shows as JSON in one field.
import { all, on, onDrawn, onTap, submit } from "../dom.js";
import { setField } from "../drafts.js";
import { widgetInput, widgetValue } from "../fields.js";

const MOST_DRAWN = 4;

onTap("[data-cellar] button", (button) => {
  const widget = button.closest("[data-cellar]");
  const cellar = widgetValue(widget) || JSON.parse(widget.dataset.places || "{}");
  const { from, to } = button.dataset;
  if ("clear" in button.dataset) for (const place in cellar) cellar[place] = 0;
  if (from) cellar[from] -= 1;
  if (to) cellar[to] = (cellar[to] || 0) + 1;
  setField(widgetInput(widget), JSON.stringify(cellar));
  if (button.name) submit(button.form, button);
});

function drawCellars() {
  for (const holder of all("[data-holds]")) {
    const cellar = widgetValue(holder.closest("[data-cellar]")) || {};
    const count = holder.dataset.holds.split(" ").reduce((sum, place) => sum + (cellar[place] || 0), 0);
    const [figure, number] = holder.querySelectorAll("svg:first-of-type, b");
    const length = count > 0 && count <= MOST_DRAWN ? count : 1;
    number.textContent = count > MOST_DRAWN ? count : "";
    holder.replaceChildren(...Array.from({ length }, () => figure.cloneNode(true)), number);
    holder.hidden = !count;
  }
}

onTap("[data-hand] [data-piece]", (button) => {
  const widget = button.closest("[data-hand]");
  const hand = widgetValue(widget) || [];
  if ("at" in button.dataset) hand.splice(button.dataset.at, 1);
  else if (hand.length < widget.dataset.hand) hand.push(JSON.parse(button.dataset.piece));
  setField(widgetInput(widget), hand.length ? JSON.stringify(hand) : "");
});

function drawHands() {
  for (const widget of all("[data-hand]")) {
    const models = all("[data-piece]:not([data-at])", widget);
    const modelOf = (piece) => models.find((each) => each.dataset.piece === JSON.stringify(piece));
    const held = [widgetValue(widget) || []].flat().flatMap((piece) => modelOf(piece)?.cloneNode(true) ?? []);
    held.forEach((copy, at) => (copy.dataset.at = at));
    widget.querySelector(".held").replaceChildren(...held);
  }
}

for (const draw of [drawCellars, drawHands]) {
  on("input", draw);
  onDrawn(draw);
}
