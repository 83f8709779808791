"""Edits of variants and of attempts at puzzles, from several tabs and devices."""

from chiche.puzzles.catalog import puzzles
from chiche.server import wall_clock
from tests.server.browsers import Browser, in_a_loop, running
from tests.serving import UPRIGHT

PUZZLE = next(iter(puzzles().values()))
ATTEMPT = f"profile/attempts/{PUZZLE.id}"


async def save(browser, about, base=0):
    variant = about and {"game": "dare", "about": about}
    return await browser.post("profile/variants", id="one", base=base, variant=variant)


async def texts(browser):
    kept = await browser.get("profile/variants")
    return sorted(each["variant"]["about"] for each in kept if each["variant"])


def steps(*places):
    return [
        {"piece": PUZZLE.pieces[0], "placement": {"at": [x, 0], "turn": UPRIGHT}} for x in places
    ]


def places(stored):
    return [step["placement"]["at"][0] for step in stored]


@in_a_loop
async def test_in_a_conflict_both_variants_are_kept(monkeypatch):
    async with running("sqlite://") as app:
        ada = await Browser.of(app, "Ada")
        other_tab = await ada.follow()
        first = await save(ada, "first")
        assert len(other_tab.all("changed")) == 2
        monkeypatch.setattr(wall_clock, "now", lambda: first["at"] / 1000 - 3600)
        second = await save(ada, "second", first["at"])
        assert (second["at"] > first["at"], second["conflict"]) == (True, False)
        for _ in range(2):
            assert (await save(ada, "rival", first["at"]))["conflict"]
        assert (await save(ada, None, first["at"]))["conflict"]
        assert await texts(ada) == ["rival", "second"]
        await save(ada, None, second["at"])
        assert await texts(ada) == ["rival"]
        await save(ada, "edited meanwhile", second["at"])
        assert await texts(ada) == ["edited meanwhile", "rival"]


@in_a_loop
async def test_in_a_conflict_both_attempts_are_kept():
    async with running("sqlite://") as app:
        ada = await Browser.of(app, "Ada")

        async def edit(base, *new):
            attempt = await ada.post(ATTEMPT, base=base, steps=steps(*new))
            return (
                attempt["version"],
                places(attempt["steps"]),
                list(map(places, attempt["others"])),
            )

        assert await edit(0, 1) == await edit(0, 1) == (1, [1], [])
        assert await edit(0, 1, 2) == (2, [1, 2], [])
        assert await edit(1, 1, 3) == (3, [1, 3], [[1, 2]])
        assert await edit(3, 1, 2) == (4, [1, 2], [[1, 3]])
        assert await edit(4) == (5, [], [[1, 3]])


@in_a_loop
async def test_joining_keeps_the_edits_of_both():
    async with running("sqlite://") as app:
        ada, other = await Browser.of(app, "Ada"), await Browser.of(app, "Bo")
        for number, browser in enumerate((ada, other)):
            await save(browser, f"by {number}")
            await browser.post(ATTEMPT, base=0, steps=steps(number))
        await other.post("profile/devices", link=await ada.link(), joins=True)
        attempt = await other.get(ATTEMPT)
        assert await texts(other) == ["by 0", "by 1"]
        assert (places(attempt["steps"]), list(map(places, attempt["others"]))) == ([0], [[1]])
