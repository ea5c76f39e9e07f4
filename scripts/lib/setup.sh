# shellcheck shell=bash
# Sourced by the other scripts: moves to the project's root, and installs what is missing.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

# Tools that are fetched live here, so that they outlast a clone.
tools="${XDG_CACHE_HOME:-$HOME/.cache}/tic-tac-toe"
# shellcheck disable=SC2034 # for the scripts that source this one
target="${CARGO_TARGET_DIR:-$PWD/target}"
export PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

fail() {
    echo "$*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Installs whichever of these Debian packages are missing. Elsewhere it only names them.
install_packages() {
    if ! has apt-get; then
        [[ $OSTYPE != linux* ]] || echo "This needs your system's packages for: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        # Since 2024 some libraries have "t64" after their name.
        if [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" "${package}t64" 2>/dev/null) == *ii* ]]; then
            continue
        fi
        missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    for package in "${!missing[@]}"; do
        if [[ $(apt-cache pkgnames "${missing[package]}t64") ]]; then missing[package]+=t64; fi
    done
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "${missing[@]}" >&2
}

# need COMMAND PACKAGE...: installs the packages unless the command is there.
need() {
    has "$1" || install_packages "${@:2}"
    has "$1" || fail "This needs $1. Install it, then try again."
}

need_rust() {
    has cargo || fail "This needs Rust 1.95 or later: see https://rustup.rs"
    need cc build-essential
}

# need_rust_for TARGET: a Rust with that target's standard library.
need_rust_for() {
    need_rust
    [[ -d $(rustc --print sysroot)/lib/rustlib/$1 ]] && return
    [[ ! -e $tools/rust-$1/complete ]] && rustup target add "$1" >&2 && return
    echo "rustup has no $1 to offer; using conda-forge's Rust." >&2
    from_conda "rust-$1" rust=1.96.0 "rust-std-$1=1.96.0" ||
        fail "This needs 'rustup target add $1' to work, or else micromamba."
    # What another compiler built is of no use to this one.
    export CARGO_TARGET_DIR="$target/conda" CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

# From here on, each build of the game is also a run of Clippy.
lint_while_building() {
    export RUSTC_WORKSPACE_WRAPPER="$PWD/scripts/lib/clippy"
}

# The sound library is linked, so with the window built in, even the terminal game needs it.
need_build_libraries() {
    need_rust
    install_packages libasound2
}

need_window_libraries() {
    install_packages libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 \
        libxkbcommon-x11-0 libwayland-client0
}

# need_crate NAME VERSION [FLAG...]: a tool from crates.io. Unoptimised, it is ready much sooner.
need_crate() {
    PATH="$tools/$1-$2/bin:$PATH"
    [[ -d $tools/$1-$2/bin ]] && return
    local install=(env -u CARGO_TARGET_DIR CARGO_PROFILE_DEV_DEBUG=false
        cargo install --debug "$1@$2" --root "$tools/$1-$2" "${@:3}")
    # The tool's own lock file keeps out later dependencies, which may need a newer Rust.
    "${install[@]}" --locked && return
    # A mirror of the registry may lack a version that the lock file names.
    echo "$1 cannot be installed with its locked dependencies; trying the newest ones." >&2
    "${install[@]}"
}

# from_conda FOLDER PACKAGE...: installs from conda-forge, once, and puts it first on the PATH.
from_conda() {
    local folder="$tools/$1"
    if [[ ! -e $folder/complete ]]; then
        has micromamba || return 1
        micromamba create -y -q -p "$folder" -c conda-forge "${@:2}" >&2 || return 1
        touch "$folder/complete"
    fi
    PATH="$folder/bin:$PATH"
}

# The server's configuration for NATS needs 2.10 or later. Debian 12 has 2.9, but runs the package of
# Debian 13, which is fetched through a source list of its own so that the system's stays as it is.
need_nats() {
    local folder="$tools/nats"
    PATH="$folder/usr/sbin:$PATH:/usr/sbin"
    has_recent_nats && return
    has apt-get || fail "This needs nats-server 2.10 or later. Install it, then try again."
    install_packages debian-archive-keyring
    mkdir -p "$folder/lists/partial"
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]" \
        "http://deb.debian.org/debian trixie main" >"$folder/sources.list"
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$folder/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$folder/lists" -o "Dir::Cache=$folder" -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2
    (cd "$folder" && "${apt[@]}" download nats-server/trixie >&2 && dpkg -x nats-server_*.deb .)
    rm -rf "$folder/lists" "$folder"/*.deb "$folder"/*.bin
    hash -r
    has_recent_nats || fail "This needs nats-server 2.10 or later. Install it, then try again."
}

has_recent_nats() {
    has nats-server && printf 'nats-server: v2.10\n%s\n' "$(nats-server --version)" | sort --check=quiet -V
}

need_node_modules() {
    need node nodejs
    need npm npm
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}

# What the end-to-end tests and the benchmarks drive the game with.
need_test_bench() {
    need_window_libraries
    install_packages xvfb xauth xdotool xclip imagemagick x11-utils dbus at-spi2-core python3-pyatspi \
        zbar-tools
    [[ ${CHROMIUM:-} ]] || need chromium chromium
    need_node_modules
}

# Firefox and WebKit, with their drivers and the software OpenGL that gives them WebGL.
need_other_engines() {
    install_packages libgl1-mesa-dri libegl1 libgles2
    [[ ${FIREFOX:-} ]] || need firefox-esr firefox-esr
    need WebKitWebDriver webkit2gtk-driver
    # Debian has no package of Firefox's driver.
    has geckodriver || from_conda geckodriver geckodriver=0.37.1 || need_crate geckodriver 0.37.1
}

# Puts the packages of benches/requirements.txt on the PATH.
need_python_packages() {
    need python3 python3
    if [[ ! -x $tools/python/bin/pip ]]; then
        python3 -c 'import ensurepip' 2>/dev/null || install_packages python3-venv
        python3 -m venv "$tools/python"
    fi
    "$tools/python/bin/pip" install -q --disable-pip-version-check -r benches/requirements.txt >&2
    PATH="$tools/python/bin:$PATH"
}

# Away from the real desktop, its theme and its screen reader.
on_a_virtual_screen() {
    env -u WAYLAND_DISPLAY -u DBUS_SESSION_BUS_ADDRESS \
        xvfb-run --auto-servernum --server-args='-screen 0 1920x1200x24 -noreset' "$@"
}
