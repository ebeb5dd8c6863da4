#!/usr/bin/env bash
# Installs the package with pip in a new Debian that has only a compiler and Python. It needs root.
# That system gets no network: wheels come in a folder, and Debian's sources stand in for the wraps.
set -euo pipefail
cd "$(dirname "$0")/../.."
system=$PWD/build-minimal

# Without /proc, the loader must be told where the command is.
inside() {
    chroot "$system" env -i PATH=/venv/bin:/usr/bin LD_ORIGIN_PATH=/venv/bin \
        PIP_NO_INDEX=1 PIP_FIND_LINKS=/wheels "$@"
}

if [[ ! -x $system/usr/bin/gcc ]]; then
    # shellcheck disable=SC2016
    read -r release archive < <(apt-get indextargets --format '$(CODENAME) $(REPO_URI)' "Label: Debian")
    debootstrap --variant=minbase --include=gcc,libc6-dev,python3-venv "$release" "$system" "$archive"
fi
version=$(inside python3 -c 'import platform; print(platform.python_version())')
python3 -m pip download --quiet --only-binary=:all: --python-version "$version" --dest "$system/wheels" \
    meson-python ninja patchelf scipy-openblas32 numpy

tests/embedding/debian_tree.sh "$system/source"
cp pyproject.toml README.md LICENSE "$system/source"
inside python3 -m venv --clear /venv
inside pip install /source
inside python /source/tests/python/installed.py

# It has used SciPy's OpenBLAS, and does not look for it where it was during the build.
dynamic=$(inside sh -c 'readelf --dynamic /venv/bin/wordident /venv/lib/*/*/wordident/libwordident.so')
[[ $(grep -c 'NEEDED.*libscipy_openblas' <<<"$dynamic") == 2 && $dynamic != */tmp/* ]] ||
    { echo "$dynamic" && false; }
