"""Firefox and WebKit, for the short run that is not in Chromium. Run as a program, install them."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools.chromium import apt_install, is_debian

GECKODRIVER = "geckodriver=0.37.1"
CONDA_FOLDER = Path(__file__).resolve().parents[1] / ".cache" / "geckodriver"


def _firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def _geckodriver() -> str | None:
    return shutil.which("geckodriver") or shutil.which("geckodriver", path=CONDA_FOLDER / "bin")


@contextmanager
def firefox(downloads: Path) -> Iterator[WebDriver]:
    """A headless Firefox with a new profile."""
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    # On Ubuntu, the `firefox` on PATH is a script, and geckodriver finds the program behind it.
    options.binary_location = shutil.which("firefox-esr") or ""
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    with webdriver.Firefox(options, webdriver.FirefoxService(_geckodriver())) as driver:
        yield driver


@contextmanager
def webkit(downloads: Path) -> Iterator[WebDriver]:
    """WebKitGTK's own small browser. It has no headless mode, so it gets a screen in memory."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            assert screen.stdout
            display = f":{int(screen.stdout.readline())}"
            (downloads / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
            environment = os.environ | {"DISPLAY": display, "XDG_CONFIG_HOME": str(downloads)}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


def install() -> None:
    """Install what is missing: the browsers by apt, and Firefox's driver from conda-forge."""
    found = {
        "firefox-esr" if is_debian() else "firefox": _firefox(),
        "webkit2gtk-driver": shutil.which("WebKitWebDriver"),
        "xvfb": shutil.which("Xvfb"),
    }
    if missing := [package for package, path in found.items() if not path]:
        apt_install(*missing)
    # Debian has no package of it. Without conda either, Selenium fetches it from Mozilla.
    conda = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)
    if conda and not _geckodriver():
        create = [conda, "create", "-qy", "--override-channels", "-c", "conda-forge"]
        subprocess.run([*create, "-p", CONDA_FOLDER, GECKODRIVER], check=True, stdout=sys.stderr)


if __name__ == "__main__":
    install()
