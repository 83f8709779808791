"""How Chromium is started, and the screens that it stands in for."""

import shutil

from playwright.sync_api import Browser, Playwright

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
# The headless shell has no windows to set up, and so opens a page in half the time.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
# A name for this computer that browsers do not take for a secure one.
PLAIN_HOST = "club.test"
CHROMIUM_FLAGS = [
    # WebGL is drawn in software, so that tests need no graphics card.
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    # No other name leads anywhere, so the browser cannot reach a real push service.
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
]


def launch_chromium(playwright: Playwright) -> Browser:
    # With none of these installed, Playwright looks for its own Chromium.
    program = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    return playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
