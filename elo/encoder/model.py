"""A BERT sentence encoder as its folder describes it."""

import json
from collections.abc import Sequence
from pathlib import Path

from elo.encoder.files import CONFIG, POOLING, WEIGHTS
from elo.encoder.weights import Matrix, Weights

INPUT = "embedded"


class Model:
    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / CONFIG).read_bytes())
        if (config.get("model_type"), config.get("hidden_act")) != ("bert", "gelu"):
            raise ValueError("elo runs only models of the type bert, with the activation gelu")
        pooling = json.loads((folder / POOLING).read_bytes()) if (folder / POOLING).exists() else {}
        self._pools_first_token = pooling.get("pooling_mode_cls_token", False)
        self.width: int = config["hidden_size"]
        self.layers: int = config["num_hidden_layers"]
        self.heads: int = config["num_attention_heads"]
        self.epsilon: float = config["layer_norm_eps"]
        self.weights = Weights(folder / WEIGHTS)

    def embedded(self, tokens: Sequence[int]) -> Matrix:
        """Returns the first layer's input: a row for each token, at its place."""
        return (
            self.weights.rows("embeddings.word_embeddings.weight", tokens)
            + self.weights.rows("embeddings.position_embeddings.weight", range(len(tokens)))
            + self.weights.rows("embeddings.token_type_embeddings.weight", [0])
        )

    def pooled(self, states: Matrix) -> Matrix:
        """Returns a text's vector, of unit length, from the last layer's rows."""
        vector = states[0] if self._pools_first_token else states.mean(axis=0)
        unit: Matrix = vector / (vector @ vector) ** 0.5
        return unit
