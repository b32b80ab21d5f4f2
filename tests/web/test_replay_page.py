"""What the replay's file holds."""

import re
import shutil

import pytest

from gameai.app.game import game_names
from gameai.events import store
from gameai.games.scythe.rules.board import standard
from tests import logs
from tests.support import data, of_type, run
from tests.web import replays
from tests.web.markup import parse
from tests.web.replays import HOSTILE, SEVERAL, recorded


@pytest.fixture
def share(tmp_path):
    return lambda *arguments: parse(replays.share(tmp_path, *arguments).read_text("utf-8"))


def things(drawing):
    return {g.attributes["data-key"]: g for g in drawing.all("g") if "data-key" in g.attributes}


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def hex_at(x, y):
    places = standard().grid.places

    def distance(name):
        q, r = places[name]
        return abs(complex(100 * q + 50 * r - x, 86.6 * r - y))

    return min(places, key=distance)


def arrows(drawing):
    ends = set()
    for arrow in drawing.all(class_="arrow"):
        start = numbers(arrow.one(class_="halo").attributes["d"])[:2]
        tip = numbers(arrow.one("polygon").attributes["points"])[:2]
        ends.add((hex_at(*start), hex_at(*tip)))
    return ends


def plotted(page, step):
    return dict(entry.text.split() for entry in page.one(id="plot").at(step).all("li"))


def step_of(page, anchor):
    return [told.attributes["id"] for told in page.all(class_="told")].index(anchor)


def test_the_pieces_stand_where_the_game_has_them_at_every_step(share):
    run(f"demo scythe --seed 3 {SEVERAL}")
    board = share().one(id="board")
    for step, frame in enumerate(data("replay")["frames"]):
        drawn = [
            tuple(key.split(":"))
            for key, thing in things(board.at(step)).items()
            for _ in range(int(thing.attributes.get("data-count", 0)))
        ]
        expected = [
            (faction, unit, faction if place == "base" else place)
            for faction, player in frame["state"]["position"]["factions"].items()
            for unit, places in (
                ("character", [player["character"]]),
                ("mech", player["mechs"]),
                ("worker", player["workers"]),
            )
            for place in places
            if place != "mat"
        ]
        assert sorted(drawn) == sorted(expected), frame["heading"]


def test_each_move_and_retreat_is_an_arrow(share):
    run("demo scythe --seed 2")
    board = share().one(id="board")
    seen = 0
    for step, frame in enumerate(data("replay")["frames"]):
        ways = {
            tuple(event["seat"] if event[end] == "base" else event[end] for end in ("from", "to"))
            for event in of_type(frame["events"], "unit_moved")
            + of_type(frame["events"], "units_retreated")
            if event["from"] != event["to"] != "mat"
        }
        assert arrows(board.at(step)) == ways, frame["heading"]
        seen += len(ways)
    assert seen > 40


def test_the_automas_card_and_tracker_follow_the_game(share):
    run("demo scythe --seed 2")
    side = share().one(id="side")
    for step, frame in enumerate(data("replay")["frames"]):
        automa = frame["state"]["position"]["factions"]["togawa"]
        shown = things(side.at(step))
        card = shown.get("card:togawa")
        assert (card and int(card.attributes["data-card"])) == automa["last_card"]
        assert f"space {automa['tracker']} of" in shown["tracker:togawa"].text


@pytest.mark.parametrize(
    "game", ["scythe-against-togawa", "scythe-no-map", "theocratia-standard-learnt-deck"]
)
def test_a_friend_reads_names_and_no_commands(game, share):
    page = share(*recorded(game))
    told = " ".join(part.text for part in [page.one("header"), *page.all("article")])
    assert not re.findall(r".{0,30}(?:`|\b[Yy]our?\b).{0,30}", told)
    typed = of_type(data("log", *recorded(game))["events"], "move_entered")
    terse = {event["text"] for event in typed if re.search(r"[a-z]\d[a-z]\d", event["text"])}
    assert not [line for line in terse if line in told]


def test_an_attack_is_told_by_name_and_listed(share):
    run("demo scythe --seed 2")
    page = share()
    frames = data("replay")["frames"]
    combats = [step for step, f in enumerate(frames) if of_type(f["events"], "combat_began")]
    links = [a for a in page.one(id="review").all("a") if re.search(" beats | loses ", a.text)]
    assert combats
    assert sorted({step_of(page, a.attributes["href"][1:]) for a in links}) == combats
    assert re.search(
        "(Polania|Togawa) attacks (Polania|Togawa)", page.all("article")[combats[0]].text
    )
    assert len(page.one(id="marks").all("use")) >= len(combats)


