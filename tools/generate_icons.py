"""Draw the home screen's icons from the logo: `python tools/generate_icons.py`."""

import shutil
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parent.parent / "web"
FELT = "#1f5a50"


class Icon(NamedTuple):
    """An icon file. The logo takes up the share `scale` of its side."""

    name: str
    pixels: int
    scale: float = 1
    style: str = ""


# A phone cuts its own shape out of a full square. Android may keep only the middle 80%, as a disc.
FILLED = f"body {{ background: {FELT} }}"
# Android's status bar shows only a silhouette.
SILHOUETTE = "svg > rect:first-child { display: none } svg { filter: brightness(0) invert(1) }"
ICONS = (
    Icon("any", 192),
    Icon("any", 512),
    Icon("maskable", 512, 0.76, FILLED),
    Icon("apple", 180, 0.92, FILLED),
    Icon("badge", 96, 1, SILHOUETTE),
)


def main() -> None:
    logo = (WEB / "src/ui/logo.svg").read_text("utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, pixels, scale, style in ICONS:
            layout = f"body {{ margin: 0 }} svg {{ display: block; scale: {scale} }}"
            page.set_viewport_size({"width": pixels, "height": pixels})
            page.set_content(f"<!doctype html><style>{layout} {style}</style>{logo}")
            page.screenshot(path=WEB / f"public/icons/{name}-{pixels}.png", omit_background=True)


if __name__ == "__main__":
    main()
