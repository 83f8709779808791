"""A cable to PostgreSQL that a test can pull."""

import select
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress

from sqlalchemy import make_url


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    block_on_close = False

    def __init__(self, database):
        super().__init__(("127.0.0.1", 0), None)
        url = make_url(database)
        self._target = (url.host or "127.0.0.1", url.port or 5432)
        relayed = url.set(host="127.0.0.1", port=self.server_address[1])
        in_clear = relayed.update_query_dict({"sslmode": "disable"})
        self.url = in_clear.render_as_string(hide_password=False)
        self._open = set()
        self._is_cut = self._cuts_after_commit = False
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)

    @contextmanager
    def cut(self):
        self._is_cut = True
        for near in list(self._open):
            with suppress(OSError):
                near.shutdown(socket.SHUT_RDWR)
        yield
        self._is_cut = False

    def cut_after_commit(self):
        """Lose the answer to the next commit of a change."""
        self._cuts_after_commit = True

    def finish_request(self, near, _address):
        self._open.add(near)
        has_change = False
        with suppress(OSError), socket.create_connection(self._target) as far:
            while not self._is_cut:
                source = select.select([near, far], [], [])[0][0]
                if not (data := source.recv(65536)):
                    break
                has_change = self._cuts_after_commit and (has_change or b'"fact"' in data)
                if source is far and has_change and b"COMMIT" in data:
                    self._cuts_after_commit = False
                    break
                (far if source is near else near).sendall(data)
        self._open.discard(near)
