"""The Markdown tables that the benchmarks print."""

from collections.abc import Iterable, Sequence


def verdict(is_met: bool) -> str:
    """A row's last cell."""
    return "met" if is_met else "MISSED"


def line(cells: Sequence[str]) -> str:
    return f"| {' | '.join(cells)} |"


def table(head: Sequence[str], rows: Iterable[Sequence[str]] = ()) -> str:
    return "\n".join([line(head), "|---" * len(head) + "|", *map(line, rows)])
