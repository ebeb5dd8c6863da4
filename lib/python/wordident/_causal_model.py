"""A causal language model of the package transformers, as tokens and arrays of probabilities."""

import copy
import os
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .errors import ArgumentError, FileError

Probabilities = NDArray[np.float32]

# Tokens that are run at once. Each takes a row of probabilities over the whole vocabulary.
BATCH_TOKENS = 512
USUAL_CONTEXT = 1024


def _load(name: str) -> tuple[Any, Any]:
    try:
        import torch
        from transformers import AutoModelForCausalLM, AutoTokenizer
    except ImportError as error:
        raise ImportError(
            "neural models need transformers and PyTorch: pip install 'wordident[transformers]'"
        ) from error
    try:
        tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        network = AutoModelForCausalLM.from_pretrained(
            name, trust_remote_code=False, dtype=torch.float32
        )
    except OSError as error:
        raise FileError(f'the model "{name}" could not be loaded: {error}') from error
    except ValueError as error:
        reason = str(error).partition("\n")[0]  # the rest lists every kind of model
        raise ArgumentError(f'"{name}" is no causal model of transformers: {reason}') from error
    return network, tokenizer


def _context_size(config: Any, wanted: int | None) -> int:
    limit = getattr(config.get_text_config(), "max_position_embeddings", None)
    limit = limit if limit and limit > 0 else max(wanted or 0, USUAL_CONTEXT)
    if wanted is not None and not 2 <= wanted <= limit:
        raise ArgumentError(f"`context` must be from 2 to {limit} tokens, not {wanted}")
    return int(wanted or min(limit, USUAL_CONTEXT))


class CausalModel:
    """`pieces` has the text that each token adds, with its space if it begins a word.

    `start` is the token that comes before a passage and `end` the one after it; either may be None.
    """

    def __init__(self, source: Any, context: int | None) -> None:
        named = isinstance(source, str | os.PathLike)
        if not named and not (isinstance(source, tuple) and len(source) == 2):
            raise TypeError("`model` must be a name, a folder or a pair (model, tokenizer)")
        network, tokenizer = _load(os.fspath(source)) if named else source
        if not tokenizer.is_fast:
            raise ArgumentError("the model's tokenizer cannot say where its tokens are in a text")
        self._network, self._tokenizer = network.eval(), tokenizer
        self.context = _context_size(network.config, context)
        self.start = _first_of(tokenizer, "bos", "cls", "eos")
        self.end = _first_of(tokenizer, "eos", "sep")
        self.unknown = _first_of(tokenizer, "unk")
        self.pieces = self._spell(self._check_causal())

    def _check_causal(self) -> int:
        """transformers also loads masked models, which see ahead. Gives the number of tokens."""
        one, other = self.predict([[0, 1], [0, 2]])
        if np.abs(one[0] - other[0]).sum() > 1e-3:
            raise ArgumentError("the model sees later words, as BERT does; choose a causal one")
        return len(one[0])

    def _spell(self, count: int) -> list[str]:
        """A tokenizer drops the space of a first token, so each is decoded after another."""
        before = self.tokenize("a")[0]
        pairs = [before, *([*before, token] for token in range(count))]
        lead, *texts = self._tokenizer.backend_tokenizer.decode_batch(pairs, False)
        return [text[len(lead) :] for text in texts]

    def tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """The tokens, and where each starts and ends in the text."""
        found = self._tokenizer(
            text,
            add_special_tokens=False,
            split_special_tokens=True,
            return_offsets_mapping=True,
            verbose=False,
        )
        return found["input_ids"], found["offset_mapping"]

    def _run(self, rows: list[list[int]], **arguments: Any) -> tuple[Probabilities, dict[str, Any]]:
        import torch

        with torch.no_grad():
            tokens = torch.tensor(rows, device=self._network.device)
            output = self._network(input_ids=tokens, **arguments)
            probabilities = output.logits.float().softmax(-1).cpu().numpy()
        # The name of the cache differs between versions of transformers.
        caches = {name: part for name, part in output.items() if hasattr(part, "reorder_cache")}
        return probabilities, caches

    def predict(self, sequences: list[list[int]]) -> list[Probabilities]:
        """For each sequence, the probabilities of the next token after each of its tokens."""
        # No token sees those after it, so whatever pads a row's end needs no mask.
        width = max(map(len, sequences))
        padded = [tokens + tokens[-1:] * (width - len(tokens)) for tokens in sequences]
        rows, _ = self._run(padded, use_cache=False)
        return [row[: len(tokens)] for row, tokens in zip(rows, sequences, strict=True)]

    def branch(
        self, tokens: list[int]
    ) -> tuple[Probabilities, Callable[[list[int]], Probabilities]]:
        """The prediction after `tokens`, and a function for those after each of several more."""
        import torch

        rows, caches = self._run([tokens], use_cache=True)
        if not caches:
            raise ArgumentError("candidates need a transformer with a cache of keys and values")

        def after_some(options: list[int]) -> Probabilities:
            copies = copy.deepcopy(caches)
            for cache in copies.values():
                cache.reorder_cache(torch.zeros(len(options), dtype=torch.long))
            return self._run([[token] for token in options], **copies)[0][:, 0]

        def after_each(options: list[int]) -> Probabilities:
            step = max(1, 8 * BATCH_TOKENS // len(tokens))  # each has its own copy of the cache
            starts = range(0, len(options), step)
            return np.concatenate([after_some(options[at : at + step]) for at in starts])

        return rows[0, -1], after_each


def _first_of(tokenizer: Any, *kinds: str) -> int | None:
    """Some chat models name the marks of a turn here, which prose never has next to it."""
    names = filter(None, (getattr(tokenizer, f"{kind}_token") for kind in kinds))
    name = next(names, None)
    if name in ("<|im_start|>", "<|im_end|>") and "<|endoftext|>" in tokenizer.get_vocab():
        name = "<|endoftext|>"
    return None if name is None else int(tokenizer.convert_tokens_to_ids(name))
