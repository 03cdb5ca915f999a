WASM_TARGET := wasm32-unknown-unknown
TOOLS := node_modules/.bin
# The declaration bundler brings an older TypeScript, which may take the name in .bin.
TSC := node node_modules/typescript/bin/tsc
PACKAGES := node_modules/.package-lock.json
SLOW_PACKAGES := www/tests/slow/node_modules/.package-lock.json
PLAYWRIGHT := $(TOOLS)/playwright test --config www/tests
WASM := target/bindings/optimised.wasm
RELEASE := 2bfd209
RELEASED := target/release-$(RELEASE)
# With less inlining and no sharing of subexpressions, the code compresses better and runs as fast.
OPTIMISATION := -Os --one-caller-inline-max-function-size=30 --always-inline-max-function-size=6 --skip-pass=local-cse
# A panic names its source file, and a published site must not name the builder's home.
HIDE_HOME := --config 'target.$(WASM_TARGET).rustflags=["--remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=cargo"]'

RUST_SOURCES := Makefile Cargo.toml Cargo.lock .cargo/config.toml $(shell find crates -path crates/cli -prune -o \( -name Cargo.toml -o -path '*/src/*' \) -print)
WEB_SOURCES := index.html $(shell find www/src www/static www/licences www/scripts)

.PHONY: run build check test test-all test-slow lint bench verdicts fuzz format screenshots clean always
.DELETE_ON_ERROR:

build: dist/index.html

run: build
	@node www/scripts/serve.js

check: lint build
	cargo test --locked --workspace --exclude xtask --exclude fairway-wasm
	$(PLAYWRIGHT) --project unit

test: check
	sh www/scripts/install-browsers.sh headless
	$(PLAYWRIGHT) --project page

test-all: test
	$(MAKE) test-slow

# What test-all adds to test.
test-slow: build $(SLOW_PACKAGES)
	sh www/scripts/install-browsers.sh headless chromium firefox webkit
	$(PLAYWRIGHT) --project slow --workers 2

lint: $(WASM)
	@cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1 || rustup component add rustfmt clippy
	cargo fmt --all --check
	rustfmt --edition 2024 --check fuzz/fuzz_targets/*.rs
	cargo clippy --locked --workspace --all-targets -- --deny warnings
	$(TOOLS)/biome ci --error-on-warnings
	$(TSC)
	$(TSC) --project www/scripts
	$(TSC) --project www/src/golf/sandbox/worker

# TSPLIB names a folder of outside data, and AGAINST another build, as docs/performance.md describes.
bench: build $(RELEASED)
	$(if $(TSPLIB),node www/bench/tsplib.js "$(TSPLIB)")
	sh www/scripts/install-browsers.sh chromium
	cargo bench --locked --package fairway-core --bench native
	node www/bench/module.js
	node www/bench/part-of-food.js
	node www/bench/released.js $(RELEASED)
	node www/bench/reading.js $(AGAINST)
	$(if $(AGAINST),node www/bench/solvers.js "$(AGAINST)")
	node www/bench/holes.js
	node www/bench/page.js
	node www/bench/storage.js
	node www/bench/golf.js
	node www/bench/first-load.js

# Needs python3 and ruby, best at the versions that docs/golf.md names.
verdicts: build
	node www/tests/programs/native.js

screenshots: build
	sh www/scripts/install-browsers.sh chromium
	node www/scripts/screenshots.js

# Needs `cargo install --locked cargo-fuzz`. The core has no unsafe code for a sanitizer to watch.
fuzz:
	cargo fuzz run --sanitizer none --debug-assertions readers -- -dict=fuzz/readers.dict -max_total_time=600

format: $(PACKAGES)
	cargo fmt --all
	$(TOOLS)/biome check --write

clean:
	rm -rf dist target node_modules www/tests/slow/node_modules test-results

dist/index.html: $(WASM) $(WEB_SOURCES) target/site-address
	node www/scripts/build.js

# It is built outside this folder, where it would take on our cargo settings.
$(RELEASED):
	folder=$$(mktemp -d) && trap 'rm -rf "$$folder"' EXIT && git archive $(RELEASE) | tar -x -C "$$folder" \
		&& $(MAKE) -C "$$folder" build && cp -R "$$folder/dist" $@

# Written only when FAIRWAY_URL has changed, which then rebuilds the page.
target/site-address: always
	@mkdir -p $(@D)
	@echo "$$FAIRWAY_URL" | cmp -s - $@ || echo "$$FAIRWAY_URL" > $@

$(WASM): $(RUST_SOURCES) $(PACKAGES)
	@test -d "$$(rustc --print target-libdir --target $(WASM_TARGET))" || rustup target add $(WASM_TARGET)
	cargo build --locked --target-dir target --package fairway-wasm --profile wasm --target $(WASM_TARGET) $(HIDE_HOME)
	cargo run --locked --quiet --package xtask -- target/$(WASM_TARGET)/wasm/fairway_wasm.wasm $(@D)
	$(TOOLS)/wasm-opt $(OPTIMISATION) --reorder-functions-by-name --strip-producers --strip-target-features $(@D)/fairway_bg.wasm --output $@

# Without --ignore-scripts, npm would run `prepare`, which runs make.
$(PACKAGES): package-lock.json
	npm ci --ignore-scripts --include=dev --no-audit --no-fund
	@touch $@

$(SLOW_PACKAGES): www/tests/slow/package-lock.json
	npm ci --prefix www/tests/slow --ignore-scripts --include=dev --no-audit --no-fund
	@touch $@
