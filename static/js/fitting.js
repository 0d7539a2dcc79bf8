// With large text on a narrow phone, a word that is longer than its line gets smaller, and stays whole.
import { all, on, onDrawn, page } from "./dom.js";

const SMALLEST_PX = 13;
const range = document.createRange();

function lines(node, from, length) {
  range.setStart(node, from);
  range.setEnd(node, from + length);
  return range.getClientRects().length;
}

const breaksAWord = (node) =>
  lines(node, 0, node.length) > 1 &&
  [...node.data.matchAll(/\p{Script=Latin}{2,30}/gu)].some((word) => lines(node, word.index, word[0].length) > 1);

function fit() {
  for (const each of all("#page [style*=font-size]")) each.style.fontSize = each.style.hyphens = "";
  const texts = document.createTreeWalker(page(), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { currentNode: node, currentNode: { parentElement: { style } } } = texts;
    if (!node.data.trim() || !breaksAWord(node)) continue;
    let size = parseFloat(getComputedStyle(node.parentElement).fontSize);
    while (size > SMALLEST_PX && breaksAWord(node)) style.fontSize = `${(size = Math.max(SMALLEST_PX, size * 0.9))}px`;
    if (breaksAWord(node)) style.hyphens = style.webkitHyphens = "auto";
  }
}

onDrawn(fit);
on("toggle", fit, true);
addEventListener("resize", fit);
