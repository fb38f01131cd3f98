# A small paper whose figures, table and quoted numbers all follow the data. Each has a spec of its
# own, under a house style, and only what changed is made again.
LAYERPLOT ?= ../../build/layerplot
FIGURES := $(patsubst %,figs/%.pdf,delta-p probe overview)
TABLES := figs/attacks.tex
NUMBERS := $(patsubst %,figs/%.tex,auroc peak peak-layer)
PLOT = $(LAYERPLOT) --spec house.json --spec $< -q --strict --depfile $@.d
LATEX = pdflatex -halt-on-error -interaction=batchmode paper.tex

.PHONY: clean
.DELETE_ON_ERROR:

paper.pdf: paper.tex $(FIGURES) $(TABLES) $(NUMBERS)
	$(LATEX) && $(LATEX) || { grep -A3 '^!' paper.log; false; }

figs/%.pdf: %.json house.json
	$(PLOT) -o $@

$(TABLES): figs/%.tex: %.json house.json
	$(PLOT) -o $@

$(NUMBERS): figs/%.tex: %.json house.json
	$(PLOT) --numbers $@

clean:
	rm -rf figs paper.pdf paper.aux paper.log

-include $(wildcard figs/*.d)