def test_each_step_has_a_link_that_names_its_turn(share):
    run("demo scythe --seed 2")
    told = share().all(class_="told")
    for step, frame in zip(told, data("replay")["frames"], strict=True):
        link = step.one("a")
        assert link.attributes["href"] == f"#{step.attributes['id']}"
        assert re.fullmatch(rf"#turn-{frame['turn']}(-step-\d+)?", link.attributes["href"])
        assert link.text == f"Link to turn {frame['turn']}"


def test_a_turn_shows_what_why_says(share):
    run("new scythe --me polania --automa togawa --seed 2")
    run("next")
    shown = share().one(id="story").at(1)
    reasons = data("why")["why"]
    assert len([div for div in shown.all("div") if "reason" in div.attributes["class"]]) == len(
        reasons
    )
    assert shown.all("button")[-1].attributes["data-spots"] == reasons[-1]["chosen"]


def test_the_plot_follows_the_score(share):
    run(f"demo scythe --seed 3 {SEVERAL}")
    page = share()
    last_steps = {frame["turn"]: step for step, frame in enumerate(data("replay")["frames"])}
    for turn in (0, 20, max(last_steps)):
        sheets = data("score --turn", turn)["score"]["sheets"]
        expected = {s["seat"].title(): str(s["total"]) for s in sheets if not s["human"]}
        assert plotted(page, last_steps[turn]) == expected
    dashes = {
        line.attributes.get("stroke-dasharray") for line in page.one(id="plot").all("polyline")
    }
    assert len(dashes) == 3


def test_the_unchanging_board_is_drawn_once(share, tmp_path):
    run("demo scythe --seed 2")
    spots = [g for g in share().one(id="board").all("g") if "data-hex" in g.attributes]
    assert len(spots) == len(standard().grid.places)
    assert (tmp_path / "replay.html").stat().st_size < 400_000


def test_an_overruled_turn_shows_only_the_move_that_stands(share):
    run("new scythe --me nordic --automa rusviet --seed 1")
    run("next")
    run("overrule worker E6")
    page = share()
    assert arrows(page.one(id="board")) == {("D6", "E6")}
    assert "overruled" in page.all("article")[-1].one("h2").text


def test_an_amended_game_shows_only_the_branch_that_stands(share):
    run("new scythe --me polania --automa togawa --seed 2")
    for line in ("move c D1", "next", "next", "amend 1 c E1"):
        run(line)
    page = share()
    assert len(page.all("article")) == 4
    assert "polania:character:D1" not in things(page.one(id="board"))
    assert arrows(page.one(id="board").at(1)) == {("polania", "E1")}


def test_an_open_question_is_noted_and_not_asked(share):
    run("new scythe --me nordic --automa rusviet --own-deck")
    run("next")
    page = share()
    assert "waiting for an answer" in page.all("article")[-1].text
    assert "?" not in page.all("article")[-1].text
    assert "unfinished" in page.one("header").text


def test_a_turn_that_the_rules_dispute_is_given_no_reasons(share):
    run("new scythe --me polania --automa togawa --seed 2")
    run("next")
    logs.rewrite(store.find(None), lambda lines: of_type(lines, "unit_moved")[0].update(to="B1"))
    article = share().all("article")[-1]
    assert "would not play this turn" in article.text
    assert not article.all(class_="why")


def test_with_no_map_it_draws_the_tracker_and_no_hexes(share):
    run("demo scythe --seed 3 --no-map")
    page = share()
    assert "Star tracker" in page.one(id="side").text
    assert page.one(id="side").all(class_="arrow")
    assert not page.one(id="board").children
    assert "land at the end" in page.one(id="plot").text


