// Counting planets by their VP: one tap for each.
import { all, on, onDrawn, onTap } from "../dom.js";
import { fieldsNamed, setField } from "../drafts.js";

const countOf = (button) => fieldsNamed(button.form, button.dataset.tally)[0];

onTap("[data-tally]", (button) => setField(countOf(button), Number(countOf(button).value) + 1));

onTap("[data-tally-clear]", (clear) => {
  for (const count of all("[data-tally]", clear.form).map(countOf))
    if (Number(count.value)) setField(count, 0);
});

function drawCounts() {
  for (const button of all("[data-tally]")) {
    const count = Number(countOf(button).value);
    button.querySelector("b").textContent = count ? `×${count}` : "";
    button.classList.toggle("chosen", count > 0);
  }
}
on("input", drawCounts);
onDrawn(drawCounts);
drawCounts();
