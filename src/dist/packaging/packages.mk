# The portable file, the wheel and the Debian package. Included by the top Makefile.

.PHONY: portable wheel deb

PORTABLE := $(BUILD)/portable
STATIC := $(BUILD)/static
FETCHED := $(STATIC)/fetched
VENDOR_CFLAGS := -O2 -DNDEBUG -ffunction-sections -fdata-sections -w

$(FETCHED)/contents: src/dist/packaging/fetch.sh | libraries
	@echo "Fetching Debian's sources and fonts into $(FETCHED)/"
	sh $< $(FETCHED)

$(STATIC)/libharfbuzz.a: $(FETCHED)/contents
	$(CXX) $(VENDOR_CFLAGS) -fno-exceptions -fno-rtti -fno-threadsafe-statics \
		-DHAVE_PTHREAD -DHAVE_MMAP -DHAVE_SYS_MMAN_H -DHAVE_UNISTD_H -DHAVE_MPROTECT -DHAVE_SYSCONF \
		-c $(FETCHED)/harfbuzz/src/harfbuzz.cc -o $(@:.a=.o)
	$(AR) rcs $@ $(@:.a=.o)

$(STATIC)/libcjson.a: $(FETCHED)/contents
	$(CC) $(VENDOR_CFLAGS) -c $(FETCHED)/cjson/cJSON.c -o $(@:.a=.o)
	$(AR) rcs $@ $(@:.a=.o)

$(STATIC)/libiconv.a: $(FETCHED)/contents src/dist/portable/locale_impl.h
	$(CC) $(VENDOR_CFLAGS) -Isrc/dist/portable $(PACKAGE_CFLAGS) -include locale_impl.h -nostdlib -r \
		$(FETCHED)/musl/src/locale/iconv.c $(FETCHED)/musl/src/locale/iconv_close.c -o $(@:.a=.o)
	$(AR) rcs $@ $(@:.a=.o)

PANGO_LIBRARIES := pangocairo-1.0 pangoft2-1.0 pango-1.0
$(STATIC)/pango/built: $(FETCHED)/contents
	rm -rf $(@D)
	{ CFLAGS='$(VENDOR_CFLAGS)' meson setup $(@D) $(FETCHED)/pango1.0 --buildtype=plain --default-library=static \
		--wrap-mode=nodownload -Dlibthai=disabled -Dxft=disabled -Dintrospection=disabled && \
		ninja -C $(@D) $(PANGO_LIBRARIES:%=pango/lib%.a); } >$(@D).log 2>&1 || { tail -n 30 $(@D).log; false; }
	touch $@

FONTS := $(foreach family,Sans Serif,$(foreach face,Regular Bold Italic BoldItalic,Liberation$(family)-$(face)) \
	DejaVu$(family) DejaVu$(family)-Bold)
$(STATIC)/built_in_fonts.o: $(FETCHED)/contents src/dist/packaging/embed.sh src/dist/portable/embedded.h
	sh src/dist/packaging/embed.sh $$(for font in $(FONTS); do find $(FETCHED)/fonts -type f -name $$font.ttf | grep . || echo $$font; done) >$(@:.o=.c)
	$(CC) -Isrc -c $(@:.o=.c) -o $@

# src/dist/portable has its own files of these names.
REPLACED := $(call objects,src/write/pictures/font_map.c src/app/cli/licenses.c)
PORTABLE_OBJECTS := $(filter-out $(REPLACED),$(CLI_OBJECTS) $(LIBRARY_OBJECTS)) $(STATIC)/built_in_fonts.o \
	$(call objects,$(filter-out %/licenses.c,$(wildcard src/dist/portable/*.c)))
PORTABLE_PARTS := $(PORTABLE_OBJECTS) $(STATIC)/pango/built $(STATIC)/libharfbuzz.a $(STATIC)/libcjson.a $(STATIC)/libiconv.a
# pkg-config --static would add X11 and others that no call reaches.
STATIC_LIBRARIES := $(PANGO_LIBRARIES) harfbuzz fribidi cairo pixman-1 fontconfig expat freetype brotlidec \
	brotlicommon png16 gio-2.0 gobject-2.0 glib-2.0 iconv ffi pcre2-8 minizip z cjson csv m
WRAPPED := FT_New_Face hb_blob_create_from_file access getpwuid getpwuid_r getpwnam_r
LINK_STATIC = $(LINK) -static -s -pthread -Wl,--gc-sections $(WRAPPED:%=-Wl,--wrap=%) $(PORTABLE_OBJECTS) $(1) \
	-L$(STATIC) -L$(STATIC)/pango/pango $(STATIC_LIBRARIES:%=-l%)

# A first link, without the notices, tells whose notices are due.
$(PORTABLE)/NOTICES.txt: $(PORTABLE_PARTS) $(BUILD)/src/app/cli/licenses.o src/dist/packaging/notices.sh LICENSE
	@mkdir -p $(@D)
	$(call LINK_STATIC,$(BUILD)/src/app/cli/licenses.o) -Wl,--trace -o $(STATIC)/trial >$(STATIC)/linked
	sh src/dist/packaging/notices.sh $(FETCHED)/contents $(STATIC)/linked >$@

$(BUILD)/src/dist/portable/licenses.o: $(PORTABLE)/NOTICES.txt
$(BUILD)/src/dist/portable/licenses.o: private SOURCE_FLAGS += -Wa,-I$(PORTABLE)

$(PORTABLE)/layerplot: $(BUILD)/src/dist/portable/licenses.o $(PORTABLE_PARTS)
	$(call LINK_STATIC,$<) -o $@

portable: $(PORTABLE)/layerplot
	@echo '$< is the whole program. Copy it to any Linux machine with this kind of processor.'

wheel: $(PORTABLE)/layerplot
	rm -rf $(BUILD)/wheel
	mkdir $(BUILD)/wheel
	$(PYTHON) -B src/dist/packaging/wheel.py $(VERSION) $(PORTABLE) $(BUILD)/wheel

# Built apart, with Debian's hardening flags.
HARDENED = $(BUILD)/hardened
debian_flags = $(1)="$$(DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get $(1)) $(2)"
deb: | libraries
	rm -rf $(BUILD)/deb $(HARDENED)/root
	mkdir -p $(BUILD)/deb
	$(MAKE) BUILD=$(HARDENED) $(call debian_flags,CFLAGS,-O3 -g0) $(call debian_flags,CPPFLAGS) $(call debian_flags,LDFLAGS) \
		PREFIX=/usr DESTDIR=$(HARDENED)/root install
	sh src/dist/packaging/deb.sh $(VERSION) $(HARDENED)/root $(BUILD)/deb
