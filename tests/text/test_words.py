import numpy as np
import pytest

from graphrec.text.vectors import Vocabulary, inverse_document_frequency, tf_idf
from graphrec.text.words import spellings, stems


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A method for Cooling batteries", ["cool", "batteri"]),
        ('I/O AND "caché" ~2 ﬁlter_bank', ["cach", "filter", "bank"]),
        ("固体電解質 cell", ["固体", "体電", "電解", "解質", "cell"]),
        ("x" * 100, []),
    ],
)
def test_stems(text, expected):
    assert stems(text) == expected


def test_a_stem_is_shown_as_the_word_that_first_gave_it():
    assert spellings(["Batteries: the battery", "A battery"]) == {"batteri": "battery"}


def test_vectors_have_unit_length_and_favour_rare_terms():
    vocabulary = Vocabulary()
    counts = vocabulary.learn([["cell", "anode"], ["cell"], []])
    vectors = tf_idf(counts, inverse_document_frequency(counts)).toarray()
    assert np.linalg.norm(vectors, axis=1) == pytest.approx([1, 1, 0])
    assert vectors[0, vocabulary["anode"]] > vectors[0, vocabulary["cell"]]
    assert vocabulary.count([["cell", "unseen"]]).toarray().tolist() == [[1, 0]]
