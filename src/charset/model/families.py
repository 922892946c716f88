"""Builds a model of each language. Languages that share a script form a family, which is scored in one pass."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import corpus
import korean
import names

Texts = list[tuple[str, float]]
# Each run of letters, with a space for the edge of a word, and its share of all characters.
Grams = dict[str, float]

# The kinds of legacy charset that a language is written in, as bits. `Region` in spelling.rs has the same.
WESTERN, CENTRAL, TURKISH, BALTIC, KOREAN, JAPANESE, SIMPLIFIED, TRADITIONAL = (1 << bit for bit in range(8))
REGIONS = {
    WESTERN: "en-GB fr de es pt-BR it nl ca da nb sv fi is et id sq any", CENTRAL: "pl cs sk hu hr sl ro",
    TURKISH: "tr", BALTIC: "lt lv et", KOREAN: "ko", JAPANESE: "ja", SIMPLIFIED: "zh-CN", TRADITIONAL: "zh-TW",
}  # fmt: skip
# The cost in bits of supposing that a text is in a language. "any" stands for those that have no model.
PRIORS = {"en-GB": 2, "ko": 3, "ja": 4, "zh-CN": 4, "zh-TW": 4.5, "ru": 4, "fr": 5, "de": 5, "es": 5, "pt-BR": 5.5}
OTHER_PRIOR = 7
# How much of a context's probability goes to what was seen after it, at most, for pairs and for triples.
MAX_TRUST = {2: 0.985, 3: 0.85}
# A context seen this often, as a share of its language, gets half of that trust.
HALF_TRUST = {2: 1e-4, 3: 3e-4}
# The share of a letter that a language does not use.
UNSEEN = 2**-21


@dataclass(frozen=True)
class Family:
    letters: str
    languages: str
    # How many pairs and triples are kept, over all of its languages.
    kept: tuple[int, int]
    # Chinese, Japanese and Korean get a second model for names, and take most pairs from the pooled table.
    is_east_asian: bool = False


FAMILIES = [
    Family(
        "a-zß-öø-ÿ\u0100-\u017fơưșțə\u1ea0-\u1ef9",
        "en-GB fr de es pt-BR it nl ca da nb sv fi is et id sq pl cs sk hu hr sl ro tr az lt lv vi any",
        (24_000, 52_000),
    ),
    Family("а-џґғқңүұһәө", "ru uk bg sr mk kk any", (6_000, 13_000)),
    Family("ΐά-ώ", "el", (900, 3_000)),
    Family("א-ת", "he", (700, 3_000)),
    Family("ء-غف-ْپچژکگیٹڈڑںھہے", "ar fa ur", (3_000, 6_000)),
    Family("ก-ฺเ-๎", "th", (1_900, 4_500)),
    Family("ぁ-んァ-ヶー々一-鿿가-힣", "ko ja zh-CN zh-TW", (13_000, 0), is_east_asian=True),
]


@dataclass
class Language:
    """One column of a family's table."""

    regions: int
    prior: float
    grams: Grams
    # The cost of using a pair from the pooled table, and the share that is left for the language's own model.
    borrowing: float = math.inf
    own_share: float = 1


@dataclass
class Table:
    """Costs in bits, with one for each language. `None` says that a language falls back on a shorter context."""

    languages: list[Language]
    costs: dict[str, list[float | None]]
    backoffs: dict[str, list[float]]


def fold(text: str) -> str:
    """Small letters, but for Turkish İ, whose small form belongs to I in other languages."""
    return "İ".join(part.lower() for part in text.split("İ"))


def spellings(language: str, text: str) -> Texts:
    """A text as `fold` sees it in small letters and in capitals, and as older charsets spell it."""
    if language in ("tr", "az"):
        capitals = text.replace("i", "İ").replace("ı", "i")
        return [(text, 0.7), (capitals[:1] + text[1:], 0.22), (capitals, 0.08)]
    if language == "el":
        capitals = unicodedata.normalize("NFD", text).replace("\u0301", "").replace("ς", "σ")
        return [(text, 0.9), (unicodedata.normalize("NFC", capitals), 0.1)]
    if language == "ro":
        return [(text, 0.5), (text.replace("ș", "ş").replace("ț", "ţ"), 0.5)]
    return [(text, 1)]


