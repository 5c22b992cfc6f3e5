# What the scripts that make self-contained downloads share. They source it.
# shellcheck shell=bash
umask 022
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
out=$root/build/packages
mkdir -p "$out"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# version_of BUILD
version_of() { sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$1/CMakeCache.txt"; }

# require_browser_game ASSETS
require_browser_game() {
    [[ -f $1/web/index.html ]] || { echo "$0: the browser game is missing; run ./run build web" >&2 && exit 1; }
}

# add_licences FOLDER BUILD SYSTEM_PACKAGE...: ours, those of the libraries that BUILD was compiled with, and those
# of the tool chain's own packages. The browser game carries its own.
add_licences() {
    local folder=$1 licence package source
    install -D -m 644 "$root/LICENSE" "$folder/hoprace.txt"
    cp "$root/packaging/licences.txt" "$folder/README.txt"
    while read -r licence; do
        package=${licence#"$root/build/sources/"} && package=${package%%/*}
        source=$root/build/sources/$package
        cat "$licence" "$source/debian/copyright" >"$folder/$package.txt"
        sed -n '1s/ (\(.*\)).*/ \1/p' "$source/debian/changelog" >>"$folder/README.txt"
    done <"$2/licences.txt"
    for package in "${@:3}"; do
        cp "/usr/share/doc/$package/copyright" "$folder/$package.txt"
        dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "$package" >>"$folder/README.txt"
    done
    cp /usr/share/common-licenses/{Apache-2.0,GPL-2,GPL-3,LGPL-2.1} "$folder"
}
