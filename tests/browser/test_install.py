"""Chiche as an app, under a path prefix: installing, notices, being offline and new releases.

The page's subscriptions are made by a stub, and lead to a mock service on loopback.
"""

import json
import re
import shutil
import struct
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import CHROMIUM_FLAGS, CHROMIUM_NAMES, PLAIN_HOST
from tests.browser.site import assert_accessible, link_of, open_table, serve, sign_in
from tests.server.guests import Guest, wait_for
from tests.server.players import Player
from tests.server.push_service import PushService

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
STUB = """(offers => {
  const current = () => {
    const made = JSON.parse(localStorage.getItem("stub"));
    return made && {
      endpoint: offers[made.number].endpoint,
      options: { applicationServerKey: new Uint8Array(made.key).buffer },
      toJSON: () => offers[made.number],
      unsubscribe: async () => localStorage.removeItem("stub"),
    };
  };
  // An installed iOS app can report this while the permission is granted.
  Object.defineProperty(Notification, "permission", { get: () => "default" });
  PushManager.prototype.permissionState = async () => "granted";
  PushManager.prototype.getSubscription = async () => current();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    if (current()) return current();
    const number = Number(localStorage.getItem("stubs"));
    if (!offers[number]) throw new DOMException("No push service", "AbortError");
    localStorage.setItem("stubs", number + 1);
    localStorage.setItem("stub", JSON.stringify({ number, key: [...applicationServerKey] }));
    return current();
  };
})(%s)"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, tag }) => [title, tag])"""
# Returns once the page has had its answer about the release, and has acted on it.
COME_BACK = """() => new Promise((done) => {
  const { text } = Response.prototype;
  Response.prototype.text = function () {
    return text.call(this).finally(() => setTimeout(done));
  };
  document.dispatchEvent(new Event("visibilitychange"));
})"""


@pytest.fixture(scope="module")
def whole_chromium(browser):
    """The headless shell has no notifications and installs nothing."""
    whole = next(filter(None, map(shutil.which, CHROMIUM_NAMES[1:])), None)
    where = {"executable_path": whole} if whole else {"channel": "chromium"}
    with closing(
        browser.browser_type.launch(args=[*CHROMIUM_FLAGS, "--disable-gpu"], **where)
    ) as launched:
        yield launched


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def release(client, tmp_path_factory):
    return shutil.copytree(client, tmp_path_factory.mktemp("release") / "client")


@pytest.fixture(scope="module")
def server(release, service):
    flags = ("--public-url", "https://club.example/play/", "--push-services", service.origin)
    with serve(release, release.parent, *flags) as running:
        yield running


@pytest.fixture
def app(new_page, whole_chromium):
    """Opens a phone whose subscriptions will be those of `browsers`, one after the other."""

    def open_app(*browsers, **options):
        options = {"service_workers": "allow", "permissions": ["notifications"]} | options
        page = new_page(phone=True, browser=whole_chromium, **options)
        page.context.add_init_script(STUB % json.dumps([each.subscription for each in browsers]))
        return page

    return open_app


def upgrade(release):
    """As a new build would, give every script and style sheet another name."""
    files = [path for path in (release / "assets").iterdir() if path.suffix in (".js", ".css")]
    names = re.compile("|".join(re.escape(path.name) for path in files))
    for path in [*files, release / "index.html"]:
        path.write_text(names.sub(r"n\g<0>", path.read_text("utf-8")), "utf-8")
    for path in files:
        path.rename(path.with_name(f"n{path.name}"))
    return re.search(r'src="(.*?\.js)"', (release / "index.html").read_text("utf-8"))[1]


def expect_release(page, script):
    expect(page.locator(f'script[src="{script}"]')).to_be_attached()


def player_of(page, server):
    return Player(server, token=link_of(page))


def devices(player):
    rows = player.get("profile/export")["subscriptions"]
    return [(row["endpoint"], row["details"]["language"]) for row in rows]


