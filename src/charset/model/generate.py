"""Builds languages.bin, the character statistics that mod.rs scores by.

    pip install -r requirements.txt
    apt-get download chromium-l10n=156.0.8078.159-1~deb12u1 && dpkg -x chromium-l10n_*.deb l10n
    python generate.py l10n/usr/lib/chromium/locales

It takes Python 3.11, for its version of Unicode. It checks that every source is the pinned one, and
then always writes the same file. LICENSE has the sources' licences.
"""

import hashlib
import math
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from importlib.metadata import version
from pathlib import Path

import families
from corpus import Counts, count_languages
from groups import SLOTS, even_share, group_of, rarity, transition_floor
from layout import lay_out, lay_out_families

UNICODE_VERSION = "14.0.0"
# The SHA-256 of Chromium's language packs, end to end in the order of their names.
CHROMIUM_DIGEST = "6cfd1748cf9422ebb2ac271e76aef81b170c75bcbb4c3d1a5e3040f560368c61"

PAIRS_KEPT = 140_000
TRIPLES_KEPT = 23_000
# Restoring lost Hangul depends on Korean pairs, so they are the last to be dropped.
HANGUL_PREFERENCE = 4
# A character seen this often (as a share of one language) is half trusted to show its followers.
HALF_TRUST = 2e-5
MIN_BACKOFF = 0.03
# The same for a pair of syllables, which is never trusted more than MAX_TRIPLE_TRUST.
TRIPLE_HALF_TRUST = 8e-5
MAX_TRIPLE_TRUST = 0.75

Table = dict[int, dict[int, float]]


def quarter_bits(probabilities: Iterable[float]) -> bytes:
    return bytes(min(255, max(0, round(-4 * math.log2(p)))) for p in probabilities)


def shares_in_group(counts: Counts, groups: list[str]) -> list[float]:
    """How likely each character is, given its group."""
    seen = [counts.singles.get(slot, 0) ** 0.9 for slot in range(SLOTS)]
    even = [rarity(slot) for slot in range(SLOTS)]
    seen_total: dict[str, float] = defaultdict(float)
    even_total: dict[str, float] = defaultdict(float)
    for slot, group in enumerate(groups):
        seen_total[group] += seen[slot]
        even_total[group] += even[slot]
    shares = []
    for slot, group in enumerate(groups):
        mix = even_share(group) if seen_total[group] > 1e-3 else 1
        observed = seen[slot] / (seen_total[group] or 1)
        shares.append(mix * even[slot] / even_total[group] + (1 - mix) * observed)
    return shares


def transitions(counts: Counts, groups: list[str]) -> dict[tuple[str, str], float]:
    """How likely each group is after each other group."""
    seen: dict[tuple[str, str], float] = defaultdict(float)
    totals: dict[str, float] = defaultdict(float)
    for (first, second), count in counts.pairs.items():
        seen[groups[first], groups[second]] += count
        totals[groups[first]] += count
    names = sorted(set(groups))
    return {(a, b): max(seen[a, b] / (totals[a] + 0.01), 2 ** -transition_floor(a, b)) for a in names for b in names}


def corrections(counts: Counts, by_pair: Callable[[int, int], float]) -> dict[tuple[int, int, int], int]:
    """What a third character costs less or more than its pair says. A third of 0 stands for all unlisted."""
    totals: dict[tuple[int, int], float] = defaultdict(float)
    for (first, second, _), count in counts.triples.items():
        totals[first, second] += count
    observed = {
        triple: MAX_TRIPLE_TRUST * count / (totals[triple[:2]] + TRIPLE_HALF_TRUST)
        for triple, count in counts.triples.items()
    }
    ratios = {triple: share / by_pair(*triple[1:]) for triple, share in observed.items()}
    by_worth = sorted(ratios, key=lambda triple: (-counts.triples[triple] * math.log2(1 + ratios[triple]) ** 2, triple))
    backoff: dict[tuple[int, int], float] = defaultdict(lambda: 1)
    for triple in by_worth[:TRIPLES_KEPT]:
        backoff[triple[:2]] -= observed[triple]
    factors = {triple: backoff[triple[:2]] + ratios[triple] for triple in by_worth[:TRIPLES_KEPT]}
    factors |= {(first, second, 0): rest for (first, second), rest in backoff.items() if rest < 0.6}
    return {triple: 2 * round(-2 * math.log2(factor)) for triple, factor in factors.items()}


def build(counts: Counts) -> bytes:
    groups = [group_of(slot) for slot in range(SLOTS)]
    # Ideographs are grouped by the languages that use them, so that a text keeps to one language.
    for locale, slots in counts.everyday.items():
        for slot in slots:
            groups[slot] += f" {locale}" if groups[slot].split()[0] == "HAN" else ""
    names = sorted(set(groups))
    shares = shares_in_group(counts, groups)
    after = transitions(counts, groups)

    def by_group(first: int, second: int) -> float:
        return after[groups[first], groups[second]] * shares[second]

    def observed(first: int, second: int) -> float:
        return (1 - MIN_BACKOFF) * counts.pairs[first, second] / (counts.singles[first] + HALF_TRUST)

    def worth(pair: tuple[int, int]) -> float:
        preference = HANGUL_PREFERENCE if "HANGUL" in (groups[pair[0]], groups[pair[1]]) else 1
        return preference * counts.pairs[pair] * math.log2(1 + observed(*pair) / by_group(*pair)) ** 2

    kept: Table = defaultdict(dict)
    for first, second in sorted(sorted(counts.pairs, key=lambda pair: (-worth(pair), pair))[:PAIRS_KEPT]):
        kept[first][second] = observed(first, second)
    backoff = [max(MIN_BACKOFF, 1 - sum(kept[slot].values())) for slot in range(SLOTS)]
    pairs = [(first, second) for first in range(SLOTS) for second in kept[first]]

    def by_pair(first: int, second: int) -> float:
        return kept[first].get(second, 0) + backoff[first] * by_group(first, second)

    # Half bits are precise enough here, and compress better.
    pair_costs = [(cost + 1) & 0xFE for cost in quarter_bits(by_pair(*pair) for pair in pairs)]
    return lay_out(
        bytes(names.index(group) for group in groups),
        quarter_bits(shares),
        quarter_bits(backoff),
        quarter_bits(after[a, b] for a in names for b in names),
        dict(zip(pairs, pair_costs, strict=True)),
        corrections(counts, by_pair),
    )


def check_sources(locales: Path) -> None:
    for requirement in Path(__file__).with_name("requirements.txt").read_text().split():
        package, pinned = requirement.split("==")
        if version(package) != pinned:
            sys.exit(f"{package} is {version(package)}, not {pinned}")
    if unicodedata.unidata_version != UNICODE_VERSION:
        sys.exit(f"This Python has Unicode {unicodedata.unidata_version}, not {UNICODE_VERSION}")
    packs = b"".join(path.read_bytes() for path in sorted(locales.glob("*.pak")))
    if hashlib.sha256(packs).hexdigest() != CHROMIUM_DIGEST:
        sys.exit(f"{locales} does not hold the pinned version of Chromium's language packs")


def main(locales: Path) -> None:
    check_sources(locales)
    pooled = build(count_languages(locales))
    by_language = lay_out_families([families.build(family, locales) for family in families.FAMILIES])
    Path(__file__).with_name("languages.bin").write_bytes(pooled + by_language)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
