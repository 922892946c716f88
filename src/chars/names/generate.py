"""Writes names.txt from the Unicode Character Database. mod.rs describes the format.

pip install unicodedata2==18.0.0 && python src/chars/names/generate.py
"""

import importlib
import itertools
import re
from collections.abc import Iterator
from pathlib import Path

ucd = importlib.import_module("unicodedata2")

NAMES_PER_BLOCK = 256
LONGEST_GAP = 8

# Controls have no name but a formal alias, which the library only looks up in the other direction.
CONTROL_ALIASES = """NULL, START OF HEADING, START OF TEXT, END OF TEXT, END OF TRANSMISSION, ENQUIRY,
ACKNOWLEDGE, ALERT, BACKSPACE, CHARACTER TABULATION, LINE FEED, LINE TABULATION, FORM FEED,
CARRIAGE RETURN, SHIFT OUT, SHIFT IN, DATA LINK ESCAPE, DEVICE CONTROL ONE, DEVICE CONTROL TWO,
DEVICE CONTROL THREE, DEVICE CONTROL FOUR, NEGATIVE ACKNOWLEDGE, SYNCHRONOUS IDLE,
END OF TRANSMISSION BLOCK, CANCEL, END OF MEDIUM, SUBSTITUTE, ESCAPE, FILE SEPARATOR, GROUP SEPARATOR,
RECORD SEPARATOR, UNIT SEPARATOR, DELETE, PADDING CHARACTER, HIGH OCTET PRESET, BREAK PERMITTED HERE,
NO BREAK HERE, INDEX, NEXT LINE, START OF SELECTED AREA, END OF SELECTED AREA,
CHARACTER TABULATION SET, CHARACTER TABULATION WITH JUSTIFICATION, LINE TABULATION SET,
PARTIAL LINE FORWARD, PARTIAL LINE BACKWARD, REVERSE LINE FEED, SINGLE SHIFT TWO, SINGLE SHIFT THREE,
DEVICE CONTROL STRING, PRIVATE USE ONE, PRIVATE USE TWO, SET TRANSMIT STATE, CANCEL CHARACTER,
MESSAGE WAITING, START OF GUARDED AREA, END OF GUARDED AREA, START OF STRING,
SINGLE GRAPHIC CHARACTER INTRODUCER, SINGLE CHARACTER INTRODUCER, CONTROL SEQUENCE INTRODUCER,
STRING TERMINATOR, OPERATING SYSTEM COMMAND, PRIVACY MESSAGE, APPLICATION PROGRAM COMMAND"""


def read_names() -> dict[int, str]:
    """Every name but those of Hangul syllables, with `#` where a name ends in its own code point."""
    names = {ord(ucd.lookup(alias)): alias for alias in re.split(r",\s", CONTROL_ALIASES)}
    for code in range(0x110000):
        name = ucd.name(chr(code), "")
        if name and not name.startswith("HANGUL SYLLABLE"):
            names[code] = re.sub(f"-{code:04X}$", "-#", name)
    return dict(sorted(names.items()))


def shorten(name: str, previous: str) -> str:
    words, earlier = (re.findall(r"[^ -]*[ -]", text) for text in (name, previous))
    shared = 0
    while shared < min(len(words), len(earlier), 9) and words[shared] == earlier[shared]:
        shared += 1
    return f"{shared}{name.removeprefix(''.join(words[:shared]))}"


def lines(names: dict[int, str]) -> Iterator[str]:
    room, next_code, previous = 0, 0, ""
    runs = itertools.groupby(enumerate(names), key=lambda item: (item[1] - item[0], names[item[1]]))
    for (_, name), run in runs:
        codes = [code for _, code in run]
        if name.endswith("#"):
            yield f"@{codes[0]:X} {codes[-1]:X} {name.removesuffix('#')}"
            room = 0
            continue
        if room == 0 or codes[0] - next_code > LONGEST_GAP:
            yield f"@{codes[0]:X}"
            room, next_code, previous = NAMES_PER_BLOCK, codes[0], ""
        yield from [""] * (codes[0] - next_code)
        yield shorten(name, previous)
        room, next_code, previous = room - 1, codes[0] + 1, name


if __name__ == "__main__":
    text = "".join(f"{line}\n" for line in lines(read_names()))
    Path(__file__).with_name("names.txt").write_text(text, encoding="ascii", newline="\n")
