"""Sentence embeddings, computed on this machine. Needs the `embeddings` extra.

Only the model is downloaded, once, from the Hugging Face hub; no text is sent anywhere.
GRAPHREC_EMBEDDINGS may name a folder that holds `tokenizer.json` and `onnx/model.onnx` instead.
"""

import contextlib
import hashlib
import os
import threading
import zipfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from graphrec.arrays import Floats, ratio
from graphrec.errors import GraphrecError
from graphrec.graph.folders import replacing
from graphrec.progress import track

MODEL = "Xenova/all-MiniLM-L6-v2"
MOST_TOKENS = 192
BATCH = 16


class Embedder:
    """Texts to unit vectors; an empty text gives zeros. Batches of texts are kept in `cache`."""

    def __init__(self, cache: Path) -> None:
        self._cache = cache
        self._busy = threading.Lock()

    def __call__(self, texts: Sequence[str], *, keep: bool) -> Floats:
        with self._busy:
            known = self._remembered() if keep else {}
            missing = sorted({text for text in texts if _key(text) not in known}, key=len)
            for start in track(range(0, len(missing), BATCH), "Embedding"):
                batch = missing[start : start + BATCH]
                known |= zip(map(_key, batch), self._embed(batch), strict=True)
            vectors = np.array([known[_key(text)] for text in texts], np.float32)
            if keep and missing:
                with contextlib.suppress(OSError), replacing(self._cache) as file:
                    np.savez(file, keys=list(map(_key, texts)), vectors=vectors)
            return vectors

    def _remembered(self) -> dict[str, Floats]:
        try:
            with np.load(self._cache) as saved:
                return dict(zip(saved["keys"].tolist(), saved["vectors"], strict=True))
        except (OSError, EOFError, KeyError, ValueError, zipfile.BadZipFile):
            return {}

    def _embed(self, texts: Sequence[str]) -> Floats:
        tokenizer, session = self._model
        encoded = tokenizer.encode_batch(texts)
        ids = np.array([each.ids for each in encoded], np.int64)
        mask = np.array([each.attention_mask for each in encoded], np.int64)
        feed = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
        sums = np.einsum("btd,bt->bd", session.run(None, feed)[0], mask)
        sums[[not text.strip() for text in texts]] = 0
        return ratio(sums, np.linalg.norm(sums, axis=1, keepdims=True))

    @cached_property
    def _model(self) -> tuple[Any, Any]:
        os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        try:
            import onnxruntime
            from tokenizers import Padding, Tokenizer, Truncation

            tokenizer = Tokenizer.from_file(_file("tokenizer.json"))
        except ImportError as error:
            raise GraphrecError(
                "Sentence embeddings need an extra: pip install 'graphrec[embeddings]'. "
                "To do without them, run `graphrec license train`."
            ) from error
        tokenizer.truncation, tokenizer.padding = Truncation(MOST_TOKENS), Padding()
        onnxruntime.disable_telemetry_events()
        providers = ["CPUExecutionProvider"]
        return tokenizer.compile(), onnxruntime.InferenceSession(
            _file("onnx/model.onnx"), providers=providers
        )


def _file(name: str) -> str:
    if folder := os.environ.get("GRAPHREC_EMBEDDINGS"):
        if not Path(folder, name).is_file():
            raise GraphrecError(f"GRAPHREC_EMBEDDINGS names {folder}, which has no {name}.")
        return str(Path(folder, name))
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(MODEL, name), str):
        return cached
    try:
        return str(hf_hub_download(MODEL, name))
    except Exception as error:  # the hub's client raises those of whichever HTTP library it uses
        raise GraphrecError(
            f"{MODEL} could not be downloaded ({type(error).__name__}). Check the network, or "
            "set GRAPHREC_EMBEDDINGS to a folder that holds it."
        ) from error


def _key(text: str) -> str:
    return hashlib.blake2b(text.encode(errors="replace"), digest_size=12).hexdigest()
