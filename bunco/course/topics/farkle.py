"""The positions that a turn of Farkle can reach."""

from itertools import combinations_with_replacement

from bunco.games.farkle import Farkle
from bunco.games.farkle_scoring import DICE, FACES, points
from bunco.games.farkle_turn import dice_left

_MOST_IN_HAND = 100_000


def positions(farkle: Farkle, most: int) -> set[tuple[int, int]]:
    """Each (points in hand, dice to throw) that some turn reaches, up to `most` points.

    >>> min(in_hand for in_hand, dice in positions(Farkle(), 1000) if dice == 1)
    250
    """
    most = points("most", most, 0, _MOST_IN_HAND)
    moves = {
        dice: {
            (worth, dice_left(farkle, dice, len(kept)))
            for faces in combinations_with_replacement(FACES, dice)
            for kept, worth in farkle.keeps(faces).items()
        }
        for dice in range(1, DICE + 1)
    }
    found, unvisited = {(0, DICE)}, [(0, DICE)]
    while unvisited:
        in_hand, dice = unvisited.pop()
        for worth, left in moves[dice]:
            after = (in_hand + worth, left)
            if left and in_hand + worth <= most and after not in found:
                found.add(after)
                unvisited.append(after)
    return found
