// Building a list such as [{"die": 2}, {"points": 3}] by tapping a palette. Its value is a hidden field.
import { all, element, onDrawn, text } from "./dom.js";
import { setField } from "./drafts.js";
import { widgetInput, widgetValue } from "./fields.js";

let openPalette;

function drawParts(widget) {
  const own = widget.querySelector("[data-own]");
  const palette = document.getElementById(widget.dataset.parts);
  const [words, starts] = [palette.dataset.words, palette.dataset.starts].map((data) => JSON.parse(data));
  const mapping = "mapping" in widget.dataset;
  const parts = [widgetValue(widget) || []].flat().flatMap(Object.entries);
  const open = openPalette === own.id;
  const drawn = JSON.stringify([parts, open]);
  if (own.drawn === drawn) return;
  own.drawn = drawn;

  const save = () => {
    const value = mapping ? Object.fromEntries(parts) : parts.map(([name, n]) => ({ [name]: n }));
    setField(widgetInput(widget), parts.length ? JSON.stringify(value) : "");
  };
  const button = (face, label, change, className = "") => {
    const made = element("button", { className, type: "button" }, face);
    made.setAttribute("aria-label", label);
    made.addEventListener("click", () => {
      const { top } = made.getBoundingClientRect();
      change();
      save();
      drawAllParts();
      const again = all("button", own).find((each) => each.getAttribute("aria-label") === label);
      (own.querySelector("input:placeholder-shown") || again || own.querySelector("button")).focus({
        preventScroll: true,
      });
      // A palette stays under the finger while the list above it grows, and comes into view when it opens.
      if (again?.closest(".palette")) scrollBy(0, again.getBoundingClientRect().top - top);
      else if (change === toggle) own.querySelector(".palette")?.scrollIntoView({ block: "nearest" });
    });
    return made;
  };
  const chip = (part, at) => {
    const [name, n] = part;
    const less = button("−", `− ${words[name]}`, () =>
      n > 1 && name !== "other" ? part[1]-- : parts.splice(at, 1),
    );
    if (name !== "other") {
      return element(
        "span",
        { className: "part" },
        less,
        `${words[name]} ${n}`,
        button("+", `+ ${words[name]}`, () => part[1]++),
      );
    }
    const typed = element("input", { value: n, placeholder: text("other") });
    typed.setAttribute("aria-label", text("other"));
    typed.addEventListener("input", () => {
      part[1] = typed.value;
      own.drawn = JSON.stringify([parts, open]);
      save();
    });
    return element("span", { className: "part" }, less, typed);
  };
  const add = (name) => () => {
    const same = mapping ? parts.find(([each]) => each === name) : parts.at(-1)?.[0] === name && parts.at(-1);
    if (same && name !== "other") same[1]++;
    else if (!same || !mapping) parts.push([name, name === "other" ? "" : starts[name] || 1]);
  };
  const choice = ([name, word]) => {
    const made = button(word, word, add(name));
    made.prepend(palette.querySelector(`[data-icon="${name}"] svg`)?.cloneNode(true) || "");
    return made;
  };
  const legend = widget.querySelector("legend").textContent;
  const toggle = () => (openPalette = open ? null : own.id);
  const verb = text(open ? "done" : "add");
  own.replaceChildren(
    ...parts.map(chip),
    parts.length || open ? "" : element("small", {}, widget.dataset.empty),
    button(verb, `${verb}: ${legend}`, toggle, "quiet"),
    open ? element("div", { className: "palette" }, ...Object.entries(words).map(choice)) : "",
  );
}

const drawAllParts = () => all("[data-parts]").forEach(drawParts);
onDrawn(drawAllParts);
