"""Each message's places are held to the facts that it is given.

This reads the calls whose sentences and facts are both in sight. A message that is taken from a
table is held to them whenever a test shows it: see `every_place_has_its_fact` in conftest.py.
"""

import ast

import pytest

from scripts import catalogues
from tests.support import ROOT

SAYING = {"say": 0, "say_as": 1, "say_counted": 0}  # where the sentences begin
# These raise the problem that they are handed, with facts of their own.
HANDING_ON = {"one_of": {"typed", "options"}, "number": {"typed", "low", "high"}}
HANDING_ON |= {"refusing": {"path", "error"}, "Damage": {"line"}}
REFUSING = {*catalogues.REFUSALS, *HANDING_ON}


def name(node):
    return getattr(node, "id", getattr(node, "attr", ""))


def places(texts):
    return {place.lower() for text in texts for place, _ in catalogues.PLACE.findall(text)}


def problems_of(tree):
    return {
        name(node.targets[0]): node.value
        for node in tree.body
        if isinstance(node, ast.Assign) and name(getattr(node.value, "func", None)) == "Problem"
    }


def refusal_texts(call, problems):
    found = [call] if name(call.func) != "Problem" else []
    for argument in call.args:
        argument = argument.value if isinstance(argument, ast.Starred) else argument
        found.append(problems.get(name(argument), argument))
    calls = [each for each in found if isinstance(each, ast.Call)]
    return [text for each in calls for forms in catalogues.sentences(each) for text in forms]


def refusal_facts(call, given):
    given |= HANDING_ON.get(name(call.func), set())
    return given | ({"suggestion"} if "options" in given else set())


def mismatches(tree, problems):
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        kind, given = name(call.func), {keyword.arg for keyword in call.keywords}
        if None in given:
            continue
        if kind in SAYING and isinstance(call.func, ast.Name):
            texts = call.args[SAYING[kind] :]
            if all(isinstance(text, ast.Constant) for text in texts):
                wanted = places(text.value for text in texts) | (given & {"count"})
                yield from ((call.lineno, place) for place in sorted(wanted ^ given))
        elif kind in REFUSING:
            wanted = places(refusal_texts(call, problems))
            yield from (
                (call.lineno, place) for place in sorted(wanted - refusal_facts(call, given))
            )


def test_every_place_is_filled_and_no_sentence_is_given_a_fact_in_vain():
    paths = [path for package in catalogues.PACKAGES for path in (ROOT / package).rglob("*.py")]
    trees = {path: ast.parse(path.read_text("utf-8")) for path in paths}
    shared = {key: call for tree in trees.values() for key, call in problems_of(tree).items()}
    assert [
        f"{path.relative_to(ROOT)}:{line}: {place}"
        for path, tree in trees.items()
        for line, place in mismatches(tree, shared | problems_of(tree))
    ] == []


@pytest.mark.parametrize(
    ("source", "wrong"),
    [
        ('say("Go to {hex}.", place=1)', ["hex", "place"]),
        ('Impossible("code", "No {Unit}.", "{step} helps.", step="undo", piece=1)', ["unit"]),
        ('P = Problem("code", "{hex} is full.")\nImpossible(*P, place=1)', ["hex"]),
        ('Slip("code", ("{count} mech", "{count} mechs"), n=2)', ["count"]),
        ('Caution("code", "In {turn}.", "{step} mends it.", turn=1)', ["step"]),
        ('words.number(word, 1, 6, Problem("code", "{typed} is over {most}."))', ["most"]),
    ],
)
def test_a_renamed_fact_is_noticed(source, wrong):
    tree = ast.parse(source)
    assert [place for _, place in mismatches(tree, problems_of(tree))] == wrong
