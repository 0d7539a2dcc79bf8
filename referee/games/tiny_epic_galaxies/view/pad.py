"""The fields of the score pad, and what missions and ties still need."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from referee.core.language import _
from referee.core.prompts import Button, Input
from referee.games.tiny_epic_galaxies.features.ending import ending
from referee.games.tiny_epic_galaxies.rules import empire
from referee.games.tiny_epic_galaxies.rules.final_score import facts_that_count, missing_facts
from referee.games.tiny_epic_galaxies.rules.missions import Ending, Fact, facts_needed, held_twice
from referee.games.tiny_epic_galaxies.rules.weapons import WEAPONS
from referee.games.tiny_epic_galaxies.state import State
from referee.games.tiny_epic_galaxies.text import names
from referee.views.pad import Category, Gap, Pad
from referee.views.view import View


@dataclass(frozen=True, kw_only=True)
class GalaxiesPad(Pad):
    # The seats whose missions rest on something that is asked after the pad.
    unjudged: Sequence[int]

    @property
    def has_blanks(self) -> bool:
        """This game's own gaps leave the numbers standing, and only ask to confirm them."""
        return len(self.all_gaps) > len(self.gaps)

    def has_gap(self, category: Category, seat: int) -> bool:
        """Planets show their sum while they are tapped, and a mission no VP until it can be judged."""
        if category.id == "mission" and seat in self.unjudged:
            return True
        return category.id != "planets" and super().has_gap(category, seat)


class PadView(View[State]):
    def score_pad(self) -> Pad:
        pad, missing = super().score_pad(), set(missing_facts(self.ending))
        return GalaxiesPad(
            # Missions stay secret until play has stopped.
            categories=[each for each in pad.categories if each.id != "mission" or self.state.scoring],
            seats=pad.seats,
            totals=pad.totals,
            gaps=[] if self.state.final else list(self._gaps()),
            by_player=True,
            unjudged=[seat for seat in pad.seats if missing.intersection(facts_needed(self.ending, seat))],
        )

    def pad_points(self, category: str) -> Sequence[int]:
        if category == "mission":
            return [score.mission.points if score.mission else 0 for score in self.scores_now]
        return [vars(score)[category] for score in self.scores_now]

    @cached_property
    def ending(self) -> Ending:
        return ending(self.state, self.table.game.scoring.values(self.state, self.box))

    def pad_inputs(self, category: str, seat: int) -> list[Input]:
        """Returns a seat's number fields. Planets and the mission are drawn by the templates."""
        player = self.state.players[seat]
        if category == "weapons":
            return [Input("counts.weapons", names.NUMBERS["weapons"], value=player.weapons, high=WEAPONS)]
        if category == "satellites":
            label = _("Satellites acquired")
            return [
                Input("counts.satellites", label, value=player.satellites, high=empire.SATELLITES, quick=0)
            ]
        return list(self._empire(seat)) if category == "empire" else []

    def _empire(self, seat: int) -> Iterator[Input]:
        state, player = self.state, self.state.players[seat]
        level = player.level if player.level > 1 or state.knows(seat, "level") else None
        yield Input(
            "counts.level", names.NUMBERS["level"], value=level, low=1, high=state.top_level(seat), quick=1
        )
        if state.is_rival(seat) and not (state.rogue and state.rogue.figures):
            label, most = names.NUMBERS["rogue_points"], empire.MOST_ROGUE_POINTS
            yield Input("counts.rogue_points", label, value=player.rogue_points, high=most)
        if state.is_rival(seat) and not state.rogue:
            yield Input("counts.track_ended", names.NUMBERS["track_ended"], "switch", player.track_ended)

    def _gaps(self) -> Iterator[Gap]:
        """Yields what must be said before the score. On a player's own page, the main button confirms."""
        state = self.state
        for seat, player in enumerate(state.players):
            if state.scoring and not (state.solo or player.mission or player.mission_points is not None):
                yield Gap("mission", seat, _("Enter the mission"))
            if not state.kept_up(seat) and next(self._empire(seat)).value is not None:
                settle = Button(_("These numbers are right"), {"confirmed": True})
                yield Gap("planets", seat, _("Check the numbers"), settle if "step" in self.query else None)

    def mission_condition(self, mission: str) -> object:
        """Returns what a mission asks for, in the owner's words where there are any."""
        return self.ending.cards[mission].condition or names.CONDITIONS[mission]

    def verdicts(self, seat: int) -> dict[int, object]:
        """Returns what the table may say of a mission, by its VP. Without a card, any of them is possible."""
        mission = self.state.players[seat].mission
        cards = [self.ending.cards[mission]] if mission else list(self.ending.cards.values())
        met, tied = {card.points for card in cards}, {card.tied for card in cards if card.tied}
        words: dict[int, object] = {
            **dict.fromkeys(met, names.OUTCOMES["met"]),
            **dict.fromkeys(tied, names.OUTCOMES["tied"]),
            **dict.fromkeys(met & tied, _("Met or tied")),
            0: names.OUTCOMES["missed"],
        }
        return {points: words[points] for points in sorted(words, reverse=True)}

    def mission_warnings(self, seat: int | None) -> list[str]:
        """Returns a warning for each mission that is held twice: by anyone, or by that seat."""
        players = self.state.players
        twice = [each for each in held_twice(players) if seat is None or players[seat].mission == each]
        return [names.held_twice(mission) for mission in twice]

    def fact(self, seat: int, name: str) -> Input:
        """Returns the field for something that a mission or a tie needs."""
        player, who = self.state.players[seat], self.state.name(seat)
        field, value = f"counts.{name}", vars(player)[name]
        if name == "mission_met":
            mission = player.mission or ""
            tied = {} if self.ending.cards[mission].tied is None else {"tied": names.OUTCOMES["tied"]}
            options = {"true": names.OUTCOMES["met"], **tied, "false": names.OUTCOMES["missed"]}
            label = _("Has {name} met the mission?", name=who)
            return Input(field, label, "choice", value, self.mission_condition(mission), options=options)
        if name == "diplomacy":
            label = _("How many of {name}’s planets advance by Diplomacy?", name=who)
            note = (
                _("Leave out the planets that you entered by name.")
                if player.on(None) < len(player.planets)
                else ""
            )
            return Input(field, label, value=value, note=note, high=player.on(None))
        if name == "energy":
            label = _("How much energy does {name} have?", name=who)
        else:
            label = _("How much culture does {name} have?", name=who)
        return Input(field, label, value=value, high=empire.RESOURCE_CAP)

    def given_facts(self, seat: int) -> list[Input]:
        """Returns the fields of the facts that this seat has given, and may correct."""
        player = vars(self.state.players[seat])
        asked = ("energy", "culture", "diplomacy", *(["mission_met"] if player["mission"] else []))
        return [self.fact(seat, name) for name in asked if player[name] is not None]

    @property
    def facts_to_ask(self) -> list[Fact]:
        """The facts that decide the result. Those just entered stay in their places."""
        return [fact for fact in facts_that_count(self.ending) if fact.name != "ender"]

    @property
    def rivals_for_the_end(self) -> list[int]:
        """Who may have been first to 21, if that matters and the app did not see it."""
        return self.ending.at_goal if any(fact.name == "ender" for fact in missing_facts(self.ending)) else []
