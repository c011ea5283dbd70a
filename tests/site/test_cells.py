"""A cell shows what plain Python gives for the page's code, whatever ran before."""

import contextlib
import io
import random
import subprocess
import sys

import pytest

from book._ext.worker import cells
from book._ext.worker.interpreter import Interpreter


@pytest.fixture(autouse=True)
def new_session(monkeypatch):
    monkeypatch.setattr(cells, "_interpreter", Interpreter())


def run(*sources):
    """The outcome and the messages. A source may start with a comment that names its kind."""
    sent = []
    kinds = [s[2:].partition("\n")[0] if s.startswith("# ") else "visible" for s in sources]
    page = [
        {"id": str(n), "kind": kinds[n], "source": source, "held": False}
        for n, source in enumerate(sources)
    ]
    return cells.run(page, lambda *message: sent.append(message)), sent


def shown(*sources):
    return "".join(str(value) for kind, value in run(*sources)[1] if kind != "running").strip()


def cells_run(*sources):
    return [int(value) for kind, value in run(*sources)[1] if kind == "running"]


NOTEBOOKS = [
    ["import numpy as np\nnp.random.seed(3)", "a = np.random.rand()", "print(np.random.rand())"],
    ["from random import seed; seed(3)", "import random\nprint(random.random())"],
    ["import numpy as np\nrng = np.random.default_rng(1)", "rng.random()", "print(rng.random())"],
    ["inner = [1]\nouter = [inner]", "outer[0].append(2)", "inner.append(3); print(inner)"],
    ["import numpy as np\na = np.zeros(4)\nview = a[1:]", "view += 1; print(a)"],
    ["def f(seen=[]):\n seen.append(1)\n return len(seen)", "print(f())"],
    ["def make():\n xs = []\n return lambda: xs.append(1) or xs\nf = make()", "print(f())"],
    ["class Die:\n rolls = 0", "Die.rolls += 1; print(Die.rolls)"],
    ["def f(): pass\nf.calls = 0", "f.calls += 1; print(f.calls)"],
    ["rolls = (n for n in range(9))", "print(next(rolls))"],
    ["import functools\n@functools.cache\ndef f():\n print('once')", "f()"],
    ["n = 0\ndef bump():\n global n\n n += 1", "bump(); print(n)"],
    ["from math import *", "print(floor(pi)); del pi"],
    [
        "from decimal import *\ngetcontext().prec = 9",
        "getcontext().prec -= 1; print(Decimal(1) / 3)",
    ],
    ["import numpy as np", "print(np.ones(1) / 3); np.set_printoptions(precision=2)"],
    ["def f():\n '''\n >>> f()\n 1\n '''\n return 1", "import doctest; print(doctest.testmod())"],
    ["class Die: pass", "import pickle; print(type(pickle.loads(pickle.dumps(Die()))))"],
    [
        "from __future__ import annotations\nimport dataclasses, typing\n"
        "@dataclasses.dataclass\nclass Die:\n most: typing.ClassVar[int] = 6\n face: Later",
        "print(Die(1), __name__)",
    ],
]


@pytest.mark.parametrize("sources", NOTEBOOKS, ids=lambda sources: sources[-1])
def test_a_cell_prints_what_a_new_python_prints_each_time_it_runs(sources, monkeypatch):
    monkeypatch.setattr(sys, "argv", [""])  # doctest would take pytest's -v for its own.
    expected = subprocess.check_output([sys.executable, "-c", "\n".join(sources)], text=True)
    assert [shown(*sources) for _ in range(3)] == [expected.strip()] * 3


def test_any_series_of_edits_and_runs_agrees_with_running_from_the_top():
    forms = [
        "{a} = [{n}]",
        "{a} = {b}",
        "{a}.append({n})",
        "box = [{a}, {b}]",
        "box[0].append(len({b}))",
        "def f(): return len({a})",
        "{a} = [f()]",
        "random.seed({n})",
        "{a}.append(random.randrange(99))",
        "{a}[0] = luck.randrange(99)",
    ]
    rng = random.Random(1)

    def cell():
        line = rng.choice(forms).format(a=rng.choice("pq"), b=rng.choice("pq"), n=rng.randrange(9))
        return f"{line}\nprint(p, q, box)"

    top = "import random\nrandom.seed(0)\nluck = random.Random(0)\np, q = [1], [2]\nbox = [p]"
    page = [f"{top}\nf = int", *(cell() for _ in range(6))]
    for _ in range(400):
        if rng.random() < 0.3:
            page[rng.randrange(1, 7)] = cell()
        sources = page[: rng.randrange(2, 8)]
        state, printed = random.getstate(), io.StringIO()
        with contextlib.redirect_stdout(printed):
            exec("\n".join(sources), {})
        random.setstate(state)
        assert shown(*sources) == printed.getvalue().splitlines()[-1], sources


