# The tests, the lint step, fuzzing and the benchmark. Included by the top Makefile.

.PHONY: test test-unit test-cli test-sanitize test-threads test-neon test-dist test-packages coverage lint fuzz bench

SUPPORT_OBJECTS := $(call objects,$(wildcard tests/support/*.c) tests/fuzz/targets.c)
UNIT_OBJECTS := $(call objects,$(wildcard tests/unit/*.c))
CMOCKA_CFLAGS = $(call package_flags,--cflags cmocka)

$(BUILD)/tests/%.o: SOURCE_FLAGS += -Itests $(CMOCKA_CFLAGS)

$(BUILD)/unit-tests: $(UNIT_OBJECTS) $(SUPPORT_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) $^ $(LIBS) $(call package_flags,--libs cmocka) -o $@

# The command, with the project's own calls of these going through tests/faults/inject.c.
INJECTED := malloc calloc realloc write close rename
$(BUILD)/layerplot-faulty: $(BUILD)/tests/faults/inject.o $(CLI_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) $(INJECTED:%=-Wl,--wrap=%) $^ $(LIBS) -o $@

# The command, with the weight that an environment variable names set to 0.
$(BUILD)/layerplot-unweighted: $(BUILD)/tests/faults/zero_weight.o $(CLI_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) -Wl,--wrap=weigh $^ $(LIBS) -o $@

$(BUILD)/embed: $(BUILD)/examples/embed.o $(LIBRARY_OBJECTS)
	$(LINK) $^ $(LIBS) -o $@

$(BUILD)/release-program: $(BUILD)/tests/release-1.0/program.o $(BUILD)/$(SHARED)
	$(LINK) $^ -Wl,-rpath,'$(abspath $(BUILD))' -o $@

test: test-unit test-cli

test-unit: $(BUILD)/unit-tests
	$(BUILD)/unit-tests

# Apple's linker has no --wrap, so there the tests of faults and of weights are skipped.
CLI_TEST_PROGRAMS := layerplot reference synthesize embed release-program \
	$(if $(filter %.dylib,$(SHARED)),,layerplot-faulty layerplot-unweighted)
test-cli: $(CLI_TEST_PROGRAMS:%=$(BUILD)/%) | $(if $(filter test,$(MAKECMDGOALS)),test-unit)
	LAYERPLOT_BUILD='$(abspath $(BUILD))' $(PYTHON) -B tests/cli/run.py $(TESTS)

SANITIZE := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
test-sanitize: | libraries
	LAYERPLOT_SANITIZED=1 LSAN_OPTIONS='suppressions=$(abspath tests/leaks.supp):print_suppressions=0' \
		ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 \
		$(MAKE) BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE)' test

test-threads: | libraries
	LAYERPLOT_SANITIZED=1 TSAN_OPTIONS='halt_on_error=1:suppressions=$(abspath tests/races.supp)' \
		$(MAKE) BUILD=$(BUILD)/threads CFLAGS='-O1 -g -fsanitize=thread' TESTS=test_threads test-cli

ARM_CC ?= aarch64-linux-gnu-gcc
ARM_EMULATOR ?= qemu-aarch64
test-neon: | libraries
	@mkdir -p $(BUILD)
	$(ARM_CC) -std=c11 -D_GNU_SOURCE -Isrc -Itests $(WARNINGS) -Werror -O3 -static \
		tests/neon/main.c tests/support/scanners.c src/read/csv/scan.c -o $(BUILD)/neon-test
	$(ARM_EMULATOR) $(BUILD)/neon-test

test-dist: dist
	sh tests/dist.sh $(BUILD)/layerplot-$(VERSION).tar.gz

test-packages: wheel deb $(CLI_TEST_PROGRAMS:%=$(BUILD)/%)
	sh tests/packages.sh $(BUILD)

coverage: | libraries
	$(MAKE) BUILD=$(BUILD)/coverage CFLAGS='-O0 --coverage -fprofile-update=atomic' test
	gcovr --root . --filter src/ --print-summary -o $(BUILD)/coverage/report.txt $(BUILD)/coverage

C_SOURCES := $(wildcard src/*/*.c src/*/*/*.c tests/*/*.c data/*.c examples/*.c)
C_HEADERS := $(wildcard include/*.h src/*/*.h src/*/*/*.h tests/*/*.h)

# A stamp for each file, so that make -j shares the work and a second run skips it.
# Only gcc is asked about promotion to double, since clang finds one in every NAN.
$(BUILD)/lint/%.ok: %.c $(C_HEADERS) .clang-tidy | libraries
	@mkdir -p $(@D)
	@echo lint $<
	@gcc $(SOURCE_FLAGS) -Itests $(CMOCKA_CFLAGS) $(WARNINGS) -Wdouble-promotion -Werror -O1 -S $< -o /dev/null
	@clang $(SOURCE_FLAGS) -Itests $(CMOCKA_CFLAGS) $(WARNINGS) -Werror -fsyntax-only $<
	@clang-tidy --quiet $< -- $(SOURCE_FLAGS) -Itests $(CMOCKA_CFLAGS) 2>$@.log || { cat $@.log; false; }
	@touch $@

lint: $(C_SOURCES:%.c=$(BUILD)/lint/%.ok) $(LIBRARY_OBJECTS) $(CLI_OBJECTS)
	@clang-format --dry-run --Werror $(C_SOURCES) $(C_HEADERS)
	shellcheck .ci/run src/dist/packaging/*.sh tests/*.sh docs/completions/layerplot.bash
	flake8 --max-line-length 180 tests src
	mypy --strict --enable-incomplete-feature=Unpack --cache-dir $(BUILD)/lint/mypy src/dist/python/layerplot src/dist/packaging/wheel.py
	sh tests/folder-order.sh $(LIBRARY_OBJECTS) $(CLI_OBJECTS)

FUZZ_TARGETS ?= csv json records array spec expression prepare layout maths scene
FUZZ_SECONDS ?= 600

$(BUILD)/fuzzer: $(BUILD)/tests/fuzz/libfuzzer.o $(SUPPORT_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) -fsanitize=fuzzer $^ $(LIBS) -o $@

fuzz:
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' $(FUZZ_TARGETS:%=fuzz-%)

fuzz-%: $(BUILD)/fuzzer
	@mkdir -p $(BUILD)/corpus/$*
	FUZZ_TARGET=$* $< -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -timeout=20 -print_final_stats=1 \
		-dict=tests/fuzz/words.dict -artifact_prefix=$(BUILD)/$*- $(BUILD)/corpus/$* tests/fuzz/corpus/$*

$(BUILD)/bench-table: $(BUILD)/tests/bench/table.o
	$(LINK) $^ -lm -o $@

# The portable file is timed too, if it has been built.
bench: $(BUILD)/layerplot $(BUILD)/bench-table $(wildcard $(PORTABLE)/layerplot)
	$(PYTHON) -B tests/bench/bench.py $(BUILD)
