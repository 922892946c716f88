#!/usr/bin/env bash
# Trunk's last step. It moves the whole build into a folder named after its content, so that a page
# can only ever load the engines and the data that it was built with.
set -euo pipefail
site=$TRUNK_STAGING_DIR

mkdir "$site/BUILD"
find "$site" -maxdepth 1 -type f ! -name index.html -exec mv {} "$site/BUILD" \;
# Trunk's minifier leaves wasm-bindgen's scripts as they are, so this drops their indents and comment lines.
for script in "$site"/BUILD/*.js; do
  text=$(sed 's/^ *//; \|^//|d' "$script")
  echo "$text" > "$script"
done
cp static/{boot.js,worker-boot.js,style.css,icon.svg,manifest.json} "$site/BUILD"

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

build=app-$(cat "$site"/index.html "$site"/BUILD/* static/service-worker.js | cksum | cut -d' ' -f1)
files=$(cd "$site/BUILD" && echo *)
mv "$site/BUILD" "$site/$build"
page=$(sed "s|BUILD/|$build/|; /data-trunk/d" "$site/index.html")
echo "$page" > "$site/index.html"
sed "s|\"BUILD\"|\"$build\"|; s|\"FILES\"|\"$files\"|" static/service-worker.js > "$site/service-worker.js"
