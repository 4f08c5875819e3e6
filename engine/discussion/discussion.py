"""A discussion: its turns, and the result that they lead to."""

from __future__ import annotations

from dataclasses import replace

from ..answers.firmness import with_firmness
from ..answers.settling import with_what_to_settle
from .decision import conclude
from .loop import TurnLoop
from .records import Result


class Discussion(TurnLoop):
    """A scenario, a policy and a log that grows by a turn at each `step`.

    An argument that is left out takes the scenario's `setting/1`, or else the default. `seats` maps an expert's name
    to a callable that speaks for it. `turns` resumes from turns taken earlier. Threads that share one take turns.
    """

    _result: Result | None = None

    def run(self) -> Result:
        """Step to the end."""
        self.run_to(None)
        return self.result()

    def result(self) -> Result:
        """The decision and the metrics as they stand. Before the end, the outcome is `unfinished`."""
        with self._lock:
            if self._result is None or self._result.turns is not self.turns:
                outcome = self.outcome or "unfinished"
                decision, metrics, atoms = conclude(self.record(self.turns), outcome, self._phrases)
                decision = with_what_to_settle(self, with_firmness(self, decision, atoms, self._phrases))
                if self._voice:
                    decision = replace(decision, summary=self._voice("the Integrator", decision.summary))
                self._begin()
                result = Result(self.id or self.scenario.name, outcome, self.turns, decision, metrics, atoms)
                if self._recorder and self.outcome:
                    self._recorder.finish(self, result)
                self._result = result
            return self._result
