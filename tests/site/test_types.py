"""The check of scripts' types that `make lint` runs."""

import shutil

from tools.node import ROOT
from tools.tsc import problems


def test_a_new_script_is_checked_and_an_old_one_is_not(tmp_path):
    shutil.copy(ROOT / "tsconfig.json", tmp_path)
    scripts = {
        "theme.js": "Math.abs('old');",
        "live/right.js": "// @ts-check\nMath.abs(1);",
        "live/wrong.js": "// @ts-check\nMath.abs('new');",
        "live/untyped.js": "// @ts-check\nexport const twice = (x) => 2 * x;",
        "live/unmarked.js": "Math.abs('new');",
    }
    (tmp_path / "book/_static/live").mkdir(parents=True)
    for name, source in scripts.items():
        (tmp_path / "book/_static" / name).write_text(source)
    found = problems(tmp_path)
    assert {name for name in scripts if name in found} == {
        "live/wrong.js",
        "live/untyped.js",
        "live/unmarked.js",
    }
