"""A player with a profile, as a program would be one."""

import secrets

import httpx

from tests.server.guests import Guest


class Player:
    def __init__(self, server, name="Ada", token=None):
        self.server, self.token = server, token or secrets.token_urlsafe(24)
        if not token:
            self.post("profile", name=name)

    def ask(self, method, path, body=None):
        url, headers = f"{self.server.url}api/{path}", {"authorization": f"Bearer {self.token}"}
        options = {"headers": headers, "timeout": 90, "trust_env": False, "verify": False}
        return httpx.request(method, url, json=body, **options)

    def get(self, path):
        return _sound(self.ask("GET", path))

    def post(self, path, **body):
        return _sound(self.ask("POST", path, body))

    def adopt(self, guest):
        return self.post("profile", seats=[{"table": guest.id, "tokens": guest.tokens}])

    def join(self, table):
        """With no token of a seat: by the profile alone."""
        return Guest(self.server, table, profile=self.token)


def _sound(response):
    assert response.is_success, response.text
    return response.json()
