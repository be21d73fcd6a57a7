# Sourced by the other scripts. It needs bash, and leaves the shell in the project's root.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

# To compile and link, to open a window, and to draw without a GPU driver.
PLAY_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libxkbcommon-x11-0 libxcursor1 libxi6
    libxrandr2 libx11-xcb1 libegl1 libgl1 libglx-mesa0 libgl1-mesa-dri)
# For the tests that click in a real window.
TEST_PACKAGES=(xvfb xauth xdotool openbox x11-xkb-utils)

# On Debian and Ubuntu, installs those of the given packages that are missing. Elsewhere, names them.
need_packages() {
    if ! command -v cargo >/dev/null; then
        echo "Rust is missing. Install Rust 1.95 or newer from https://rustup.rs, then run this again." >&2
        return 1
    fi
    if ! command -v apt-get >/dev/null; then
        [[ $OSTYPE != linux* ]] || echo "This needs your system's equivalents of: $*" >&2
        return 0
    fi

    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing the missing system packages: ${missing[*]}" >&2
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
    ((EUID == 0)) || apt=(sudo "${apt[@]}")
    # One unreachable source fails the update, while the packages may still be there to install.
    "${apt[@]}" update >&2 || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2
}
