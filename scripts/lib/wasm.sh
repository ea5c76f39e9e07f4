# shellcheck shell=bash disable=SC2154 # $tools and $target are set by setup.sh
# Sourced after setup.sh: puts a Rust that builds for wasm, and its tools, on the PATH.

wasm=wasm32-unknown-unknown

need_wasm_rust() {
    need_rust_for $wasm
    # A folder of its own, so that a page can be built while the program is.
    export CARGO_TARGET_DIR="$target/wasm"
}

# It must be the same version as the crate.
need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
    need_crate wasm-bindgen-cli "$version" --bin wasm-bindgen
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
