"""Writes the text that the benchmark and the fit need beyond the reference data.

    pip install -r src/charset/model/requirements.txt
    PYTHONPATH=src/charset/model python benches/accuracy/corpora.py DIR

| Folder | Holds |
|---|---|
| people-fit, people | Two halves of the names that are withheld from the scorer's table |
| places | Provinces and districts, as Debian's iso-codes translates them |
| messages | Interface strings from the other gettext catalogues in /usr/share/locale |
"""

import gettext
import random
import sys
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import names

CATALOGUES = Path("/usr/share/locale")
FILE_NAMES = {"zh_CN": "zh-Hans", "zh_TW": "zh-Hant", "zh-CN": "zh-Hans", "zh-TW": "zh-Hant", "pt-BR": "pt"}
LINES = 1500


def is_wanted(line: str) -> bool:
    """Sound text of one line, with nothing for Repair to undo."""
    return not line.isascii() and line.isprintable() and len(line) < 120 and "&#" not in line and not names.is_garbled(line)


def write(path: Path, lines: Iterable[str]) -> None:
    chosen = sorted({line.strip() for line in lines if is_wanted(line)})
    random.Random(0).shuffle(chosen)
    if chosen:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(line + "\n" for line in chosen[:LINES]), encoding="utf-8")


def translations(catalogues: Iterable[Path]) -> Iterator[str]:
    for path in catalogues:
        try:
            with path.open("rb") as file:
                messages: dict[str, str] = vars(gettext.GNUTranslations(file))["_catalog"]
        except (UnicodeDecodeError, IndexError, ValueError):
            continue
        for key, message in messages.items():
            if key:
                yield from message.splitlines()


def main(folder: Path) -> None:
    for language in names.SOURCES:
        people = names.people(language, withheld=True)
        file = FILE_NAMES.get(language, language) + ".txt"
        for half, name in enumerate(["people-fit", "people"]):
            write(folder / name / file, (person for person in people if zlib.adler32(person.encode()) % 2 == half))
    for locale in sorted(CATALOGUES.glob("*/LC_MESSAGES")):
        file = FILE_NAMES.get(locale.parent.name, locale.parent.name) + ".txt"
        write(folder / "places" / file, translations(locale.glob("iso_3166-2.mo")))
        write(folder / "messages" / file, translations(path for path in locale.glob("*.mo") if "iso" not in path.name))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
