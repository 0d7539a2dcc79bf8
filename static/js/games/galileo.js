// A hand of dice or comets: a tap below adds one, and a tap on one in the hand takes it back.
onTap("[data-hand] button", (button) => {
  const widget = button.closest("[data-hand]");
  const hand = widgetValue(widget) || [];
  if ("at" in button.dataset) hand.splice(button.dataset.at, 1);
  else if (hand.length < widget.dataset.hand) hand.push(JSON.parse(button.dataset.piece));
  setField(widgetInput(widget), hand.length ? JSON.stringify(hand) : "");
});

function drawHands() {
  for (const widget of all("[data-hand]")) {
    const held = [widgetValue(widget) || []].flat().map((piece, at) => {
      const model = all(".hand-row button", widget).find((each) => each.dataset.piece === JSON.stringify(piece));
      if (!model) return "";
      const copy = model.cloneNode(true);
      copy.dataset.at = at;
      copy.setAttribute("aria-label", `Take back: ${model.getAttribute("aria-label")}`);
      return copy;
    });
    widget.querySelector(".hand").replaceChildren(...(held.length ? held : [element("small", "", "None yet: tap below.")]));
  }
}
on("input", drawHands);
on("page:drawn", drawHands);
