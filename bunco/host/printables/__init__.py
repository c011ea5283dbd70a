"""Printable cards and sheets for a night of Bunco, or for a game at home."""

from bunco.host.printables.kit import make_pdf

__all__ = ["make_pdf"]
