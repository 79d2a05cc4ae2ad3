"""The optional sentence embeddings. With the extra installed, the model is downloaded once."""

from importlib.util import find_spec

import numpy as np
import pytest

from graphrec.errors import GraphrecError
from graphrec.licensing import Company

INSTALLED = all(map(find_spec, ["onnxruntime", "tokenizers", "huggingface_hub"]))


@pytest.mark.skipif(INSTALLED, reason="the embeddings extra is installed")
def test_without_the_extra_the_message_names_it_and_nothing_changes(linked):
    before = linked.train().model
    with pytest.raises(GraphrecError, match=r"graphrec\[embeddings\]"):
        linked.train(embeddings=True)
    assert linked.overview().model == before


@pytest.mark.skipif(not INSTALLED, reason="needs the embeddings extra")
def test_embeddings_match_texts_that_share_no_word(licensing, store):
    licensing.add([Company("Woolly", "Crochet, sewing and weaving supplies for handicrafts.")])
    assert licensing.companies("US9000006B2")[0].score < 0.01
    licensing.train(embeddings=True)
    assert licensing.companies("US9000006B2")[0].name == "Woolly"

    def kept():
        with np.load(store.graph.cache_dir / "sentences.npz") as saved:
            return saved["keys"].tolist()

    before = kept()
    assert licensing.companies(text="Blood sugar sensor")[0].name == "Glucara Medical"
    assert licensing.patents(description="Haberdashery")[0].patent_id == "US9000006B2"
    assert kept() == before
