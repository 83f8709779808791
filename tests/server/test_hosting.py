"""Starting, stopping, logging, and living behind nginx."""

import json
import os
import shutil
import socket
import subprocess
from dataclasses import fields
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from websockets.exceptions import ConnectionClosed

from chiche.cli.serve import _lan_address
from chiche.core.errors import ChicheError
from chiche.server.running import listen
from chiche.server.settings import Limits, PublicUrl, parse_proxies
from chiche.server.storage.database import open_database
from chiche.server.transport.pages import Pages
from tests.manual import ROOT
from tests.server.guests import SHORT_BASARI, Guest, alone_at, chiche, wait_for
from tests.serving import Server

NGINX = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy;
    fastcgi_temp_path other; uwsgi_temp_path other; scgi_temp_path other;
    server { listen 127.0.0.1:%d; %s }
}
"""


def test_a_server_stops_gracefully_and_keeps_tokens_out_of_logs_and_storage(host, kind):
    server = host.serve(host.database(kind))
    assert server.url.startswith("http://127.0.0.1:")
    guest = alone_at(server, "basari", 3).play_all("0 gems")
    assert server.metrics("chiche_moves_total", "chiche_sockets") == [1, 1]
    server.get(f"api/site?token={guest.tokens[0]}")
    server.stop()
    assert server.process.returncode == 0
    with pytest.raises(ConnectionClosed, match="1012"):
        guest.receive()
    log = server.log.read_text()
    events = [json.loads(line)["event"] for line in log.splitlines()]
    assert (events[0], events[-1]) == ("serving", "stopped")
    engine = open_database(server.database)
    with engine.connect() as connection:
        stored = str(connection.exec_driver_sql("SELECT * FROM chiche_changes").all())
    engine.dispose()
    assert guest.id in log
    assert guest.id in stored
    assert not [token for token in guest.tokens if token in log + stored or len(token) < 32]
    assert Guest(server.start(), guest.id, *guest.tokens).frame["sights"] == guest.frame["sights"]


def test_the_default_database_is_private_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    engine = open_database(None)
    engine.dispose()
    path = Path(engine.url.database)
    assert (path.is_relative_to(tmp_path), path.stat().st_mode & 0o077) == (True, 0)


def test_phones_get_the_address_of_the_room(monkeypatch):
    def with_addresses(*addresses):
        adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
        monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
        return _lan_address("0.0.0.0")

    assert (
        with_addresses("127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.9") == "192.168.1.9"
    )
    assert with_addresses("127.0.0.1", "172.20.10.2") == "172.20.10.2"
    assert with_addresses("127.0.0.1") is None


def test_a_second_server_on_a_file_is_sent_to_the_first(host):
    path = host.folder / "tables.sqlite"
    env = os.environ | {"XDG_CACHE_HOME": str(host.folder)}
    first = host.serve(f"sqlite:///{path}", env=env)
    (host.folder / "hard").hardlink_to(path)
    (host.folder / "soft").symlink_to(path)
    browser = host.folder / "browser"
    browser.write_text('#!/bin/sh\necho "$1" > opened\n')
    browser.chmod(0o755)

    def second(name, *flags, **more):
        flags = ("--db", f"sqlite:///{name}", "--port", first.port, *flags)
        return chiche("serve", *flags, cwd=host.folder, env=env | more)

    for refused in (second("hard"), second("client/../soft", XDG_CACHE_HOME=f"{host.client}")):
        assert (refused.returncode, first.url in refused.stderr) == (1, True)
    assert second(path.name, "--reuse", BROWSER=str(browser)).returncode == 0
    assert (host.folder / "opened").read_text().strip() == first.url


def test_messages_are_not_delayed_without_uvloop():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


@pytest.mark.parametrize(
    "name", ["//host/share", "\\\\host\\share", "C:x", "a/../../x", "a/.. /x", "/etc", "a//b", ""]
)
def test_a_name_outside_the_client_is_not_served(tmp_path, monkeypatch, name):
    (tmp_path / "client/a").mkdir(parents=True)
    (tmp_path / "x").write_text("private")
    pages = Pages(tmp_path / "client", "")
    with monkeypatch.context() as patch:
        if name.startswith(("/", "\\")):
            # On Windows, merely resolving //host/share would sign in to that host.
            patch.delattr(os.path, "realpath")
        assert pages._read(name) is None


@pytest.mark.parametrize(
    ("proxies", "peer", "is_trusted"),
    [
        ("127.0.0.1,::1", "::ffff:127.0.0.1", True),
        ("127.0.0.1,::1", "127.0.0.1", True),
        ("127.0.0.1,::1", "::ffff:127.0.0.2", False),
        (" [::1]  10.0.0.0/8, ", "::ffff:10.9.8.7", True),
        (" [::1]  10.0.0.0/8, ", "::1", True),
        ("*", "192.0.2.1", True),
        ("", "127.0.0.1", False),
    ],
)
def test_a_proxy_is_known_however_the_server_listens(proxies, peer, is_trusted):
    middleware = ProxyHeadersMiddleware(None, parse_proxies(proxies))
    assert (peer in middleware.trusted_hosts) == is_trusted


@pytest.mark.parametrize("wrong", ["localhost", "10.0.0.1/8", "127.0.0.1:80", "*,::1", "1.2.3"])
def test_an_unreadable_proxy_is_named(wrong):
    with pytest.raises(ChicheError, match="trusted proxy"):
        parse_proxies(wrong)


def test_a_busy_port_is_named():
    with listen("127.0.0.1", 0) as taken, pytest.raises(ChicheError, match="is in use"):
        listen("127.0.0.1", taken.getsockname()[1])


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("tables.db", "sqlite:///FILE"),
        ("mysql://localhost/chiche", "cannot store in 'mysql'"),
        ("sqlite://tables.db", "three slashes"),
        ("sqlite:///{folder}/no/such.db", "Cannot make"),
        ("sqlite:///{folder}/notes", "not a database"),
        ("postgresql://me:hunter2@/chiche?host={folder}", "Cannot open"),
    ],
)
def test_a_bad_database_is_named(tmp_path, url, said):
    (tmp_path / "notes").write_text("Not a database, but long enough to be read as one. " * 9)
    with pytest.raises(ChicheError, match=said) as refused:
        open_database(url.format(folder=tmp_path))
    assert "hunter2" not in str(refused.value)


def test_settings_are_read_as_people_write_them():
    assert Limits.parse(" Finished-Days = 90, ").finished_days == 90
    assert PublicUrl.parse("HTTPS://Club.example:443/play/") == PublicUrl(
        "https://club.example", "/play"
    )
    for wrong in ("finished_day=1", "finished_days=0", "finished_days=nan", "finished_days"):
        with pytest.raises(ChicheError, match="finished_days"):
            Limits.parse(wrong)
    for wrong in ("/play", 'http://club.example/"><script>', "http://club.example:port"):
        with pytest.raises(ChicheError, match="public URL"):
            PublicUrl.parse(wrong)


def test_the_manual_states_every_limit():
    page = (ROOT / "docs/hosting.md").read_text("utf-8")
    for limit in fields(Limits):
        default = "none" if limit.default == float("inf") else f"{limit.default:,}"
        assert f"| `{limit.name}` | {default} |" in page


def test_a_game_is_played_through_nginx_under_a_prefix(host):
    nginx = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not nginx:
        pytest.skip("nginx is not installed")
    with listen("127.0.0.1", 0) as free:
        port = free.getsockname()[1]
    origin = f"http://127.0.0.1:{port}"
    server = host.serve(env=os.environ | {"CHICHE_PUBLIC_URL": f"{origin}/play/"})
    example = (ROOT / "deploy/nginx.conf").read_text().replace(":8000", f":{server.port}")
    (host.folder / "nginx.conf").write_text(NGINX % (port, example))
    proxy = subprocess.Popen([nginx, "-p", host.folder, "-c", "nginx.conf", "-e", "error.log"])

    def is_up():
        assert proxy.poll() is None, (host.folder / "error.log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        wait_for(is_up)
        front = Server("", host.folder)
        front.url = f"{origin}/play/"
        guest = alone_at(front, "basari", 2, options=SHORT_BASARI).play_out()
        assert Guest(front, guest.id, origin=origin).frame["over"]
        with httpx.Client(trust_env=False, follow_redirects=True, timeout=90, verify=False) as http:
            for page in ("/play", f"/play/t/{guest.id}", f"/play/t/{guest.id}/"):
                assert '<base href="/play/">' in http.get(origin + page).text
            assert http.get(f"{front.url}assets/main-1a2b.js").status_code == 200
            assert http.get(f"{front.url}metrics").status_code == 403
        record = front.get(f"api/tables/{guest.id}/record")
        assert b'"frames"' in front.get("api/replays", record + b" " * 2_000_000)
        assert json.loads(front.get("openapi.json"))["servers"] == [{"url": "/play"}]
    finally:
        proxy.terminate()
        proxy.wait()
