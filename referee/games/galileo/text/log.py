"""Each event in words: what to move, and why."""

from collections.abc import Iterator
from dataclasses import replace

from referee.core.wording import Line, listed, number, sentence_case, signed
from referee.games.galileo import events as e
from referee.games.galileo import steps as s
from referee.games.galileo.counts import CELLAR_PLACES
from referee.games.galileo.rules.cellar import BRUNO_QUADRANT_SPACE
from referee.games.galileo.rules.moon import SCORING
from referee.games.galileo.rules.rewards import ICONS
from referee.games.galileo.state import State
from referee.games.galileo.text import names, tycho_log, working

_GAINS = {
    "upgrades": "{name} upgrades a tile",
    "comets": "{name} spots a comet",
    "constellations": "{name} observes a constellation",
    "major_objects": "{name} observes a Major Object",
    "cards": "{name} takes a card",
    "book": "{name}’s leftmost Book token is on space {to}",
}
_SOLO = "For Tycho, record cards leaving the deck, your Moon observations, Bonus spaces and objectives."
_GROUP = "The app asks for counts just before they score, so even Moon observations alone are enough."
_SCORED_RULES = {"moon": "moon", "bonus_board": "bonus-board", "bruno": "cellar", "objectives": "objectives"}
_TABLE_COUNTS = {
    "cards_left": "cards in the deck",
    "round": "round",
    "last_round": "last round",
    "active": "whose turn it is",
    "phase": "Moon phase",
    "moon_cost": "Moon cost",
    "gone": "observed Moon tiles",
    "scoring": "Scoring tiles",
    "bonus_board": "Bonus Board",
}


def describe(event: e.Event, state: State) -> list[Line]:
    if isinstance(event, e.TychoEvent):
        return list(tycho_log.own_event(event, state))
    return [*_shared(event, state), *_rulings_used(event, state)]


def _shared(event: e.Event, state: State) -> list[Line]:
    his = isinstance(event, s.Seated) and state.is_tycho(event.seat)
    if his and (lines := tycho_log.shared_event(event)):
        return lines
    if isinstance(event, e.PlayerEvent):
        lines = list(_player(event, state, state.players[event.seat].name))
        return [replace(line, kind="piece") for line in lines] if his and _only_his(event) else lines
    return list(_table(event, state))


def _only_his(event: e.PlayerEvent) -> bool:
    """Whether it moves only pieces that the app keeps for him. What the player entered is always shown."""
    return not (
        isinstance(event, e.Corrected) or (isinstance(event, e.Scored) and event.source == "recorded")
    )


def _player(event: e.PlayerEvent, state: State, name: str) -> Iterator[Line]:
    match event:
        case e.Scored():
            why = "" if event.source == "recorded" else f"From: {names.SOURCES[event.source]}."
            yield Line(f"{name} {signed(event.points)}", why, _SCORED_RULES.get(event.source, ""))
        case e.Gained():
            text = _GAINS[event.count].format(name=name, to=event.to)
            text += f": {signed(event.points)}" if event.points else ""
            yield Line(text if event.count == "book" else f"{text} ({event.to} so far)")
            if event.from_box:
                yield Line("The deck is empty: use a random Tier III card from the box", rule="end")
        case e.Lectured():
            why = "Take what that row shows, and record it if it is something the app counts."
            yield Line(f"{name}: {names.SUBJECTS[event.subject]} Scale, row {event.row}", why, "university")
        case e.InquisitorCame(grand=True):
            why = "It counts double in interrogations, and leaves when it reaches the rightmost space."
            yield Line(f"The Grand Inquisitor enters {name}’s cellar", why, "grand-inquisitors")
        case e.InquisitorCame():
            yield Line(f"An Inquisitor enters {name}’s cellar")
        case e.Persuaded(leaves=True):
            why = "It did move, so by ruling the interrogation still takes place, without it."
            yield Line(f"{name}’s Grand Inquisitor leaves for the Bonus Board", why, "grand_left")
        case e.Persuaded():
            yield Line(f"{name}: {names.figure(event.inquisitor)} moves to {event.to}")
        case e.Farewelled():
            yield Line(f"{name} bids Farewell: take a die and a Quadrant", rule="cellar")
        case e.RewardShown():
            reward = names.reward(event.kind, event.amount, event.text)
            text = f"{name} has no piece left for {reward}" if event.lost else f"{name} gains {reward}"
            why = "If it changes something that the app counts, record that as usual."
            yield Line(text, why, "bonus-board", box=("icons", event.kind) if event.kind in ICONS else None)
        case e.RewardUnknown():
            yield Line(f"{name}: take the reward printed on tile {event.numeral}")
        case e.Interrogated():
            yield working.interrogation_line(
                name, event.cellar, event.values, event.was, event.reputation, event.points
            )
        case e.InterrogationSkipped():
            yield Line(f"No interrogation for {name}", kind="note")
        case e.Claimed():
            yield _claimed(event, name)
        case e.ObjectivePassed():
            yield Line(f"{name} has not met “{names.OBJECTIVES[event.objective]}” yet", kind="note")
        case e.Corrected():
            changes = list(_corrections(event))
            if len(changes) > 2:
                yield Line(f"{name}: {len(changes)} numbers corrected", f"{'; '.join(changes)}.", kind="note")
            else:
                yield Line(f"{name}: {'; '.join(changes)}", kind="note")


