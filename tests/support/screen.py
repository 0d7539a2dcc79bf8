"""What every screen must meet."""

import os

from axe_playwright_python.base import AXE_SCRIPT

SMALL_TARGETS = """() =>
  [...document.querySelectorAll('a:not(.term), button, summary, select, input:not([type=hidden])')]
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
UNUSABLE = f"""(fontSize) => {{
  Object.assign(document.documentElement.style, {{ fontSize, opacity: '' }});
  const reach = ({MAIN_IN_REACH})() ? [] : ['the main button is out of reach'];
  const faults = [...({SMALL_TARGETS})(), ...({STICKING_OUT})(), ...reach];
  document.documentElement.style.fontSize = '';
  return faults;
}}"""
TOO_TALL = """() => {
  const over = document.documentElement.scrollHeight - innerHeight;
  return over > 0 ? [`${over} px too tall`] : [];
}"""
HARD_TO_READ = r"""() => {
  const faults = [];
  const texts = document.createTreeWalker(document.getElementById('page'), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !parent.checkVisibility() || parent.closest('.unseen, textarea')) continue;
    if (parent.closest('.bare > legend, .bare > label:first-child')) continue;
    const scale = parent.getScreenCTM?.() || { a: 1, b: 0 };
    const size = parseFloat(getComputedStyle(parent).fontSize) * Math.hypot(scale.a, scale.b);
    if (size < 12.9) faults.push(`${size} px: ${data.trim().slice(0, 40)}`);
    const frame = parent.closest('button, a, .chip')?.getBoundingClientRect();
    const isWhole = (from, length) => {
      range.setStart(texts.currentNode, from);
      range.setEnd(texts.currentNode, from + length);
      const [box, ...others] = range.getClientRects();
      return !others.length && !(box && frame && (box.right > frame.right + 1 || box.left < frame.left - 1));
    };
    for (const word of isWhole(0, data.length) ? [] : data.matchAll(/[\p{Script=Latin}]{3,20}/gu)) {
      if (!isWhole(word.index, word[0].length)) faults.push(`broken word: ${word[0]}`);
    }
  }
  return faults;
}"""
# A text's frame is the nearest thing around it that is filled, or that hides what sticks out.
COLLIDING = r"""() => {
  const faults = [], lines = [];
  const texts = document.createTreeWalker(document.getElementById('page'), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const frameOf = (each) => {
    const { backgroundColor, overflowX, display } = getComputedStyle(each);
    if (overflowX === 'auto') return { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
    const frames = each.id === 'page' || overflowX !== 'visible' || backgroundColor !== 'rgba(0, 0, 0, 0)';
    return frames && display !== 'inline' ? each.getBoundingClientRect() : frameOf(each.parentElement);
  };
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
    if (parent.closest('.unseen, textarea, select, svg, .bare > legend, .bare > label:first-child')) continue;
    range.selectNode(texts.currentNode);
    const frame = frameOf(parent), words = data.trim().slice(0, 30), layer = parent.closest('.dock, .toast');
    for (const box of range.getClientRects()) {
      // A line's box is taller than its letters.
      const [top, bottom] = [box.top + box.height / 4, box.bottom - box.height / 4];
      const [left, right] = [box.left + 1.5, box.right - 1.5];
      if (left < frame.left || right > frame.right || top < frame.top || bottom > frame.bottom) {
        faults.push(`cut off: ${words}`);
      }
      if (left < right) lines.push({ top, bottom, left, right, words, layer });
    }
  }
  lines.sort((one, other) => one.top - other.top).forEach((one, at) => {
    for (let other; (other = lines[++at]) && other.top < one.bottom; ) {
      const collide = one.layer === other.layer && one.left < other.right && other.left < one.right;
      if (collide) faults.push(`overlap: ${one.words} / ${other.words}`);
    }
  });
  return faults;
}"""
UNREADABLE = f"() => [...({HARD_TO_READ})(), ...({COLLIDING})(), ...({STICKING_OUT})()]"
MISFITS = f"() => [...({TOO_TALL})(), ...({HARD_TO_READ})()]"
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
    // `region` is slow too, and never serious.
    rules: { 'color-contrast': { enabled: contrast }, region: { enabled: false } },
    ...(contrast && { runOnly: ['color-contrast'] }),
  })).violations
  .filter((each) => ['serious', 'critical'].includes(each.impact))
  .map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 120)}`)""".replace("EACH_LOOK", EACH_LOOK)
LAY_OPEN = """(open) => {
  // Axe gives no verdict on text that lies on a gradient, as the sky's glow is.
  document.body.style.backgroundImage = open ? 'none' : '';
  document.documentElement.style.opacity = open ? 1 : '';
  if (open) window.unfolded = [...document.querySelectorAll('details:not([open])')];
  for (const fold of window.unfolded) fold.open = open;
}"""


def check_fit(phone, name):
    """A frequent screen is whole at 390 × 664, with no small text, and no word broken or cut off."""
    assert not (faults := phone.shot(name).page.evaluate(MISFITS)), (name, faults)


def check_screen(phone, name):
    """Checks the screen at its fullest, in light and dark, small, sideways and with large text."""
    page, size = phone.page, phone.page.viewport_size
    phone.shot(name)
    hard_to_read = page.evaluate(HARD_TO_READ)
    page.evaluate(LAY_OPEN, True)
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    faults = hard_to_read + page.evaluate(SERIOUS, False) + page.evaluate(SERIOUS, True)
    page.emulate_media(color_scheme="dark")
    faults += page.evaluate(SERIOUS, True)
    page.emulate_media(color_scheme=os.environ.get("THEME", "light"))
    for width, height, text in ((320, 568, "100%"), (568, 320, "100%"), (390, 664, "200%")):
        page.set_viewport_size({"width": width, "height": height})
        faults += [f"at {width} × {height}, text {text}: {fault}" for fault in page.evaluate(UNUSABLE, text)]
    page.set_viewport_size(size)
    page.evaluate(LAY_OPEN, False)
    assert not faults + phone.errors, f"{name}:\n" + "\n".join(faults[:8] + phone.errors)
