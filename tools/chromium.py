"""Find a Chromium to drive. Run as a program, install one if there is none."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

NAMES = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"]
# The same engine without the toolbar, which costs over a second of CPU time in each new profile.
SHELL = "chromium-headless-shell"

# Every host but this machine fails to resolve, so nothing under test can lean on the network.
OFFLINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
# Hinting for the screen spaces letters unevenly in a PDF.
FLAGS = [OFFLINE, "--disable-gpu", "--font-render-hinting=none"]


def on_path() -> str | None:
    """The first Chromium or Chrome on PATH."""
    return next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def chromium(program: str | None = None, *flags: str) -> Iterator[Browser]:
    """A headless browser: this program, or the one on PATH, or else Playwright's."""
    with sync_playwright() as playwright:
        path = program or on_path()
        yield playwright.chromium.launch(executable_path=path, args=[*FLAGS, *flags])


def is_debian() -> bool:
    """Whether this is Debian itself. Ubuntu has apt too, but its browsers are snaps."""
    return (
        Path("/etc/debian_version").exists() and platform.freedesktop_os_release()["ID"] == "debian"
    )


def apt_install(*packages: str) -> None:
    """Install packages of the system's, through sudo unless we are root."""
    if not shutil.which("apt-get"):
        sys.exit(f"The browser tests need these, and there is no apt: {', '.join(packages)}.")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        apt.insert(0, "sudo")
    for step in (["update"], ["install", "-y", "--no-install-recommends", *packages]):
        subprocess.run([*apt, *step], check=True)


def install() -> None:
    """Install Debian's Chromium if we may, or else Playwright's."""
    if is_debian() and os.geteuid() == 0:
        apt_install("chromium", SHELL, "fonts-dejavu-core")
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and on_path() is None:
    install()
