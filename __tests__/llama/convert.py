"""Downloads a SmolLM2 model from Hugging Face and writes it as GGUF: convert.py NAME OUTPUT.

llama.cpp's own converter is not in its conda package, and needs PyTorch. This one knows the one architecture.
"""

import json
import sys

import gguf
import numpy as np
from huggingface_hub import hf_hub_download

name, output = sys.argv[1:]


def read_json(file):
    with open(hf_hub_download(name, file), encoding="utf-8") as text:
        return json.load(text)


def read_tensors():
    data = np.memmap(hf_hub_download(name, "model.safetensors"), mode="r")
    body = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:body].tobytes())
    header.pop("__metadata__", None)
    for key, entry in header.items():
        if entry["dtype"] != "BF16":
            sys.exit(f"{key} is {entry['dtype']}, and only BF16 can be converted.")
        start, end = entry["data_offsets"]
        yield key, np.asarray(data[body + start : body + end]).view(np.uint16).reshape(entry["shape"])


def interleave(weights, heads):
    """Transformers keeps the two halves of each rotary pair apart, and llama.cpp side by side."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


config = read_json("config.json")
writer = gguf.GGUFWriter(output, "llama")
writer.add_name(name)
writer.add_context_length(config["max_position_embeddings"])
writer.add_embedding_length(config["hidden_size"])
writer.add_block_count(config["num_hidden_layers"])
writer.add_feed_forward_length(config["intermediate_size"])
writer.add_head_count(config["num_attention_heads"])
writer.add_head_count_kv(config["num_key_value_heads"])
writer.add_rope_freq_base(config["rope_theta"])
writer.add_layer_norm_rms_eps(config["rms_norm_eps"])

tokenizer = read_json("tokenizer.json")
vocabulary = tokenizer["model"]["vocab"]
tokens = sorted(vocabulary, key=vocabulary.get)
special = {token["content"] for token in tokenizer["added_tokens"]}
writer.add_tokenizer_model("gpt2")
writer.add_tokenizer_pre("smollm")
writer.add_token_list(tokens)
writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]])
writer.add_bos_token_id(config["bos_token_id"])
writer.add_eos_token_id(config["eos_token_id"])
writer.add_add_bos_token(False)
writer.add_chat_template(read_json("tokenizer_config.json")["chat_template"])

names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
for key, weights in read_tensors():
    if "q_proj" in key:
        weights = interleave(weights, config["num_attention_heads"])
    elif "k_proj" in key:
        weights = interleave(weights, config["num_key_value_heads"])
    target = names.get_name(key, try_suffixes=[".weight"])
    if weights.ndim == 1:
        writer.add_tensor(target, (weights.astype(np.uint32) << 16).view(np.float32))
    else:
        writer.add_tensor(target, weights, raw_dtype=gguf.GGMLQuantizationType.BF16)

writer.write_header_to_file()
writer.write_kv_data_to_file()
writer.write_tensors_to_file()
writer.close()
