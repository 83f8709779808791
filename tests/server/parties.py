"""People in a party, each with a browser of a server in this process."""

from tests.server.browsers import Browser, Tab, code_of, until

# One person can end this game at once, by conceding.
DUEL = {"game": "basari", "players": 2}


class Phone:
    """A browser that follows a party. `member` is the first person who joined on it."""

    def __init__(self, browser, party):
        self.browser, self.id, self.path = browser, party, f"parties/{party}"

    @classmethod
    async def opening(cls, app, name="Ada"):
        browser = await Browser.of(app, name)
        joined = await browser.post("parties", name=name)
        phone = cls(browser, joined["party"])
        phone.member = joined["member"]
        return await phone.connect()

    async def invite(self, name, app=None, **more):
        phone = Phone(await Browser.of(app or self.browser.app, name), self.id)
        phone.member = await phone.add(name, **more)
        return await phone.connect()

    async def add(self, name, **more):
        return (await self.browser.post(f"{self.path}/members", name=name, **more))["member"]

    async def connect(self, **hello):
        self.tab = Tab(self.browser, f"/api/{self.path}/socket")
        await self.tab.do("hello", **hello)
        return self

    @property
    def party(self):
        """The party as the socket last showed it."""
        return self.tab.last("party")["party"]

    async def read(self):
        return await self.browser.get(self.path)

    async def do(self, kind, **fields):
        return (await self.browser.post(f"{self.path}/commands", type=kind, **fields))["party"]

    async def refusal(self, kind, **fields):
        answer = await self.browser.ask("POST", f"{self.path}/commands", {"type": kind, **fields})
        return code_of(answer)[1]

    async def refusal_to_join(self, name, **more):
        answer = await self.browser.ask("POST", f"{self.path}/members", {"name": name, **more})
        return code_of(answer)[1]

    async def start(self, choice=None, **more):
        """Start the next game, and return this phone's socket at its table."""
        after = (await self.read())["last_table"]
        party = await self.do("next_game", after=after, choice=choice, **more)
        return await self.browser.join(party["table"])

    async def at_table(self):
        return await self.browser.join((await self.read())["table"])

    async def concede(self):
        """Give up this phone's first seat in a game for two, and wait for the result."""
        tab = await self.at_table()
        await tab.do("leave", seat=tab.yours[0], concede=True)
        await until(lambda: self.party["phase"] == "result" and self.party["table"] == tab.id)


async def gathering(app, *names):
    host = await Phone.opening(app, names[0])
    return [host, *[await host.invite(name) for name in names[1:]]]


def points_in(evening):
    return {standing["name"]: standing["points"] for standing in evening["standings"]}


def statuses_in(party):
    return {member["name"]: member["status"] for member in party["members"]}
