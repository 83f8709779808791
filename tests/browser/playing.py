"""Playing Pebbles, the shortest way to try the page around a board."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.site import join, open_table


def turn_of(page):
    """Whose turn the page says it is, once it has caught up: yours, theirs or over."""
    settled = page.locator(".table-page:not([data-turn=showing])")
    return settled.get_attribute("data-turn")


def expect_frame(page, number):
    expect(page.locator(".table-page")).to_have_attribute("data-frame", str(number))


def start_pebbles(host, guest, pebbles=9, **settings):
    """The table's id, then the two pages in their order of play, which is drawn by lot."""
    table = open_table(host, "pebbles", 2, options={"pebbles": pebbles}, **settings)
    join(guest, table, "Bo")
    return (table, host, guest) if turn_of(host) == "yours" else (table, guest, host)


def share_device(page, game, names, **settings):
    """Seat all of `names` at one page."""
    table = open_table(page, game, len(names), name=names[0], **settings)
    for seated, name in pairwise(names):
        expect(page.locator(".open-seats > p")).to_contain_text(seated)
        page.locator(".name-form input").fill(name)
        page.keyboard.press("Enter")
    return table


def take_button(page):
    return page.locator("[data-turn=yours] .choice-amount > .button")


def take(page, amount=1):
    page.locator("[data-turn=yours]").get_by_role("spinbutton").fill(str(amount))
    take_button(page).click()


def slow_double_click(control, between):
    """A double click whose second half waits until the page has changed under the pointer."""
    control.hover()
    for count in (1, 2):
        control.page.mouse.down(click_count=count)
        control.page.mouse.up(click_count=count)
        between()


def choose_in_menu(page, item):
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("button", name=item).click()
