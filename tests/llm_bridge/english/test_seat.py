import io

import pytest

from moot.cli.seat import terminal_seat
from moot.engine import BadInput, ServiceError, parse
from moot.engine.answers.discussion import Discussion

CASE = """option(harbour; ridge).  expert(ann, technical).  expert(bob, market).
evidence(deep_berth, harbour, technical, 2).  briefed(ann, deep_berth).
evidence(cheap_land, ridge, market, 3).  briefed(bob, cheap_land)."""


@pytest.fixture
def types(monkeypatch):
    def turn(lines, model=None):
        monkeypatch.setattr("sys.stdin", io.StringIO(lines))
        scenario = parse(CASE)
        return Discussion(scenario, seats={"ann": terminal_seat(scenario, model)}).step()

    return turn


def test_moves_are_typed_with_no_model_and_a_mistake_is_asked_again(types, capsys):
    turn = types("I like ridge\nprefer(moon)\nclaim(deep_berth). prefer(harbour)\n")
    assert turn.moves == ("claim(deep_berth)", "prefer(harbour)")
    shown = capsys.readouterr()
    assert "is not a ground term" in shown.err and "prefer(moon) is not a move that ann can make" in shown.err
    assert "deep_berth: Deep berth counts for harbour" in shown.err and "cheap" not in shown.err and not shown.out


def test_an_empty_line_passes_and_the_end_of_input_stops(types):
    assert types("\n").moves == ("pass",)
    with pytest.raises(BadInput, match="standard input ended while ann had the floor"):
        types("")


def test_english_is_shown_as_moves_and_can_be_said_again(types, server, capsys):
    server.reads({"Ridge it is.": [{"kind": "prefer", "option": "ridge"}]})
    turn = types("Hmm.\nRidge it is.\n\n", server.model())
    assert (turn.moves, turn.text) == (("prefer(ridge)",), "Ridge it is.")
    shown = capsys.readouterr().err
    assert "Untranslated: Hmm. (it fits no form)" in shown and "Understood: prefer(ridge)." in shown


def test_a_wrong_translation_is_corrected_with_moves(types, server):
    server.reads({"Anything but ridge.": [{"kind": "prefer", "option": "ridge"}]})
    turn = types("Anything but ridge.\n/prefer(harbour).\n", server.model())
    assert (turn.moves, turn.text, turn.notes["corrected"]) == (("prefer(harbour)",), "Anything but ridge.", "yes")


def test_the_words_are_given_back_when_the_model_fails(types, server):
    server.fails(401)
    with pytest.raises(ServiceError) as caught:
        types("A long speech.\n", server.model())
    assert "this was not logged: A long speech." in caught.value.__notes__
