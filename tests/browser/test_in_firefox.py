"""The main tests, again in Firefox. `CARDLAB_TEST_BROWSER=firefox` runs all the others there."""

# ruff: noqa: F401

import pytest

from tests.browser.firefox import like_chromium
from tests.browser.test_course import (
    test_a_newcomer_is_refused_solves_both_games_and_plays_on_after_a_reload,
)
from tests.browser.test_painting import (
    test_painting_only_the_changes_gives_the_same_picture_as_painting_it_all,
)
from tests.browser.test_phone import (
    phone,
    test_a_lesson_is_solved_by_touch_and_its_result_found_in_the_report,
)
from tests.browser.test_projector import test_a_plan_is_driven_by_a_clicker
from tests.browser.test_review import test_a_hint_a_finished_round_its_review_and_another_try
from tests.browser.test_table import (
    test_the_fullest_tables_fit_a_laptop_and_every_card_can_be_hit,
    test_the_keyboard_plays_keeps_its_focus_and_reaches_no_shortcut,
)
from tests.browser.test_uploads import test_in_jupyterlab_each_file_is_added_or_named


@pytest.fixture(scope="module")
def browser(firefox):
    with like_chromium():
        yield firefox
