"""What the workshop's long studies share: they run in short steps, within a budget."""

import pickle
import time
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from chiche.games.towers.model import Fit
from chiche.server.protocol import LabReport

if TYPE_CHECKING:
    from chiche.lab.matches import Match

REPORT_SECONDS = 0.5
# The seed is fixed, so that everyone who asks about a variant sees the same games.
SEED = 0


class Budget(NamedTuple):
    games: float
    cpu_seconds: float
    wall_seconds: float


class Progress(NamedTuple):
    """What a study has done so far. The bytes are pickled, so the server need not import the lab.

    `batches` are those of the calibration, and `fit` is None until all of them are taken into
    account. `played` has the games since then, and `playing_seconds` their CPU time. `report` is
    the latest.
    """

    batches: tuple[bytes, ...] = ()
    fit: Fit | None = None
    played: bytes = b""
    playing_seconds: float = 0
    cpu_seconds: float = 0
    wall_seconds: float = 0
    report: LabReport = LabReport(0, 0, False, [])


class Step:
    """One step of a study, from the progress `before` it to its next report."""

    def __init__(self, budget: Budget, before: Progress) -> None:
        self.budget, self.before = budget, before
        self._began_cpu, self._began = time.process_time(), time.monotonic()

    def cpu_seconds(self) -> float:
        return time.process_time() - self._began_cpu

    def is_report_due(self) -> bool:
        return time.monotonic() - self._began >= REPORT_SECONDS

    def time_used(self) -> float:
        """Return the share of its time that the study has used, by CPU or by the clock."""
        now, budget = self._timed(self.before), self.budget
        return max(now.cpu_seconds / budget.cpu_seconds, now.wall_seconds / budget.wall_seconds)

    def finish(self, report: LabReport, progress: Progress) -> tuple[LabReport, Progress]:
        return report, self._timed(progress._replace(report=report))

    def calibrate(
        self, match: "Match", batches: int, share: float
    ) -> tuple[LabReport, Progress] | None:
        """Play one more batch in the physics and finish the step, or return None if none is due.

        A variant's own box gets up to `batches` batches, within a `share` of the study's time. The
        games played so far are dropped, because the model that judged them will change.
        """
        from chiche.lab import calibration

        played, used = self.before.batches, self.time_used()
        if not calibration.needs_calibration(match) or len(played) >= batches or used >= share:
            return None
        batch = pickle.dumps(calibration.play_batch(match, len(played)))
        done = max(self.before.report.progress, min(self.time_used(), 1))
        report = msgspec.structs.replace(self.before.report, progress=done)
        return self.finish(report, Progress((*played, batch)))

    def fit(self, match: "Match") -> Fit | None:
        """Return the model's numbers as calibrated so far, or None if the stored ones are right."""
        from chiche.lab import calibration

        if self.before.fit or not calibration.needs_calibration(match):
            return self.before.fit
        return calibration.calibrated_fit(match, map(pickle.loads, self.before.batches))

    def _timed(self, progress: Progress) -> Progress:
        return progress._replace(
            cpu_seconds=self.before.cpu_seconds + self.cpu_seconds(),
            wall_seconds=self.before.wall_seconds + time.monotonic() - self._began,
        )
