"""`to_gguf.py FOLDER FILE` packs SmolLM3's published weights for llama.cpp, with thinking off. It needs no torch."""

import json
import struct
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np

_SYSTEM = r"<|im_start|>system\n## Metadata\n\nReasoning Mode: /no_think\n\n## Custom Instructions\n\n"
_ASSISTANT = r"<|im_start|>assistant\n<think>\n\n</think>\n"
_CHAT = (
    "{% for turn in messages %}"
    f"{{% if turn.role == 'system' %}}{{{{ '{_SYSTEM}' + turn.content + '\\n\\n' }}}}"
    f"{{% elif turn.role == 'assistant' %}}{{{{ '{_ASSISTANT}' + turn.content + '<|im_end|>\\n' }}}}"
    r"{% else %}{{ '<|im_start|>user\n' + turn.content + '<|im_end|>\n' }}{% endif %}"
    "{% endfor %}"
    f"{{% if add_generation_prompt %}}{{{{ '{_ASSISTANT}' }}}}{{% endif %}}"
)
_SETTINGS = {
    "add_block_count": "num_hidden_layers",
    "add_context_length": "max_position_embeddings",
    "add_embedding_length": "hidden_size",
    "add_feed_forward_length": "intermediate_size",
    "add_head_count": "num_attention_heads",
    "add_head_count_kv": "num_key_value_heads",
    "add_rope_freq_base": "rope_theta",
    "add_layer_norm_rms_eps": "rms_norm_eps",
    "add_bos_token_id": "bos_token_id",
    "add_eos_token_id": "eos_token_id",
}


def tensors(folder: Path) -> Iterator[tuple[str, Any]]:
    """Each tensor's name, and its bfloat16 numbers as 16-bit words."""
    for shard in sorted(folder.glob("*.safetensors")):
        with shard.open("rb") as file:
            (size,) = struct.unpack("<Q", file.read(8))
            index = json.loads(file.read(size))
        index.pop("__metadata__", None)
        for name, entry in index.items():
            yield name, np.memmap(shard, "<u2", "r", 8 + size + entry["data_offsets"][0], tuple(entry["shape"]))


def interleaved(rows: Any, head: int) -> Any:
    """llama.cpp rotates neighbouring rows of a head together, where the weights pair its two halves."""
    order = [start + n // 2 + n % 2 * head // 2 for start in range(0, len(rows), head) for n in range(head)]
    return rows[order]


def add_vocabulary(writer: gguf.GGUFWriter, tokenizer: dict[str, Any]) -> None:
    words = sorted(tokenizer["model"]["vocab"], key=tokenizer["model"]["vocab"].get)
    added = sorted(tokenizer["added_tokens"], key=lambda token: token["id"])
    kinds = [gguf.TokenType.CONTROL if token["special"] else gguf.TokenType.USER_DEFINED for token in added]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("llama-bpe")
    writer.add_token_list(words + [token["content"] for token in added])
    writer.add_token_types([int(kind) for kind in [gguf.TokenType.NORMAL] * len(words) + kinds])
    writer.add_token_merges([f"{left} {right}" for left, right in tokenizer["model"]["merges"]])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_CHAT)


def pack(folder: Path, file: Path) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    head = config["hidden_size"] // config["num_attention_heads"]
    writer = gguf.GGUFWriter(file, "smollm3")
    for method, key in _SETTINGS.items():
        getattr(writer, method)(config[key])
    writer.add_rope_dimension_count(head)
    add_vocabulary(writer, json.loads((folder / "tokenizer.json").read_bytes()))
    renaming = gguf.get_tensor_name_map(gguf.MODEL_ARCH.SMOLLM3, config["num_hidden_layers"])
    for name, words in tensors(folder):
        new = renaming.get_name(name, try_suffixes=[".weight"])
        if words.ndim == 1:
            writer.add_tensor(new, np.left_shift(words, 16, dtype="<u4").view("<f4"))
        else:
            rows = interleaved(words, head) if name.endswith(("q_proj.weight", "k_proj.weight")) else words
            writer.add_tensor(new, rows, raw_dtype=gguf.GGMLQuantizationType.BF16)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    pack(*map(Path, sys.argv[1:]))
