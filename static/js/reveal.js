// The result line by line, for a table that likes the suspense.
import { all, onDrawn, onTap, page } from "./dom.js";
import { prefers } from "./preferences.js";

// By table: how many lines have been shown.
const shown = {};

function drawSheet() {
  const rows = all("#sheet [data-points]");
  const count = shown[page().dataset.table] ?? Infinity;
  const revealing = count <= rows.length && rows.length > 0;
  page().classList.toggle("revealing", revealing);
  rows.forEach((row, at) => row.classList.toggle("covered", revealing && at >= count));
  const lines = rows.slice(0, count).map((row) => JSON.parse(row.dataset.points));
  all("#sheet [data-total]").forEach((cell, seat) => {
    cell.textContent = String(lines.reduce((sum, line) => sum + line[seat], 0)).replace("-", "−");
  });
}

onTap("[data-reveal]", () => {
  const { table } = page().dataset;
  shown[table] = page().matches(".revealing") ? shown[table] + 1 : 0;
  drawSheet();
  if (!page().matches(".revealing") || !shown[table]) scrollTo(0, 0);
});

let wasCounting = false;
onDrawn(() => {
  if (wasCounting && prefers("reveal"))
    shown[page().dataset.table] ??= page().querySelector("#sheet") ? 0 : undefined;
  wasCounting = Boolean(page().dataset.table) && !page().querySelector("#sheet, #correcting");
  drawSheet();
});
