"""English for the events of a story, what they do to beliefs, and what stands in the way of advice."""

from __future__ import annotations

from collections.abc import Mapping

from clingo import Symbol

from ..logic.library import bundled
from ..logic.sentences import Names, capitalised, describe
from ..logic.terms import atom
from ..logic.views import members

_EFFECTS = {
    "learns": "{who} now believes that {fluent} is {0}.",
    "looked": "{who} now knows what {fluent} is.",
    "keeps": "{who} has later news, and still believes that {fluent} is {0}.",
    "ignores": "{who} ignores this about {fluent}: {0}.",
}
_REASONS = {
    "distrusts": "it distrusts {0}",
    "doubts": "it doubts the statement",
    "wrong_kind": "it does not accept that kind of evidence ({0})",
    "too_old": "the evidence is more than {0} steps old",
    "convention": "a convention of the scenario says so",
    "incapable": "it is not capable of that",
}
_CONDITIONS = {
    ("approved", 2): "{0} has not approved {1}",
    ("observed", 2): "{0} has not observed {1}",
    ("observed", 3): "{0} has not observed that {1} is {2}",
}
_OBSTACLES = {
    "held_back": "{a} thinks {b} cannot {action}: {0}.",
    "no_estimate": "{a} does not know {b}'s {0}.",
    "no_evidence": "{a} has no evidence about {0}.",
    "untrue": "{a} believes that {0} is {1}, but that is not true.",
    "refused": "{b} would ignore that {0} is {1}: {2}.",
    "refusal_expected": "{a} thinks {b} would ignore that {0} is {1}: {2}.",
    "outdated": "{a} thinks {b} has later news than that {0} is {1}.",
    "not_enough": "{a} does not expect {b} to {action} on believing that {0} is {1}.",
    "no_belief_matters": "No rule for intends/2 reads a belief, so no message can change what {b} does.",
}
_ENDING_IN_A_REASON = ("ignores", "held_back", "refused", "refusal_expected")


class Wording:
    """Sentences, with the scenario's labels for its terms."""

    def __init__(self, names: Names) -> None:
        self._name = names

    def event(self, event: Symbol) -> str:
        return self._declared(atom("known_event", event))

    def remark(self, remark: Symbol) -> str:
        """Who spies on a step, or misses it."""
        return self._declared(atom("about_notice", remark, remark.arguments[1]))

    def effect(self, view: Symbol, fluent: Symbol, effect: Symbol) -> str:
        return self._fill(_EFFECTS, effect, who=self._who(view), fluent=self._name(fluent))

    def conduct(self, view: Symbol, action: Symbol, reason: Symbol | None) -> str:
        """That the action is taken, or the reason why it is held back."""
        deed = self._name(action)
        verdict = f"will {deed}" if reason is None else f"wants to {deed}, but {self._reason(reason)}"
        return capitalised(f"{self._who(view)} {verdict}.")

    def given_up(self, view: Symbol, action: Symbol) -> str:
        return capitalised(f"{self._who(view)} will no longer {self._name(action)}.")

    def estimate(self, view: Symbol, aspect: Symbol, verdict: Symbol) -> str:
        onlooker, agent = view.arguments
        what = f"accepted evidence for {self._name(aspect.arguments[0])}" if aspect.arguments else aspect.name
        failing = "does not know" if verdict.name == "unknown" else "is wrong about"
        return capitalised(f"{self._who(onlooker)} {failing} {self._name(agent)}'s {what}.")

    def obstacle(self, obstacle: Symbol, sender: Symbol, recipient: Symbol, action: Symbol) -> str:
        return self._fill(
            _OBSTACLES, obstacle, a=self._name(sender), b=self._name(recipient), action=self._name(action)
        )

    def _declared(self, declaration: Symbol) -> str:
        return describe(declaration, bundled("checks/kinds.lp"), self._name) or f"{declaration.arguments[0]}."

    def _who(self, view: Symbol) -> str:
        return " thinks ".join(map(self._name, members(view)))

    def _reason(self, reason: Symbol) -> str:
        if reason.name == "gate":
            condition = reason.arguments[0]
            return _CONDITIONS[condition.name, len(condition.arguments)].format(*map(self._name, condition.arguments))
        return _REASONS[reason.name].format(*map(self._name, reason.arguments))

    def _fill(self, templates: Mapping[str, str], thing: Symbol, **named: str) -> str:
        parts = list(map(self._name, thing.arguments))
        if thing.name in _ENDING_IN_A_REASON:
            parts[-1] = self._reason(thing.arguments[-1])
        return capitalised(templates[thing.name].format(*parts, **named))
