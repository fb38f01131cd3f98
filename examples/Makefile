# Draws the figures that the README and the docs show, from the synthetic tables in ../data.
#   make              PNGs
#   make FORMAT=pdf   or svg
# Their bytes depend on the installed fonts, so git ignores them here. The manual's own copies are in
# ../docs/images, which only `make generated` rewrites.
LAYERPLOT ?= ../build/layerplot
FORMAT ?= png
OUT ?= .
DPI ?= 130

REFERENCE := mistral llama mink
GALLERY := delta-p mink-raw traces error-bars relative annotations ramp grid grey nature notches \
	bars horizontal heatmap auroc roc scores significant depths scatter stack training mixed \
	trace lens layers direct split gap array probe column renamed \
	best-layer settles top-heads attacks density first-figure
FIGURES := $(patsubst %,$(OUT)/%.$(FORMAT),$(REFERENCE) $(GALLERY:%=gallery/%))
OVERVIEWS := $(patsubst %,$(OUT)/%.$(FORMAT),overview gallery/probe-overview)

# A figure's options are in the variable of its name.
mistral = ../data/mistral.csv
llama = ../data/llama.csv \
	--style 'A-Anchored (PopQA):color=brown,dash=dashed' \
	--style 'Q-Anchored (TriviaQA):color=green,dash=dotted' \
	--style 'A-Anchored (TriviaQA):color=red,dash=dashdot' \
	--style 'Q-Anchored (HotpotQA):color=purple,dash=dashdotdot' \
	--style 'A-Anchored (NQ):color=grey,dash=dotted'
mink = ../data/mink.csv --panel-title 'Depthwise Average MIN-K%' --caption '({letter}) {model}' \
	--ylabel 'Depthwise Average MIN-K%' --ylim 0:8
delta-p = ../data/knockout.csv --derive 'dp=100*(p_after-p_before)' --hline 0 --legend inside \
	--legend-title 'Attention blocked to'
mink-raw = ../data/logprobs.jsonl --mink 20
traces = ../data/probe.csv --unit seed --traces --band none
error-bars = ../data/probe.csv --where 'layer<12' --band sd --band-style bars --marker model --legend top
relative = ../data/probe.csv --relative-x --yformat percent --estimator median --legend right
annotations = ../data/probe.csv --where model=large --hline 0.5:chance --vline 26:edit \
	--span '5:12:rise' --peak max --note '20:0.7:$$n = 5$$ seeds' \
	--xlabel 'Layer $$\ell$$' --ylabel 'Accuracy of $$\hat{y}_\ell$$'
ramp = ../data/checkpoints.csv --color checkpoint --logy \
	--ylabel '$$D_\mathrm{KL}(p_L \parallel p_\ell)$$'
grid = ../data/mistral.csv --row model --col dataset --series anchor --share both --venue neurips
grey = ../data/llama.csv --where model=Llama-3.2-3B --palette grey --band none --venue acl:column
nature = ../data/llama.csv --venue nature --palette tol --legend right
notches = ../data/mink.csv --series model --notch --no-outliers --legend-columns 2
bars = ../data/mink.csv --kind bar --series model --values
horizontal = ../data/mistral.csv --where layer=30 --kind box -x dataset --series anchor --panel model \
	--horizontal
heatmap = ../data/heads.csv --kind heatmap --width 4.5in
auroc = ../data/mia.jsonl --mink 10,20,50 --estimator auroc --positive label=member
roc = ../data/mia.jsonl --mink 20 --mink-pp mu,sigma --kind roc --positive label=member \
	--logx --logy
scores = ../data/mia.jsonl --mink 20 --kind hist --series label
significant = ../data/mistral.csv --test anchor=A-Anchored --unit sample
depths = ../data/mink.csv --kind violin --points --test depth=1
scatter = ../data/pca.csv --kind scatter --fit --wrap 4 --share both
stack = ../data/attribution.csv --kind bar --stack
training = ../data/training.csv -y loss --y2 accuracy --smooth 15
trace = ../data/trace.csv --labels position=token --palette purples
lens = ../data/guesses.csv -x position --series layer --kind heatmap --labels position=token \
	--text guess --flip-rows --palette blues --venue acl
layers = ../data/alignment.csv --values --flip-rows --peak max --span 5:7:late
direct = ../data/probe.csv --legend direct --hspan 0.45:0.55:Chance
split = ../data/mistral.csv --legend-keys split
gap = ../data/mistral.csv --where dataset=PopQA --fill-between Q-Anchored,A-Anchored --band none
array = ../data/similarity.npy --axes layer_j,layer_i --palette magma
probe = ../data/probe.csv
column = ../data/probe.csv --venue acl:column --dash model --hline 0.5:Chance --ylabel 'Probe accuracy'
renamed = ../data/probe.csv --where model=small,large --rename small=Baseline --rename large=Ours \
	--xlabel 'Layer $$\ell$$' --ylabel 'Accuracy of $$\hat{y}_\ell$$'
best-layer = ../data/probe.csv --join ../data/models.csv --reduce layer=argmax -x params --logx
settles = ../data/lens.csv -y rank --reduce layer=falls-to:1 --unit prompt --kind ecdf
top-heads = ../data/heads.csv --kind bar --top 10
attacks = ../data/mia.jsonl --score loss,zlib:text,mink:20,mink-pp:20 --kind roc --positive label=member
density = ../data/mia.jsonl --score loss,mink-pp:20 --kind density --series label --panel method
mixed = --spec paper/house.json --spec paper/overview.json
first-figure = --spec first-figure.json
overview = ../data/mia.jsonl
probe-overview = ../data/probe.csv

.PHONY: all
all: $(FIGURES) $(OVERVIEWS)

$(FIGURES) $(OVERVIEWS): $(wildcard ../data/*.csv ../data/*.jsonl ../data/*.npy *.json paper/*.json $(LAYERPLOT)) Makefile

$(OVERVIEWS):
	$(LAYERPLOT) $($(basename $(@F))) --overview -q -o $@ > /dev/null

$(FIGURES):
	$(LAYERPLOT) $($(basename $(@F))) -q --strict --dpi $(DPI) -o $@
