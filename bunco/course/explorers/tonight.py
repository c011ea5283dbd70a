"""A player's own odds for one night, under their club's format."""

from typing import Any

from bunco.course.explorers.kit import Explorer, answer, club
from bunco.night import Night
from bunco.pictures import Table, charts, palette
from bunco.pictures.words import percent, plural

_TABLE_ROUNDS = 400_000
_MOST = 4  # The chart's last bar is for this many Buncos or more.


def view(**settings: Any) -> str:
    night = club.night_from(settings)
    return _report(night, _nights(night))


def glimpse(**settings: Any) -> str:
    night = club.night_from(settings)
    return _report(night, _nights(night) // 10)


def _nights(night: Night) -> int:
    return max(200, min(10_000, round(_TABLE_ROUNDS // (night.tables * night.rounds), -2)))


def _report(night: Night, nights: int) -> str:
    cards = night.cards(nights, seed=1)
    # Every player has the same odds, so every card on every night counts.
    buncos = cards.buncos
    shares = [float((buncos.clip(max=_MOST) == count).mean()) for count in range(_MOST + 1)]
    labels = ["No Bunco", *(plural(n, "Bunco") for n in range(1, _MOST)), f"{_MOST} or more"]
    leads = (buncos == buncos.max(axis=1, keepdims=True)) & (buncos > 0)
    bars = [
        (label, share, percent(share, 0), palette.BLUE if place else palette.GREY)
        for place, (label, share) in enumerate(zip(labels, shares, strict=True))
    ]
    odds = {
        "At least one Bunco": buncos > 0,
        "At least one baby Bunco": cards.minis > 0,
        "The most Buncos, alone or tied": leads,
        "More wins than losses": cards.wins > cards.losses,
    }
    rolls_for_ghosts = night.ghosts and night.ghost_buncos == "partner"
    return answer(
        f"With {night.players} players and {plural(night.sets, 'set')}, your chance of a Bunco "
        f"tonight is **{percent(1 - shares[0], 0)}**. You have the most Buncos in the room, alone "
        f"or tied, on {percent(leads.mean(), 0)} of nights.",
        charts.bar_list(
            "Buncos on your scorecard. " + "; ".join(f"{bar[0]}: {bar[2]}" for bar in bars) + ".",
            bars,
            most=1,
        ),
        notes=[
            f"The bars count the Buncos on your scorecard, over {nights:,} simulated nights.",
            "They include any that you roll for a ghost." if rolls_for_ghosts else "",
        ],
        numbers=Table(
            ["Tonight", "Your chance"], [(what, percent(on.mean(), 0)) for what, on in odds.items()]
        ),
    )


explorer = Explorer(
    "My chance of a Bunco tonight",
    view,
    *club.SIZE,
    *club.FORMAT[1:],
    *club.SCORING,
    glimpse=glimpse,
)
