"""The real encoder: what its vectors mean, what it remembers, and how it fails."""

import json
import logging
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from elo import encoder
from elo.encoder import files
from elo.encoder.model import Model
from elo.local.ports import free_port
from elo.settings import DEFAULT_ENCODER, settings


@pytest.fixture(scope="module")
def model():
    return encoder.fetch(DEFAULT_ENCODER).resolve()


@pytest.fixture
def cache(model, tmp_path, monkeypatch):
    graph = files.graph_for(model)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    files.graph_for(model).parent.mkdir(parents=True)
    files.graph_for(model).symlink_to(graph)
    return tmp_path / "cache"


@pytest.fixture
def encoded(monkeypatch):
    """The tokens of each text that went through the model."""
    texts, embedded = [], Model.embedded
    monkeypatch.setattr(Model, "embedded", lambda own, t: texts.append(t) or embedded(own, t))
    return texts


def current_with(monkeypatch, name):
    monkeypatch.setenv("ELO_ENCODER", str(name))
    settings.cache_clear()
    return encoder.current()


def test_vectors_are_those_of_the_models_own_library():
    """The cosines are from sentence-transformers 6.3.0 on PyTorch."""
    vectors = encoder.current().encode(["What's the address?", "Где вы находитесь?", "Not yet ☃"])
    cosines = (vectors @ vectors.T)[np.triu_indices(3)]
    assert cosines == pytest.approx([1, 0.5166, 0.1655, 1, 0.2520, 1], abs=0.02)


def test_a_text_is_not_changed_by_its_neighbours_and_is_encoded_once(cache, model, encoded):
    own = encoder.load(str(model))
    alone = own.encode_kept(["See you then"])
    encoded.clear()
    together = own.encode(["No, not that day", "See you then", "No, not that day"])
    assert own.encode(["See you then"]) == pytest.approx(alone)
    assert (together.shape, together.dtype, len(encoded)) == ((3, 384), np.float32, 2)


def test_odd_and_long_texts_are_encoded():
    long = "a word or two " * 50
    vectors = encoder.current().encode(["", "\ud83d\x00", long + "cat", long * 10_000])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1)
    assert vectors[2] == pytest.approx(vectors[3], abs=1e-5)
    assert encoder.current().encode([]).shape == (0, 384)


def test_kept_texts_survive_a_restart_and_customers_words_do_not(cache, model, encoded):
    first, texts = encoder.load(str(model)), [f"Room {number}" for number in range(8)]
    with ThreadPoolExecutor(4) as writers:
        before, *_ = writers.map(first.encode_kept, [texts] * 4)
    first.encode(["My own words"])
    restarted = encoder.load(str(model))
    encoded.clear()
    assert restarted.encode_kept([*texts, "My own words"])[:-1] == pytest.approx(before)
    assert len(encoded) == 1


def test_a_damaged_cache_is_named_and_costs_only_time(cache, model, caplog):
    own = encoder.load(str(model))
    before = own.encode_kept(["Parking"])
    [file] = cache.rglob("*.sqlite")
    file.write_text("not a database " * 100)
    assert own.encode_kept(["Parking"]) == pytest.approx(before)
    assert caplog.text.count(str(file)) == 1


def test_it_can_be_switched_off(monkeypatch):
    assert current_with(monkeypatch, "OFF") is None


@pytest.mark.parametrize(
    ("file", "content", "reason"),
    [
        ("model.safetensors", None, "there is no"),
        ("model.safetensors", "version https://git-lfs", "not a safetensors file"),
        ("config.json", json.dumps({"model_type": "mpnet"}), "only models of the type bert"),
    ],
)
def test_an_unusable_folder_is_explained_once(
    cache, model, tmp_path, monkeypatch, caplog, file, content, reason
):
    for each in model.iterdir():
        if each.name != file:
            (tmp_path / each.name).symlink_to(each)
    if content:
        (tmp_path / file).write_text(content)
    with caplog.at_level(logging.WARNING):
        assert [current_with(monkeypatch, tmp_path), encoder.current()] == [None, None]
    assert (caplog.text.count(reason), "by spelling alone" in caplog.text) == (1, True)


def test_a_hub_out_of_reach_is_explained(cache, monkeypatch):
    for name in [name for name in os.environ if name.startswith("HF_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{free_port()}")
    with pytest.raises(encoder.EncoderError, match="could not be fetched"):
        encoder.fetch(DEFAULT_ENCODER)


def test_the_runtime_keeps_no_telemetry(cache, model, tmp_path):
    """Left to itself, ONNX Runtime stores a device's id and events for upload under the home."""
    before = set(tmp_path.rglob("*"))
    program = f"from elo import encoder; encoder.load({str(model)!r})"
    environment = {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(cache)}
    subprocess.run([sys.executable, "-B", "-c", program], env=environment, check=True)
    assert set(tmp_path.rglob("*")) == before


def test_a_process_may_end_while_a_thread_encodes():
    program = """
import threading, time
from elo import encoder
texts = [f"Room {number}" for number in range(10_000)]
threading.Thread(target=encoder.current().encode, args=[texts], daemon=True).start()
time.sleep(0.1)
"""
    subprocess.run([sys.executable, "-c", program], check=True)
