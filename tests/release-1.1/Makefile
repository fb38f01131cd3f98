# Uses of release 1.1.0 as its manual showed them, on synthetic data. That release wrote specs/ and
# expected/, and house.json is its manual's. So nothing in this folder is edited, except for a number in
# expected/ that is proved wrong.
LAYERPLOT ?= layerplot
PYTHON ?= python3
SPECS := $(patsubst specs/%.json,out/%.csv,$(wildcard specs/*.json))
COMMANDS := out/tutorial.csv out/guessed.csv out/auroc.csv out/script.csv

.PHONY: all
all: $(SPECS) $(COMMANDS)

out/%.csv: specs/%.json house.json
	$(LAYERPLOT) --spec house.json --spec $< -q --strict -o out/$*.pdf --depfile out/$*.d --stats $@

out/tutorial.csv: data/probe.csv Makefile
	$(LAYERPLOT) $< -x layer -y accuracy --series model --band ci:95 \
	    --venue acl:column --palette okabe-ito --dash model \
	    --hline 0.5:Chance --ylabel 'Probe accuracy' --legend-title Model \
	    --strict --stats $@ -o out/tutorial.pdf

out/guessed.csv: data/probe.csv
	$(LAYERPLOT) $< --strict -o 'out/{model}.pdf' --title '{model}' --stats $@

out/auroc.csv: data/mia.jsonl
	$(LAYERPLOT) $< --mink 25,50 --estimator auroc --positive label=member --band boot --strict --stats $@ -o out/auroc.pdf

out/script.csv: script.py
	mkdir -p out
	$(PYTHON) -B $< > $@

-include $(wildcard out/*.d)