def _rulings_used(event: e.Event, state: State) -> Iterator[Line]:
    """Those that had a say in the event, but that its own lines do not link to."""
    match event:
        case e.Persuaded() if state.players[event.seat].bruno:
            if event.inquisitor.space < BRUNO_QUADRANT_SPACE < event.to:
                yield Line("By ruling, the jump gives Bruno no Quadrant", rule="bruno_jump", kind="note")
            if event.leaves:
                yield Line("By ruling, Bruno also takes his own reward", rule="bruno_grand", kind="note")
        case e.Interrogated() if event.points and state.is_tycho(event.seat):
            yield Line("By ruling, the track’s ends score for Tycho too", rule="tycho_track_end", kind="note")
        case e.MoonObserved() if state.is_tycho(event.seat):
            yield Line("By ruling, he pays two dice in all", rule="tycho_moon_dice", kind="note")
        case e.TilePaid(scoring="achievements"):
            yield Line(
                "By ruling, a token on the Moon objective counts", rule="moon_achievement", kind="note"
            )
        case e.Claimed(objective="major_objects" | "observer") if state.players[event.seat].moons:
            counts = "counts" if state.rulings.moon_is_major_object == "objectives" else "does not count"
            text = f"By ruling, the Moon {counts} as a Major Object here"
            yield Line(text, rule="moon_is_major_object", kind="note")
        case e.ColumnOpened() if event.phase > 1:
            when = (
                "it is uncovered" if state.rulings.dividing_tile == "uncovered" else "the card below is drawn"
            )
            yield Line(f"By ruling, a Dividing tile acts when {when}", rule="dividing_tile", kind="note")


def _claimed(event: e.Claimed, name: str) -> Line:
    objective = names.OBJECTIVES[event.objective]
    if event.place == "already":
        return Line(f"{name} has scored “{objective}” already", kind="note")
    who = f"{name} {signed(event.points)}" if event.points else name
    if event.objective == "moon":
        why = "The last to get there earns as much as the first. By ruling, there is no Farewell."
        return Line(f"{who}: place a token on the Moon objective", why, "moon_objective")
    why = f"{name} is {'the first' if event.place == 'first' else 'not the first'} to meet it."
    return Line(f"{who}: place a token on “{objective}”, and you may take a Farewell", why, "objectives")


def _corrections(event: e.Corrected) -> Iterator[str]:
    for field, to in event.to:
        was = getattr(event.was, field)
        if to is None or was is None:
            continue
        if field == "cellar":
            yield from (
                f"{names.figure(CELLAR_PLACES[place])}: {was[place]} → {n}" for place, n in to.items()
            )
        elif field == "rows":
            yield from (f"{names.SUBJECTS[subject]} Scale {was[subject]} → {n}" for subject, n in to.items())
        elif field == "claimed":
            yield f"objectives claimed: {listed(names.OBJECTIVES[each] for each in to) or 'none'}"
        else:
            yield (
                f"{names.COUNTS[field]} {was} → {to}"
                if field == "name"
                else (f"{names.COUNTS[field]} {number(was)} → {number(to)}")
            )


