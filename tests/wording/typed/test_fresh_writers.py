"""Lines by writers who had not seen the grammar. fixtures/README.md says how they were made."""

from collections import Counter

import pytest

from tests.wording.typed import told


@pytest.mark.parametrize("path", told.SETS, ids=lambda path: path.stem)
def test_none_is_misread_and_nearly_all_are_understood(path, tmp_path, monkeypatch):
    def new_home(name):
        monkeypatch.setenv("GAMEAI_HOME", str(tmp_path / name / "home"))
        (tmp_path / name).mkdir()

    verdicts = [each[:3] for each in told.verdicts(path, new_home)]
    assert [request.text for verdict, _, request in verdicts if verdict == "misread"] == []
    lines = Counter(code for _, code, _ in verdicts)
    understood = Counter(code for verdict, code, _ in verdicts if verdict == "understood")
    for code, count in lines.items():
        assert count >= 100
        assert understood[code] >= 0.97 * count
