"""The tower of the day: the routes."""

from chiche.server.transport.endpoints import BaseApi, Endpoint


class DailyApi(BaseApi):
    pass


ENDPOINTS: tuple[Endpoint, ...] = ()
