#!/usr/bin/env bash
# Builds the DLL and the command with MinGW, into build-windows/installed, and compares them under
# Wine with the Linux build. Run `./run test` first. On Debian this needs
# gcc-mingw-w64-x86-64-win32, wine, wine64 and dpkg-dev.
#
# The argument is a folder with an openblas.dll, such as that of conda-forge's libopenblas for win-64,
# which needs Microsoft's Visual C++ runtime. installed/bin then has the command and both DLLs, and
# installed/python/wordident is the Python package, which needs only NumPy. It is tested too if
# WINDOWS_PYTHON names a 64-bit python.exe. With the command, prefer `-o FILE` to `> FILE`, which
# PowerShell re-encodes.
set -euo pipefail
openblas=$(cd "${1:?usage: windows.sh FOLDER_WITH_OPENBLAS_DLL}" && pwd)
cd "$(dirname "$0")/../.."
tree=$PWD/build-windows

tests/embedding/debian_tree.sh "$tree"
# The linker gets the one DLL, as the folder may also hold a C runtime.
mkdir -p "$tree/openblas"
cp -a "$openblas/openblas.dll" "$tree/openblas"
[[ -f $tree/build/build.ninja ]] ||
    meson setup "$tree/build" "$tree" --cross-file tests/embedding/mingw.ini -Dwerror=true \
        --wrap-mode=forcefallback --prefix "$tree/installed" -Dc_link_args="-L$tree/openblas"
meson install -C "$tree/build" --quiet
cp -a "$tree/openblas/openblas.dll" "$tree/installed/bin"

package=$tree/installed/python/wordident
rm -rf "$package"
mkdir -p "$package"
cp -r lib/python/wordident/. "$tree/openblas/openblas.dll" "$package"
cp "$tree/installed/bin/libwordident-1.dll" "$package/libwordident.dll"

ninja -C build
PATH=$PWD/.venv/bin:$PATH WINEPREFIX=$tree/wine WINEDEBUG=-all \
    pytest -q tests/embedding/under_wine.py "${@:2}"
