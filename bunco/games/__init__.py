"""Bunco's two cousins, in which the players have decisions to make.

>>> round(Pig().wins(), 4)
0.5306
>>> round(Farkle().mean_turn(), 2)
446.57
"""

from bunco.games.farkle import Farkle
from bunco.games.pig import Pig
from bunco.games.strategies import hold_at

__all__ = ["Farkle", "Pig", "hold_at"]
