"""The models on arrays alone."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from sklearn import metrics
from sklearn.preprocessing import scale
from sklearn.svm import SVC

from graphrec import snapshots
from graphrec.errors import InputError
from graphrec.licensing import evaluation, matrices
from graphrec.licensing.blend import Blend, TextAlone
from graphrec.licensing.corpus import CompanyText, Corpus, PatentText
from graphrec.licensing.evaluation import Split, area_under_curve
from graphrec.licensing.matrices import marks
from graphrec.licensing.models import Model, Recipe
from graphrec.licensing.signals import Evidence, Settings
from graphrec.licensing.svm import Svm, SvmOptions, training_pairs


def world(patents=180, companies=42, topics=6, shared_words=False):
    """Companies want patents on their topic. Unless `shared_words`, only links can show that."""
    random = np.random.default_rng(1)

    def text(side, topic):
        own = [f"{side}{topic}w{word}" for word in random.integers(12, size=8)]
        return " ".join(own + [f"common{word}" for word in random.integers(40, size=8)])

    corpus = Corpus.of(
        [PatentText("", text("p", n % topics), year=2020) for n in range(patents)],
        [CompanyText(text("p" if shared_words else "c", n % topics)) for n in range(companies)],
    )
    same = np.arange(patents)[:, None] % topics == np.arange(companies) % topics
    return corpus, marks(*np.nonzero(same & (random.random(same.shape) < 0.4)), same.shape)


def auc(split, corpus, method):
    return split.measure(corpus, "", method).patent_auc


@pytest.mark.parametrize("by_company", [False, True])
def test_links_teach_which_different_words_go_together(by_company):
    corpus, links = world()
    split = Split.of(links, by_company=by_company)
    assert auc(split, corpus, TextAlone().scorer) < 0.6
    assert auc(split, corpus, evaluation.default) > 0.85


@pytest.mark.parametrize("count", [1, 5, 20, 100])
def test_misleading_few_links_do_not_undo_good_text(count):
    corpus, links = world(shared_words=True)
    split = Split.of(links, by_company=False)
    rows, columns = split.known.nonzero()
    first = np.argsort(columns, kind="stable")[:count]  # all from the first few companies
    few = replace(split, known=marks(rows[first], columns[first], links.shape))
    assert auc(few, corpus, evaluation.default) > auc(few, corpus, TextAlone().scorer) - 0.01


def test_chances_add_up_to_about_the_number_of_held_out_links():
    corpus, links = world()
    split = Split.of(links, by_company=False)
    scorer = evaluation.default(corpus, split.known, corpus.companies)
    chances = 1 / (1 + np.exp(-scorer(corpus.patents.take(split.patents))))
    assert chances.sum() == pytest.approx(split.truth.sum(), rel=0.25)


def test_a_patents_own_links_are_not_among_its_signals():
    corpus, links = world()
    moved = links.tolil()
    moved[0] = np.roll(links[[0]].toarray(), 1)
    patent = corpus.patents.take(np.array([0]))
    before, after = (
        Evidence(corpus, each, corpus.companies, Settings()).signals(patent)
        for each in (links, moved.tocsr())
    )
    for name in "votes", "closest", "links", "borrowed":
        np.testing.assert_allclose(getattr(before, name), getattr(after, name), atol=1e-5)


@pytest.mark.parametrize("svm", [None, SvmOptions()])
def test_a_model_scores_alike_from_its_properties_and_for_any_subset(svm):
    corpus, links = world(60, 18)
    model = Model.train(corpus, links, Recipe(svm), "basis")
    stored = Model.from_properties(model.properties())
    assert stored == model
    rows, columns = np.array([7, 3]), np.array([5, 0, 11])
    whole = model.fitted.scorer(corpus, links, corpus.companies)(corpus.patents)
    part = stored.fitted.scorer(corpus, links, corpus.companies.take(columns))
    np.testing.assert_allclose(part(corpus.patents.take(rows)), whole[rows][:, columns], atol=1e-4)


def test_training_in_small_blocks_gives_the_same_model(monkeypatch):
    corpus, links = world(60, 18)
    whole = Blend.fit(corpus, links)
    monkeypatch.setattr(matrices, "BLOCK_CELLS", 500)
    assert Blend.fit(corpus, links).history == pytest.approx(whole.history, abs=0.01)


def test_texts_without_words_give_finite_scores():
    corpus = Corpus.of([PatentText(""), PatentText("The")], [CompanyText(), CompanyText("of")])
    links = marks([0], [1], (2, 2))
    scorer = Blend.fit(corpus, links).scorer(corpus, links, corpus.companies)
    assert np.isfinite(scorer(corpus.patents)).all()


def test_the_stripe_defeats_the_linear_kernel_but_not_the_quadratic():
    """The paper's Figure 1: partners prefer a similar age."""
    random = np.random.default_rng(0)
    left, right = random.uniform(20, 60, 90), random.uniform(20, 60, 40)
    blank = Corpus.of([PatentText("age")] * len(left), [CompanyText("age")] * len(right))
    corpus = replace(
        blank,
        patents=replace(blank.patents, counts=sparse.csr_array(left[:, None])),
        companies=replace(blank.companies, counts=sparse.csr_array(right[:, None])),
    )
    close = np.abs(left[:, None] - right) < 4
    split = Split.of(marks(*np.nonzero(close), close.shape), by_company=False)

    def pooled_auc(kernel):
        model = Svm.fit(corpus, split.known, SvmOptions(kernel))
        return split.measure(corpus, kernel, model.scorer).auc

    assert pooled_auc("linear") < 0.62
    assert pooled_auc("quadratic") > 0.95