def count(family: Family, language: str, texts: Iterable[tuple[str, float]], spaced: float = 1) -> Grams:
    """`spaced` is how many of the texts stand between spaces, where the others are parts of words."""
    pattern = re.compile(f"[{family.letters}]+")
    words: dict[str, float] = defaultdict(float)
    for text, weight in texts:
        for spelling, share in spellings(language, fold(text)):
            for word in pattern.findall(spelling):
                words[word] += weight * share
    total = sum((len(word) + spaced) * weight for word, weight in words.items())
    grams: Grams = defaultdict(float)
    for word, weight in words.items():
        padded = f" {word} "
        for end in range(2, len(padded) + 1):
            for start in range(max(0, end - (3 if family.kept[1] else 2)), end):
                is_at_edge = start == 0 or end == len(padded)
                grams[padded[start:end]] += weight / total * (spaced if is_at_edge else 1)
    return grams


def blend(parts: list[tuple[Grams, float]]) -> Grams:
    total = sum(share for grams, share in parts if grams)
    blended: Grams = defaultdict(float)
    for grams, share in parts:
        for gram, weight in grams.items():
            blended[gram] += weight * share / total
    return blended


def languages_of(family: Family, locales: Path) -> list[Language]:
    found: list[Language] = []
    for code in family.languages.split():
        regions = sum(region for region, users in REGIONS.items() if code in users.split())
        prior = PRIORS.get(code, OTHER_PRIOR)
        if code == "any":
            world = count(family, code, ((name, 1) for _, name, _ in names.cities()))
            parts = [(language.grams, 1 / len(found)) for language in found]
            found.append(Language(regions, prior, blend([*parts, (world, 0.3)])))
            continue
        words = korean.common_words() if code == "ko" else corpus.word_list(code, 0.6)
        prose = [
            (count(family, code, words, corpus.SPACED.get(code[:2], 1)), 0.45),
            (count(family, code, corpus.interface_strings(locales / f"{code}.pak")), 0.15),
        ]
        people = count(family, code, Counter(names.people(code)).items())
        places = count(family, code, Counter(names.places(code)).items())
        if family.is_east_asian:
            found.append(Language(regions, prior, blend([*prose, (places, 0.05)]), borrowing=0, own_share=0.5))
            found.append(Language(regions, prior + 1, blend([(people, 0.8), (places, 0.2)]), 3, own_share=0.9))
        else:
            found.append(Language(regions, prior, blend([*prose, (people, 0.2), (places, 0.2)])))
    return found


def build(family: Family, locales: Path) -> Table:
    languages = languages_of(family, locales)
    # Rarer ideographs and syllables are left to the pooled table.
    least = 4e-6 if family.is_east_asian else 0
    letters = {gram for each in languages for gram, share in each.grams.items() if len(gram) == 1 and share > least}
    models = [{letter: each.grams.get(letter, 0) + UNSEEN for letter in letters} for each in languages]
    backoffs: list[Grams] = [{} for _ in languages]

    def probability(column: int, gram: str) -> float:
        return models[column].get(gram) or backoffs[column].get(gram[:-1], 1) * probability(column, gram[1:])

    for length, kept in enumerate(family.kept, 2):
        contexts = {gram for model in models for gram in model if len(gram) == length - 1}
        ranked = []
        for column, language in enumerate(languages):
            for gram, share in language.grams.items():
                if len(gram) == length and gram[:-1] in contexts and gram[-1] in letters:
                    seen = MAX_TRUST[length] * share / (language.grams[gram[:-1]] + HALF_TRUST[length])
                    shorter = probability(column, gram[1:])
                    ranked.append((-worth(language, gram, seen / shorter), column, gram, seen, shorter))
        chosen = sorted(ranked)[:kept]
        for _, column, gram, seen, _ in chosen:
            backoffs[column][gram[:-1]] = backoffs[column].get(gram[:-1], 1) - seen
        for _, column, gram, seen, shorter in chosen:
            models[column][gram] = seen + backoffs[column][gram[:-1]] * shorter

    grams = sorted({gram for model in models for gram in model})
    columns = list(zip(languages, models, strict=True))
    return Table(
        languages,
        {
            gram: [-math.log2(model[gram] * each.own_share) if gram in model else None for each, model in columns]
            for gram in grams
        },
        {gram: [-math.log2(backoff.get(gram, 1)) for backoff in backoffs] for gram in grams if len(gram) < 3},
    )


def worth(language: Language, gram: str, ratio: float) -> float:
    """What keeping a gram gains, when it makes its last letter `ratio` times as likely."""
    # Charsets agree on ASCII, so it only helps to tell the language.
    preference = 0.15 if gram.isascii() else 1
    is_in_pooled_table = language.borrowing == 0 and " " not in gram
    return 0 if is_in_pooled_table else preference * language.grams[gram] * math.log2(1 + ratio)
