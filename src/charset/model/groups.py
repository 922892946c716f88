"""Sorts characters into groups, and says how groups follow each other where the sources are silent.

The sources are prose. Chat, tables, formulas and small scripts are sound text too, and these
estimates keep them from looking like mojibake.
"""

import unicodedata

# One slot for each character up to U+FFFF. Beyond it, 512 characters share a surrogate's slot.
SLOTS = 0x10000

LISTED = {
    "quote": "‘’“”„«»–—…·•¿¡\xa0",
    "cjk punctuation": "、。，．・：；？！（）「」『』【】《》〈〉〔〕［］～〜％／＋－＝＆＊\u3000",
    "sign": "©®™°±×÷€£¥₩§²³½µºª´→←↑↓↔⇒★☆♥♡♪✓✔❤※○●◎□■△▲▽▼◇◆▶◀℃①②③④⑤≤≥≠≈∞√−㈜",
    "rare sign": "¢¤¦¨¬¯¸¶¹¼¾‚ƒˆ‹›˜†‡‰ˇ˘˙˛˝˚№\xad",
    "joiner": "\u200b\u200c\u200d\u200e\u200f\ufe0f\ufeff\u202f\u2009",
    "replacement": "\ufffd",
    "KATAKANA": "ー",
    "HAN": "々〇",
}
RANGES = [
    (0x0250, 0x02FF, "PHONETIC"),
    (0x0300, 0x036F, "accent"),
    (0x1100, 0x11FF, "CONJOINING JAMO"),
    (0x1D00, 0x1DBF, "PHONETIC"),
    (0x2070, 0x209F, "maths"),
    (0x2100, 0x218F, "symbol"),
    (0x2190, 0x22FF, "maths"),
    (0x2500, 0x259F, "box"),
    (0x2600, 0x27BF, "emoji"),
    (0x2800, 0x28FF, "BRAILLE"),
    (0x3099, 0x309A, "accent"),
    (0x3131, 0x3163, "JAMO"),
    (0x3164, 0x318E, "symbol"),
    (0x3400, 0x4DBF, "RARE HAN"),
    (0x4E00, 0x9FFF, "HAN"),
    (0xF900, 0xFAFF, "RARE HAN"),
    (0xFB00, 0xFB06, "LATIN small"),
    (0xFF01, 0xFF5E, "FULLWIDTH"),
    (0xFF61, 0xFF9F, "HALFWIDTH"),
    (0x10000, 0x1CFFF, "HISTORIC"),
    (0x1D000, 0x1EFFF, "STYLED"),
    (0x1F000, 0x1FBFF, "emoji"),
    (0x20000, 0x323FF, "RARE HAN"),
    (0xE0000, 0xE01FF, "joiner"),
]
# Bits to start a word with each group. Other scripts take SCRIPT_ENTRY.
ENTRY = {
    "boundary": 2, "digit": 6, "ascii small": 5, "ascii capital": 5, "quote": 5, "cjk punctuation": 8, "sign": 7,
    "rare sign": 13, "symbol": 10, "maths": 10, "box": 10, "emoji": 8, "joiner": 11, "accent": 16, "replacement": 10,
    "control": 25, "private": 14, "unassigned": 26, "JAMO": 8, "HALFWIDTH": 11, "RARE HAN": 13, "FULLWIDTH": 10,
}  # fmt: skip
SCRIPT_ENTRY = 16
# Bits for a group after itself, where that is not 1.
REPEAT = {
    "quote": 4, "cjk punctuation": 4, "sign": 5, "rare sign": 10, "symbol": 4, "maths": 4, "accent": 3, "control": 16,
    "private": 6, "unassigned": 20, "RARE HAN": 7, "LATIN small": 5, "LATIN capital": 6,
}  # fmt: skip
NEIGHBOURS = {
    ("HAN", "HANGUL"): 6, ("HANGUL", "HAN"): 12, ("HANGUL", "JAMO"): 5, ("JAMO", "HANGUL"): 5,
    ("HAN", "RARE HAN"): 11, ("RARE HAN", "HAN"): 3, ("RARE HAN", "HANGUL"): 6, ("emoji", "joiner"): 2,
    ("joiner", "emoji"): 2, ("ascii small", "accent"): 8, ("ascii capital", "accent"): 8,
    ("accent", "ascii small"): 1, ("HIRAGANA", "accent"): 8, ("KATAKANA", "accent"): 8,
    ("CYRILLIC small", "accent"): 9, ("ascii small", "PHONETIC"): 11, ("PHONETIC", "ascii small"): 1,
    ("digit", "sign"): 4, ("sign", "digit"): 3, ("maths", "GREEK small"): 4, ("sign", "GREEK small"): 6,
    ("digit", "GREEK small"): 9, ("GREEK small", "ascii small"): 8, ("GREEK capital", "ascii small"): 9,
    ("ascii capital", "GREEK small"): 11, ("ascii small", "GREEK small"): 11,
    ("ascii small", "LATIN capital"): 15, ("LATIN small", "LATIN capital"): 15,
    ("HANGUL", "replacement"): 8, ("replacement", "HANGUL"): 3, ("replacement", "HAN"): 6,
    ("ascii capital", "HIRAGANA"): 5, ("ascii capital", "HANGUL"): 5, ("HIRAGANA", "ascii capital"): 4,
    ("ascii small", "box"): 17, ("box", "ascii small"): 10, ("digit", "maths"): 7, ("digit", "accent"): 9,
    ("LATIN small", "quote"): 4, ("quote", "LATIN capital"): 8,
}  # fmt: skip


