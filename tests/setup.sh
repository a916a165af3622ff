# shellcheck shell=bash
# Sets up a fresh Debian machine, for the scripts that read this file from the top of the sources.

# install_packages NAME...: installs those that are missing.
install_packages() {
    local package missing=() as_root=()
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} = 0 ] && return
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get -qq update
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq install --no-install-recommends "${missing[@]}" >/dev/null
}

# build_with NAME...: builds the programs in place, with these packages installed too.
build_with() {
    install_packages gcc libc6-dev make autoconf automake pkgconf flex bison \
        libelf-dev zlib1g-dev libzstd-dev "$@"
    autoreconf -i
    ./configure --quiet
    make -s -j"$(nproc)"
}
