import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

from tests.manual import ROOT


def test_a_wheel_made_from_the_sdist_without_node_has_the_client_and_all_data(tmp_path):
    # As in an unpacked sdist, whose client is already built.
    source = tmp_path / "source"
    ignored = shutil.ignore_patterns("__pycache__")
    for name in ("src", "tools"):
        shutil.copytree(ROOT / name, source / name, ignore=ignored)
    for name in ("pyproject.toml", "README.md", "LICENSE", "NOTICE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    (source / "PKG-INFO").write_text("Metadata-Version: 2.4\nName: chiche\nVersion: 0.1.0\n")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source]
    subprocess.run(command, env=os.environ | {"PATH": ""}, check=True, capture_output=True)

    package = source / "src"
    files = {str(path.relative_to(package)) for path in package.rglob("*") if path.is_file()}
    (sdist,), (wheel,) = tmp_path.glob("*.tar.gz"), tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert files <= set(archive.namelist())
        assert "chiche/server/client/index.html" in files
        assert any(re.search("licenses/NOTICE$", name) for name in archive.namelist())
    with tarfile.open(sdist) as archive:
        assert any(name.endswith("client/index.html") for name in archive.getnames())