@pytest.mark.parametrize(
    ("kernel", "transform", "function"),
    [
        ("linear", "counts", np.asarray),
        ("quadratic", "sqrt", np.sqrt),
        ("cubic", "log", np.log1p),
        ("rbf", "counts", np.asarray),
    ],
)
def test_the_svm_equals_scikit_learns_on_real_pair_vectors(kernel, transform, function):
    corpus, links = world(36, 12)
    left, right = (
        scale(function(side.counts.toarray().astype(float)[:, side.counts.sum(axis=0) >= 3]))
        for side in (corpus.patents, corpus.companies)
    )
    patents, companies, labels = training_pairs(links)
    pairs = np.hstack([left[patents], right[companies]])
    if kernel == "rbf":
        reference = SVC(gamma=0.1 / pairs.shape[1])
    else:
        degree = {"linear": 1, "quadratic": 2, "cubic": 3}[kernel]
        penalty = 1 / np.mean(((pairs**2).sum(axis=1) + 1) ** degree)
        reference = SVC(C=penalty, kernel="poly", degree=degree, gamma=1, coef0=1)
    expected = reference.set_params(class_weight={True: 2}).fit(pairs, labels)
    model = Svm.fit(corpus, links, SvmOptions(kernel, 2, transform))
    margins = model.scorer(corpus, links, corpus.companies)(corpus.patents)[patents, companies]
    np.testing.assert_allclose(margins, expected.decision_function(pairs), atol=0.01)


def test_the_svm_drops_broad_patents_and_says_when_it_has_too_little():
    links = marks([0] * 31 + [1, 2], [*range(31), 0, 1], (3, 31))
    assert set(training_pairs(links)[0]) == {1, 2}
    with pytest.raises(InputError, match="at least two patents"):
        training_pairs(marks([0], [0], (3, 31)))


def test_measures_agree_with_scikit_learn_even_with_ties():
    random = np.random.default_rng(0)
    truth = random.random(200) < 0.3
    scores = (random.normal(size=200) + truth).round(1)
    assert area_under_curve(scores, truth) == pytest.approx(metrics.roc_auc_score(truth, scores))
    assert evaluation.average_precision(scores, truth) == pytest.approx(
        metrics.average_precision_score(truth, scores)
    )


def test_precision_recall_and_lift_are_at_the_most_accurate_threshold():
    truth = np.array([1, 1, 0, 0, 0, 1, 0, 0, 0, 0], bool)
    assert evaluation.at_greatest_accuracy(-np.arange(10), truth) == pytest.approx(
        (1, 2 / 3, 1 / 0.3)
    )
    assert evaluation.at_greatest_accuracy(np.arange(10), truth) == (0, 0, 0)


def test_a_split_hides_every_link_of_what_it_holds_out():
    split = Split.of(world()[1], by_company=True)
    assert split.truth.any()
    assert split.known[split.patents].nnz == split.known[:, split.companies].nnz == 0


def test_the_table_has_the_papers_rows_beside_the_baselines():
    table = evaluation.evaluate(*world(48, 18), transform="sqrt", quick=False)
    by_patent = {row.method: row for row in table if row.split == "by patent"}
    assert len(table) == 2 * len(by_patent) == 2 * (12 + 3)
    assert by_patent["SVM quadratic, weight 2"].auc > by_patent["SVM linear, weight 2"].auc + 0.2


def test_a_cache_is_used_only_whole_and_for_its_own_state(tmp_path):
    corpus, path = world(12, 6)[0], tmp_path / "cache.npz"
    snapshots.save(path, "one", corpus)
    loaded = snapshots.load(path, "one", Corpus)
    assert (loaded.patents.likeness != corpus.patents.likeness).nnz == 0
    assert loaded.words.names == corpus.words.names
    assert snapshots.load(path, "two", Corpus) is None
    path.write_bytes(path.read_bytes()[:2000])
    assert snapshots.load(path, "one", Corpus) is None
