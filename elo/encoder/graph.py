"""Writes a BERT model's layers as an ONNX graph, with their weights rounded to bytes.

That takes a quarter of the memory and of the time. The table of words stays in the model's file.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper

from elo.encoder.model import INPUT, Model

_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators
_LARGEST = 63  # a larger weight can overflow the sums of a processor without VNNI


def graph_of(model: Model) -> ModelProto:
    """Returns a graph from one text's embedded tokens to their last states."""
    graph = _Graph(model)
    states = graph.normalized("embeddings", INPUT)
    for number in range(model.layers):
        states = graph.layer(f"encoder.layer.{number}", states)
    inputs, outputs = (
        [helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "tokens", model.width])]
        for name in (INPUT, states)
    )
    return helper.make_model(
        helper.make_graph(graph.nodes, "bert", inputs, outputs, graph.constants),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME, 1)],
        ir_version=10,
    )


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def layer(self, name: str, states: str) -> str:
        parts = ("query", "key", "value")
        projected = [self._linear(f"{name}.attention.self.{part}", states) for part in parts]
        attended = self._node(
            "MultiHeadAttention", *projected, domain=_RUNTIME, num_heads=self._model.heads
        )
        states = self._output(f"{name}.attention.output", attended, states)
        widened = self._node("Gelu", self._linear(f"{name}.intermediate.dense", states))
        return self._output(f"{name}.output", widened, states)

    def normalized(self, name: str, states: str) -> str:
        scale, bias = (self._stored(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return self._node("LayerNormalization", states, scale, bias, epsilon=self._model.epsilon)

    def _output(self, name: str, states: str, residual: str) -> str:
        summed = self._node("Add", residual, self._linear(f"{name}.dense", states))
        return self.normalized(name, summed)

    def _linear(self, name: str, states: str) -> str:
        weights = self._model.weights.tensor(f"{name}.weight").T
        scales = np.abs(weights).max(axis=0).clip(min=1e-12) / _LARGEST
        rounded = self._constant(np.round(weights / scales).astype(np.int8))
        inputs = (states, rounded, self._constant(scales), "", self._stored(f"{name}.bias"))
        return self._node("DynamicQuantizeMatMul", *inputs, domain=_RUNTIME)

    def _stored(self, name: str) -> str:
        return self._constant(self._model.weights.tensor(name))

    def _constant(self, values: NDArray[Any]) -> str:
        name = f"constant {len(self.constants)}"
        self.constants.append(numpy_helper.from_array(values, name))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"node {len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name
