"""Measures `urlens domain --compare` on dnstwist's permutations and on real hosts. No name is resolved.

Usage: URLENS_REFERENCE_DATA=DIR python3 benches/watchlist.py URLENS [tuning]
Needs: pip install dnstwist idna
"""

import collections
import os
import pathlib
import random
import re
import subprocess
import sys
import urllib.parse

import dnstwist

WORDS = ["login", "secure", "event", "korea", "official", "24"]
ENDINGS = ["com", "net", "org", "co", "info", "xyz", "kr", "co.kr", "com.cn"]
LOOKALIKE = re.compile(r"^(\d+):\d+: warning\[(?:imitates|resembles|name-as-subdomain)\]", re.MULTILINE)

urlens, *flags = sys.argv[1:]


def flagged(own: list[str], names: list[str]) -> set[str]:
    """The names that are said to look like another one."""
    command = [urlens, "domain", "--compare", ",".join(own)]
    lines = "\n".join(names)
    run = subprocess.run(command, input=lines, capture_output=True, text=True, env={"LC_ALL": "C"}, check=False)
    assert run.returncode in (0, 1), run.stderr
    return {names[int(line) - 1] for line in LOOKALIKE.findall(run.stderr)}


def hosts_of(*files: pathlib.Path) -> list[str]:
    urls = (url for file in files for url in file.read_text().splitlines())
    return sorted({urllib.parse.urlsplit(url).hostname or "" for url in urls} - {""})


folder = pathlib.Path(os.environ["URLENS_REFERENCE_DATA"], "urls")
hosts = hosts_of(*folder.glob("wiki*.txt"))
sites = (host.removeprefix("www.") for host in hosts_of(folder / "wikidata-websites.txt"))
brands = sorted({site for site in sites if re.fullmatch(r"(?!xn--)[a-z0-9-]{6,}\.((co|com)\.)?[a-z]+", site)})
random.Random(1).shuffle(brands)
# The rules were tuned on the first hundred.
brands = brands[:100] if "tuning" in flags else brands[100:600]

caught: collections.Counter[str] = collections.Counter()
total: collections.Counter[str] = collections.Counter()
shares, alarms = [], []
for start in range(0, len(brands), 5):
    own = brands[start : start + 5]
    alarms.append(flagged(own, hosts))
    for brand in own:
        fuzzer = dnstwist.Fuzzer(brand, dictionary=WORDS, tld_dictionary=ENDINGS)
        fuzzer.generate()
        kinds = {fake["domain"]: fake["fuzzer"] for fake in fuzzer.permutations() if fake["domain"] not in own}
        found = flagged(own, list(kinds))
        total.update(kinds.values())
        caught.update(kinds[name] for name in found)
        shares.append((len(found) / len(kinds), brand))

for kind in sorted(total):
    print(f"{kind}: {caught[kind]} of {total[kind]} ({caught[kind] / total[kind]:.1%})")
print(f"all: {caught.total()} of {total.total()} ({caught.total() / total.total():.2%}), for {len(brands)} names")
print("lowest:", ", ".join(f"{brand} {share:.1%}" for share, brand in sorted(shares)[:5]))
count = sum(map(len, alarms))
print(f"alarms: {count / len(alarms):.2f} of {len(hosts)} hosts for five names ({count / len(alarms) / len(hosts):.3%})")
print(f"lists over 0.1%: {sum(len(found) * 1000 > len(hosts) for found in alarms)} of {len(alarms)}")
most = max(alarms, key=len)
print("most:", *sorted(most))
