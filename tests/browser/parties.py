"""Opening a party, joining it and starting its games, through the page."""

from playwright.sync_api import expect


def host_party(page, game="", name="Ada"):
    """Open a party as a visitor whose name is not known yet, and return its invitation."""
    page.goto(f"new/{game}".rstrip("/"))
    return name_the_host(page, name)


def name_the_host(page, name):
    page.locator(".doorstep input").fill(name)
    page.keyboard.press("Enter")
    return page.locator(".party-invitation input").input_value()


def join_party(page, link, name):
    page.goto(link)
    page.locator(".doorstep input").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".lobby, .table-page")).to_be_visible()


def add_on_device(page, *names):
    """Add people who share the page with someone who has joined."""
    page.get_by_role("button", name="Another player on this device").click()
    for name in names:
        page.get_by_label("Their name").fill(name)
        expect(page.get_by_role("button", name="Join")).to_have_attribute("aria-busy", "false")
        page.keyboard.press("Enter")
        expect(member(page, name)).to_be_visible()


def party_of(page):
    """Return the description of the party that the page shows."""
    party = page.url.partition("#")[0].rpartition("/")[2]
    return page.request.get(f"api/parties/{party}").json()


def member(page, name):
    return page.locator(".member-list li", has_text=name)


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def choose_for(page, name, *items):
    """Open a member's menu, and press its buttons in turn."""
    member(page, name).get_by_role("button").click()
    for item in items:
        page.get_by_role("dialog").last.get_by_role("button", name=item).click()
