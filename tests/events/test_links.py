"""A log, or anything else that is stored, may be a link into a synced folder."""

import pytest

from gameai.events import store, storing
from tests.events.processes import posix
from tests.support import data, refused, run

pytestmark = posix
NEW = "new scythe --me polania --automa togawa --seed 3"


@pytest.fixture
def link(tmp_path):
    def move_away(path):
        (tmp_path / "synced").mkdir(exist_ok=True)
        target = path.rename(tmp_path / "synced" / f"far-{path.name}")
        path.symlink_to(target)
        return target

    return move_away


def test_a_log_that_is_a_link_works_everywhere(log, link):
    target = link(log)
    run(NEW)
    for name in ("friday", log, target):
        assert data("games switch", name)["name"] == "friday"
    run("games rename friday sunday")
    before = target.read_bytes()
    run("next")
    assert len(target.read_bytes()) > len(before)
    assert store.find(None).readlink() == target
    assert data("audit --all")["passed"]


def test_a_linked_folder_of_games(log, link):
    target = link(store.folder())
    run("games rename", target / "friday.jsonl", "sunday")
    assert store.find(None) == log.with_stem("sunday")


def test_a_link_to_what_is_not_there_is_no_empty_folder(log, link):
    target = link(store.folder())
    target.rename(target.with_name("unplugged"))
    with pytest.raises(store.Refusal) as caught:
        store.stored()
    assert caught.value.code == "cannot_read"


def test_a_link_to_a_missing_log_keeps_its_name(log, link):
    run(NEW)
    link(log).unlink()
    assert data("games")["games"][0]["stage"] == "damaged"
    with pytest.raises(store.Refusal) as caught:
        storing.create(b"", "friday", "")
    assert caught.value.code == "name_taken"


@pytest.mark.parametrize(
    ("name", "first", "second"),
    [
        ("current", NEW, NEW),
        ("theocratia.json", "deck set 1 l3h2", "deck set 2 r5w1"),
        ("settings.json", "config language de", "config language en"),
    ],
)
def test_a_file_that_is_replaced_whole_stays_a_link(home, link, name, first, second):
    run(first)
    target = link(home / name)
    before = target.read_bytes()
    run(second)
    assert (home / name).readlink() == target
    assert target.read_bytes() != before
    assert list(target.parent.iterdir()) == [target]


def test_a_log_elsewhere_is_not_one_of_the_stored(log, tmp_path):
    (tmp_path / "friday.jsonl").write_bytes(log.read_bytes())
    assert refused("games switch", tmp_path / "friday.jsonl").code == "not_stored"
