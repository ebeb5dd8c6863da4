#!/usr/bin/env bash
# Copies the project to FOLDER, with Debian's sources standing in for the wraps' downloads, so that
# the wraps' build files can be tried wherever apt works.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "${1:?usage: debian_tree.sh FOLDER}"
tree=$(cd "$1" && pwd)

# A private index of source packages, from the archives that the system already uses.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$tree/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$tree/apt/lists" -o Dir::Cache="$tree/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

index_sources() {
    mkdir -p "$tree/apt/lists/partial"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
        "Codename: $(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)" \
        "Origin: $(dpkg-vendor --query Vendor)" | sort -u >"$tree/apt/sources.list"
    apt_sources update
}

# Takes the authors' archive alone, without Debian's patches.
unpack() {
    local package=$1 folder=$2 address name checksum
    [[ -f $tree/apt/lists/lock ]] || index_sources
    read -r address name _ checksum < <(
        apt_sources source --only-source --print-uris "$package" | grep -E '\.orig\.tar\.[a-z2]+ ')
    /usr/lib/apt/apt-helper -qq -o APT::Sandbox::User="$(id -un)" \
        download-file "${address//\'/}" "$tree/apt/$name" "$checksum"
    mkdir "$folder"
    tar -xf "$tree/apt/$name" -C "$folder" --strip-components=1
}

cp -ru "$root"/{meson.build,meson_options.txt,include,lib,examples,tests,subprojects} "$tree"
for wrap in "$tree"/subprojects/*.wrap; do
    name=$(basename "$wrap" .wrap)
    folder=$tree/subprojects/$(sed -n 's/^directory = //p' "$wrap")
    [[ -d $folder ]] || unpack "${name/random123/librandom123}" "$folder"
    cp -ru "$tree/subprojects/packagefiles/$name/." "$folder"
done
