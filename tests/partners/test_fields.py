import numpy as np
import pytest
from scipy import sparse

from graphrec.partners import fields
from graphrec.partners.fields import Fields
from graphrec.text.vectors import Vocabulary, unit_rows

BATTERIES = ["anode cell", "cell cathode", "cathode binder", "binder anode"]
RADARS = ["radar echo", "echo antenna", "antenna beam", "beam radar"]


def vectors(titles, vocabulary):
    return unit_rows(vocabulary.learn([title.split() for title in titles]))


def test_inventions_of_one_field_lie_close_without_a_word_in_common(monkeypatch):
    monkeypatch.setattr(fields, "DIMENSIONS", 2)
    monkeypatch.setattr(fields, "REFINEMENTS", 10)
    words = Vocabulary()
    space = Fields(vectors(BATTERIES + RADARS, words), [])
    likeness = space.points @ space.direction(np.eye(len(words))[words["anode"]])
    assert likeness == pytest.approx([1] * 4 + [0] * 4, abs=0.05)


def test_the_order_in_which_words_were_loaded_changes_no_likeness():
    rng = np.random.default_rng(0)
    titles = [" ".join(f"w{n}" for n in rng.choice(150, 5)) for _ in range(200)]
    shuffled = Vocabulary.of(f"w{n}" for n in rng.permutation(300))
    one, other = (Fields(vectors(titles, v), []).points for v in (Vocabulary(), shuffled))
    np.testing.assert_allclose(one @ one.T, other @ other.T, atol=1e-4)


def test_inventions_without_any_word_are_like_nothing():
    space = Fields(sparse.csr_array((3, 0), dtype=np.float32), [])
    assert list(space.points @ space.direction(np.zeros(0))) == [0, 0, 0]
