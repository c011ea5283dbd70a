"""All the book's topics. Any module in `subjects` adds its own."""

import pkgutil
from collections.abc import Iterable
from functools import cache
from importlib import import_module

from bunco.course.questions import subjects
from bunco.course.questions.skills import SKILLS
from bunco.course.questions.versions import Topic

# What a worksheet is dealt from when only chapters are given: a line for each of chapters 1 to 18.
# A seed draws one number for each in turn, so any change here would change every teacher's sheets.
_BY_CHAPTER = """
    score_a_turn no_memory swamping
    all_high high_minis two_dice_total
    blank exactly either_die
    bunco_within throws_needed turn_length
    throw_worth turn_worth side_bet
    two_steps turns_to_goal still_going
    mini_given_a_score mixed_bag loaded_given_sixes
    sudden_death handicap two_clear
    standard_error rounds_needed errors_away
    roll_off poisson_buncos level_prize
    time_at_the_top best_of_many champion_falls
    chi_squared p_value power
    dearer_minis price_of_wipeouts pig
    low_and_high spread_of_a_total shared_dice
    weight_of_evidence three_kinds next_roll
    lead_after spread_of_a_lead ruin
    rolling_on best_stop last_roll
    farkles one_more_throw when_to_bank
"""


def topics() -> list[Topic]:
    """The book's topics, in the order of their skills.

    >>> topics()[0].name, topics()[0].skill, topics()[0].chapter
    ('score_a_turn', 'scoring', 1)
    """
    return list(_bank().values())


def by_chapter() -> list[Topic]:
    """The three topics for each of chapters 1 to 18 that a choice of chapters deals from."""
    return [_bank()[name] for name in _BY_CHAPTER.split()]


def topics_among(values: Iterable[object]) -> list[Topic]:
    """The topics among a module's values."""
    return [value for value in values if isinstance(value, Topic)]


@cache
def _bank() -> dict[str, Topic]:
    names = (module.name for module in pkgutil.iter_modules(subjects.__path__))
    modules = (import_module(f"{subjects.__name__}.{name}") for name in names)
    found = [each for module in modules for each in topics_among(vars(module).values())]
    bank: dict[str, Topic] = {}
    for each in sorted(found, key=lambda each: list(SKILLS).index(each.skill)):
        if bank.setdefault(each.name, each) is not each:
            raise ValueError(f"two of the book's topics are called {each.name}")
    return bank
