"""A small table that shows the same way in a notebook, on the site and inside an explorer."""

from collections.abc import Iterable, Sequence

from bunco._util.markup import Markup, table


class Table:
    """Rows under headings. The first cell names its row, and every cell stays text.

    >>> Table(["Throw", "Ways"], [("Bunco", 1), ("Mini", 5)])
    Throw | Ways
    Bunco | 1
    Mini | 5
    """

    def __init__(
        self,
        headings: Sequence[str],
        rows: Iterable[Sequence[object]],
        caption: str = "",
        *,
        wordy: bool = False,
    ) -> None:
        self.headings = list(headings)
        self.rows = [[str(cell) for cell in row] for row in rows]
        self.caption, self.wordy = caption, wordy
        for row in self.rows:
            if len(row) != len(self.headings):
                raise ValueError(f"the row {row} does not fit the headings {self.headings}")

    def __repr__(self) -> str:
        return "\n".join(" | ".join(row) for row in [self.headings, *self.rows])

    def __html__(self) -> Markup:
        return table(
            self.headings, self.rows, self.caption, "table wordy" if self.wordy else "table"
        )

    def _repr_html_(self) -> str:
        return str(self.__html__())
