"""BERT's forward pass, in numpy.

Texts lie end to end, with a column for each token, and a mask keeps each one's attention to itself.
Nothing is padded, and the weights are read once for all of them, which is most of a pass's time.
"""

import json
from collections.abc import Sequence
from math import pi, sqrt
from pathlib import Path

import numpy as np

from elo.encoder.files import CONFIG, POOLING, WEIGHTS
from elo.encoder.weights import Matrix, Weights


class Bert:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / CONFIG).read_bytes())
        if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
            raise ValueError("elo runs only models of the type bert, with the activation gelu")
        pooling = json.loads((folder / POOLING).read_bytes()) if (folder / POOLING).exists() else {}
        self._pools_first_token = pooling.get("pooling_mode_cls_token", False)
        self.width: int = config["hidden_size"]
        self._layers: int = config["num_hidden_layers"]
        self._heads: int = config["num_attention_heads"]
        self._epsilon: float = config["layer_norm_eps"]
        self._weights = Weights(folder / WEIGHTS)

    def embed(self, texts: Sequence[Sequence[int]]) -> Matrix:
        """Returns a row of unit length for each text's tokens."""
        lengths = [len(tokens) for tokens in texts]
        owners = np.repeat(np.arange(len(texts)), lengths)
        mask = np.where(owners[:, None] == owners, np.float32(0), np.float32(-np.inf))
        states = self._inputs(texts)
        for number in range(self._layers):
            states = self._layer(f"encoder.layer.{number}", states, mask)
        starts = np.cumsum([0, *lengths[:-1]])
        pooled = states.T[starts] if self._pools_first_token else np.add.reduceat(states.T, starts)
        vectors: Matrix = pooled / np.linalg.norm(pooled, axis=1, keepdims=True)
        return vectors

    def _inputs(self, texts: Sequence[Sequence[int]]) -> Matrix:
        tokens = [token for text in texts for token in text]
        places = [place for text in texts for place in range(len(text))]
        summed = (
            self._weights.rows("embeddings.word_embeddings.weight", tokens)
            + self._weights.tensor("embeddings.position_embeddings.weight")[places]
            + self._weights.tensor("embeddings.token_type_embeddings.weight")[0]
        )
        return self._normalized("embeddings", np.ascontiguousarray(summed.T))

    def _layer(self, name: str, states: Matrix, mask: Matrix) -> Matrix:
        attended = self._attention(f"{name}.attention.self", states, mask)
        states = states + self._linear(f"{name}.attention.output.dense", attended)
        states = self._normalized(f"{name}.attention.output", states)
        widened = _gelu(self._linear(f"{name}.intermediate.dense", states))
        states = states + self._linear(f"{name}.output.dense", widened)
        return self._normalized(f"{name}.output", states)

    def _attention(self, name: str, states: Matrix, mask: Matrix) -> Matrix:
        depth = self.width // self._heads
        queries, keys, values = (
            self._linear(f"{name}.{part}", states).reshape(self._heads, depth, -1)
            for part in ("query", "key", "value")
        )
        scores = keys.mT @ (queries / sqrt(depth))
        scores += mask
        scores -= scores.max(axis=1, keepdims=True)
        shares = np.exp(scores, out=scores)
        attended: Matrix = values @ shares / shares.sum(axis=1, keepdims=True)
        return attended.reshape(states.shape)

    def _linear(self, name: str, states: Matrix) -> Matrix:
        product = self._weights.tensor(f"{name}.weight") @ states
        product += self._weights.tensor(f"{name}.bias")[:, None]
        return product

    def _normalized(self, name: str, states: Matrix) -> Matrix:
        centred: Matrix = states - states.mean(axis=0)
        centred /= np.sqrt((centred * centred).mean(axis=0) + self._epsilon)
        centred *= self._weights.tensor(f"{name}.LayerNorm.weight")[:, None]
        centred += self._weights.tensor(f"{name}.LayerNorm.bias")[:, None]
        return centred


def _gelu(x: Matrix) -> Matrix:
    """Approximates GELU by tanh, to within 0.0005, since numpy has no error function."""
    activated: Matrix = 0.5 * x * (1 + np.tanh(sqrt(2 / pi) * x * (1 + 0.044715 * x * x)))
    return activated
