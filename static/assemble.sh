#!/usr/bin/env bash
# Trunk's last step. It moves the whole build into a folder named after its content, so that a page
# can only ever load the engines and the data that it was built with. It also writes urlens.html.
set -euo pipefail
site=$TRUNK_STAGING_DIR

mkdir "$site/BUILD"
find "$site" -maxdepth 1 -type f ! -name index.html -exec mv {} "$site/BUILD" \;
# Trunk's minifier leaves wasm-bindgen's scripts as they are, so this drops their indents and comment lines.
for script in "$site"/BUILD/*.js; do
  text=$(sed 's/^ *//; \|^//|d' "$script")
  echo "$text" > "$script"
done
cp static/{style.css,icon.svg,manifest.json} "$site/BUILD"

# Each module gets one classic script, since a page on a disk can load neither a module nor a module worker.
for engine in "$site"/BUILD/*-engine.js; do cat static/engine-boot.js >> "$engine"; done
cat "$site/BUILD/page.js" static/files-packed.js static/boot.js > "$site/packed-page.js"
cat static/files-on-site.js static/boot.js >> "$site/BUILD/page.js"

# The notices of urlens, of its data, and of each crate that is linked.
registry=${CARGO_HOME:-$HOME/.cargo}/registry/src
notice() { printf '\n\n======== %s ========\n\n' "$1"; shift; [ $# = 0 ] || cat "$@"; }
{
  notice urlens LICENSE-MIT LICENSE-APACHE
  for file in src/*/*/LICENSE*; do notice "$(dirname "$file")" "$file"; done
  cargo tree --locked --target wasm32-unknown-unknown --no-default-features --features web \
    --edges normal,no-proc-macro --prefix none --format '{p} {l}' | sed '1d; s/ (\*)$//' | sort -u |
    while read -r name version licence; do
      notice "$name $version ($licence)"
      # The Apache licence stands above once, and is the same for all.
      find "$registry"/*/"$name-${version#v}" -maxdepth 1 -type f \( -iname 'licen[sc]e*' -o -iname 'copyright*' -o -iname 'notice*' \) \
        ! -iname '*apache*' | sort | while read -r file; do cat "$file"; done
    done
} > "$site/BUILD/licences.txt"

page=$(sed '/data-trunk/d' "$site/index.html")
echo "$page" > "$site/index.html"
bash static/pack.sh "$site/index.html" "$site/BUILD" "$site/packed-page.js" > "$site/urlens.html"
rm "$site/packed-page.js"

service_worker=static/service-worker.js
[ -z "${URLENS_SERVING:-}" ] || service_worker=static/no-service-worker.js
build=app-$(cat "$site"/index.html "$site"/BUILD/* $service_worker | cksum | cut -d' ' -f1)
files=$(cd "$site/BUILD" && echo *)
mv "$site/BUILD" "$site/$build"
echo "${page//BUILD\//$build/}" > "$site/index.html"
sed "s|\"BUILD\"|\"$build\"|; s|\"FILES\"|\"$files\"|" $service_worker > "$site/service-worker.js"