@pytest.mark.parametrize("draw", ["random.random()", "np.random.rand()"])
def test_dice_with_no_seed_fall_differently_each_time(draw):
    top = "import random, numpy as np"
    shown(top, "random.seed(1); np.random.seed(1)")
    once = shown(top, draw)
    shown(top, "random.seed(1); np.random.seed(1)")
    assert len({once, shown(top, draw), shown(top, draw)}) == 3
    assert cells_run(top, draw) == [1]


def test_earlier_cells_run_again_only_if_something_of_theirs_has_changed():
    top = "import dataclasses\nxs = [1]\n@dataclasses.dataclass\nclass Die:\n face: int\nd = Die(1)"
    assert cells_run(top, "f = lambda: xs", "f()") == [0, 1, 2]
    assert cells_run(top, "f = lambda: xs", "xs = 0") == [2]
    assert cells_run(top, "f = lambda: xs", "f().pop()") == [2]
    assert cells_run(top, "f = lambda: xs", "f()") == [0, 1, 2]
    assert cells_run(top, "f = lambda: 0", "f()") == [0, 1, 2]


def test_an_earlier_error_is_named_each_time_and_ends_only_its_own_cell():
    for _ in range(2):
        said = shown("a = 1\n1 / 0\na = 2", "for )", "print('unseen'); b = a", "b")
        assert "line 2: 1 / 0" in said and "SyntaxError" in said
        assert said.endswith("}1") and "unseen" not in said


@pytest.mark.parametrize(
    ("sources", "expected"),
    [
        (["# hidden\nfrom bunco.pictures import lost, palette", "palette.BLACK"], "'#111111'"),
        (["# hidden\na = 2", "# hidden\ndraw()\nb = a * 3", "def f(): return b", "f()"], "6"),
        (["# hidden\nimport math\nwhile True: pass", "math.floor(1.5)"], "1"),
        (["# hidden\na = 1\nwhile True: pass", "a = 2", "a"], "2"),
        (["6 * 7;"], ""),
    ],
)
def test_hidden_cells_supply_what_is_missing(sources, expected):
    assert shown(*sources) == expected


@pytest.mark.parametrize(
    ("source", "note", "value"),
    [
        ("%matplotlib inline\n1", "Line 1 was skipped: %matplotlib inline works only in", "1"),
        ("a = 2\n!pip install scipy\n%pip install x\na", "Line 3 was skipped: nothing can", "2"),
        ("if True:\n    !ls\n3", "Line 2 was skipped", "3"),
        ("%time a = 4\na", "The code ran untimed", "4"),
        ("%%timeit\n5", "The code ran untimed", "5"),
        ("%cd\n(16\n%10) * len('''\n!''') // 2", "Line 1", "6"),
    ],
)
def test_jupyters_own_lines_get_a_note_and_the_rest_runs(source, note, value):
    assert note in shown(source) and shown(source).endswith(f".{value}")
    assert shown(source, "0") == "0"


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_a_formula_written_as_on_paper_is_explained():
    assert "two stars" in shown("0.5^2")
    assert "needs a *" in shown("p = 0.5", "2p") and "needs a *" in shown("p = 0.5", "p(1 - p)")


def test_a_change_to_a_library_asks_for_a_new_python():
    assert run("import math as m", "m.pi = m.pi")[0]["restart"]
    assert run("from fractions import Fraction\nFraction.__doc__ += ''", "1")[0]["restart"]
    assert not run("class Die: pass\ndie = Die()", "Die.sides = die.face = 6")[0]["restart"]


def check(number, solution):
    step = f"Step('1-{number}', lambda n: {solution}, [1, 2], finding='Found.')"
    return f"# lab-check\nfrom bunco.course.exercises import Step\nstep_{number} = {step}"


def test_a_lab_step_is_judged_by_its_own_check_after_the_chapter_and_the_earlier_steps():
    def report(first, second, last="step_2(g)"):
        outcome, _ = run(
            "q = 2\nStep = sum = None",
            check(1, "2 * n"),
            f"# lab\ndef f(n):\n    return {first}\nstep_1(f)",
            check(2, "4 * n"),
            f"# lab\ndef g(n):\n    return {second}\n{last}",
        )
        return outcome.get("report")

    assert report("q * n", "f(f(n))", "step_2(g)\nprint()")["finding"] == "Found."
    assert report("...", "f(f(n))")["summary"].startswith("Finish step 1 first")
    assert "uses q" in report("2 * n", "q * n")["hint"]
    assert report("2 * n", "n", last="step_1(f)") is None


def test_a_step_that_changes_an_earlier_steps_data_does_not_run_the_chapter_again():
    page = ["1", check(1, "n"), "# lab\nxs = []", check(2, "n"), "# lab\nxs.append(1)\nxs"]
    assert shown(*page) == shown(*page) == "[1]"
    assert cells_run(*page) == [1, 2, 4]


def test_code_from_a_file_holds_back_every_cell_below_it():
    page = [{"id": "a", "kind": "visible", "source": "1 / 0", "held": held} for held in (1, 0)]
    assert cells.run(page, print) == {"state": "held", "cells": ["a"]}
