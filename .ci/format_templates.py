"""Indents the templates and wraps their long lines: python .ci/format_templates.py [--check]

The formatters that there are for Jinja leave its expressions on one line, however long. This one breaks a
line where white space changes nothing: around blocks, between attributes, and inside an expression.
"""

import re
import sys
import textwrap
from pathlib import Path

WIDTH = 110
STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
JINJA = re.compile(
    rf"\{{#.*?#\}}|\{{%(?:{STRING}|.)*?%\}}|\{{\{{(?:{STRING}|\{{[^{{}}]*\}}|.)*?\}}\}}(?!\}})", re.S
)
HTML = re.compile(r"""<(/?)([a-z][\w-]*)(?:"[^"]*"|[^>"])*>""")
OPENERS = {"if", "for", "block", "macro", "call", "filter", "with"}
VOID = {"input", "img", "meta", "link", "br", "hr", "base"}
# White space beside these is never seen.
BLOCKS = re.compile(
    "div|p|section|nav|header|footer|main|form|fieldset|legend|details|summary|ul|ol|li|h[1-6]|option|select"
    "|button|table|thead|tbody|tfoot|tr|td|th|caption|g|path|rect|circle|ellipse|polyline|text|defs"
)


def masked(text: str) -> str:
    """The same length, with the inside of Jinja's tags blanked out."""
    return JINJA.sub(lambda tag: "\0" * len(tag[0]), text)


def joined(text: str) -> list[str]:
    """Its lines, with those that a tag spans as one. Comments keep their breaks, as carriage returns."""

    def jinja(tag: re.Match[str]) -> str:
        if tag[0].startswith("{#"):
            return re.sub(r"\s*\n\s*", "\r", tag[0])
        whole = re.sub(r"""(?<= )(["'])\s*\n\s*\1""", "", tag[0])
        return re.sub(r"\s*\n\s*", " ", re.sub(r"(?<=[(\[{])\n\s*|\s*\n\s*(?=[|)\]])", "", whole))

    text = JINJA.sub(jinja, text)
    for tag in reversed(list(HTML.finditer(masked(text)))):
        start, end = tag.span()
        text = text[:start] + re.sub(r"\s*\n\s*", " ", text[start:end]) + text[end:]
    return [line.strip(" ") for line in text.rstrip().split("\n")]


def tags(line: str) -> list[tuple[int, int, int, int, bool]]:
    """Each tag's span, the levels that it closes and opens, and whether a line may break beside it."""
    found, plain = [], masked(line)
    elements = list(HTML.finditer(plain))
    for tag in elements:
        alone = tag[2] in VOID or tag[0].endswith("/>")
        found.append((*tag.span(), bool(tag[1]), not (tag[1] or alone), bool(BLOCKS.fullmatch(tag[2]))))
    for tag in JINJA.finditer(line):
        word = re.match(r"\{%-?\s*(\w+)", tag[0])
        if word and not any(each.start() < tag.start() < each.end() for each in elements):
            middle, name = word[1] in ("else", "elif"), word[1]
            opens = name in OPENERS or middle or (name == "set" and "=" not in tag[0])
            found.append((*tag.span(), name.startswith("end") or middle, opens, line.startswith("{%")))
    return sorted(found)


def split(line: str) -> list[str]:
    """At its outermost tags that allow it."""
    depth, cuts = 0, []
    for start, end, closes, opens, loose in tags(line):
        depth -= closes
        inline = line[start] == "{" and depth > 0
        # An element is opened up only once it has a line to itself.
        inner = line[start] == "<"
        sides = ((depth + (inner and closes), start), (depth + (inner and opens), end))
        cuts += [side for side in sides if loose and not inline and 0 < side[1] < len(line)]
        depth += opens
    places = sorted({at for depth, at in cuts if depth == min(cuts)[0]})
    return [
        part.strip()
        for a, b in zip([0, *places], [*places, None], strict=True)
        if (part := line[a:b]).strip()
    ]


def breaks(line: str) -> list[tuple[int, int, str]]:
    """Where a tag may go on in the next line: the cost, the place, and the quote that is open there."""
    found, plain = [], masked(line)
    for tag in HTML.finditer(plain):
        for space in re.finditer(" ", tag[0]):
            at, quoted = tag.start() + space.start(), tag[0].count('"', 0, space.start()) % 2
            if not quoted or re.search(r'\b(class|d|points)="[^"]*$', plain[:at]):
                found.append((4 * quoted, at, ""))
    for tag in JINJA.finditer(line):
        depth = (
            1
            + 3 * (len(tag[0]) < 50)
            + 2 * any(each.start() < tag.start() < each.end() for each in HTML.finditer(plain))
        )
        for part in re.finditer(
            rf"{STRING}|[(\[{{]|[)\]}}]|, |\||(?<=\S) (?=(?:if|else|and|or|~) )| ", tag[0][2:-3]
        ):
            at, text = tag.start() + 2 + part.start(), part[0]
            depth += (text in "([{") - (text in ")]}")
            if text[0] in "\"'":
                found += [(depth + 6, at + each.end(), text[0]) for each in re.finditer(" (?!.$)", text)]
            elif text == ", " or (text == "(" and line[at + 1] != ")"):
                found.append((depth + (text == "("), at + 1, ""))
            elif text not in "([{)]}":
                joint = re.match(" (if|else|and|or|~) ", line[at:])
                found.append((depth + (0 if joint else 3 if text == "|" else 9), at, ""))
    return found


def wrapped(line: str, indent: int) -> list[str]:
    if line.startswith("{#") and line.endswith("#}"):
        parts = line.split("\r")
        if any(indent + 3 * bool(at) + len(part) > WIDTH for at, part in enumerate(parts)):
            parts = textwrap.wrap(" ".join(parts), WIDTH - indent - 3, break_on_hyphens=False)
        return [" " * (indent + 3 * bool(at)) + part for at, part in enumerate(parts)]
    lines, start, lead, places = [], 0, " " * indent, breaks(line)
    while len(lead) + len(line) - start > WIDTH:
        room = WIDTH - len(lead) - 1
        fitting = [
            (cost - 3 * (at - start) / room, at, quote)
            for cost, at, quote in places
            if 8 < at - start <= room
        ]
        if not fitting:
            break
        _, at, quote = min(fitting)
        lines.append(lead + line[start:at] + quote)
        start, lead = at + (not quote and line[at] == " "), " " * (indent + 4) + quote
    return [*lines, lead + line[start:]]


def formatted(text: str) -> str:
    pending, lines, depth = joined(text)[::-1], [], 0
    while pending:
        line = pending.pop()
        found = tags(line)
        indent = 2 * max(0, depth - bool(found and found[0][0] == 0 and found[0][2]))
        if indent + len(line) > WIDTH and len(parts := split(line)) > 1:
            pending += reversed(parts)
            continue
        lines += wrapped(line, indent) if line else [""]
        depth += sum(opens - closes for _, _, closes, opens, _ in found)
    return "\n".join(lines) + "\n"


def main() -> int:
    faults = []
    for file in sorted((Path(__file__).parent.parent / "templates").rglob("*.html")):
        old = file.read_text("utf-8")
        new = formatted(old)
        if new != old and "--check" in sys.argv:
            faults.append(f"{file}: would be formatted")
        elif new != old:
            file.write_text(new, "utf-8", newline="\n")
        faults += [
            f"{file}:{at}: too long" for at, line in enumerate(new.split("\n"), 1) if len(line) > WIDTH
        ]
    print("\n".join(faults))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
