import gzip
from http.client import HTTPConnection

import pytest

from e2e.hosting import hosted


@pytest.fixture
def server(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    for name in ("index", "game", "404"):
        (site / f"{name}.html").write_text(name)
    (tmp_path / "outside.txt").write_text("outside")
    with hosted(site) as server:
        yield server


def get(server, path, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path, headers={k.replace("_", "-"): v for k, v in headers.items()})
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response.status, response.headers, body


def test_it_listens_on_loopback_under_a_sub_path(server):
    status, headers, _ = get(server, "/")
    assert (server.server_address[0], status) == ("127.0.0.1", 302)
    assert get(server, headers["Location"])[2] == b"index"


def test_a_page_answers_with_or_without_its_extension(server):
    assert get(server, "/ByteFall/game")[2] == get(server, "/ByteFall/game.html?a=1")[2] == b"game"


@pytest.mark.parametrize(
    "path", ["/game.html", "/ByteFall/none", "/ByteFall/../outside.txt", "/ByteFall/%00"]
)
def test_anything_else_gets_the_missing_page(server, path):
    status, _, body = get(server, path)
    assert (status, body) == (404, b"404")


def test_it_compresses_and_revalidates_but_sends_no_header_that_pages_would_not(server):
    _, headers, body = get(server, "/ByteFall/game.html", Accept_Encoding="gzip")
    assert gzip.decompress(body) == b"game"
    assert not [name for name in headers if name.startswith(("Cross-Origin", "Content-Security"))]
    assert get(server, "/ByteFall/game.html", If_None_Match=headers["ETag"])[0] == 304
