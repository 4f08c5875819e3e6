"""SIGKILL at random moments. The writer solves nothing, so nearly every kill lands in a write."""

import multiprocessing
import random
import time
from dataclasses import replace
from functools import partial

import pytest
from kept import before, keep, played

from moot.kb import open_store, recording

CASE = """option(a; b). expert(ann, x). expert(bob, x).
evidence(p, a, x, 2). evidence(q, b, x, 3). undercuts(u, q). briefed(ann, (p; u)). briefed(bob, q)."""
KILLS = 50


def write(recorder, discussion, start):
    recorder.begin(discussion)
    for turn in discussion.turns[start:]:
        recorder.append(discussion, turn)
    recorder.finish(discussion, discussion.result())


def write_and_tell(location, id, pipe):
    """Store the discussion, and before each write say how long the last one took."""
    discussion = played(CASE)
    with open_store(location) as store, recording(store) as recorder:
        writes = [
            partial(recorder.begin, before(discussion, 0, id)),
            *(partial(recorder.append, discussion, turn) for turn in discussion.turns),
            partial(recorder.finish, discussion, discussion.result()),
        ]
        started = time.perf_counter()
        store.discussions()
        for step in writes:
            pipe.send(time.perf_counter() - started)
            started = time.perf_counter()
            step()


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_killed_run_resumes_to_the_same_end(location):
    with open_store(location) as store:
        keep(store, "whole", played(CASE))
        whole = store.read("whole")
    dice, forks, cut_at = random.Random(7), multiprocessing.get_context("fork"), set()
    for kill in range(KILLS):
        waiting, ready = forks.Pipe(duplex=False)
        writer = forks.Process(target=write_and_tell, args=(location, f"kill{kill}.", ready))
        writer.start()
        ready.close()
        spans = [waiting.recv() for _ in range(dice.randint(1, len(whole.turns) + 2))]
        time.sleep(dice.uniform(0, spans[-1]))
        writer.kill()
        writer.join()
        with open_store(location) as store:
            for summary in store.discussions(f"kill{kill}."):
                stored = store.read(summary.id)
                assert stored.turns == whole.turns[: len(stored.turns)]
                with recording(store, stored) as recorder:
                    # The same turns lead to the same end, so the rest is derived only once for each place of a cut.
                    if len(stored.turns) in cut_at:
                        write(recorder, played(CASE), len(stored.turns))
                    else:
                        stored.discussion(recorder=recorder).run()
                cut_at.add(len(stored.turns))
                ended = store.read(summary.id)
                assert ended.result == replace(whole.result, id=summary.id)
                assert (ended.graph.nodes.keys(), ended.graph.edges) == (whole.graph.nodes.keys(), whole.graph.edges)
    assert len(cut_at) > 2
