"""What a learner does first, by which an installation is known to work."""

from playwright.sync_api import expect

from tests.browser.driver import TableOnPage

FIRST_EXERCISE = {
    "start.ipynb": ("king of clubs", "Right!"),
    "start.id.ipynb": ("King keriting", "Benar!"),
}


def win_a_trick(page, name):
    """On a table that is painted, and that our script has reached."""
    card, praise = FIRST_EXERCISE[name]
    table = TableOnPage(page)
    expect(table.status).to_have_attribute("aria-live", "polite")
    table.click(card)
    table.says(praise)


def try_the_course(page, environment, *options):
    """Both languages, and a game of the library."""
    with environment.cardlab(*options) as lab:
        for name in FIRST_EXERCISE:
            page.goto(lab.url(name))
            win_a_trick(page, name)
        page.goto(lab.url("hearts-quiet-round.ipynb"))
        expect(TableOnPage(page).button("Next move")).to_be_visible()
        page.goto("about:blank")
    assert lab.process.returncode == 0
    assert lab.output.endswith("to stop.\n"), lab.output
