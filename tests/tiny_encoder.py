"""A made-up encoder of a few kilobytes, in the files and layout of the real one."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from custom_components.say_when.core.encoder.release import CONFIG, MINI_LM, TOKENIZER, WEIGHTS, File, Release

REAL = Path(__file__).parent.parent / ".encoder"
needs_real = pytest.mark.skipif(not (REAL / WEIGHTS).exists(), reason="run scripts/encoder to fetch the encoder")
WIDTH, INNER, LAYERS = 16, 32, 2
LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789"
PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", *LETTERS, *(f"##{letter}" for letter in LETTERS)]


def _tokenizer():
    return {
        "version": "1.0",
        "truncation": None,
        "padding": None,
        "added_tokens": [],
        "normalizer": {
            "type": "BertNormalizer", "clean_text": True, "handle_chinese_chars": True, "strip_accents": None,
            "lowercase": True,
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
        "decoder": None,
        "model": {
            "type": "WordPiece", "unk_token": "[UNK]", "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100, "vocab": {piece: n for n, piece in enumerate(PIECES)},
        },
    }  # fmt: skip


def _weights():
    tables = {"word": len(PIECES), "position": 512, "token_type": 2}
    shapes = {f"embeddings.{name}_embeddings.weight": (rows, WIDTH) for name, rows in tables.items()}
    parts = {"embeddings.LayerNorm": (WIDTH,)}
    for layer in (f"encoder.layer.{n}" for n in range(LAYERS)):
        for name in ("self.query", "self.key", "self.value", "output.dense"):
            parts[f"{layer}.attention.{name}"] = (WIDTH, WIDTH)
        parts |= {f"{layer}.intermediate.dense": (INNER, WIDTH), f"{layer}.output.dense": (WIDTH, INNER)}
        parts |= {f"{layer}.attention.output.LayerNorm": (WIDTH,), f"{layer}.output.LayerNorm": (WIDTH,)}
    for name, shape in parts.items():
        shapes |= {f"{name}.weight": shape, f"{name}.bias": shape[:1]}
    chance = np.random.default_rng(0)
    spreads = {name: 1 if "word" in name else 0.1 for name in shapes}
    return {
        name: chance.normal(name.endswith("LayerNorm.weight"), spreads[name], shape).astype(np.float32)
        for name, shape in shapes.items()
    }


def write_tiny(folder, url="http://127.0.0.1"):
    """Write the files, and return the release that they are."""
    folder.mkdir(parents=True, exist_ok=True)
    config = {"hidden_size": WIDTH, "num_hidden_layers": LAYERS, "num_attention_heads": 4, "layer_norm_eps": 1e-12}
    (folder / CONFIG).write_text(json.dumps(config))
    (folder / TOKENIZER).write_text(json.dumps(_tokenizer()))
    save_file(_weights(), folder / WEIGHTS)
    contents = {file.name: (folder / file.name).read_bytes() for file in MINI_LM.files}
    files = (File(name, len(data), hashlib.sha256(data).hexdigest()) for name, data in contents.items())
    return Release(url, tuple(files))
