# Uses of release 1.0.0, on synthetic data. That release wrote specs/ and expected/, so nothing in
# this folder is edited, except for a number in expected/ that is proved wrong.
LAYERPLOT ?= layerplot
SPECS := $(patsubst specs/%.json,out/%.csv,$(wildcard specs/*.json))
COMMANDS := out/guessed.csv out/pattern.csv out/piped.csv out/small.csv

.PHONY: all statuses
all: $(SPECS) $(COMMANDS) statuses

out/%.csv: specs/%.json
	$(LAYERPLOT) --spec $< -o out/$*.pdf --stats $@ --depfile out/$*.d

out/guessed.csv: data/probe.csv
	$(LAYERPLOT) $< -q --strict -o out/guessed.png --dpi 40 --threads 1 --stats $@

out/pattern.csv:
	$(LAYERPLOT) 'data/runs/seed{seed}.csv' --strict --band se -o out/pattern.svg --stats $@ --depfile out/pattern.d

out/piped.csv: data/probe.csv
	mkdir -p out
	$(LAYERPLOT) - -x layer -y acc --series model,task --kind box --strict --stats - < $< > $@
	$(LAYERPLOT) $< --columns --describe > out/reports.txt
	$(LAYERPLOT) $< -o - --format svg > out/piped.svg

out/small.csv: data/probe.csv
	$(LAYERPLOT) $< --strict --band range -o 'out/{model}.pdf' --stats 'out/{model}.csv'

statuses:
	$(LAYERPLOT) data/probe.csv -y absent --describe; test $$? = 1
	$(LAYERPLOT) data/probe.csv --series none --strict --describe; test $$? = 1
	$(LAYERPLOT) data/probe.csv --width wide --describe; test $$? = 2

-include $(wildcard out/*.d)
