#!/usr/bin/env bash
# The R package. `./run r` and `./run test --r` install what it needs.
#   build    makes its tarball in dist/
#   check    runs R CMD check --as-cran on that tarball, in a folder outside the checkout, and then
#            compares the package that the check installed with the command, and runs the
#            manual's snippets of R
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export MAKEFLAGS=${MAKEFLAGS:--j$(nproc)}
tarball=wordident_$(sed -n 's/^Version: //p' "$root/lib/r/DESCRIPTION").tar.gz

build() {
    cp -r "$root"/{lib,include} .
    (cd lib/r && Rscript bootstrap.R)
    R CMD build --no-manual lib/r
    mkdir -p "$root/dist"
    cp "$tarball" "$root/dist"
}

# The check asks no server: an empty folder stands in for CRAN, and the clock is trusted.
check() {
    mkdir -p cran/src/contrib
    touch cran/src/contrib/PACKAGES
    echo "options(repos = c(CRAN = 'file://$scratch/cran'))" >profile
    R_PROFILE_USER=$scratch/profile _R_CHECK_CRAN_INCOMING_REMOTE_=false \
        _R_CHECK_SYSTEM_CLOCK_=false LC_ALL=C.UTF-8 R CMD check --as-cran --no-manual "$root/dist/$tarball"
    grep -qxE 'Status: (OK|[0-9]+ NOTEs?)' wordident.Rcheck/00check.log
    R_LIBS=$scratch/wordident.Rcheck \
        Rscript "$root/tests/r/same_as_command.R" "$root/build/examples/cli/wordident"
    R_LIBS=$scratch/wordident.Rcheck WORDIDENT_SNIPPETS=r \
        pytest -q "$root/tests/python/test_manual.py" -k snippets_run
}

case ${1:-} in
build | check) "$1" ;;
*) echo "usage: package.sh build|check" >&2 && exit 2 ;;
esac
