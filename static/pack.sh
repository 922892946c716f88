#!/usr/bin/env bash
# Prints the whole product as one HTML file. Usage: pack.sh INDEX_HTML BUILD_FOLDER PAGE_SCRIPT
set -euo pipefail
index=$1 build=$2 script=$3

# How a Content-Security-Policy names the one inline script or style that it allows.
policy_hash() {
  local hex
  hex=$(if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi < "$1" | cut -c-64 | sed 's/../\\x&/g')
  echo "'sha256-$(printf '%b' "$hex" | base64)'"
}

# A debug build is large, and nobody downloads it.
if [ "${TRUNK_PROFILE:-}" = debug ]; then level=-1; else level=-9; fi

# It needs nothing but the standard library. Through Cargo it would wait for all of urlens to compile.
unrepeat=${CARGO_TARGET_DIR:-target}/unrepeat
[ "$unrepeat" -nt static/unrepeat.rs ] || rustc --edition 2024 -O -o "$unrepeat" static/unrepeat.rs

# Every file that the page loads by script, so a new engine or table needs no change here.
files=() list=
for file in "$build"/*; do
  case ${file##*/} in
    page.js | style.css | icon.svg | manifest.json) ;;
    *) files+=("$file"); list+=",[\"${file##*/}\",$(wc -c < "$file")]" ;;
  esac
done

policy="default-src 'none'; script-src $(policy_hash "$script") 'wasm-unsafe-eval'; style-src $(policy_hash "$build/style.css")"
policy+="; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'"

# The head, with everything that it links to taken in.
sed '/<\/head>/,$d; /BUILD\//d' "$index" | sed "/Content-Security-Policy/s|content=\".*\"|content=\"$policy\"|"
echo "<link rel=\"icon\" href=\"data:image/svg+xml;base64,$(base64 < "$build/icon.svg" | tr -d '\n')\">"
printf '<style>' && cat "$build/style.css" && echo '</style>'
printf '<script>' && cat "$script" && echo '</script>'
printf '%s' "<script id=\"files\" type=\"application/gzip\" data-list='[${list#,}]'>"
cat "${files[@]}" | "$unrepeat" | gzip -n $level | base64 | tr -d '\n'
echo '</script>'
sed -n '/<\/head>/,$p' "$index" | sed '/class="hosting"/d'
