from pathlib import Path

import yaml

from graphrec.graph import launch

COMPOSE = Path(__file__).parents[2] / "docker-compose.yml"


def test_compose_runs_the_local_servers_version_and_settings_on_loopback():
    service = yaml.safe_load(COMPOSE.read_text("utf-8"))["services"]["neo4j"]
    assert service["image"] == launch.IMAGE
    assert launch.container_environment().items() <= service["environment"].items()
    assert [port.split(":")[0] for port in service["ports"]] == ["127.0.0.1"] * 2
