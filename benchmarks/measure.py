"""Times one side of one row in a process of its own, so that every cache starts cold."""

import os
import resource
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.rows import Side

_ENOUGH_SECONDS = 3  # Slow work is not repeated past this.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class Timing(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    result: Any


def measure(sides: Sequence[Side], repeats: int) -> list[Timing]:
    """Each side's median run by CPU time.

    The sides take turns, so that a busy spell on the machine falls on both.
    """
    runs: list[list[Timing]] = [[] for _ in sides]
    for _ in range(repeats):
        for side, timings in zip(sides, runs, strict=True):
            if sum(run.cpu for run in timings) < _ENOUGH_SECONDS:
                timings.append(in_fresh_process(side))
    return [sorted(timings, key=lambda run: run.cpu)[len(timings) // 2] for timings in runs]


def _peak_megabytes() -> float:
    """The most memory that this process has held."""
    if sys.platform == "darwin":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    # Linux's `ru_maxrss` would start from the parent's peak.
    status = Path("/proc/self/status").read_text(encoding="utf-8")
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def in_fresh_process(side: Side) -> Timing:
    """One run of a side, with one BLAS thread."""
    os.environ.update(_ONE_THREAD)
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_run, side).result()


def _run(side: Side) -> Timing:
    work = side()
    cpu, wall = time.process_time(), time.perf_counter()
    result = work()
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    return Timing(cpu, wall, _peak_megabytes(), result)