def test_theocratia_gives_each_part_of_a_long_step_its_own(share):
    page = share(*recorded("theocratia-hard-map"))
    titles = [article.one("h2").children[0].strip() for article in page.all("article")]
    events = [
        e for f in data("replay", *recorded("theocratia-hard-map"))["frames"] for e in f["events"]
    ]
    expected = []
    for event in events:
        if event["type"] in ("development_held", "round_began"):
            ends = event["type"] == "development_held"
            expected.append(f"Round {event['round']} {'ends' if ends else 'begins'}")
        elif event["type"] == "die_taken":
            expected.append("turn" if event["by"] == "ai" else "The player takes a turn")
    parts = [re.sub(r"^(Zevron|Ori|Nox), turn \d+$", "turn", title) for title in titles]
    assert [part for part in parts if part in expected] == expected


def test_theocratia_shows_every_building_that_ever_stood(share):
    board = share(*recorded("theocratia-hard-map")).one(id="board")
    drawn = {
        tuple(g.attributes.get(f"data-{fact}") for fact in ("on", "owner", "kind"))
        for g in board.all("g")
    }
    frames = data("replay", *recorded("theocratia-hard-map"))["frames"]
    built = {
        (event["hex"], event["now"]["civilization"], event["now"]["piece"])
        for frame in frames
        for event in of_type(frame["events"], "hex_changed")
        if "civilization" in event["now"]
    }
    assert built
    assert built <= drawn


def test_theocratia_shows_the_card_row_as_the_ai_chose_from_it(share):
    page = share(*recorded("theocratia-hard-map"))
    turns, places = 0, set()
    for frame in data("replay", *recorded("theocratia-hard-map"))["frames"]:
        for played in of_type(frame["events"], "card_played"):
            shown = things(page.one(id="side").at(step_of(page, f"turn-{frame['turn']}")))
            free = [
                e["card"] for e in of_type(frame["events"], "card_revealed") if e["slot"] == "free"
            ]
            for slot, card in ((played["slot"], played["card"]), ("free", free[-1])):
                places.add((slot, shown[f"card:{card}"].attributes["transform"]))
            turns += 1
    assert turns == 12
    assert len(places) == len(dict(places)) == len(set(dict(places).values())), "one for each slot"


def test_theocratia_without_a_map_shows_the_dice_and_priests(share):
    run("demo theocratia --seed 4 --style ori --humans 2 --map none")
    page = share()
    assert not page.one(id="board").children
    assert "unofficial practice deck, " in page.one("header").text
    for frame in data("replay")["frames"][:6]:
        if of_type(frame["events"], "card_played"):
            step = step_of(page, f"turn-{frame['turn']}")
            shown = things(page.one(id="side").at(step)).values()
            dice = [die.attributes["data-die"] for die in shown if "data-die" in die.attributes]
            assert sorted(dice) == sorted(frame["state"]["position"]["dice"])
            assert plotted(page, step) == {
                n: str(p) for n, p in frame["state"]["position"]["priests"].items()
            }


@pytest.mark.parametrize(
    "game",
    ["scythe --me polania --automa togawa", "theocratia --style nox --deck practice --house pink"],
)
def test_the_page_gives_away_neither_the_seed_nor_an_undone_card(game, tmp_path):
    pages = set()
    for seed in (918273645, 546372819):
        run(f"new {game} --name evening --seed {seed}")
        pages.add(replays.share(tmp_path).read_bytes())
        run("next")
        run("undo")
        pages.add(replays.share(tmp_path).read_bytes())
        store.find(None).unlink()
    assert len(pages) == 1


def test_text_from_a_log_stays_text(share, tmp_path):
    replays.forge_hostile_game()
    name = "a&amp;b 'c' $script"
    page = share("--game", shutil.copy(store.find(None), tmp_path / f"{name}.jsonl"))
    assert len(page.all("script")) == 1
    assert not page.all("img")
    assert name in page.one("h1").text
    assert HOSTILE in page.one(id="board").text
    assert HOSTILE in page.one(class_="sheets").text


@pytest.mark.parametrize("game", game_names())
def test_the_page_refers_to_nothing_outside_itself(game, tmp_path):
    run(f"demo {game} --seed 2")
    html = replays.share(tmp_path).read_text("utf-8")
    page = parse(html)
    ids = [element.attributes["id"] for element in page.all() if "id" in element.attributes]
    assert len(ids) == len(set(ids))
    links = {element.attributes.get(key) for element in page.all() for key in ("href", "src")}
    assert links - {None} <= {f"#{id}" for id in ids}
    assert not re.search(r"https?:|url\(|@import", html)
    policy = page.one(**{"http-equiv": "Content-Security-Policy"}).attributes["content"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
