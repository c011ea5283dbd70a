"""Ready-made house rules, one of each sort. Give one to `Rules(house_rule=...)`."""

from bunco.scoring import Faces, Score


def straights(faces: Faces, target: int) -> int | None:
    """A run of faces, such as 3-4-5, scores 3.

    >>> straights((3, 4, 5), 6), straights((3, 4, 6), 6)
    (3, None)
    """
    return 3 if faces == tuple(range(faces[0], faces[0] + len(faces))) else None


def free_throw(faces: Faces, target: int) -> Score | None:
    """A pair that would be a blank earns another throw."""
    if target not in faces and len(set(faces)) == len(faces) - 1 > 1:
        return Score("hit", 0, ends_turn=False)
    return None


def snake_eyes(faces: Faces, target: int) -> int | None:
    """Exactly two ones, and no target, cost 3 points."""
    return -3 if faces.count(1) == 2 and target not in faces else None


def cursed_triples(faces: Faces, target: int) -> Score | None:
    """Every mini wipes out the team's score."""
    if len(set(faces)) == 1 and target not in faces:
        return Score("wipeout", 0, ends_turn=True)
    return None
