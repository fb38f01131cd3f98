# A paper's figures: one spec each, under a house style. Only what changed is drawn again.
LAYERPLOT ?= ../../build/layerplot
FIGURES := $(patsubst %,figs/%.pdf,delta-p probe overview)

.PHONY: all clean
all: $(FIGURES)

figs/%.pdf: %.json house.json
	$(LAYERPLOT) --spec house.json --spec $< -q --strict -o $@ --depfile figs/$*.d

clean:
	rm -rf figs

-include $(FIGURES:.pdf=.d)
