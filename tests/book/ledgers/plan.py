from bunco import Night
from bunco.course.explorers import find
from tests.book.shared import official_nights, standard_night

standard = standard_night()
official = official_nights()
minutes = official.minutes(4, 90).mean().value
settles = official.tie_breaks["buncos"]
planner = find("plan").defaults

# What the page says without a number.
assert 25 < minutes / Night.official().sets < 35
assert settles["last_bunco"].value == 1 > settles["points"].value > 0.97 > settles["minis"].value
assert 0.4 < settles["set"].value < 0.6
for prize in "wins", "losses":
    ways = official.tie_breaks[prize]
    assert max(ways, key=lambda way: ways[way].value) == "points"

FIGURES = [
    round(20 * official.tied["buncos"].value) / 20,
    standard.tied["buncos"],
    standard.tied["buncos"] / standard.buncos.sf(0),
    planner["pace"],
    planner["pause"],
    planner["players"],
]
GIVEN = "21 9 10 11 13 14 15"
