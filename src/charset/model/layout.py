"""Lays the statistics out so that they compress well. table.rs reads them back."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise


def numbers(values: Iterable[int]) -> bytes:
    """Seven bits a byte, low bits first, with the top bit set in all but a number's last byte."""
    written = bytearray()
    for value in values:
        while value > 0x7F:
            written.append(value & 0x7F | 0x80)
            value >>= 7
        written.append(value)
    return bytes(written)


def lists(rows: list[list[int]]) -> bytes:
    """Ascending lists: their lengths, then their first members, then the gaps between the others."""
    return (
        numbers(len(row) for row in rows)
        + numbers(row[0] for row in rows if row)
        + numbers(after - before - 1 for row in rows for before, after in pairwise(row))
    )


def lay_out(
    groups: bytes,
    in_group: bytes,
    backoff: bytes,
    transitions: bytes,
    pairs: dict[tuple[int, int], int],
    triples: dict[tuple[int, int, int], int],
) -> bytes:
    slots = sorted(range(len(groups)), key=lambda slot: (groups[slot], in_group[slot], slot))
    rank = {slot: index for index, slot in enumerate(slots)}
    ranked_pairs = sorted((rank[first], rank[second], cost) for (first, second), cost in pairs.items())
    ranked_triples = sorted((rank[a], rank[b], rank[c], cost) for (a, b, c), cost in triples.items())

    followers: list[list[int]] = [[] for _ in slots]
    for first, second, _ in ranked_pairs:
        followers[first].append(second)
    thirds: dict[tuple[int, int], list[int]] = defaultdict(list)
    for first, second, third, _ in ranked_triples:
        thirds[first, second].append(third)
    contexts: list[list[int]] = [[] for _ in slots]
    for first, second in thirds:
        contexts[first].append(second)

    return b"".join(
        [
            numbers([max(groups) + 1]),
            groups,
            in_group,
            bytes(backoff[slot] for slot in slots),
            transitions,
            lists(followers),
            bytes(cost for *_, cost in ranked_pairs),
            lists(contexts),
            lists(list(thirds.values())),
            bytes(cost & 0xFF for *_, cost in ranked_triples),
        ]
    )
