# Sourced by the scripts here. `install PACKAGE...` gets Debian packages, unless all are present.
install() {
    local sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    [ "$(dpkg-query --show --showformat='${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed)" != $# ] || return 0
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
