"""Real export files, which are kept outside the project."""

import io
import json
from pathlib import Path

import pytest

from graphrec.days import iso
from graphrec.sources import read_patents, write_csv

FORMATS = Path(__file__).parents[3] / "shared" / "data" / "formats"


@pytest.mark.skipif(not FORMATS.exists(), reason="../shared/data/formats is absent")
def test_each_export_gives_the_expected_records_and_converts_without_loss(read):
    for name, expected in json.loads((FORMATS / "expected.json").read_bytes()).items():
        records = read_patents(FORMATS / name).records
        assert len(records) == expected["records"], name
        first = records[0]
        assert {
            "id": first.id,
            "title": first.title,
            "date": iso(first.date),
            "inventors": [person.name for person in first.inventors],
            "assignees": list(first.assignees),
        } == {field: value or [] for field, value in expected["first"].items()}, name
        write_csv(records, sheet := io.StringIO())
        assert read(sheet.getvalue()).records == records, name