@pytest.mark.exhaustive
def test_it_can_be_installed_and_says_when_it_is_offline(app, server):
    page = app(locale="fr-FR", expected=["503"])
    page.goto("you")
    assert page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == server.url
    tools = page.context.new_cdp_session(page)
    errors = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors] == ["in-incognito"]
    manifest = tools.send("Page.getAppManifest")["manifest"]
    assert manifest["startUrl"] == manifest["scope"] == manifest["id"] == server.url
    icons = {icon["url"]: icon["sizes"] for icon in manifest["icons"]}
    icons[page.locator("[rel=apple-touch-icon]").evaluate("link => link.href")] = "180x180"
    for url, size in icons.items():
        assert "{}x{}".format(*struct.unpack(">II", page.request.get(url).body()[16:24])) == size

    for fail in (
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502),
        lambda route: route.fulfill(status=503),
    ):
        page.context.route("**/you", fail)
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("Chiche est injoignable")
        page.context.unroute("**/you")
    page.get_by_role("button", name="Réessayer").tap()
    expect(page.get_by_role("switch")).to_be_visible()
    assert page.evaluate("caches.keys()") == []


def test_a_player_turns_notices_on_at_the_table_and_is_told_of_their_turn(app, server, service):
    phone = service.browser()
    page = app(phone)
    table = open_table(page, "basari", 3, clock_days=1)
    page.get_by_role("switch", name="Tell me when it’s my turn").tap()
    expect(page.get_by_role("switch")).to_be_checked()
    assert_accessible(page)

    page.get_by_role("link", name="all the games").tap()
    friend = Guest(server, table)
    friend.until(lambda: not friend.table["seats"][0]["connected"])
    friend.do("sit", name="Bo")
    friend.do("sit", name="Cy")
    friend.close()
    notice = phone.next().notice

    [worker] = page.context.service_workers
    receive = """async (notice) => {
        const event = new PushEvent("push", { data: JSON.stringify(notice) });
        await new Promise((done) => { event.waitUntil = done; dispatchEvent(event); });
    }"""
    worker.evaluate(receive, notice | {"title": "An earlier one"})
    worker.evaluate(receive, notice)
    wait_for(lambda: page.evaluate(SHOWN) == [["Your turn · Basari", f"t/{table}"]])

    # Only a real tap may open a window. Like iOS, the test then opens the home page instead.
    page.goto("print")
    tap = """() => new Promise(async (opened) => {
        const [notification] = await registration.getNotifications();
        const event = new NotificationEvent("notificationclick", { notification });
        clients.openWindow = async (address) => opened(address);
        event.waitUntil = () => {};
        dispatchEvent(event);
    })"""
    assert worker.evaluate(tap) == f"{server.url}t/{table}"
    page.goto("")
    expect(page.locator(".table-page[data-turn=yours]")).to_be_visible()
    worker.evaluate("path => registration.showNotification('Late', { data: path })", f"t/{table}")
    wait_for(lambda: page.evaluate(f"dispatchEvent(new Event('focus')), ({SHOWN})()") == [])

    page.get_by_role("button", name="Menu").tap()
    page.get_by_role("switch").tap()
    expect(page.get_by_role("switch")).not_to_be_checked()
    assert devices(player_of(page, server)) == []


