"""What every screen must meet."""

from axe_playwright_python.base import AXE_SCRIPT

SMALL_TARGETS = """() =>
  [...document.querySelectorAll('a, button, summary, select, input:not([type=hidden])')]
  .map((each) => each.closest('label') || each)
  .filter((each) => each.checkVisibility())
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML.slice(0, 120))"""
STICKING_OUT = """() => document.documentElement.scrollWidth <= innerWidth ? [] :
  [...document.querySelectorAll('#page *')]
  .filter((each) => each.getBoundingClientRect().right > innerWidth + 1)
  .slice(0, 3).map((each) => each.outerHTML.slice(0, 120)).concat('the page scrolls sideways')"""
MAIN_IN_REACH = """() => {
  const button = document.querySelector('#main > *');
  if (!button) return true;
  const box = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}"""
# Contrast is axe's slowest rule, so it gets only the first and the last text of each look.
EACH_LOOK = """() => {
  const behind = (each) => {
    if (!each) return '';
    const { backgroundColor, opacity } = getComputedStyle(each);
    const own = `${backgroundColor} ${opacity}`;
    return behind(each.parentElement) + (own === 'rgba(0, 0, 0, 0) 1' ? '' : own);
  };
  const looks = new Map();
  for (const each of document.querySelectorAll('body *')) {
    const ownText = [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (!(ownText || each.matches('input, select')) || !each.checkVisibility()) continue;
    const { color, fontSize, fontWeight } = getComputedStyle(each);
    const look = [each.tagName, color, fontSize, fontWeight, behind(each)].join();
    looks.set(look, [looks.get(look)?.[0] || each, each]);
  }
  return [...looks.values()].flat();
}"""
SERIOUS = """async (contrast) => (await axe.run(contrast ? (EACH_LOOK)() : document, {
    resultTypes: ['violations'],
    ...(contrast ? { runOnly: ['color-contrast'] } : { rules: { 'color-contrast': { enabled: false } } }),
  })).violations
  .filter((each) => ['serious', 'critical'].includes(each.impact))
  .map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 120)}`)""".replace("EACH_LOOK", EACH_LOOK)
LAY_OPEN = """(open) => {
  // Axe gives no verdict on text that lies on a gradient, as the sky's glow is.
  document.body.style.backgroundImage = open ? 'none' : '';
  if (open) window.unfolded = [...document.querySelectorAll('details:not([open])')];
  for (const fold of window.unfolded) fold.open = open;
}"""


def check_screen(phone, name):
    """Checks the screen at its fullest, in light and dark, small, sideways and with large text."""
    page, size = phone.page, phone.page.viewport_size
    phone.shot(name)
    page.evaluate(LAY_OPEN, True)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    faults = page.evaluate(SERIOUS, False) + page.evaluate(SERIOUS, True)
    page.emulate_media(color_scheme="dark")
    faults += page.evaluate(SERIOUS, True)
    page.emulate_media(color_scheme="light")
    for width, height, text in ((320, 568, "100%"), (568, 320, "100%"), (390, 844, "200%")):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("(size) => { document.documentElement.style.fontSize = size; }", text)
        found = page.evaluate(SMALL_TARGETS) + page.evaluate(STICKING_OUT)
        found += [] if page.evaluate(MAIN_IN_REACH) else ["the main button is out of reach"]
        faults += [f"at {width} × {height}, text {text}: {fault}" for fault in found]
    page.evaluate("() => { document.documentElement.style.fontSize = ''; }")
    page.set_viewport_size(size)
    page.evaluate(LAY_OPEN, False)
    assert not faults + phone.errors, f"{name}:\n" + "\n".join(faults[:8] + phone.errors)
