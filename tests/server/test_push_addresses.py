"""Where a notice may go. These tests call the check alone, and send nothing."""

import pytest

from chiche.core.errors import ChicheError
from chiche.server.push.addresses import contact_for, service_of
from chiche.server.settings import Settings, parse_push_services

USUAL = Settings().push_services


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dQw4:APA91b-x_y",
        "https://jmt17.google.com/fcm/send/dQw4:APA91b",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2bx%2f%3d",
        "https://web.push.apple.com/QF8w7V0M5Z3",
    ],
)
def test_the_services_of_the_browsers_are_allowed(endpoint):
    assert service_of(endpoint, USUAL)
    assert not service_of(endpoint, parse_push_services("none"))


@pytest.mark.parametrize(
    "endpoint",
    [
        *("", "fcm.googleapis.com/x", "//fcm.googleapis.com/x", "https://fcm.googleapis.com"),
        *("http://fcm.googleapis.com/x", "http://web.push.apple.com/x", "file:///x"),
        *("https://other.example/x", "https://localhost/x", "https://127.0.0.1/x"),
        *("https://[::1]/x", "https://2130706433/x", "https://googleapis.com/x"),
        # User-info and ports.
        *("https://fcm.googleapis.com@other.example/x", "https://a:b@fcm.googleapis.com/x"),
        *("https://other.example@web.push.apple.com/x", "https://fcm.googleapis.com:8443/x"),
        *("https://web.push.apple.com:80/x", "https://fcm.googleapis.com:/x"),
        # Look-alikes.
        *("https://fcm.googleapis.com.other.example/x", "https://xfcm.googleapis.com/x"),
        *("https://a.fcm.googleapis.com/x", "https://webpush.apple.com/x"),
        *("https://push.apple.com/x", "https://.push.apple.com/x", "https://*.push.apple.com/x"),
        *("https://fcm-googleapis.com/x", "https://fcm.googleapis.com./x"),
        *("https://fcm。googleapis.com/x", "https://fcm.googleapıs.com/x"),
        # Where parsers disagree.
        *("https://other.example\\.push.apple.com/x", "https://fcm.googleapis.com\\@a.example/x"),
        *("https://other.example/.push.apple.com/x", "https://other.example#.push.apple.com/x"),
        *("https://other.example?.push.apple.com/x", "https://other.example%2f.push.apple.com/x"),
        *(" https://fcm.googleapis.com/x", "https://fcm.google\tapis.com/x"),
        *("https://fcm.googleapis.com/x\n", "https://fcm.googleapis.com/x HTTP/1.1\r\nHost: a"),
    ],
)
def test_any_other_address_is_refused(endpoint):
    assert service_of(endpoint, USUAL) is None


@pytest.mark.parametrize(
    "site",
    [
        *("https://localhost", "https://localhost:8000", "https://play.localhost", "https://nas"),
        *("https://127.0.0.1:8000", "https://[::1]:8000", "https://192.168.1.20", "https://"),
        *(
            "https://Ada-Mac.LOCAL:8000",
            "https://pi.lan",
            "https://pi.home.arpa",
            "http://club.org",
        ),
    ],
)
def test_a_site_with_no_public_name_is_not_given_to_apple_as_the_contact(site):
    assert contact_for(site) == "https://example.com"
    assert contact_for("https://play.club.org:8443") == "https://play.club.org:8443"


def test_a_host_can_add_to_the_list_or_replace_it():
    assert parse_push_services("browsers") == USUAL
    own = parse_push_services("https://Push.example:443/, https://*.club.example:8443")
    for allowed in ("https://push.example/x", "https://a.club.example:8443/x"):
        assert service_of(allowed, own)
    for other in ("http://push.example/x", "https://a.club.example/x", f"{USUAL[0]}/x"):
        assert not service_of(other, own)
    assert parse_push_services("browsers,https://push.example") == (*USUAL, own[0])


@pytest.mark.parametrize(
    "text",
    [
        "*",
        "https://*",
        "push.example",
        "http://push.example",
        "https://a.example/x",
        "none,browsers",
    ],
)
def test_a_list_that_is_not_clear_is_refused(text):
    with pytest.raises(ChicheError, match="push service"):
        parse_push_services(text)