def _table(event: e.Event, state: State) -> Iterator[Line]:
    def name(seat: int) -> str:
        return state.players[seat].name

    match event:
        case e.Started():
            yield Line("Play as usual, and record as much as you like", _SOLO if state.tycho else _GROUP)
        case e.LaidOut():
            yield from (Line(text, kind="note") for text in _layout(event, state))
        case e.ColumnOpened():
            tiles = listed(names.SCORING[tile] for tile in event.tiles)
            if event.phase == 1:
                yield Line(f"Scoring tiles face up: {tiles}", kind="note")
            else:
                why = "The Dividing tile leaves the game. Open columns stay open."
                yield Line(f"Moon phase {event.phase}: {tiles}", why, "phases", "announce")
        case e.EndTriggered():
            why = "Refill gaps with random Tier III cards from the box."
            yield Line("The deck is empty: finish this round, then play one more", why, "end", "announce")
        case e.BonusTaken():
            yield Line(f"{name(event.seat)} takes Bonus space {event.space}{event.side}", rule="bonus-board")
        case e.MoonObserved():
            paid = f" Paid with {working.payment_words(event.dice, event.comets)}." if event.dice else ""
            why = f"The dice must include all three colours.{paid}"
            text = f"{name(event.seat)} observes Moon tile {event.numeral}: take the “{event.cost}” tile"
            yield Line(text, why, "moon")
        case e.TilePaid():
            players = [player.name for player in state.players]
            lines = working.payout_lines(players, event.seat, event.scoring, event.payouts, state.rulings)
            yield _paid(event, state)
            yield from (replace(line, kind="note") for line in lines)
        case e.CountedForMoon():
            yield Line(f"{name(event.seat)} counts {event.count}", kind="note")
        case e.MoonTileTurned():
            yield Line(f"Remove the Scoring tile, and turn Moon tile {event.numeral} light side up")
        case e.OutOfTurn():
            why = "It was recorded all the same. End turn is optional in a group."
            yield Line(f"The app had {name(event.active)} to play", why, kind="warning")
        case e.TurnEnded():
            yield Line(f"{name(event.seat)}’s turn ends", kind="note")
        case e.TurnBegan(last=True):
            yield Line("The last round begins", rule="end", kind="announce")
        case e.TurnBegan() if not state.tycho:
            yield Line(f"{name(event.seat)} to play")
        case e.TableCorrected():
            changed = [_TABLE_COUNTS[field] for field, value in event.to if value is not None]
            yield Line(f"Corrected: {listed(changed) or 'nothing'}", kind="note")
        case e.Finished():
            totals = (f"{name(seat)} {number(score.total)}" for seat, score in enumerate(event.scores))
            yield Line(f"Final score: {', '.join(totals)}", rule="end", kind="announce")
        case s.Asked(question=s.AskFinalCounts()):
            yield Line("Final scoring begins", kind="announce")


def _paid(event: e.TilePaid, state: State) -> Line:
    """Everyone's points in one line, the observer's first. Each one's sum is a line of its own."""
    seats = sorted(range(len(event.payouts)), key=lambda seat: seat != event.seat)
    paid = [(state.players[seat].name, event.payouts[seat]) for seat in seats]
    gains = [f"{name} {signed(payout.points)}" for name, payout in paid if payout.points]
    counts = ", ".join(f"{name} {payout.count}" for name, payout in paid)
    why = (
        f"{sentence_case(names.SCORING_COUNTS[event.scoring])}: {counts}. The observer gains "
        f"{SCORING[event.scoring].bonus} for each, and the others half that, rounded down."
    )
    return Line(f"Payout: {', '.join(gains) or 'nobody scores'}", why, "scoring-tiles")


def _layout(event: e.LaidOut, state: State) -> Iterator[str]:
    if event.subjects:
        yield f"Subjects: {', '.join(names.SUBJECTS[each] for each in event.subjects)}"
    if event.bonus_side:
        yield f"Bonus Board: side {event.bonus_side}"
    if event.row:
        yield f"Tycho’s row: {', '.join(map(str, event.row))}"
    if event.first is not None:
        yield f"{state.players[event.first].name} begins"
