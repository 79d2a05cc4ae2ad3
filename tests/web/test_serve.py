"""The command `serve`."""

import os
import shutil
import signal
import socket
import ssl
import subprocess
import sys

import httpx
import pytest

import graphrec
from graphrec.web import WebServer


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process.")
def test_it_serves_on_loopback_until_interrupted(store_env):
    command = [sys.executable, "-m", "graphrec", "serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=store_env, text=True, **pipes) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                assert "<title>graphrec</title>" in client.get("/").text
                assert client.get("/openapi.json").json()["info"]["title"] == "graphrec"
                reply = client.post("/api/partners/experts", json={"topic": "zyxunpublished"})
                assert "graphrec load" in reply.json()["detail"]
            process.send_signal(signal.SIGINT)
            said = "".join(process.communicate(timeout=60))
        finally:
            process.kill()
    assert process.returncode == 0
    assert not any(text in said for text in ("Traceback", "/api/", "zyxunpublished"))


def test_another_address_needs_a_long_secret(cli, monkeypatch):
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("It listened."))
    for secret, advice in {"": "Set GRAPHREC_SECRET", "hunter2": "at least 16"}.items():
        result = cli("serve", "--host", "0.0.0.0", env={"GRAPHREC_SECRET": secret})
        assert result.exit_code == 1
        assert advice in result.stderr
        assert "hunter2" not in result.output


def test_a_taken_port_is_explained(cli):
    with socket.create_server(("127.0.0.1", 0)) as other:
        result = cli("serve", "--port", other.getsockname()[1])
    assert result.exit_code == 1
    assert "Choose another with --port" in result.stderr


def test_a_file_that_is_no_certificate_is_explained(cli, tmp_path):
    (tmp_path / "notes.txt").write_text("no certificate")
    result = cli("serve", "--port", 0, "--certificate", tmp_path / "notes.txt")
    assert result.exit_code == 1
    assert "PEM" in result.stderr


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not on PATH.")
def test_https_keeps_the_cookie_off_plain_connections(store, tmp_path):
    make = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout key.pem -out certificate.pem"
    command = ["openssl", *make.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    certificate, secret = tmp_path / "certificate.pem", "sixteen characters"
    server = WebServer(store, secret=secret, certificate=certificate, key=tmp_path / "key.pem")
    trust = ssl.create_default_context(cafile=certificate)
    with server.in_background() as url, httpx.Client(verify=trust, trust_env=False) as client:
        reply = client.post(f"{url}/api/session", json={"secret": secret}, timeout=60)
    assert "Secure" in reply.headers["set-cookie"]


def test_a_database_that_went_away_is_explained(private_server):
    with graphrec.connect() as store, WebServer(store).in_background() as url:
        private_server.stop()
        reply = httpx.get(f"{url}/api/status", timeout=60, trust_env=False)
    assert reply.status_code == 503
    assert "Neo4j" in reply.json()["detail"]
