"""Run the benchmarks and print Markdown. It fails if a target is missed or answers differ."""

import faulthandler
import os
import platform
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from benchmarks.measure import Timing, measure
from benchmarks.rows import Row, Scaling
from benchmarks.tables import line, table, verdict
from tools.chromium import chromium
from tools.site import serve

_MODULES = ("one_table", "nights", "marking", "games", "site", "labs", "practice", "score", "start")
_MOST_MEGABYTES = 500
_MOST_GROWTH = 13  # Ten times the work may take this many times as long.
_MOST_SECONDS = 40 * 60  # For one report.


def main() -> int:
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("modules", nargs="*", help=f"any of {', '.join(_MODULES)} (default: all)")
    parser.add_argument("--only", default="", help="only rows whose name holds this text")
    parser.add_argument("--repeats", type=int, default=5, help="runs of each side (default 5)")
    args = parser.parse_args()
    if not set(args.modules) <= set(_MODULES) or args.repeats < 1:
        parser.error(f"modules are {', '.join(_MODULES)}, and repeats are 1 or more")
    modules = [import_module(f"benchmarks.{name}") for name in args.modules or _MODULES]
    rows = [row for module in modules for row in getattr(module, "ROWS", ())]
    scalings = [row for module in modules for row in getattr(module, "SCALING", ())]

    print(f"{_processor()}, {os.cpu_count()} cores; Python {platform.python_version()}.")
    print("Times are CPU time, with wall time in brackets.")
    verdicts = [
        *_table(
            ("Work", "Against", "Ours", "Theirs", "Ratio", "Target", "Verdict"),
            (_compare(row, args.repeats) for row in rows if args.only in row.work),
        ),
        *_table(
            ("Work", "Size", "Time", "Ten times the size", "Growth", "Peak memory", "Verdict"),
            (_scale(row, args.repeats) for row in scalings if args.only in row.work),
        ),
    ]
    for module in modules:
        if hasattr(module, "report") and not args.only:
            # A page that never answers would otherwise be waited for without end.
            faulthandler.dump_traceback_later(_MOST_SECONDS, exit=True)
            with serve() as site, chromium() as browser:
                report = module.report(browser, site)
            print(f"\n{report}", flush=True)
            verdicts.append(verdict("MISSED" not in report))
    return int(any(each != "met" for each in verdicts))


def _compare(row: Row, repeats: int) -> list[str]:
    ours, theirs = measure([row.ours, row.theirs], repeats)
    ratio = theirs.cpu / ours.cpu
    agree = row.agree(ours.result, theirs.result)
    outcome = verdict(ratio >= row.target) if agree else "ANSWERS DIFFER"
    ratios = f"{ratio:,.{int(ratio < 20)}f}×", f"{row.target:g}×"
    return [row.work, row.peer, _times(ours), _times(theirs), *ratios, outcome]


def _scale(row: Scaling, repeats: int) -> list[str]:
    small, large = measure([partial(row.run, row.size), partial(row.run, 10 * row.size)], repeats)
    growth, peak = large.cpu / small.cpu, max(small.megabytes, large.megabytes)
    is_met = growth <= _MOST_GROWTH and peak < _MOST_MEGABYTES
    memory = f"{small.megabytes:.0f} MB, then {large.megabytes:.0f} MB"
    times = _times(small), _times(large), f"{growth:.1f}×"
    return [row.work, f"{row.size:,}", *times, memory, verdict(is_met)]


def _table(head: tuple[str, ...], rows: Iterator[list[str]]) -> Iterator[str]:
    """Print each row as it is measured, and yield its verdict."""
    for number, row in enumerate(rows):
        if not number:
            print(f"\n{table(head)}")
        print(line(row), flush=True)
        yield row[-1]


def _times(timing: Timing) -> str:
    scale, unit = (1, "s") if max(timing.cpu, timing.wall) >= 0.9995 else (1000, "ms")
    return f"{timing.cpu * scale:.3g} {unit} ({timing.wall * scale:.3g})"


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text(encoding="utf-8").splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.machine())


if __name__ == "__main__":
    raise SystemExit(main())
