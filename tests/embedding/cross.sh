#!/usr/bin/env bash
# The builds for other systems. `./run test --cross` installs what they need.
#   compile  compiles the files that differ between systems, for Windows, macOS and 32-bit Linux
#   arm      runs the C suites for aarch64 Linux under QEMU
#   macos    links the library and the command for aarch64 macOS
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
tree=$root/build-cross

# compile TARGET OTHER: leaves out the files whose names end in OTHER.
compile() {
    grep -rlE --include='*.c' --exclude="*$2" --exclude-dir=r \
        '^#\s*if|"(base/)?(system|philox)\.h"' "$root/lib" "$root/examples/cli" |
        xargs -d '\n' -n 1 -P "$(nproc)" python3 -m ziglang cc -target "$1" -std=c11 -D_GNU_SOURCE \
            -Wall -Wextra -Werror -I"$root/include" -I"$root/lib" -isystem . -c
}

# The dependencies' headers suit any system, but those beside them do not.
compile_for_each() {
    mkdir -p "$tree/objects"
    cd "$tree/objects"
    ln -sf /usr/include/{Random123,utf8proc.h,xxhash.h,zconf.h,zlib.h} .
    compile x86_64-windows-gnu _posix.c
    compile aarch64-macos _windows.c
    compile x86-linux-musl _windows.c
}

# build SYSTEM WHEEL_PLATFORM OPTION...: by SYSTEM.ini, with the wraps and SciPy's OpenBLAS.
build() {
    local wheel=$tree/openblas-$1
    tests/embedding/debian_tree.sh "$tree"
    cd "$tree" # Zig leaves a file behind when Meson tries it
    [[ -d $wheel ]] ||
        python3 -m pip install --quiet --only-binary=:all: --platform "$2" \
            --target "$wheel" scipy-openblas32
    [[ -f $tree/$1/build.ninja ]] ||
        meson setup "$1" --cross-file "$root/tests/embedding/$1.ini" -Dwerror=true \
            --wrap-mode=forcefallback -Dscipy_openblas="$wheel/scipy_openblas32/lib" "${@:3}"
    ninja -C "$tree/$1"
}

# The cross compiler's own C library lacks iconv's converters.
fetch_arm_libc() (
    mkdir -p "$tree/apt-arm/lists/partial"
    cd "$tree/apt-arm"
    local private=(-qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o Dir::Cache="$PWD"
        -o Dir::State::Lists="$PWD/lists" -o APT::Sandbox::User="$(id -un)")
    apt-get "${private[@]}" update || true # one dead source does not stop the others
    apt-get "${private[@]}" download libc6 libgcc-s1
    for package in ./*.deb; do dpkg-deb --extract "$package" "$QEMU_LD_PREFIX"; done
)

test_on_arm() {
    export QEMU_LD_PREFIX=$tree/arm-libc
    [[ -d $QEMU_LD_PREFIX ]] || fetch_arm_libc
    build arm manylinux_2_28_aarch64 -Dtests=enabled
    LD_LIBRARY_PATH=$tree/openblas-arm/scipy_openblas32/lib CK_TIMEOUT_MULTIPLIER=10 \
        meson test -C "$tree/arm" --no-rebuild --print-errorlogs --timeout-multiplier 10
}

# Debian 12's Meson does not know Zig's linker. Zig describes Apple's C library, but not its libiconv.
link_for_macos() {
    [[ -d $tree/meson ]] || python3 -m pip install --quiet --target "$tree/meson" 'meson>=1.6'
    export PATH=$tree/meson/bin:$PATH PYTHONPATH=$tree/meson
    mkdir -p "$tree/apple"
    cat >"$tree/apple/libiconv.tbd" <<'END'
--- !tapi-tbd
tbd-version: 4
targets: [ arm64-macos ]
install-name: '/usr/lib/libiconv.2.dylib'
exports:
  - targets: [ arm64-macos ]
    symbols: [ _iconv, _iconv_close, _iconv_open ]
...
END
    build macos macosx_11_0_arm64 -Dtests=disabled -Dc_link_args="-L$tree/apple"
}

case ${1:-} in
compile) compile_for_each ;;
arm) test_on_arm ;;
macos) link_for_macos ;;
*) echo "usage: cross.sh compile|arm|macos" >&2 && exit 2 ;;
esac
