# shellcheck shell=bash
# The packages that each job needs, by their names on Debian 12 and Ubuntu 24.04. To be sourced.

packages_for() {
    case $1 in
    cli) echo g++ cmake ninja-build libboost-dev libcadical-dev libcli11-dev libfmt-dev libutfcpp-dev libyaml-cpp-dev nlohmann-json3-dev ;;
    gui) echo pkgconf qt6-base-dev qt6-svg-dev qt6-qpa-plugins qt6-wayland libqt6svg6 libgl-dev libcgif-dev fonts-dejavu-core ;;
    tests) echo libgtest-dev libgmock-dev ;;
    benchmarks) echo libbenchmark-dev ;;
    clang) echo clang-19 libclang-rt-19-dev llvm-19 mold ;;
    newest) echo libc++-19-dev libc++abi-19-dev libcgif-dev pkgconf ;;
    lint) echo clang-22 libclang-rt-22-dev clang-format-19 clang-tidy-22 shellcheck git ;;
    package) echo appstream desktop-file-utils dpkg-dev file git lintian ;;
    screenshots) echo xvfb xauth xdotool openbox imagemagick ;;
    esac
}

is_supported_system() {
    local system
    # shellcheck disable=SC1091
    system=$(. /etc/os-release 2>/dev/null && echo "${ID:-} ${VERSION_ID:-}") || return 1
    [[ $system == "debian 12" || $system == "ubuntu 24.04" ]]
}

# Installs whatever is missing of the named groups. On another system it names the packages and goes on.
install_packages() {
    local group package names wanted=() missing=() as_root=()
    for group in "$@"; do
        read -ra names <<<"$(packages_for "$group")"
        wanted+=("${names[@]}")
    done
    if ! is_supported_system; then
        echo "Packages are installed for you only on Debian 12 and Ubuntu 24.04." >&2
        echo "Here you need your system's versions of: ${wanted[*]}" >&2
        return
    fi

    for package in "${wanted[@]}"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${as_root[*]:+through sudo: }${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq </dev/null >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2
}
