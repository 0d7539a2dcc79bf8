"""What the texts may depend on: the options, the Sponsors dealt, and the point values in the owner's box."""

from typing import Any

from referee.core.box import Box
from referee.core.wording import joined, labelled, listed
from referee.games.luna_capital import box
from referee.games.luna_capital.state import MOST_PLAYERS, SPONSORS, State
from referee.games.luna_capital.text import names


def facts(state: State | None, owned: Box, seat: int | None) -> dict[str, Any]:
    return _table(state) | _sponsors(state, seat) | _values(owned)


def _table(state: State | None) -> dict[str, Any]:
    if state is None:
        return {"promo": None, "solo": None, "under_four": None, "named_concessions": ""}
    named = [card.name for card in state.concessions if card.name]
    return {
        "promo": state.promo,
        "solo": len(state.players) == 1,
        "under_four": len(state.players) < MOST_PLAYERS,
        "named_concessions": listed(named),
    }


def _sponsors(state: State | None, seat: int | None) -> dict[str, Any]:
    """Each Sponsor is true while someone may hold it. With a seat, only that player counts."""
    players = state.players if state else ()
    if seat is not None:
        players = players[seat : seat + 1]
    holders = {player.sponsor: player.name for player in players if player.sponsor}
    dealt = bool(players) and len(holders) == len(players)
    titles = names.SPONSORS | {each: labelled(name, names.SPONSORS[each]) for each, name in holders.items()}
    return {
        **{sponsor: sponsor in holders or not dealt for sponsor in SPONSORS},
        **{f"{sponsor}_title": title for sponsor, title in titles.items()},
        "dealt": dealt,
        "deal": joined(titles[sponsor] for sponsor in holders),
    }


def _values(owned: Box) -> dict[str, Any]:
    values = box.values(owned)
    return {
        "groups": joined(values.groups),
        "group_limit": len(values.groups),
        "fruit_sets": joined(values.fruit_sets),
        "set_limit": len(values.fruit_sets),
        "hab_mods": values.hab_mods,
        "complexes": values.complexes,
        "office_each": values.sales_offices.each or 0,
        "office_table": joined(values.sales_offices.by_count or ()),
        "meteorites": values.meteorites,
        "values_checked": not box.unconfirmed(owned),
    }
