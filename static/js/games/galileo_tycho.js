// The keyboard of icons. Its value is a face or a list, which it edits as a line of tokens with a caret.
// A token is an effect {name, n}, or begins a row: {needs}, with `partial` for a partial condition.
import { all, element, on, onDrawn, onTap } from "../dom.js";
import { setField } from "../drafts.js";
import { widgetInput, widgetValue } from "../fields.js";

const MOST_TIMES = 12;
// By keyboard: the token that a number changes and that the next one follows. At first, the last.
const carets = new WeakMap();

const isFace = (keyboard) => keyboard.dataset.keyboard === "face";
const isBottom = (token) => token.needs && !Object.keys(token.needs).length;
const effectsOf = (list = []) => list.flatMap(Object.entries).map(([name, n]) => ({ name, n }));

function tokensOf(keyboard) {
  const value = widgetValue(keyboard);
  if (!isFace(keyboard)) return effectsOf(value || []);
  const clause = (row, partial) => (row ? [{ needs: row.if || {}, partial }, ...effectsOf(row.do)] : []);
  return (value?.rows || []).flatMap((row) => [...clause(row, false), ...clause(row.bonus, true)]);
}

function valueOf(keyboard, tokens) {
  if (!isFace(keyboard)) return tokens.map(({ name, n }) => ({ [name]: n }));
  const rows = [];
  let clause;
  for (const { needs, partial, name, n } of tokens) {
    if (!needs) clause.do.push({ [name]: n });
    else if (partial && rows.length) rows.at(-1).bonus = clause = { if: needs, do: [] };
    else rows.push((clause = { if: needs, do: [] }));
  }
  return { rows };
}

const caretOf = (keyboard, tokens) => Math.min(carets.get(keyboard) ?? Infinity, tokens.length - 1);

// `change` edits the tokens in place, and returns where the caret goes.
function edit(key, change) {
  const keyboard = key.closest("[data-keyboard]");
  const tokens = tokensOf(keyboard);
  let caret = change(tokens, caretOf(keyboard, tokens));
  // Effects with no condition before them are a bottom row.
  if (isFace(keyboard) && tokens[0]?.name) {
    tokens.unshift({ needs: {} });
    caret++;
  }
  carets.set(keyboard, Math.max(caret, 0));
  showPanel(keyboard, "keys");
  keyboard.querySelector(".error")?.remove();
  setField(widgetInput(keyboard), tokens.length ? JSON.stringify(valueOf(keyboard, tokens)) : "");
}

// An icon that is printed twice is that icon with a 2.
const addEffect = (name, n) => (tokens, at) => {
  const again = tokens[at]?.name === name && !["points", "other"].includes(name);
  if (again) tokens[at].n = Math.min(tokens[at].n + 1, MOST_TIMES);
  else tokens.splice(++at, 0, { name, n });
  return at;
};

// It replaces the condition that the caret is on. After the bottom row's own, it is the partial one.
const addCondition = (needs) => (tokens, at) => {
  const earlier = tokens.slice(0, at + !tokens[at]?.needs);
  const token = { needs, partial: earlier.some(isBottom) };
  if (token.partial && (isBottom(token) || earlier.some((each) => each.partial))) return at;
  if (tokens[at]?.needs) tokens[at] = token;
  else tokens.splice(++at, 0, token);
  return at;
};

const setNumber = (n) => (tokens, at) => {
  const { name, needs = {} } = tokens[at] || {};
  const [first = "other"] = name ? [name] : Object.keys(needs);
  if (first === "other" || (n > MOST_TIMES && first !== "points")) return at;
  if (name) tokens[at].n = n;
  else needs[first] = n;
  return at;
};

function showPanel(key, name) {
  const keyboard = key.closest("[data-keyboard]");
  for (const panel of all("[data-panel]", keyboard)) panel.hidden = panel.dataset.panel !== name;
  const words = keyboard.querySelector("[data-panel] input");
  words.value = "";
  words.setCustomValidity("");
  if (name === "words") words.focus();
}

onTap("[data-do]", (key) =>
  key.dataset.do === "other" ? showPanel(key, "words") : edit(key, addEffect(key.dataset.do, 1)),
);
onTap("[data-if]", (key) => edit(key, addCondition(JSON.parse(key.dataset.if))));
onTap("[data-keyboard] [data-number]", (key) => edit(key, setNumber(+key.dataset.number)));
onTap("[data-erase]", (key) => edit(key, (tokens, at) => (tokens.splice(at, 1), at - 1)));
onTap("[data-token]", (key) => edit(key, () => +key.dataset.token));
onTap("[data-keyboard] [data-open]", (key) => showPanel(key, key.dataset.open));
onTap("[data-start]", (key) => {
  const keyboard = key.closest("[data-keyboard]");
  carets.delete(keyboard);
  setField(widgetInput(keyboard), key.dataset.start);
});
onTap("[data-keyboard] [data-words]", (key) => {
  const other = key.closest("[data-panel]").querySelector("input").value.trim();
  if (other) edit(key, key.dataset.words === "if" ? addCondition({ other }) : addEffect("other", other));
});
// Words that are not on the tile yet hold the form back, rather than being dropped.
on("input", ({ target }) => {
  const { unadded } = target.dataset;
  if (unadded) target.setCustomValidity(target.value.trim() && unadded);
});
// Enter adds the words, and does not send a half-copied tile.
on("keydown", (event) => {
  const panel =
    event.key === "Enter" && event.target.matches("input") && event.target.closest("[data-panel]");
  if (!panel) return;
  event.preventDefault();
  panel.querySelector("[data-words=do]").click();
});

// The tile is made of copies of the keys' own pictures.
function bit(keyboard, name, n) {
  const made = keyboard.querySelector(`:is([data-do], [data-if]) [data-bit="${name}"]`).cloneNode(true);
  made.querySelector("b").textContent = name === "other" || (n === 1 && name !== "points") ? "" : n;
  if (name === "other") made.querySelector("small").textContent = n;
  return made;
}

function drawTile(keyboard) {
  const tokens = tokensOf(keyboard);
  const caret = caretOf(keyboard, tokens);
  const strips = [];
  tokens.forEach(({ needs, partial, name, n }, at) => {
    const parts = needs ? Object.entries(isBottom({ needs }) ? { otherwise: 1 } : needs) : [[name, n]];
    const key = element("button", { type: "button" }, ...parts.map((part) => bit(keyboard, ...part)));
    key.dataset.token = at;
    key.classList.toggle("caret", at === caret);
    key.classList.toggle("his-if", Boolean(needs));
    if (needs || !at) {
      const row = element("span", { className: "his-do" });
      const className = partial ? "his-strip partial" : "his-strip";
      strips.push(element("span", { className }, needs ? key : "", row));
    }
    if (!needs) strips.at(-1).lastChild.append(key);
  });
  keyboard.querySelector("[data-own]").replaceChildren(...strips);
  const [paper, shown] = [".his-paper", ".caret"].map((each) => keyboard.querySelector(each));
  const below = shown ? shown.getBoundingClientRect().bottom - paper.getBoundingClientRect().bottom : 0;
  if (below > 0) paper.scrollTop += below;
}

const drawTiles = () => all("[data-keyboard]").forEach(drawTile);
on("input", drawTiles);
onDrawn(drawTiles);
