# shellcheck shell=bash disable=SC2154 # $tools and $target are set by setup.sh
# Sourced after setup.sh: puts a Rust that builds for wasm, and its tools, on the PATH.

wasm=wasm32-unknown-unknown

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

need_wasm_rust() {
    need_rust
    # A folder of its own, since the toolchain may differ from the native one.
    export CARGO_TARGET_DIR="$target/wasm"
    [[ -d $(rustc --print sysroot)/lib/rustlib/$wasm ]] && return
    [[ ! -e $tools/rust-wasm/complete ]] && rustup target add $wasm >&2 && return
    echo "rustup has no wasm target to offer; using conda-forge's Rust." >&2
    from_conda rust-wasm rust=1.96.0 rust-std-$wasm=1.96.0 ||
        fail "This needs 'rustup target add $wasm' to work, or else micromamba."
    export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

# It must be the same version as the crate.
need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
    PATH="$tools/wasm-bindgen-$version/bin:$PATH"
    [[ $(wasm-bindgen --version 2>/dev/null) == *" $version" ]] ||
        cargo install "wasm-bindgen-cli@$version" --bin wasm-bindgen --root "$tools/wasm-bindgen-$version"
}

# Debian's is too old for what Rust emits.
need_wasm_opt() {
    local version
    version=$(wasm-opt --version 2>/dev/null | cut -d' ' -f3) || true
    ((${version:-0} >= 121)) && return
    from_conda binaryen 'binaryen>=121' && return
    # Binaryen's own build for Node, which is slower.
    need npm npm
    [[ -e $tools/node_modules/.bin/wasm-opt ]] || npm install --prefix "$tools" binaryen@121 >&2
    PATH="$tools/node_modules/.bin:$PATH"
}
