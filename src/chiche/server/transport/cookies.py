"""The cookie by which a browser is one of a player's devices.

Browsers share cookies among the ports of a host, so each cookie has a name of its own. A server
reads them all and uses those that it knows. Two servers on one host therefore never collide.
"""

import re

from starlette.requests import HTTPConnection
from starlette.responses import Response

from chiche.server.protocol.profiles import TOKEN
from chiche.server.settings import PublicUrl
from chiche.server.storage.devices import Browser, Caller
from chiche.server.wall_clock import DAY

# The longest that browsers allow. Each visit renews it.
LIFETIME_SECONDS = 400 * DAY
# More than a browser keeps for one host.
MAX_COOKIES = 200

_NAME = re.compile("chiche-[0-9a-f]{12}")
# A user agent names the browsers and systems that it imitates too, so the first match counts.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser": "Samsung Internet",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "Chrome": "Chrome",
    "CriOS": "Chrome",
    "AppleWebKit": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "CrOS": "ChromeOS",
    "Windows": "Windows",
    "Macintosh": "Mac",
    "Linux": "Linux",
}


def cookies_of(request: HTTPConnection) -> dict[str, str]:
    """Return by name the cookies that some Chiche has set."""
    ours = [
        (name, value)
        for name, value in request.cookies.items()
        if _NAME.fullmatch(name) and re.fullmatch(TOKEN, value)
    ]
    return dict(ours[:MAX_COOKIES])


def set_cookie(response: Response, request: HTTPConnection, url: PublicUrl, caller: Caller) -> None:
    # Behind a proxy, the page's own address tells best whether the browser uses HTTPS.
    page = request.headers.get("origin") or request.headers.get("referer") or url.origin
    response.set_cookie(
        f"chiche-{caller.device}",
        caller.token,
        max_age=LIFETIME_SECONDS,
        path=f"{url.prefix}/",
        secure=request.scope["scheme"] == "https" or page.startswith("https:"),
        httponly=True,
        samesite="lax",
    )


def clear_cookie(response: Response, url: PublicUrl, name: str) -> None:
    response.delete_cookie(name, path=f"{url.prefix}/", httponly=True)


def browser_of(request: HTTPConnection) -> Browser:
    agent = request.headers.get("user-agent", "")

    def first_match(names: dict[str, str]) -> str:
        return next((name for sign, name in names.items() if sign in agent), "")

    return Browser(first_match(_BROWSERS), first_match(_SYSTEMS))
