"""The versions of a topic that the tests look at."""

from functools import cache
from itertools import islice


@cache
def sample(topic):
    """As many as a class is dealt, each with the values that it was made from."""
    return list(islice(topic.versions(seed=1), 41))
