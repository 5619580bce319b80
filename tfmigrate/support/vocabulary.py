"""contrib.learn's mapping from words to ids. The attribute names are TF1's, so that its saved files load."""

import collections
import io
import itertools
import pickle
import re
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import tensorflow as tf


def tokenizer(iterator: Iterable[str]) -> Iterator[list[str]]:
    """The words of each text. Words in CamelCase come apart."""
    return (re.findall(r"[A-Z]{2,}(?![a-z])|[A-Z][a-z]+(?=[A-Z])|['\w-]+", text) for text in iterator)


class CategoricalVocabulary:
    """Numbers categories from 1 in the order they are first seen. Once frozen, it gives 0 for new ones."""

    def __init__(self, unknown_token: Any = "<UNK>", support_reverse: bool = True) -> None:
        self._unknown_token, self._freeze = unknown_token, False
        self._freq: dict[Any, int] = collections.defaultdict(int)
        self._number([])

    def _number(self, categories: Iterable[Any]) -> None:
        self._reverse_mapping = [self._unknown_token, *categories]
        self._mapping = {category: index for index, category in enumerate(self._reverse_mapping)}

    def __len__(self) -> int:
        return len(self._mapping)

    def freeze(self, freeze: bool = True) -> None:
        self._freeze = freeze

    def get(self, category: Any) -> int:
        if not self._freeze and category not in self._mapping:
            self._mapping[category] = len(self)
            self._reverse_mapping.append(category)
        return self._mapping.get(category, 0)

    def add(self, category: Any, count: int = 1) -> None:
        if self.get(category):
            self._freq[category] = self._freq.get(category, 0) + count

    def trim(self, min_frequency: int, max_frequency: int = -1) -> None:
        """Keeps the categories whose counts lie strictly between the limits, and renumbers them, commonest first."""
        ranked = sorted(self._freq.items(), key=lambda item: (-item[1], isinstance(item[0], str), item[0]))
        self._freq = {word: n for word, n in ranked if n > min_frequency and not 0 < max_frequency <= n}
        self._number(self._freq)

    def reverse(self, class_id: int) -> Any:
        return self._reverse_mapping[class_id]


class _VocabularyUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        own: list[Any] = [VocabularyProcessor, CategoricalVocabulary, tokenizer]
        by_name = {piece.__name__: piece for piece in own}
        return by_name[name] if ".contrib.learn." in module and name in by_name else super().find_class(module, name)


class VocabularyProcessor:
    """Turns texts into rows of `max_document_length` word ids, padded with 0."""

    def __init__(
        self, max_document_length: int, min_frequency: int = 0, vocabulary: Any = None, tokenizer_fn: Any = None
    ) -> None:
        self.max_document_length, self.min_frequency = max_document_length, min_frequency
        self.vocabulary_, self._tokenizer = vocabulary or CategoricalVocabulary(), tokenizer_fn or tokenizer

    def fit(self, raw_documents: Iterable[str], unused_y: Any = None) -> "VocabularyProcessor":
        for word in itertools.chain.from_iterable(self._tokenizer(raw_documents)):
            self.vocabulary_.add(word)
        if self.min_frequency > 0:
            self.vocabulary_.trim(self.min_frequency)
        self.vocabulary_.freeze()
        return self

    def fit_transform(self, raw_documents: Iterable[str], unused_y: Any = None) -> Iterator[Any]:
        return self.fit(raw_documents).transform(raw_documents)

    def transform(self, raw_documents: Iterable[str]) -> Iterator[Any]:
        for words in self._tokenizer(raw_documents):
            ids = [self.vocabulary_.get(word) for word in itertools.islice(words, self.max_document_length)]
            yield np.array(ids + [0] * (self.max_document_length - len(ids)), np.int64)

    def reverse(self, documents: Iterable[Any]) -> Iterator[str]:
        return (" ".join(map(self.vocabulary_.reverse, ids)) for ids in documents)

    def save(self, filename: Any) -> None:
        with tf.io.gfile.GFile(filename, "wb") as file:
            file.write(pickle.dumps(self))

    @classmethod
    def restore(cls, filename: Any) -> Any:
        """Reads what this class or TF1's saved. The file is a pickle, so it must come from someone you trust."""
        with tf.io.gfile.GFile(filename, "rb") as file:
            return _VocabularyUnpickler(io.BytesIO(file.read())).load()