@pytest.mark.exhaustive
def test_a_subscription_follows_the_language_the_key_the_service_and_the_player(
    app, server, service
):
    browsers = [service.browser() for _ in range(4)]
    first, rekeyed, renewed, borrowed = (each.endpoint for each in browsers)
    page = app(*browsers, expected=["401", "409"])
    page.goto("you")
    page.get_by_role("switch").tap()
    expect(page.get_by_role("switch")).to_be_checked()
    ada = player_of(page, server)
    assert devices(ada) == [(first, "en")]
    page.get_by_role("button", name="Français").tap()
    wait_for(lambda: devices(ada) == [(first, "fr")])
    page.get_by_role("button", name="English").tap()
    wait_for(lambda: devices(ada) == [(first, "en")])

    page.evaluate("localStorage.stub = JSON.stringify({ number: 0, key: [4, 1, 2] })")
    page.reload()
    wait_for(lambda: devices(ada) == [(rekeyed, "en")])

    # The push service replaces a subscription while no page is open.
    [worker] = page.context.service_workers
    change = """async (subscription) => {
        registration.pushManager.subscribe = async () => ({ toJSON: () => subscription });
        const event = new ExtendableEvent("pushsubscriptionchange");
        await new Promise((done) => { event.waitUntil = done; dispatchEvent(event); });
    }"""
    worker.evaluate(change, browsers[2].subscription)
    assert devices(ada) == [(renewed, "en")]
    page.evaluate("localStorage.stub = localStorage.stub.replace(':1,', ':2,')")
    page.evaluate("localStorage.stubs = 3")

    # As when another tab opens another player's link.
    bo = Player(server, "Bo")
    sign_in(page, bo.token)
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_for(lambda: devices(bo) == [(borrowed, "en")])
    assert devices(ada) == []

    page.get_by_role("button", name="Delete it all").tap()
    page.get_by_role("dialog").get_by_role("button", name="Delete it all").tap()
    expect(page.get_by_label("Your name")).to_have_value("")
    expect(page.get_by_role("switch")).not_to_be_checked()
    assert page.evaluate("localStorage.stub") is None

    # The stub has no subscription left to give.
    page.get_by_role("switch").tap()
    expect(page.get_by_role("alert")).to_contain_text("could not reach its push service")
    expect(page.get_by_role("switch")).not_to_be_checked()


def test_the_switch_says_why_it_stays_off(new_page, server):
    def expect_reason(page, reason):
        page.goto("you")
        expect(page.get_by_role("switch")).to_be_disabled()
        expect(page.get_by_role("switch")).to_have_accessible_description(re.compile(reason))

    plain = server.url.replace("127.0.0.1", PLAIN_HOST)
    expect_reason(new_page(base_url=plain, expected=["Cross-Origin-Opener"]), "only over HTTPS")
    page = new_page(phone=True, user_agent=IPHONE, permissions=[])
    expect_reason(page, "blocked for this site")
    page.add_init_script("delete window.PushManager; delete window.Notification")
    expect_reason(page, "Add to Home Screen")
    page.context.route("**/api/push?*", lambda route: route.fulfill(json={"is_offered": False}))
    expect_reason(page, "does not send notifications")


def test_a_new_release_reaches_an_open_page_but_not_under_a_players_hand(new_page, release):
    # The idle home page loads the games' code ahead, and may ask for files that have just gone.
    page = new_page(phone=True, service_workers="allow", expected=["404", "Refused to apply style"])
    page.clock.install()
    page.goto("")
    expect(page.locator("[data-game=basari]")).to_be_visible()
    page.evaluate("navigator.serviceWorker.ready")
    script = upgrade(release)
    page.clock.fast_forward("31:00")
    expect_release(page, script)

    open_table(page, "basari", 3, bots=["random", "random"])
    expect(page.locator(".table-page[data-turn=yours]")).to_be_visible()
    page.evaluate("sessionStorage.clear()")
    newer = upgrade(release)
    page.evaluate(COME_BACK)
    page.get_by_role("button", name="Menu").tap()
    page.clock.fast_forward("11:00")
    page.evaluate(COME_BACK)
    expect_release(page, script)
    assert page.evaluate("sessionStorage['chiche.reloaded']") is None

    page.get_by_role("dialog").evaluate("dialog => dialog.close()")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect_release(page, newer)
    expect(page.locator(".table-page[data-turn=yours]")).to_be_visible()


@pytest.mark.exhaustive
def test_code_that_went_with_an_upgrade_strands_nobody(new_page, release):
    page = new_page(phone=True, service_workers="allow", expected=["404", "Refused to apply style"])
    page.goto("", wait_until="networkidle")
    script = upgrade(release)
    page.get_by_role("link", name="You", exact=True).tap()
    expect(page.get_by_role("switch")).to_be_visible()
    expect_release(page, script)

    # So soon after, two releases may be answering by turns: the page asks instead of looping.
    script = upgrade(release)
    page.get_by_role("link", name="Print").tap()
    expect(page.get_by_role("alert")).to_contain_text("Chiche has been updated")
    page.get_by_role("button", name="Reload").tap()
    expect_release(page, script)
