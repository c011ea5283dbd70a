"""Where each table's players go next. The head table is number 1."""

from bunco import Night
from bunco.host.printables.words import table_name


def next_tables(night: Night, table: int) -> tuple[int, int] | None:
    """Where a table's winners and losers go, or None if seats are drawn."""
    tables = night.next_tables(table - 1)
    return (tables[0] + 1, tables[1] + 1) if tables else None


def directions(night: Night, table: int) -> tuple[str, str]:
    """What to tell a table's winners and its losers."""

    def to(other: int) -> str:
        if other == table:
            return "stay here"
        name = table_name(other, night.tables).lower()
        place = name if name.startswith("table") else f"the {name}"
        return f"go {'up' if other < table else 'down'} to {place}"

    if tables := next_tables(night, table):
        return to(tables[0]), to(tables[1])
    return "draw a new seat", "draw a new seat"
