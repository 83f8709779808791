"""`chiche review`: tell the story of a finished game, and each seat's costliest decisions."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from chiche.cli._narration import error_line, names_in, printable
from chiche.core.errors import ChicheError, WordedError
from chiche.core.records import Record
from chiche.core.words import Language, Message, say
from chiche.games.replay import positions
from chiche.review import reviewing
from chiche.review.results import Review, Text
from chiche.review.texts import WORDS, remark
from chiche.review.tower_chances import SCORE_UNIT

# A turning point is followed by at most this many of its events.
MOST_EVENTS = 5


def review(
    file: Annotated[Path, typer.Argument(help="A finished game's record.", show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON.")] = False,
    language: Annotated[Language, typer.Option(help="The language of the output.")] = "en",
) -> None:
    """Review a finished game: its turning points, and each seat's costliest decisions."""
    try:
        record = Record.read(file)
        found = reviewing.review(record)
    except ChicheError as error:
        if as_json:
            print(json.dumps(error_line(error)))
        else:
            text = error.text(language) if isinstance(error, WordedError) else str(error)
            typer.echo(f"{file}: {text}", err=True)
        raise typer.Exit(1) from error
    narrator = _Narrator(record, language)
    if as_json:
        print(json.dumps(narrator.as_json(found)))
    else:
        for line in narrator.lines(found):
            print(printable(line))


class _Narrator:
    """Words a review in one language, with the players' names."""

    def __init__(self, record: Record, language: Language) -> None:
        self.record, self.language, self.names = record, language, names_in(record, language)

    def say(self, message: Message) -> str:
        return WORDS.text(message, self.language, self.names)

    def plain(self, text: Text) -> str:
        return WORDS.plain(text[self.language], self.language, self.names)

    def as_json(self, found: Review) -> dict[str, object]:
        story = found.story
        return {
            "chances": story.chances,
            "decisions": msgspec.to_builtins(found.decisions),
            "measure": story.measure,
            "scale": story.scale,
            "is_judged": found.is_judged,
            "turning_points": [point.move for point in story.turning_points],
            "mistakes": [
                {"move": mistake.move, "seat": mistake.seat, "reason": self.plain(mistake.reason)}
                for seat in found.seats
                for mistake in seat.mistakes
            ],
            "falls": [
                {
                    "move": it.move,
                    "seat": it.seat,
                    "cause": it.fall.cause,
                    "reason": self.plain(it.text),
                }
                for it in found.falls
            ],
            "luck": [seat.luck for seat in found.seats],
            "incomes": {income.source: income.amounts for income in story.incomes},
        }

    def lines(self, found: Review) -> Iterator[str]:
        story, last = found.story, len(self.record.moves)
        events = self._events({last, *(point.move for point in story.turning_points)})
        yield from events[last][-1:]
        if story.turning_points:
            yield from ("", self.say(remark("heading.story")))
        for point in story.turning_points:
            yield f"  {self.say(remark('line.move', number=point.move))} {self.plain(point.text)}"
            yield from (f"    {event}" for event in events[point.move][:MOST_EVENTS])
        if story.incomes:
            yield from ("", self.say(remark("heading.incomes")))
            yield from self._incomes(found)
        # A fall that was a mistake is explained among the mistakes.
        mistaken = {mistake.move for seat in found.seats for mistake in seat.mistakes}
        if falls := [fall for fall in found.falls if fall.move not in mistaken]:
            yield from ("", self.say(remark("heading.falls")))
        for fall in falls:
            yield f"  {self.say(remark('line.move', number=fall.move))} {self.plain(fall.text)}"
        if not found.is_judged:
            yield from ("", self.plain(found.seats[0].summary))
            return
        for seat in found.seats:
            yield from ("", self.plain(seat.summary))
            for mistake in seat.mistakes:
                played, best = map(self.plain, (mistake.played_label, mistake.best_label))
                is_score = story.measure == "score"
                loss = (
                    round(SCORE_UNIT * mistake.loss) if is_score else round(100 * mistake.loss, 1)
                )
                yield "  {} {} ({}).".format(
                    self.say(remark("line.move", number=mistake.move)),
                    self.say(remark("line.mistake", played=played, best=best)),
                    self.say(remark(f"line.loss.{story.measure}", loss=loss)),
                )
                yield f"    {self.plain(mistake.reason)}"
            yield f"  {self.plain(seat.luck_text)}"

    def _events(self, moves: set[int]) -> dict[int, list[str]]:
        """Return the game's own sentences on what happened in each of these moves."""
        told, found = 0, {}
        for number, game in enumerate(positions(self.record)):
            events = (game.events or [])[told:]
            told += len(events)
            if number in moves:
                found[number] = [game.words.text(it, self.language, self.names) for it in events]
        return found

    def _incomes(self, found: Review) -> Iterator[str]:
        names = [self.say(say("{seat:seat}", seat=seat.seat)) for seat in found.seats]
        rows = [("", names)]
        rows += [(self.plain(it.label), list(map(str, it.amounts))) for it in found.story.incomes]
        width = max(len(label) for label, _ in rows)
        for label, cells in rows:
            columns = (
                cell.rjust(max(4, len(name))) for cell, name in zip(cells, names, strict=True)
            )
            yield f"  {label:{width}}  {'  '.join(columns)}"
