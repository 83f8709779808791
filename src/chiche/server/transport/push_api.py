"""Turn notices by Web Push: the routes."""

from chiche.server.transport.endpoints import BaseApi, Endpoint


class PushApi(BaseApi):
    pass


ENDPOINTS: tuple[Endpoint, ...] = ()
