"""Lines by writers who had not seen the grammar. fixtures/README.md says how they were made."""

from collections import Counter

import pytest

from tests.wording.typed import told

# The share of a set that is understood in each language, by the manner asked of its writer.
SHARES = {
    **dict.fromkeys(range(28, 46), 0.9),  # from recorded games, plainly
    **dict.fromkeys((17, 18, 21, 22, 24, 25), 0.85),  # also awkward, or exact as a lawyer
    **dict.fromkeys((13, 15, 19, 26), 0.6),  # also chatty, in slang, or as a newcomer
    **dict.fromkeys((14, 16, 20, 23, 27), 0.2),  # made to mislead a program
}


@pytest.mark.parametrize("path", told.SETS, ids=lambda path: path.stem)
def test_none_is_misread_and_the_usual_share_is_understood(path, tmp_path, monkeypatch):
    def new_home(name):
        monkeypatch.setenv("GAMEAI_HOME", str(tmp_path / name / "home"))
        (tmp_path / name).mkdir()

    verdicts = [each[:3] for each in told.verdicts(path, new_home)]
    assert [request.text for verdict, _, request in verdicts if verdict == "misread"] == []
    lines = Counter(code for _, code, _ in verdicts)
    understood = Counter(code for verdict, code, _ in verdicts if verdict == "understood")
    for code, count in lines.items():
        assert count >= 100
        assert understood[code] >= SHARES.get(int(path.stem.removeprefix("set-")), 0.95) * count
