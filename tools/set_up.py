"""Build the page and fill .venv, for ./play, play.cmd and ./check: `set_up.py play|check`.

Each step is skipped when its inputs have not changed. This needs the standard library alone, and
must at least start on an old Python, to say that it is too old.
"""

from __future__ import annotations

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "web"
PAGE = ROOT / "src/chiche/server/client/index.html"
PAGE_SOURCES = (WEB, ROOT / "src/chiche/locales", ROOT / "examples")
NOT_SOURCES = ("node_modules", "catalogs.d.ts")
VENV = ROOT / ".venv"
VENV_PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PACKAGES = {
    "play": ["--editable", "."],
    "check": ["--editable", ".[dask,openspiel,pettingzoo,postgres,push]", "--group", "dev"],
}
OLDEST_PYTHON = (3, 11)


def main(purpose: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        found = f"Python {platform.python_version()}"
        sys.exit(f"Chiche needs Python 3.11 or newer, and found {found}. Get it from python.org.")
    if purpose == "check":
        find_npm()
    build_page()
    install_packages(purpose)


def build_page() -> None:
    if not is_fresh(WEB / "node_modules/.package-lock.json", WEB / "package-lock.json"):
        npm = find_npm()
        print("Installing the page's packages...", flush=True)
        run([npm, "ci", "--loglevel=error"], "npm could not install them.", WEB)
    if not is_fresh(PAGE, *PAGE_SOURCES):
        build = [find_npm(), "run", "--silent", "build", "--", "--logLevel", "error"]
        print("Building the page...", flush=True)
        run(build, "The page did not build.", WEB)


def find_npm() -> str:
    node = shutil.which("node")
    found = subprocess.run([node, "--version"], capture_output=True, text=True) if node else None
    version = found.stdout.strip() if found else ""
    numbers = tuple(map(int, re.findall(r"\d+", version)))
    # These are the versions that Vite runs on.
    if not ((20, 19) <= numbers < (21,) or numbers >= (22, 12)):
        sys.exit(
            "Chiche needs Node.js 22.12 or newer, or 20.19 or a later 20, to build its page, "
            f"and found {version or 'none'}. Get it from nodejs.org."
        )
    # npm is run by its full name, which on Windows ends in .cmd.
    npm = shutil.which("npm")
    if not npm:
        sys.exit("Chiche needs npm, which comes with Node.js, and found none.")
    return npm


def install_packages(purpose: str) -> None:
    make_venv()
    stamp = VENV / f".installed-{purpose}"
    if is_fresh(stamp, ROOT / "pyproject.toml"):
        return
    print("Installing Python packages...", flush=True)
    pip = [*as_32_bit(), str(VENV_PYTHON), "-m", "pip", "install", "--quiet", "--prefer-binary"]
    for packages in (["pip>=25.1"], PACKAGES[purpose]):
        run([*pip, *packages], "pip could not install them.")
    # Compiling now keeps starting quick even where Python is told not to keep its bytecode.
    subprocess.run([VENV_PYTHON, "-m", "compileall", "-q", "src"], cwd=ROOT)
    stamp.touch()


def make_venv() -> None:
    """Make .venv, or repair it if its folder has moved or its Python has gone."""
    home = VENV / ".home"
    is_usable = VENV_PYTHON.exists() and not subprocess.run([VENV_PYTHON, "-c", ""]).returncode
    is_ours = home.exists() and Path(os.fsdecode(home.read_bytes().strip())).resolve() == ROOT
    if is_usable and is_ours:
        return
    # What someone installed in it by hand is kept if it can be.
    make = [sys.executable, "-m", "venv", *([] if is_usable else ["--clear"]), str(VENV)]
    advice = "On Debian or Ubuntu, install python3-venv."
    run(make, f"Python could not make a virtual environment. {advice}")
    for stamp in VENV.glob(".installed-*"):
        stamp.unlink()
    home.write_bytes(os.fsencode(ROOT))


def as_32_bit() -> list[str]:
    """Return the prefix that makes pip choose 32-bit packages under a 64-bit kernel, if needed.

    A 32-bit Raspberry Pi OS may have such a kernel.
    """
    is_mixed = sys.maxsize < 2**32 and platform.machine() in ("aarch64", "x86_64")
    return ["linux32"] if is_mixed and shutil.which("linux32") else []


def is_fresh(made: Path, *sources: Path) -> bool:
    if not made.exists():
        return False
    made_at = made.stat().st_mtime
    return all(path.lstat().st_mtime <= made_at for source in sources for path in within(source))


def within(path: Path) -> Iterator[Path]:
    """Yield a path and all under it. Folders are included, as their time shows a removed file."""
    yield path
    if path.is_dir():
        for child in path.iterdir():
            if child.name not in NOT_SOURCES:
                yield from within(child)


def run(command: list[str], complaint: str, folder: Path = ROOT) -> None:
    if subprocess.run(command, cwd=folder).returncode:
        sys.exit(complaint)


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except KeyboardInterrupt:
        sys.exit(130)
