"""The score pad's categories, and what missions and ties still need."""

from dataclasses import dataclass
from functools import cached_property

from referee.core.box import Box
from referee.core.language import Words, _
from referee.core.wording import labelled
from referee.games.tiny_epic_galaxies import names
from referee.games.tiny_epic_galaxies.features.ending import ending
from referee.games.tiny_epic_galaxies.rules.final_score import facts_that_count
from referee.games.tiny_epic_galaxies.rules.missions import Ending, Fact, held_twice
from referee.games.tiny_epic_galaxies.state import State
from referee.views.pad import Category, Pad


@dataclass(frozen=True)
class Scoring:
    state: State
    box: Box

    @cached_property
    def ending(self) -> Ending:
        return ending(self.state, self.box)

    def pad(self) -> Pad:
        state, players = self.state, self.state.players
        categories = [
            Category(
                "empire", _("Empire"), _("which level?"), "empire", [each.empire_points for each in players]
            ),
            Category(
                "planets",
                _("Planets"),
                _("tap each one’s VP"),
                "colonize",
                [each.planet_points for each in players],
            ),
        ]
        if state.expansion:
            weapons, satellites = (
                [each.weapon_points for each in players],
                [each.satellites for each in players],
            )
            categories += [
                Category("weapons", _("Super Weapons"), _("how many destroyed?"), "super-weapon", weapons),
                Category(
                    "satellites",
                    _("Satellites"),
                    _("acquired, not on the dice track"),
                    "satellite",
                    satellites,
                ),
            ]
        if state.scoring and not state.solo:
            judged = [score.mission.points if score.mission else 0 for score in state.final]
            categories.append(Category("mission", _("Secret Mission"), _("which one?"), "mission", judged))
        return Pad(
            categories=categories,
            seats=range(len(players)),
            totals=[score.total for score in state.final] or [each.with_satellites for each in players],
            counts=lambda seat: {"type": "correct", "player": seat},
        )

    @cached_property
    def missions(self) -> dict[str, str]:
        """With their conditions, in the owner's words where there are any."""
        return {
            key: labelled(names.MISSIONS[key], card.condition or names.CONDITIONS[key])
            for key, card in sorted(self.ending.cards.items())
        }

    @property
    def warnings(self) -> list[str]:
        return [names.held_twice(mission) for mission in held_twice(self.state.players)]

    def outcomes(self, seat: int) -> dict[str, Words]:
        card = self.ending.cards[self.state.players[seat].mission or ""]
        tied = {} if card.tied is None else {"tied": names.OUTCOMES["tied"]}
        return {"true": names.OUTCOMES["met"], **tied, "false": names.OUTCOMES["missed"]}

    def told(self, seat: int) -> list[str]:
        """The facts that this seat has given, and may correct."""
        player = vars(self.state.players[seat])
        asked = ("energy", "culture", "diplomacy", *(["mission_met"] if player["mission"] else []))
        return [name for name in asked if player[name] is not None]

    @cached_property
    def _facts(self) -> list[Fact]:
        return facts_that_count(self.ending)

    @property
    def facts(self) -> list[Fact]:
        """Those just entered stay in their places."""
        return [fact for fact in self._facts if fact.name != "ender"]

    @property
    def rivals_for_the_end(self) -> list[int]:
        """Who may have been first to 21, if that matters and the app did not see it."""
        asked = self.ending.ender is None and any(fact.name == "ender" for fact in self._facts)
        return self.ending.at_goal if asked else []
