"""The replay in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.support import data, run
from tests.web import replays
from tests.web.replays import SEVERAL, recorded


@pytest.fixture
def address(tmp_path):
    return replays.share(tmp_path, *recorded("scythe-against-togawa")).as_uri()


def heading(page):
    return page.locator("article h2:visible")


def in_plain_view(element):
    """Whether its top and its foot are on the screen, with nothing over them."""
    return element.evaluate(
        """(element) => {
          const { left, top, bottom, width } = element.getBoundingClientRect();
          const seen = (y) => element.contains(document.elementFromPoint(left + width / 2, y));
          return seen(top + 4) && seen(bottom - 4);
        }"""
    )


def test_keys_buttons_and_the_slider_change_the_step(address, visit):
    page = visit(address, "laptop")
    slider = page.locator("#slider")
    last = int(slider.get_attribute("max"))
    press = page.keyboard.press
    for act, step in [
        (lambda: press("ArrowLeft"), 0),
        (lambda: press("ArrowRight"), 1),
        (lambda: slider.fill("30"), 30),
        (lambda: press("ArrowRight"), 31),
        (lambda: page.click("#back"), 30),
        (lambda: press("End"), last),
        (lambda: press("ArrowRight"), last),
        (lambda: press("Home"), 0),
        (lambda: page.click("#forward"), 1),
    ]:
        act()
        assert slider.input_value() == str(step)
        assert heading(page).text_content() == page.locator("article h2").nth(step).text_content()


def test_the_key_and_a_reload_keep_the_step(address, visit):
    page = visit(address)
    page.locator("#slider").fill("17")
    before = heading(page).text_content()
    page.get_by_role("link", name="Key").tap()
    expect(page.locator("#key").get_by_text("tunnel")).to_be_in_viewport()
    page.reload()
    assert heading(page).text_content() == before


def test_a_link_opens_the_turn_that_it_names(address, visit):
    page = visit(f"{address}#turn-10")
    expect(heading(page)).to_contain_text("Togawa, turn 10")
    assert in_plain_view(page.get_by_role("link", name="Link to turn 10"))
    page.tap("#forward")
    assert page.url.endswith("#turn-11")


def test_on_a_phone_the_next_step_begins_at_its_start(address, visit):
    page = visit(f"{address}#turn-10")
    page.locator(".why:visible li").last.scroll_into_view_if_needed()
    page.mouse.wheel(0, 3000)
    expect(page.locator("footer")).to_be_in_viewport()
    page.tap("#forward")
    assert in_plain_view(heading(page))


def test_on_a_phone_a_reason_and_its_hexes_share_the_screen(tmp_path, visit):
    run("new scythe --me polania --automa togawa --seed 2")
    run("next")
    page = visit(f"{replays.share(tmp_path).as_uri()}#turn-1")
    reason = page.locator("[data-spots]").last
    reason.scroll_into_view_if_needed()
    before = reason.bounding_box()
    reason.tap()
    lit = page.locator("#board .lit")
    assert lit.get_attribute("data-key") == data("why")["why"][-1]["chosen"]
    assert reason.bounding_box() == before
    assert in_plain_view(reason)
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    page.tap("#back")
    expect(lit).to_have_count(0)


@pytest.mark.parametrize("size", [(800, 600), (800, 1000)])
def test_the_focus_never_hides_behind_a_bar(size, address, visit):
    page = visit(f"{address}#turn-10", size)
    reasons = page.locator("[data-spots]:visible")
    reasons.first.focus()
    assert reasons.count() > 3
    for key in ("Tab", "Shift+Tab"):
        for _ in range(reasons.count() - 1):
            page.keyboard.press(key)
            assert in_plain_view(page.locator(":focus"))


def test_the_review_leads_to_the_first_combat(address, visit):
    page = visit(address)
    page.get_by_role("link", name="Review").tap()
    page.locator("#review a", has_text="Chance").first.tap()
    expect(heading(page)).to_be_in_viewport()
    expect(page.locator(".told:visible")).to_contain_text("attacks")


def test_with_scripts_off_it_shows_the_end_under_a_note(address, visit):
    page = visit(address, scripts=False)
    expect(page.locator("#no-scripts")).to_be_in_viewport()
    tops = {h.bounding_box()["y"]: h.text_content().strip() for h in heading(page).all()}
    assert [tops[top] for top in sorted(tops)[:2]] == ["Final score", "Set-up"]
    expect(page.locator("nav")).to_be_hidden()


def assert_every_step_fits(page):
    overflowing = page.evaluate(
        """() => [...document.querySelectorAll("article").keys()].filter((step) => {
          const slider = document.getElementById("slider"), root = document.documentElement;
          slider.value = step;
          slider.dispatchEvent(new Event("input"));
          return root.scrollWidth > root.clientWidth;
        })"""
    )
    assert overflowing == []
    for control in page.locator("nav button, nav input").all():
        box = control.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        expect(control).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    "start", [f"demo scythe --seed 3 {SEVERAL}", "demo theocratia --seed 4 --humans 3"]
)
def test_every_step_fits_a_small_phone(start, tmp_path, visit):
    run(start, "--name", "W" * 40)
    assert_every_step_fits(visit(replays.share(tmp_path).as_uri(), (360, 640)))


def test_a_hostile_log_neither_runs_nor_widens_the_page(tmp_path, visit):
    replays.forge_hostile_game()
    assert_every_step_fits(visit(replays.share(tmp_path).as_uri()))


def test_the_policy_would_stop_a_script_that_slipped_in(tmp_path, visit, errors):
    run("new scythe --me saxony --automa polania")
    file = replays.share(tmp_path)
    html = file.read_text(encoding="utf-8")
    file.write_text(html.replace("<main>", "<main><script>ran = 1</script>"), encoding="utf-8")
    assert not visit(file.as_uri()).evaluate("'ran' in window")
    assert "Content Security Policy" in errors.pop()