def slot_of(character: str) -> int:
    code = ord(character)
    if code > 0xFFFF:
        return 0xD800 + (code - 0x10000 >> 9)
    if character.isascii() and not character.isalpha():
        return ord("0" if character.isdigit() else " ")
    return code


def group_of(slot: int) -> str:
    """Scripts are in capitals, with their letter case after them."""
    code = 0x10000 + (slot - 0xD800 << 9) if 0xD800 <= slot <= 0xDFFF else slot
    character = chr(code)
    category = unicodedata.category(character)
    case = {"Ll": " small", "Lu": " capital"}.get(category, "")
    if character.isascii():
        return "ascii" + case if case else {" ": "boundary", "0": "digit"}.get(character, "unassigned")
    for group, members in LISTED.items():
        if character in members:
            return group
    for first, last, group in RANGES:
        if first <= code <= last:
            return group
    if category in ("Cc", "Co", "Cn"):
        return {"Cc": "control", "Co": "private", "Cn": "unassigned"}[category]
    if code > 0xFFFF:
        return "unassigned"
    script = unicodedata.name(character).split()[0]
    in_script_block = 0x370 <= code < 0x2000 or 0xA000 <= code < 0xAC00
    return script + case if category[0] in "LM" or in_script_block else "symbol"


def transition_floor(first: str, second: str) -> float:
    """The most bits that group `second` may cost after group `first`."""
    entry = ENTRY.get(second, SCRIPT_ENTRY)
    scripts = [group.replace("ascii", "LATIN").split()[0] for group in (first, second)]
    if scripts == ["HAN", "HAN"]:
        return 3 if first == second else 9
    if first == second:
        return REPEAT.get(first, 1)
    for pair in ((first, second), (scripts[0], second), (first, scripts[1])):
        if pair in NEIGHBOURS:
            return NEIGHBOURS[pair]
    if first == "boundary" or second == "boundary":
        return entry
    if not all(script.isupper() for script in scripts):
        return entry + 2
    if scripts[0] == scripts[1]:
        return 9 if first.endswith("small") and second.endswith("capital") else 6
    return 20


def even_share(group: str) -> float:
    """How much of a group's probability is spread over its members without regard to the sources."""
    return 0.02 if group[0].isupper() or group.startswith("ascii") else 0.6


def rarity(slot: int) -> float:
    """A character that no national charset of the 1980s has is taken to be rarer than the others."""
    character = chr(slot)
    charsets = ("iso2022_kr", "gb2312", "shift_jis", "big5", "cp1252", "cp1250", "cp1251", "cp437")
    return 1 if any(character.encode(charset, "ignore") for charset in charsets) else 0.15
