"""Counts characters, pairs and Korean triples in the sources, pooled over all languages."""

import itertools
import re
import struct
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import korean
import opencc
import wordfreq
from groups import slot_of

# Chromium's name for each language, and its share of the pool.
WEIGHTS = {"ko": 6, "ja": 3, "zh-CN": 3, "zh-TW": 3, "ru": 2, "fr": 1.5, "de": 1.5, "en-GB": 1.5, "es": 1, "pt-BR": 1}
OTHERS = "ar bg bn ca cs da el et fa fi he hi hr hu is it lt lv mk nb nl pl ro sk sl sr sv ta th tr uk ur vi"
OTHER_WEIGHT = 0.4
# The word lists of these languages hold parts of words, so only some entries end at a space.
SPACED = {"ja": 0.15, "zh": 0.15}
# The share of a language above which a character is in everyday use.
EVERYDAY = 2e-5
BOUNDARY = ord(" ")
HANGUL = range(ord("가"), ord("힣") + 1)


@dataclass
class Counts:
    singles: dict[int, float] = field(default_factory=lambda: defaultdict(float))
    pairs: dict[tuple[int, int], float] = field(default_factory=lambda: defaultdict(float))

    # Only of Hangul and spaces.
    triples: dict[tuple[int, int, int], float] = field(default_factory=lambda: defaultdict(float))
    # For each language that is written with ideographs, the slots that are in everyday use.
    everyday: dict[str, set[int]] = field(default_factory=dict)

    def add(self, texts: Iterable[tuple[str, float]], share: float, spaced: float = 1) -> None:
        """Adds weighted texts, scaled so that all their characters come to `share`."""
        weighted = list(texts)
        total = sum((len(text) + spaced) * weight for text, weight in weighted)
        for text, weight in weighted:
            count = weight * share / total
            slots = [slot_of(character) for character in text]
            for slot in slots:
                self.singles[slot] += count
            for pair in itertools.pairwise(slots):
                self.pairs[pair] += count
            self.singles[BOUNDARY] += count * spaced
            self.pairs[BOUNDARY, slots[0]] += count * spaced
            self.pairs[slots[-1], BOUNDARY] += count * spaced
            if any(slot in HANGUL for slot in slots):
                self.add_triples(slots, count, spaced)

    def add_triples(self, slots: list[int], count: float, spaced: float) -> None:
        padded = [BOUNDARY, *slots, BOUNDARY]
        for index, triple in enumerate(zip(padded, padded[1:], padded[2:], strict=False)):
            if all(slot == BOUNDARY or slot in HANGUL for slot in triple):
                self.triples[triple] += count * (spaced if index in (0, len(slots) - 1) else 1)


def interface_strings(path: Path) -> Iterator[tuple[str, float]]:
    """The messages of a Chromium language pack without markup, some of them in capitals too."""
    if not path.exists():
        return
    pack = path.read_bytes()
    (count,) = struct.unpack_from("<H", pack, 8)
    offsets = [struct.unpack_from("<I", pack, 14 + 6 * index)[0] for index in range(count + 1)]
    for index, (start, end) in enumerate(itertools.pairwise(offsets)):
        message = pack[start:end].decode(errors="replace")
        text = re.sub(r"(<[^>]*>|\$\d|&\w+;|[ \n])+", " ", message).strip()
        is_translated = not text.isascii() or path.stem == "en-GB"
        if text and is_translated and "\ufffd" not in text and "{" not in text:
            # Long messages repeat the same few phrases.
            yield text.upper() if index % 25 == 0 else text, min(1, 40 / len(text)) ** 0.5


def word_list(locale: str, exponent: float) -> Iterator[tuple[str, float]]:
    """Common words. With an exponent below 1, rare words count for more than they do in prose."""
    language = locale.split("-")[0]
    if language not in wordfreq.available_languages():
        return
    to_traditional = opencc.OpenCC("s2tw")
    frequencies = wordfreq.get_frequency_dict(language)
    for word, frequency in itertools.islice(frequencies.items(), 150_000 if language in SPACED else 20_000):
        word = to_traditional.convert(word) if locale == "zh-TW" else re.sub("σ$", "ς", word)
        yield word, frequency**exponent


def words(locale: str) -> Iterator[tuple[str, float]]:
    """Common words in each letter case."""
    for word, weight in word_list(locale, 0.8):
        if word == word.upper():
            yield word, weight
        else:
            yield from [(word, 0.78 * weight), (word.capitalize(), 0.17 * weight), (word.upper(), 0.05 * weight)]


def count_languages(locales: Path) -> Counts:
    counts = Counts()
    for locale, weight in (WEIGHTS | dict.fromkeys(OTHERS.split(), OTHER_WEIGHT)).items():
        before = dict(counts.singles)
        counts.add(interface_strings(locales / f"{locale}.pak"), 0.4 * weight)
        counts.add(korean.common_words() if locale == "ko" else words(locale), 0.6 * weight, SPACED.get(locale[:2], 1))
        if locale[:2] in ("ja", "zh"):
            gained = {slot: count - before.get(slot, 0) for slot, count in counts.singles.items()}
            counts.everyday[locale] = {slot for slot, count in gained.items() if count > EVERYDAY * weight}
    counts.add(korean.rare_words(), 1, 0.7)
    return counts
