import pytest


@pytest.mark.parametrize(
    "headers", [{"host": "elsewhere.example"}, {"origin": "http://elsewhere.example"}]
)
@pytest.mark.parametrize("path", ["/", "/api/health", "/api/tables"])
def test_a_foreign_host_or_origin_is_refused(host, path, headers):
    assert host.web.get(path, headers=headers).status_code == 403


def test_the_tables_own_page_is_served_and_may_load_nothing_from_elsewhere(host):
    reply = host.web.get("/api/health", headers={"origin": "http://localhost"})
    assert reply.status_code == 200
    assert reply.headers["content-security-policy"].startswith("default-src 'self'")


def test_an_oversized_request_is_refused_with_the_limit(host):
    reply = host.web.post("/api/tables", content=b" " * 3_000_001)
    assert (reply.status_code, "3,000,000 bytes" in reply.text) == (413, True)
