"""Lays the statistics out so that they compress well. table.rs reads them back."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from families import Table, fold

# families.rs reads this many costs at a time, whatever the number of languages.
LANES = 32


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


def half_bits(costs: Iterable[float | None]) -> bytes:
    """0 stands for `None`, so no other cost rounds to it."""
    return bytes(0 if cost is None else max(1, round(min(255, 2 * cost))) for cost in costs)


def lay_out_family(table: Table) -> bytes:
    """Letters are numbered from 0, which is the edge of a word, and pairs are numbered in the order of their letters."""
    letters = [gram for gram in table.costs if len(gram) == 1]
    pairs = [gram for gram in table.costs if len(gram) == 2]
    triples = [gram for gram in table.costs if len(gram) == 3]
    index = {letter: number for number, letter in enumerate(letters)}
    followers: dict[str, list[int]] = defaultdict(list)
    for gram in pairs + triples:
        followers[gram[:-1]].append(index[gram[-1]])
    capitals = [
        number
        for code in range(0x2000)
        if chr(code).isupper() and chr(code).upper() == chr(code) and fold(chr(code)) in index
        for number in (code, index[fold(chr(code))])
    ]
    contexts = letters + (pairs if triples else [])

    return b"".join(
        [
            numbers([len(table.languages), len(letters), len(capitals) // 2, len(contexts)]),
            lists([[ord(letter) for letter in letters]]),
            numbers(capitals),
            bytes(language.regions for language in table.languages),
            half_bits(language.prior for language in table.languages),
            half_bits(language.borrowing for language in table.languages),
            lists([followers[context] for context in contexts]),
            *(half_bits(table.costs[gram]) for gram in letters + pairs + triples),
            *(bytes(round(2 * cost) for cost in table.backoffs[context]) for context in contexts),
        ]
    )


def lay_out_families(tables: list[Table]) -> bytes:
    return numbers([len(tables)]) + b"".join(lay_out_family(table) for table in tables) + bytes(LANES)
