"""The instructions that tell players what to do with the real pieces."""

from typing import NamedTuple, Self

from chiche.core.words import Message, say


class Instructions(NamedTuple):
    """What the players have been told to do.

    `current` are still to be carried out. `earlier` were on the screen when play was interrupted,
    and may or may not have been carried out, so they are shown only as a reminder. `given` has all
    the instructions of the game, so that an undo can say which of them to reverse.
    """

    current: tuple[Message, ...] = ()
    earlier: tuple[Message, ...] = ()
    given: tuple[Message, ...] = ()

    def adding(self, instruction: Message) -> Self:
        return self._replace(current=(*self.current, instruction), given=(*self.given, instruction))

    def carried_out(self) -> Self:
        """Return the instructions after a move which shows that they were followed."""
        return self._replace(current=(), earlier=())

    def set_aside(self) -> Self:
        """Return the instructions after an interruption, such as a concession."""
        return self._replace(current=(), earlier=self.earlier + self.current)

    def after_undo(self, undone: "Instructions", keeps_current: bool) -> Self:
        """Return these instructions as they are restored from the later ones, `undone`.

        The players must reverse, last first, all that they were told in between. The set-up
        `keeps_current`, since it is a picture of how the table should look.
        """
        reversals = [say("do.reverse", order=each) for each in undone.given[len(self.given) :]]
        reversals.reverse()
        if keeps_current:
            return self._replace(current=(*reversals, *self.given))
        # An instruction that has stayed on the screen throughout may not have been followed yet.
        shown = undone.earlier + undone.current
        earlier = [each for each in self.earlier + self.current if each in shown]
        return self._replace(current=tuple(reversals), earlier=tuple(earlier))
