"""What can be counted in a transcript's text, as facts. The rules say what the counts mean."""

from __future__ import annotations

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence

from clingo import Symbol

from .records import Message, heir_of

LOOK_BACK = 50

_WORD = re.compile(r"[\u3040-\u9fff]|[^\W\u3040-\u9fff]+")


def words_of(text: str) -> list[str]:
    """Each Chinese or Japanese character is a word, and so is a sign in a text that has nothing else."""
    return _WORD.findall(text.casefold()) or text.split()


def measures(messages: Sequence[Message], agents: Mapping[str, Symbol], stop_word: str) -> Iterator[str]:
    """The `turn_` facts of `asp/vocabulary/transcripts.lp`. Message 1 is turn 1."""
    for n, message in enumerate(messages, 1):
        if message.kind == "tool_call":
            yield f"turn_marked({n},tool_call)"
        if message.calls_stop(stop_word):
            yield f"turn_marked({n},stop)"
        if message.to in agents:
            yield f"turn_marked({n},handoff({agents[message.to]}))"
        if message.kind == "tool_call" and (message.to or any(map(heir_of, message.calls))):
            yield f"turn_marked({n},transfer)"
    yield from _same_calls(messages)
    yield from _new_words(messages)
    yield from _overlaps([(n, message) for n, message in enumerate(messages, 1) if message.kind != "aside"])


def _same_calls(messages: Sequence[Message]) -> Iterator[str]:
    """Calls that are made at once may come in any order."""
    latest: dict[tuple[str, ...], int] = {}
    for n, message in ((n, message) for n, message in enumerate(messages, 1) if message.kind == "tool_call"):
        key = (message.speaker, *sorted(f"{call} -> {call.result}" for call in message.calls))
        if key in latest:
            yield f"turn_marked({n},same_calls_and_results({latest[key]}))"
        if any(call.failed for call in message.calls):
            yield f"turn_marked({n},failure)"
        elif all(call.result == "" for call in message.calls):
            yield f"turn_marked({n},empty_results)"
        latest[key] = n


def _new_words(messages: Sequence[Message]) -> Iterator[str]:
    """A thought counts for its speaker's next turn, since AutoGen makes one of the words beside a call."""
    used: defaultdict[str, set[str]] = defaultdict(set)
    counted: Counter[str] = Counter()
    for n, message in enumerate(messages, 1):
        is_thought = message.kind == "aside" and not message.results
        used[message.speaker].update(words_of(message.text if is_thought else message.words))
        if message.kind != "aside" and (count := len(used[message.speaker]) - counted[message.speaker]):
            counted[message.speaker] += count
            yield f"turn_marked({n},new_words({count}))"


def _overlaps(spoken: list[tuple[int, Message]]) -> Iterator[str]:
    """Each turn beside the most alike of its speaker's last turns, of everyone's last turns, and any with its words."""
    own: defaultdict[str, deque[int]] = defaultdict(lambda: deque(maxlen=LOOK_BACK))
    recent: deque[int] = deque(maxlen=LOOK_BACK)
    vocabulary: dict[int, frozenset[str]] = {}
    latest: dict[frozenset[str], int] = {}
    for place, (n, message) in enumerate(spoken, 1):
        words = words_of(message.text)
        yield f"turn_spoken({n},{place},{len(words)})"
        vocabulary[n] = these = frozenset(words)
        groups = own[message.speaker], [*recent, *([latest[these]] if these in latest else [])]
        shares = {earlier: _share(these, vocabulary[earlier]) for earlier in {*groups[0], *groups[1]}}
        for share, earlier in sorted({max((shares[u], u) for u in group) for group in groups if group}):
            yield f"turn_overlap({n},{earlier},{share})"
        own[message.speaker].append(n)
        recent.append(n)
        latest[these] = n


def _share(these: frozenset[str], those: frozenset[str]) -> int:
    both = len(these & those)
    return 100 * both // (len(these) + len(those) - both) if these or those else 100
