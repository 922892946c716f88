"""Reads the compiled dictionaries of MeCab."""

import struct
from collections.abc import Iterator
from pathlib import Path


def entries(folder: str) -> Iterator[tuple[int, list[str]]]:
    """Each entry's cost, which is lower for a commoner word, and its features."""
    data = Path(folder, "sys.dic").read_bytes()
    trie_size, entries_size = struct.unpack_from("<II", data, 24)
    first_entry = 72 + trie_size
    features = first_entry + entries_size
    for cost, offset in struct.iter_unpack("<6xhI4x", data[first_entry:features]):
        start = features + offset
        yield cost, data[start : data.index(0, start)].decode().split(",")
