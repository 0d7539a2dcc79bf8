"""Names that are short enough for a row of all the seats."""

from collections.abc import Sequence


def short_names(names: Sequence[str], room: int) -> list[str]:
    """Returns each name whole if it fits, else as a first name, else cut so that they still differ."""

    def shortened(name: str) -> list[str]:
        first, *rest = name.split() or [name]
        if rest and rest[-1].isdigit():
            return [name if len(name) <= room else f"{first[0]}{rest[-1]}"]
        initial = f"{first} {rest[-1][0]}." if rest else name
        cut = f"{name[: room - 1].rstrip(' -')}…"
        ends = [f"{name[: room - 1 - size]}…{name[-size:]}" for size in range(2, room - 1)]
        return [
            each for each in (name, first, initial, first.partition("-")[0], cut, *ends) if len(each) <= room
        ]

    forms = [shortened(name) for name in names]
    return [
        next((each for each in own if each == name or sum(each in other for other in forms) == 1), name)
        for name, own in zip(names, forms, strict=True)
    ]
