"""The benchmarks still run, and take out what they say they take out."""

import csv

from benchmarks import paper_experiments, thin_data
from graphrec.demo.portfolio import generate
from graphrec.sources import read_patents


def test_the_papers_experiments_run_on_a_small_company(store, tmp_path):
    store.catalog.add(generate(200))
    paper_experiments.run(store, tmp_path)
    assert len(list(tmp_path.glob("*.png"))) == 4
    with (tmp_path / "ablation.csv").open(encoding="utf-8") as file:
        maps = {(r["model"], r["factors"]): float(r["everyone"]) for r in csv.DictReader(file)}
    assert maps["Paper", "nor recency (-CHR)"] < maps["Paper", "all"]


def test_the_thin_export_keeps_titles_and_names_alone(tmp_path):
    records = generate(20)
    thin_data.write_export(records, tmp_path / "export.csv")
    for full, thin in zip(records, read_patents([tmp_path / "export.csv"]).records, strict=True):
        assert (thin.title, thin.abstract, thin.classes) == (full.title, "", ())
        assert [(m.name, m.id) for m in thin.inventors] == [(m.name, "") for m in full.inventors]
