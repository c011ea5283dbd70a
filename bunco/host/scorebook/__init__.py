"""Keep score for a real night of Bunco: seats, standings, prizes and seasons."""

from bunco.host.scorebook.book import Scorebook
from bunco.host.scorebook.log import Card
from bunco.host.scorebook.prizes import Prizes
from bunco.host.scorebook.season import Season

__all__ = ["Card", "Prizes", "Scorebook", "Season"]
