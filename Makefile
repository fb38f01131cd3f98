# make             builds build/layerplot and the library; V=1 shows the commands
# make setup GOAL  installs what the build and that goal lack, as in make setup examples
# make examples    draws the manual's figures into examples/, where git ignores them
# make test        runs the tests; also test-sanitize, test-threads, test-neon, coverage, lint, fuzz, bench
# make generated   rewrites the tracked files that are generated: the reference, the data and the manual's pictures
# make install     honours PREFIX and DESTDIR; also uninstall and dist
# make portable    builds one static file; also wheel and deb

PREFIX ?= /usr/local
# zsh and sh leave the ~ of PREFIX=~/.local as it is.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
# Only the command line moves it, since conda exports a BUILD of its own.
BUILD := build
CFLAGS ?= -O3 -g
PKG_CONFIG ?= pkg-config
PYTHON ?= python3

# One goal is made in parallel. Several, as in `make clean all`, keep their order.
GOALS := $(filter-out setup,$(MAKECMDGOALS))
ifeq ($(MAKELEVEL)$(word 2,$(GOALS))$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell (nproc || sysctl -n hw.ncpu || echo 1) 2>/dev/null | awk '{ print ($$1 > 8 ? 8 : $$1) }')
endif
ifneq ($(V),1)
.SILENT:
MAKEFLAGS += --no-print-directory
SAY_ONCE = $(if $(findstring s,$(filter-out -%,$(firstword $(MAKEFLAGS)))),,$(info Compiling into $(BUILD)/))$(eval SAY_ONCE :=)
endif

VERSION := $(shell sed -n 's/.*define LP_VERSION "\(.*\)"/\1/p' include/layerplot.h)
ABI := 1
PACKAGES := pangocairo glib-2.0 cairo libpng zlib minizip libcjson

# conda's pkg-config would look in PREFIX instead of in its own environment.
package_flags = $(patsubst -I%,-isystem %,$(shell unset PREFIX; $(PKG_CONFIG) $(1)))
# Lazy, so that `make setup examples` asks pkg-config only after setup has installed it.
PACKAGE_CFLAGS = $(eval PACKAGE_CFLAGS := $$(call package_flags,--cflags $(PACKAGES)))$(PACKAGE_CFLAGS)
LIBS = $(call package_flags,--libs $(PACKAGES)) -lcsv -lm -pthread $(LDLIBS)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
	-Wformat=2 -Wundef -Wvla -Wwrite-strings -Wno-missing-field-initializers
# No fused multiply-add, so that the statistics have the same bits on every processor.
SOURCE_FLAGS = -std=c11 -D_GNU_SOURCE -Iinclude -Isrc $(PACKAGE_CFLAGS) $(CPPFLAGS) -ffp-contract=off -pthread
COMPILE = $(CC) $(SOURCE_FLAGS) $(WARNINGS) -fPIC -fvisibility=hidden $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

