# Each target first installs the system packages that it lacks: see scripts/packages.sh.

.PHONY: run build test lint notices packs package package-windows icon screenshots

run:
	@scripts/packages.sh build
	go run .

build:
	@scripts/packages.sh build
	go build -o puzzlebench .

# With PUZZLEBENCH_ALL_TESTS set, a test that lacks a program fails instead of skipping.
# The property tests are seeded here; plain go test gives them a new seed each time.
# Nothing is taken from the cache, which cannot see that the program that a test builds has changed.
# gotestsum runs go test, and then lists each test that was skipped, with its reason.
test:
	@scripts/packages.sh build test
	PUZZLEBENCH_ALL_TESTS=1 RAPID_SEED=1 RAPID_CHECKS=1000 \
		go run gotest.tools/gotestsum@v1.13.0 --format standard-quiet -- -count=1 -timeout 30m ./...
	go test -timeout 30m -race -run Monkey ./ui

lint:
	@scripts/packages.sh build
	scripts/lint.sh

# Run this after any change to the modules, fonts or C code that the program links.
notices:
	go run ./scripts/notices

packs:
	go run ./scripts/packs > packs.new
	mv packs.new ui/internal/model/pack/packs.txt

package:
	@scripts/packages.sh build package
	scripts/package-linux.sh

package-windows:
	@scripts/packages.sh windows
	scripts/package-windows.sh

screenshots:
	@scripts/packages.sh build test
	scripts/screenshots.sh

icon:
	go run ./scripts/icon > Icon.png
	go run ./scripts/icon -size 128 > ui/internal/widget/look/window.png
