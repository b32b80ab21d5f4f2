"""Chance is part of the log's format: a seed must give the same cards for ever."""

from collections import Counter

from gameai.rules.chance import pick


def test_the_method_is_the_documented_one():
    # printf '4/togawa/0' | sha256sum
    digest = 0x9BD83B87E2349930CFDB86AE77DD2228582842456653B6D7605EE1D018E72EA4
    assert pick(4, "togawa", 0, range(1, 20)) == 1 + digest % 19


def test_every_card_is_about_as_likely():
    drawn = Counter(pick(seed, "togawa", 0, range(19)) for seed in range(19_000))
    assert len(drawn) == 19
    assert all(880 < count < 1120 for count in drawn.values())