ifeq ($(shell uname -s),Darwin)
SHARED := liblayerplot.$(ABI).dylib
SHARED_LINK := liblayerplot.dylib
# libcsv has no pkg-config file, and on Arm the compiler does not search Homebrew's folders.
HOMEBREW := $(shell brew --prefix 2>/dev/null)
override CPPFLAGS += $(HOMEBREW:%=-isystem %/include)
override LDFLAGS += $(HOMEBREW:%=-L%/lib)
SHARED_FLAGS = -dynamiclib -install_name $(LIBDIR)/$(SHARED)
else
SHARED := liblayerplot.so.$(ABI)
SHARED_LINK := liblayerplot.so
SHARED_FLAGS = -shared -Wl,-soname,$(SHARED)
endif

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
LIBRARY_OBJECTS := $(call objects,$(sort $(filter-out src/app/cli/% src/dist/reference/% src/dist/portable/%,$(wildcard src/*/*.c src/*/*/*.c))))
CLI_OBJECTS := $(call objects,$(sort $(wildcard src/app/cli/*.c)))
REFERENCE_OBJECTS := $(call objects,$(sort $(wildcard src/dist/reference/*.c)) src/app/cli/help.c)

.PHONY: all setup libraries examples generated install uninstall dist clean
.DELETE_ON_ERROR:

all: $(BUILD)/layerplot $(BUILD)/$(SHARED)

SETUP = CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' PKG_CONFIG='$(PKG_CONFIG)' sh src/dist/packaging/setup.sh
setup:
	$(SETUP) $(GOALS)

# Everything else waits for setup if it was asked for. The packages always ask for it.
libraries: | $(if $(filter setup portable wheel deb test-packages,$(MAKECMDGOALS)),setup)
	$(SETUP) --check

$(BUILD)/%.o: %.c | libraries
	@$(SAY_ONCE)mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/layerplot: $(CLI_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) $^ $(LIBS) -o $@

$(BUILD)/$(SHARED): $(LIBRARY_OBJECTS)
	$(LINK) $(SHARED_FLAGS) $^ $(LIBS) -o $@

$(BUILD)/reference: $(REFERENCE_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) $^ $(LIBS) -o $@

$(BUILD)/synthesize: $(BUILD)/data/synthesize.o
	$(LINK) $^ -lm -o $@

EXAMPLE_FLAGS = $(if $(filter 1,$(V)),,-s) -C examples LAYERPLOT='$(abspath $(BUILD))/layerplot'
examples: $(BUILD)/layerplot
	$(MAKE) $(EXAMPLE_FLAGS)
	@echo 'The program is $(BUILD)/layerplot. The figures are in examples/ and examples/gallery/; start with examples/mistral.png.'

generated: $(BUILD)/reference $(BUILD)/synthesize $(BUILD)/layerplot
	$(BUILD)/reference .
	$(BUILD)/synthesize data
	$(MAKE) $(EXAMPLE_FLAGS) -B OUT=../docs/images FORMAT=png

# Calls $(1) with the source and the destination of each file that is installed as it is.
define installed_files
$(call $(1),include/layerplot.h,$(INCLUDEDIR)/layerplot.h)
$(call $(1),docs/layerplot.1,$(DATADIR)/man/man1/layerplot.1)
$(call $(1),docs/spec.schema.json,$(DATADIR)/layerplot/spec.schema.json)
$(call $(1),docs/completions/layerplot.bash,$(DATADIR)/bash-completion/completions/layerplot)
$(call $(1),docs/completions/layerplot.zsh,$(DATADIR)/zsh/site-functions/_layerplot)
$(call $(1),docs/completions/layerplot.fish,$(DATADIR)/fish/vendor_completions.d/layerplot.fish)
endef
install_file = install -d "$$(dirname '$(DESTDIR)$(2)')" && install -m 644 $(1) '$(DESTDIR)$(2)'
remove_file = rm -f '$(DESTDIR)$(2)'

# Outside the system's own folders, a program finds the library only if its link recorded the place.
RUN_PATH = $(if $(filter /usr/lib%,$(LIBDIR)),,-Wl$(COMMA)-rpath$(COMMA)"$(LIBDIR)" )
COMMA := ,

install: all
	install -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(LIBDIR)/pkgconfig'
	install -m 755 $(BUILD)/layerplot '$(DESTDIR)$(BINDIR)/layerplot'
	install -m 755 $(BUILD)/$(SHARED) '$(DESTDIR)$(LIBDIR)/$(SHARED)'
	ln -sf $(SHARED) '$(DESTDIR)$(LIBDIR)/$(SHARED_LINK)'
	printf '%s\n' 'Name: layerplot' 'Description: Paper-ready charts of per-layer results' \
		'Version: $(VERSION)' 'Cflags: -I"$(INCLUDEDIR)"' 'Libs: -L"$(LIBDIR)" $(RUN_PATH)-llayerplot' \
		> '$(DESTDIR)$(LIBDIR)/pkgconfig/layerplot.pc'
	$(call installed_files,install_file)
	@$(if $(DESTDIR),,echo 'Installed $(BINDIR)/layerplot.')

uninstall:
	rm -f '$(DESTDIR)$(BINDIR)/layerplot' '$(DESTDIR)$(LIBDIR)/$(SHARED)' \
		'$(DESTDIR)$(LIBDIR)/$(SHARED_LINK)' '$(DESTDIR)$(LIBDIR)/pkgconfig/layerplot.pc'
	$(call installed_files,remove_file)
	if [ -d '$(DESTDIR)$(DATADIR)/layerplot' ]; then rmdir '$(DESTDIR)$(DATADIR)/layerplot'; fi

dist: | $(filter setup,$(MAKECMDGOALS))
	@mkdir -p $(BUILD)
	git archive --prefix=layerplot-$(VERSION)/ -o $(BUILD)/layerplot-$(VERSION).tar.gz HEAD

clean:
	rm -rf $(BUILD)

include src/dist/packaging/packages.mk
-include tests/tests.mk
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/src/*/*/*.d)
