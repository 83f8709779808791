"""Build the client when the package is built, so that a wheel runs without Node."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        is_built = (root / "src/chiche/server/client/index.html").exists()
        is_sdist = (root / "PKG-INFO").exists()
        if is_built and (is_sdist or version == "editable"):
            return
        npm = shutil.which("npm")
        if not npm:
            raise RuntimeError(
                "Building Chiche from a checkout needs Node.js 22.12 or newer, with npm. "
                "A wheel or an sdist installs without them."
            )
        web = root / "web"
        installed = web / "node_modules/.package-lock.json"
        locked_at = (web / "package-lock.json").stat().st_mtime
        if not installed.exists() or installed.stat().st_mtime < locked_at:
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)
