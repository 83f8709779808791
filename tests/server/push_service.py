"""A push service on loopback, which plays the browser's part too: it decrypts what it is sent.

It follows RFC 8291 and RFC 8292 by itself, so as to check the library and not repeat it.
"""

import json
import os
import re
import secrets
import ssl
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from queue import Queue
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from tests.server.guests import PATIENCE

CURVE = ec.SECP256R1()
HANG, HANG_UP = "hang", "hang up"


class Post(NamedTuple):
    """`key` is the one that signed the `claims`."""

    notice: dict
    headers: dict
    claims: dict
    key: str


class Browser:
    """One subscription. The service gives it `answers` in turn, and then 201.

    An answer is a status, or a pair of a status and its Retry-After.
    """

    def __init__(self, origin, answers):
        self.answers, self.posts = list(answers), Queue()
        self._key, self._auth = ec.generate_private_key(CURVE), os.urandom(16)
        self._public = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        # With an escape, as Microsoft's have, which must arrive as it is.
        self.path = f"/send/?token={secrets.token_hex(8)}%2b%3d"
        self.endpoint = origin + self.path
        keys = {"p256dh": _encoded(self._public), "auth": _encoded(self._auth)}
        self.subscription = {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def next(self):
        headers, body = self.posts.get(timeout=PATIENCE)
        return Post(self._decrypted(body), headers, *_verified(headers["authorization"]))

    def _decrypted(self, body):
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


class PushService(ThreadingHTTPServer):
    """Given a folder, it speaks TLS, and a server that has `env` trusts it."""

    request_queue_size = 64

    def __init__(self, folder=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.browsers, self.paths, self.is_closing = {}, [], threading.Event()
        self.origin = f"{'https' if folder else 'http'}://127.0.0.1:{self.server_port}"
        if folder:
            file = folder / f"push-{self.server_port}.pem"
            file.write_bytes(self_signed_certificate())
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(file)
            self.socket = context.wrap_socket(self.socket, server_side=True)
            self.certificate = str(file)
            self.env = os.environ | {"SSL_CERT_FILE": str(file)}

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_error):
        self.is_closing.set()
        self.shutdown()
        self.server_close()

    def browser(self, *answers):
        browser = Browser(self.origin, answers)
        self.browsers[browser.path] = browser
        return browser


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.paths.append(self.path)
        browser = self.server.browsers[self.path]
        answer = browser.answers.pop(0) if browser.answers else 201
        browser.posts.put(({name.lower(): value for name, value in self.headers.items()}, body))
        if answer == HANG:
            self.server.is_closing.wait()
        elif answer != HANG_UP:
            status, retry_after = answer if isinstance(answer, tuple) else (answer, None)
            self.send_response(status)
            if retry_after:
                self.send_header("retry-after", retry_after)
            self.send_header("location", f"{self.server.origin}/elsewhere")
            self.send_header("content-length", "0")
            self.end_headers()

    def log_message(self, *_details):
        pass


def _verified(authorization):
    form = r"vapid t=([\w-]+\.([\w-]+))\.([\w-]+), ?k=([\w-]+)"
    signed, claims, signature, key = re.fullmatch(form, authorization).groups()
    halves = (int.from_bytes(_decoded(signature)[start : start + 32]) for start in (0, 32))
    _point(_decoded(key)).verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
    return json.loads(_decoded(claims)), key


def self_signed_certificate():
    key, name = ec.generate_private_key(CURVE), x509.Name.from_rfc4514_string("CN=push")
    dates = datetime(2000, 1, 1), datetime(2999, 1, 1)
    hosts = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, *dates)
    certificate = draft.add_extension(hosts, critical=False).sign(key, SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    return private + certificate.public_bytes(pem)


def _point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(CURVE, data)


def _encoded(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _decoded(text):
    return urlsafe_b64decode(text + "==")
