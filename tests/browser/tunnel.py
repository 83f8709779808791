"""A stand-in for a tunnel: it takes TLS on loopback, and passes the bytes on to a server."""

import select
import socket
import socketserver
import ssl
import threading
from contextlib import suppress

from tests.server.push_service import self_signed_certificate

# More than a TLS record holds, so that no decrypted bytes are left where `select` misses them.
CHUNK = 65_536


class Tunnel(socketserver.ThreadingTCPServer):
    """It adds no header, so the server cannot rely on one. Set `target` to the server's port."""

    daemon_threads = True
    block_on_close = False
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), None)
        self.target = None
        (folder / "tunnel.pem").write_bytes(self_signed_certificate())
        self._context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._context.load_cert_chain(folder / "tunnel.pem")
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        super().__exit__(*error)

    def finish_request(self, request, _address):
        with (
            suppress(OSError),
            self._context.wrap_socket(request, server_side=True) as near,
            socket.create_connection(("127.0.0.1", self.target)) as far,
        ):
            while True:
                source = select.select([near, far], [], [])[0][0]
                if not (data := source.recv(CHUNK)):
                    return
                (far if source is near else near).sendall(data)
