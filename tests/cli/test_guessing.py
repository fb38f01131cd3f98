"""What is guessed, that it can be pasted back, and what is never done in silence."""
import csv
import itertools
import json
import random
import re

from harness import MISTRAL, Case, rounded


def crossed(metrics="v", **levels):
    """Every combination of the levels, with seeded noise for each metric; each has a range of its own."""
    noise = random.Random(1)
    names = metrics.split(",")
    rows = [[*combination, *(round(10 * i + noise.random(), 5) for i in range(len(names)))]
            for combination in itertools.product(*levels.values())]
    return "".join(",".join(map(str, row)) + "\n" for row in [[*levels, *names], *rows])


def rows(header, cells):
    return header + "\n" + "".join(",".join(map(str, row)) + "\n" for row in cells)


def wave(i, j=0):
    """From 0 to 1, in no order."""
    return round((i * 0.618034 + j * 0.414214 + i * j * 0.137) % 1, 4)


LAYERS, SIX, MANY = range(4), range(6), range(80)
SENTENCES = [f"Sentence number {i} is here." for i in MANY]

# Each rule, with a table that needs it and the options that it leads to.
KEYS = {
    "the model is the panel": (crossed("delta_p,other", model="mn", data="abc", anchor="QA", layer=LAYERS, sample=[0, 1]),
                               "-x layer -y delta_p --series anchor,data --panel model --band ci:95"),
    "unless it is all there is": (crossed(model="mn", Layer=LAYERS), "-x Layer -y v --series model"),
    "a setting": (crossed(layer=LAYERS, alpha=[0.1, 1], n_layers=[4]), "-x layer -y v --series alpha"),
    "a balanced number": (crossed(size=[1, 2, 4], method="ab"), "-x size -y v --series method"),
    "a missing value is a value": (crossed(rank=[8, "None"], layer=LAYERS), "-x layer -y v --series rank"),
    "unequal depths": (rows("size,layer,v", [(s, x, wave(x, s)) for s, n in [(1, 3), (2, 4), (3, 5), (4, 24)] for x in range(n)]), "-x layer -y v --series size"),
    "sentences repeat": (crossed(layer=LAYERS, text=["It is a cat.", "It is a dog."]), "-x layer -y v --band ci:95"),
    "numbered runs repeat": (crossed(layer=LAYERS, run=["run_1", "run_2"], sample_id=[1]), "-x layer -y v --band ci:95"),
    "hashes repeat": (crossed(layer=LAYERS, run=["9f3a1c77", "k2m81xq0"]), "-x layer -y v --band ci:95"),
    "worded runs do not": (crossed(layer=LAYERS, run=["pretrained", "random"]), "-x layer -y v --series run"),
    "nor runs named for a setting": (crossed(layer=LAYERS, run=["rank8", "rank16"]), "-x layer -y v --series run"),
    "or for a size": (crossed(layer=LAYERS, run=["7b", "13b"]), "-x layer -y v --series run"),
    "a seed inside a label": (crossed(layer=LAYERS, name=[f"{m}_seed{s}" for m in ["base", "tuned"] for s in range(3)]), "-x layer -y v --series stem --band ci:95"),
    "many worded examples repeat": (crossed(layer=LAYERS, example_id=[a + b for a in "uvwx" for b in "uvwx"]), "-x layer -y v --band ci:95"),
    "so do very many models": (rows("model,method,v", [(f"ckpt_{i}", "ab"[i % 2], wave(i)) for i in MANY]), "--kind box -x method -y v"),
    "a type of layer is no layer": (crossed(layer_type=["attn", "mlp", "resid"]), "--kind bar -x layer_type -y v"),
    "a run's setting": (rows("run,lr,step,v", [(r, [0.1, 0.01][r % 2], x, wave(x, r)) for r in range(4) for x in SIX]), "-x step -y v --series lr --band ci:95"),
    "nor do heads": (crossed(layer=LAYERS, head_idx=range(3)), "-x layer -y v --series head_idx"),
    "a run's name": (crossed(run_name="ab", step=LAYERS), "-x step -y v --series run_name"),
    "a group of a key's values": (rows("family,arch,layer,v", [(a // 2 * "p" + "q", "abcd"[a], x, wave(x, a)) for a in range(4) for x in LAYERS]), "-x layer -y v --series arch"),
    "words for a number": (rows("feature,theme,layer,v", [(f, t, x, wave(x, f)) for f, t in [(7, "harm"), (9, "joy")] for x in LAYERS]), "-x layer -y v --series theme"),
    "a sample's class": (rows("layer,id,kind,n_words,v", [(x, i, "ab"[i % 2], 5 + i // 4, wave(x, i)) for x in LAYERS for i in range(8)]),
                         "-x layer -y v --series kind --band ci:95"),
    "an outcome": (rows("layer,id,said,v", [(x, i, "ab"[(i + x) % 2], wave(x, i)) for x in LAYERS for i in range(8)]), "-x layer -y v --band ci:95"),
    "a prediction": (rows("method,id,pred,v", [(m, i, "ab"[(i + (m == "p")) % 2], wave(i, m == "p")) for m in "pq" for i in range(8)]), "--kind box -x method -y v"),
    "a right or wrong answer": ("layer,correct\n0,1\n0,0\n0,0\n1,1\n1,1\n1,0\n", "-x layer -y correct --band ci:95"),
    "top tokens": ("layer,top1,top2,p\n0,a,x,0.1\n1,a,x,0.2\n2,b,y,0.3\n3,b,y,0.4\n", "-x layer -y p"),
    "a remark": ("layer,seed,v,note\n0,1,1,checked\n0,2,2,\n1,1,3,\n1,2,5,\n", "-x layer -y v --band ci:95"),
    "a sweep": ("a,b\n3,5.5\n1,3.5\n2,4.1\n", "-x a -y b"),
    "a sweep beside a flag": ("epoch_prev,epoch_curr,cka,stable\n5,10,0.7,0\n10,15,0.8,0\n15,20,0.9,1\n20,25,0.95,1\n", "-x epoch_prev -y cka"),
    "a clock": ("Wall time,Step,Value\n1700000000.5,1,3\n1700000009.5,2,4\n", "-x Step -y Value"),
    "awkward names": (crossed(layer=LAYERS, **{"a, b": "xyz", "it's": "pq"}).replace("a, b", '"a, b"'), r"-x layer -y v --series 'it'\''s,a\, b'"),
}
MEASURES = {
    "a panel for each": (crossed("acc,loss", layer=LAYERS), "-x layer -y acc,loss --panel variable"),
    "a row for each": (crossed("acc,loss", model="mn", split="ab", layer=LAYERS), "-x layer -y acc,loss --series split --row variable --col model"),
    "ranges that overlap": ("layer,layer_frac,norm,a,b\n0,0,1.0000007,1,2\n1,1,0.9999997,3,4\n", "-x layer -y a,b --series variable"),
    "one unit": (rows("layer,train_acc,test_acc,train_loss,test_loss", [(x, .9 + wave(x) / 10, wave(x, 1) / 2, 2 + wave(x, 2), 2 + wave(x, 3)) for x in SIX]),
                 "-x layer -y train_acc,test_acc,train_loss,test_loss --series variant --panel quantity"),
    "scores": (rows("layer,acc,f1,chance", [(x, wave(x), wave(x, 1), .25) for x in SIX]), "-x layer -y acc,f1,chance --series variable"),
    "chance has no panel": (rows("m,layer,acc,chance", [(m, x, wave(x, i), .25) for i, m in enumerate("abcdefg") for x in SIX]), "-x layer -y acc --series m"),
    "a coordinate and a rank": (rows("layer,end,rank,v", [(x, x + 8, x * 5 % 6 + 1, wave(x)) for x in SIX]), "-x layer -y v"),
    "counts and tests": (rows("layer,n_test,p_value,t_stat,v", [(x, 50 + x * x, wave(x, 1), wave(x, 2), wave(x)) for x in SIX]), "-x layer -y v"),
    "a sample's own number": (rows("layer,id,population,v", [(x, i, wave(i, 1), wave(x, i)) for x in LAYERS for i in range(5)]), "-x layer -y v --band ci:95"),
    "a nested count": (rows("layer,test.gap,test.n_items", [(x, wave(x), 50 + x * x) for x in SIX]), "-x layer -y test.gap"),
    "a measure named for a layer": (rows("seed,layer,drift_from_prev_layer", [(s, x, wave(x, s + 1)) for s in range(2) for x in SIX]),
                                    "-x layer -y drift_from_prev_layer --band ci:95"),
    "a share at each layer": (rows("m,layer,frac_flipped_by_layer", [(m, x, wave(x, m == "a")) for m in "ab" for x in SIX]), "-x layer -y frac_flipped_by_layer --series m"),
    "a place is no measure": (rows("layer,source_position,weight", [(x, x * x % 5, wave(x)) for x in SIX]), "-x layer -y weight"),
    "nor are a model's settings and counts": (rows("model,threshold,TP,f1", [(m, .9 + i % 3 / 100, 90 * i * i, wave(i)) for i, m in enumerate("abcd")]),
                                              "--kind bar -x model -y f1"),
    "one stem": (rows("layer,probe_ar,probe_en", [(x, .6 + wave(x) / 20, .9 + wave(x, 1) / 20) for x in SIX]), "-x layer -y probe_ar,probe_en --series variable"),
    "a nested detail": (crossed("mae,by_class.a.mae", layer=LAYERS), "-x layer -y mae"),
    "a final result": ("step,loss,total_flos\n" + "".join(f"{x},{wave(x)},\n" for x in SIX) + "6,,0.5\n", "-x step -y loss"),
    "stray words": ("layer,acc,clip\n0,.1,off\n1,.2,off\n2,.3,1\n3,.4,0.5\n4,.5,1.5\n", "-x layer -y acc"),
    "a step that was measured": ("layer,acc,convergence_step\n0,.1,500\n1,.2,120\n2,.3,340\n", "-x layer -y acc,convergence_step --panel variable"),
    "a sparse log": ("step,epoch,train_loss,val_loss\n1,0,3,\n2,0,2,\n2,0,,2.5\n3,1,1,\n4,1,,1.5\n", "-x step -y train_loss,val_loss --series variable"),
    "a spread's stem": ("layer,test_acc,loss,test_std\n0,.5,9,0.1\n1,.6,8,0.2\n", "-x layer -y test_acc,loss --panel variable --err test_std,none"),
    "a bare spread": ("layer,acc,std,null_mean,null_std\n0,.9,.1,.5,.01\n1,.8,.2,.5,.02\n", "-x layer -y acc,null_mean --panel variable --err std,null_std"),
    "that two could own": ("layer,loss,acc,std\n0,9,1,0.1\n1,8,2,0.2\n", "-x layer -y loss,acc --panel variable"),
    "an interval encloses": ("layer,acc,ci_lower,ci_upper,loss\n0,1,8,10,9\n1,2,7,9,8\n", "-x layer -y acc,loss --panel variable --lo none,ci_lower --hi none,ci_upper"),
    "and comes first": ("layer,mean,std,ci_low,ci_high\n0,2,1,1.5,2.5\n1,3,2,2,4\n", "-x layer -y mean --lo ci_low --hi ci_high"),
    "but not over replicates": ("layer,seed,acc,acc_std\n0,1,1,0.1\n0,2,2,0.2\n", "-x layer -y acc --band ci:95"),
    "an error rate": ("layer,accuracy,error\n0,0.6,0.4\n1,0.9,0.1\n", "-x layer -y accuracy,error --panel variable"),
    "an error bar": ("layer,accuracy,error\n0,0.6,0.04\n1,0.9,0.1\n", "-x layer -y accuracy --err error"),
    "an error too large to be one": ("layer,norm,error\n0,0.6,14\n1,0.9,11\n", "-x layer -y norm,error --panel variable"),
    "weights & biases": ("Step,r - _step,r - _step__MIN,r - _step__MAX,r - loss,r - loss__MIN,r - loss__MAX\n1,1,1,1,3,2,4\n2,2,2,2,2,1,3\n",
                         "-x Step -y 'r - loss' --lo 'r - loss__MIN' --hi 'r - loss__MAX'"),
}
FIGURES = {
    "a few depths": (crossed("min_k", model="mn", depth=[1, 2], question=range(5)), "--kind box -x depth -y min_k --panel model"),
    "seeds of methods": (crossed(method="ab", seed=range(3)), "--kind box -x method -y v"),
    "samples by class": (rows("is_seen,ppl", [(int(i % 3 == 0), wave(i)) for i in MANY]), "--kind box -x is_seen -y ppl"),
    "samples of one file": (rows("text,score", zip(SENTENCES, map(wave, MANY))), "--kind box -x file -y score"),
    "a row for each thing": (rows("method,auc", [(m, wave(i)) for i, m in enumerate(["loss", "zlib", "mink"])]), "--kind bar -x method -y auc"),
    "long names": (rows("method,auc", [(f"{word}_with_a_long_name", wave(i)) for i, word in enumerate("abcdefgh")]), "--kind bar -x method -y auc --horizontal"),
    "one row": ("loss,zlib,ref\n0.61,0.63,0.55\n", "--kind bar -x variable -y loss,zlib,ref"),
    "layers by heads": (crossed(layer=LAYERS, head=range(12)), "--kind heatmap -x layer -y v --series head"),
    "layers by layers": (crossed(source_layer=LAYERS, target_layer=LAYERS), "--kind heatmap -x target_layer -y v --series source_layer"),
    "a transfer matrix": (crossed(fit="abc", test="abc"), "--kind heatmap -x test -y v --series fit"),
    "scattered heads": ("name,layer,head,effect\nL7H4,7,4,1.2\nL7H8,7,8,.1\nL8H5,8,5,1.1\nL9H9,9,9,.8\nL9H5,9,5,.5\n", "--kind bar -x name -y effect --pool layer,head"),
    "unnamed ones": ("layer,head,effect\n7,4,1.2\n7,8,.1\n8,5,1.1\n9,9,.8\n9,5,.5\n3,0,.2\n4,11,.3\n", "--kind heatmap -x layer -y effect --series head"),
    "where each sample's answer stood": (rows("id,answer_pos,v", [(i, int(9 * wave(i)**3), wave(i, 1)) for i in MANY]), "--kind box -x file -y v"),
    "row numbers beside a straight line": ("index,layer,v\n0,0,1\n2,2,3\n1,1,2\n", "-x layer -y v"),
    "each task's layer": ("task,layer,acc\nsst,9,.9\nnli,14,.7\nner,5,.8\npos,2,.95\n", "--kind bar -x task -y acc --pool layer"),
    "many steps": (crossed(layer=range(20), epoch=range(15)), "-x layer -y v --series epoch --color epoch"),
    "a dose at a few layers": (crossed(layer=[4, 8, 12, 16, 20], alpha=range(9)), "-x alpha -y v --series layer"),
    "too many lines": (crossed(a="abcde", b="wxyz", layer=SIX), "-x layer -y v --series a --panel b"),
    "many names": (crossed(part=[f"{a}{b}" for a in "abcde" for b in "uvwxyz"], layer=SIX), "--kind heatmap -x layer -y v --series part"),
    "very many": (crossed(dataset=[f"{a}{b}" for a in "abcdefghij" for b in "qrstuvwxyz"], layer=LAYERS), "-x layer -y v --band ci:95 --pool dataset"),
    "metrics in a column": (crossed(metric=["acc", "loss"], layer=SIX), "-x layer -y v --panel metric"),
    "module paths": (crossed(layer_name=[f"model.layers.{i}.{part}" for i in LAYERS for part in ["attn.q", "mlp"]]), "-x layer -y v --series sublayer"),
    "heads' names": (crossed(unit=[f"L{i}H{j}" for i in LAYERS for j in LAYERS]), "--kind heatmap -x layer -y v --series head"),
    "heads with a dot": (crossed(head=[f"{i}.{j}" for i in LAYERS for j in range(12)]), "--kind heatmap -x layer -y v --series head_number"),
    "checkpoints' names": (crossed(path=[f"checkpoint-{x}00" for x in [1, 2, 5, 10, 20, 50]]), "-x checkpoint -y v"),
    "ranges stay whole": (crossed(ablated=["0-3", "4-7", "8-11"]), "--kind bar -x ablated -y v"),
    "a wide transfer matrix": (rows("fit,a,b,c", [(name, *(wave(i, j) for j in range(3))) for i, name in enumerate("abc")]), "--kind heatmap -x fit -y a,b,c --series variable"),
    "a column for each head": (crossed(",".join(f"head_{i}_{j}" for i in SIX for j in SIX), prompt=[1, 2]), "--kind heatmap -x layer -y 'head_{layer}_{head}' --series head"),
    "and a row for each layer": (crossed("0,1,2,3,4", layer=SIX), "--kind heatmap -x layer -y '{column}' --series column"),
    "a column for each k": (crossed(",".join(f"mink_{k}" for k in range(5, 100, 5)), text=SENTENCES), "--kind box -x k -y 'mink_{k}'"),
}
GUESSES = {**KEYS, **MEASURES, **FIGURES}

# These depend on the order of the rows.
IN_ORDER = {
    "few rows": (rows("en,zh", [(wave(x), wave(x, 1)) for x in range(12)]), "-x index -y en,zh --series variable"),
    "a smooth curve": (rows("loss", [(round(1 / (1 + x), 4),) for x in MANY]), "-x index -y loss"),
    "noise": (rows("loss", [(wave(x),) for x in MANY]), "--kind box -x file -y loss"),
    "runs logged at their own steps": (rows("arm,step,v", [(a, 10 * x + 3 * i, wave(x, i)) for i, a in enumerate("ab") for x in SIX]), "-x step -y v --series arm"),
    "positions of each line's own": (rows("model,flops,loss", [(m, round(k * 1.7**x, 3), wave(x)) for m, k in [("s", 1.3), ("l", 2.9)] for x in SIX]),
                                     "-x flops -y loss --series model"),
    "a ROC curve": (rows("threshold,tpr,fpr", [(round(1 - x / 11, 3), round((x / 11)**.5, 3), round((x / 11)**2, 3)) for x in range(12)]), "-x fpr -y tpr"),
    "but not phases": (rows("phase,step,v", [("ab"[x // 3], x, wave(x)) for x in SIX]), "-x step -y v"),
    "a saved array": (rows(",0,1,2,3", [(x, *(wave(x, j) for j in LAYERS)) for x in SIX]), "--kind heatmap -x column -y '{column}' --series index"),
}


class Guessing(Case):
    def test_guesses_and_pasting_them_back(self):
        for rule, (table, expected) in {**GUESSES, **IN_ORDER}.items():
            with self.subTest(rule):
                self.write("d.csv", table)
                guessed = self.plot("d.csv -o a.pdf --stats -")
                self.assertIn(f"layerplot: using {expected}\n", guessed.stderr)
                self.assertNotIn("using", self.plot(f"d.csv {expected} -o b.pdf").stderr)
                self.assertEqual(self.read("a.pdf"), self.read("b.pdf"))

    def test_order_and_format_change_no_guess(self):
        shuffle = random.Random(2)
        for rule, (table, _) in GUESSES.items():
            header, *cells = csv.reader(table.splitlines())
            with self.subTest(rule):
                self.write("a/d.csv", table)
                columns = shuffle.sample(range(len(header)), len(header))
                records = [{header[i]: row[i] for i in columns} for row in shuffle.sample(cells, len(cells))]
                self.write("b/d.json", records)
                self.assertEqual(*(self.points(name) for name in ["a/d.csv", "b/d.json"]))

    def points(self, name):
        """Each point's numbers and words, in no order."""
        table = csv.DictReader(self.plot(f"{name} --stats -").stdout.splitlines())
        return sorted((row["panel"], sorted(re.findall(r"[^ (),]+", row["series"])), row["x"], row["n"], rounded(row.get("y") or row.get("median") or "")) for row in table)

    def test_more_replicates_change_no_guess(self):
        for count in [3, 30, 300]:
            self.write("d.csv", crossed(size=[1, 2], layer=LAYERS, sample=range(count)))
            self.assertIn("using -x layer -y v --series size --band ci:95\n", self.plot("d.csv --stats s.csv").stderr)

    def test_a_large_table_is_guessed_as_a_small_one(self):
        for rare, series in [(None, "size"), (777, "size,arm")]:
            self.write("d.csv", rows("size,arm,layer,sample,v", [(s, "ab"[i == rare], x, i, wave(i, x + s)) for s in [1, 2] for i in range(13000) for x in range(8)]))
            self.assertIn(f"using -x layer -y v --series {series} --band ci:95\n", self.plot("d.csv --stats s.csv").stderr)

    def test_blank_cells_of_a_wide_table_are_a_note(self):
        self.write("d.csv", "layer,small,large\n0,1,2\n1,3,4\n2,,5\n")
        self.assertEqual(self.stats("d.csv --strict"), "small,0,1 small,1,3 large,0,2 large,1,4 large,2,5")
        self.assertIn("note: 1 ", self.said)

    def test_unlike_measures_have_their_own_colour_bars(self):
        self.write("d.csv", rows("layer,head,acc,loss", [(x, h, wave(x, h), 700 + 200 * wave(h, x)) for x in SIX for h in SIX]))
        self.assertRegex(self.pdf_text("d.csv"), r"(?s)0\.[1-9].*800")

    def test_options_are_evidence(self):
        self.write("d.csv", crossed(layer=SIX, head=LAYERS))
        for options in ["--style 0:dash=dotted", "--band sd", "-x layer -y v", "--series head"]:
            self.plot(f"d.csv {options} --dump-spec s.json")
            self.assertEqual(json.loads(self.read("s.json"))["kind"], "line", options)
        self.write("d.csv", crossed(label=[0, 1], id=range(9)))
        self.assertEqual(self.stats("d.csv -x label -y v", "x,n"), "0,9 1,9")
        self.assertNotIn("--kind", self.said)

    def test_what_is_left_out_is_a_note(self):
        names = [f"m{chr(97 + i)}_loss" for i in range(15)]
        self.write("d.csv", rows("layer," + ",".join(names), [(x, *(1000**i * (1 + wave(x, i)) for i in range(15))) for x in SIX]))
        self.assertEqual(len(set(self.stats("d.csv --strict", "panel").split())), 12)
        self.assertIn("layerplot: note: not drawn: mm_loss, mn_loss, mo_loss\n", self.said)
        self.assertEqual(self.plot("d.csv -q --stats s.csv").stderr, "")
        self.write("d.csv", crossed(a="abcdefghijkl", b="nopqrstuvwxyz", c="ABCDEFGHIJK", layer=SIX))
        shown = set(re.findall("[a-zA-Z]", self.stats("d.csv --strict", "panel,series,x")))
        left = set(", ".join(re.findall(r"not drawn: \w (.*)", self.said)).split(", "))
        self.assertGreater(len(left), 1)
        fixed = set(re.findall(r"--where '?\w=(\w)'? ", self.said))
        self.assertEqual(shown | left | fixed, set("abcdefghijklnopqrstuvwxyzABCDEFGHIJK"))
        self.assertEqual(self.stats("d.csv", "n").split(), ["1"] * len(self.stats("d.csv", "n").split()))

    def test_index_counts_rows_within_each_file(self):
        self.write("a.csv", "v,keep\n5,0\n6,1\n7,1\n")
        self.write("b.csv", "v,keep\n8,1\n")
        self.assertEqual(self.stats("a.csv b.csv -x index -y v --where keep=1"), "a,1,6 a,2,7 b,0,8")
        self.write("a.csv", "index,v\n7,1\n9,2\n")
        self.assertEqual(self.stats("a.csv -x index -y v"), ",7,1 ,9,2")

    def test_pandas_intervals_are_labels_and_not_pairs(self):
        self.write("d.csv", 'layer,acc\n"(0, 4]",.6\n"(4, 10]",.9\n"(10, 40]",.8\n')
        self.assertEqual(self.stats("d.csv", "x,y"), "(0, 4],0.6 (4, 10],0.9 (10, 40],0.8")

    def test_a_matrix_without_a_header(self):
        self.write("d.csv", "0.5,2,3\n4,5,nan\n")
        self.assertEqual(self.stats("d.csv"), "0,0,0.5 0,1,2 0,2,3 1,0,4 1,1,5")
        self.assertIn("--kind heatmap", self.said)
        for saved in ["0,5;1,5\n2,5;3,5\n", "0.5,1.5,\n2.5,3.5,\n", "Run 7,\n,\n0.5,1.5\n2.5,3.5\n"]:
            self.write("d.csv", saved)
            self.assertEqual(self.stats("d.csv --strict"), "0,0,0.5 0,1,1.5 1,0,2.5 1,1,3.5")
        self.write("d.csv", "1,2,3\n3,6,9\n")
        self.assertEqual(self.stats("d.csv --axes sample,layer", "x,n,y"), "0,2,2 1,2,4 2,2,6")
        self.refused("d.csv --axes layer", 1, "2 by 3")
        self.refused("d.csv --axes a,a", 2, "different names")
        self.write("d.csv", "0.5\n0.25\n")
        self.assertEqual(self.stats("d.csv"), ",0,0.5 ,1,0.25")
        self.write("d.csv", "0.5,2\n4,x\n")
        self.refused("d.csv", 1, "d.csv:2")
        self.write("d.csv", "layer,v\n0,1\n")
        self.refused("d.csv --axes a,b", 1, "has a header")

    def test_numbers_in_file_names(self):
        for layer in [2, 10]:
            for model in ["base", "tuned"]:
                self.write(f"{model}/layer{layer}_seed1.csv", f"fold,auc\n0,{layer}\n1,{layer + len(model)}\n")
        self.assertEqual(self.stats("*/layer*.csv"), "base,2,4 base,10,12 tuned,2,4.5 tuned,10,12.5")

    def test_every_suggestion_runs(self):
        self.write("d.json", {"probes": [{"layer": x, "seed": s, "acc": wave(x, s), "loss": 5 * wave(s, x)} for x in SIX for s in range(3)],
                              "log": [{"step": x, "lr_loss": wave(x)} for x in SIX]})
        lines = self.plot("d.json --suggest").stdout.splitlines()
        self.assertIn(len(lines), range(3, 6))
        self.assertIn("--select log", lines[-1])
        tables = [self.shell(f"{line.split('  # ')[0]} --strict --stats -").stdout for line in lines]
        self.assertEqual(tables[0], self.plot("d.json --stats -").stdout)
        self.assertEqual(len(set(lines)), len(lines))
        self.assertIn("layerplot --input - ", self.shell("layerplot - --suggest < d.json").stdout)

    def test_a_page_of_no_given_size_grows_to_fit(self):
        self.write("d.csv", crossed(name=[f"{a}{b}" for a in "abcdef" for b in "uvwxyz"]))
        self.assertIn("inches wide", self.plot("d.csv -x name --strict -o a.pdf").stderr)
        self.refused("d.csv -x name --width 3.6", 1, "does not fit")

    def test_flags_that_follow_the_files_are_not_conditions(self):
        self.write("a.csv", "layer,v,flag\n0,1,True\n1,2,True\n2,3,False\n")
        self.write("b.csv", "layer,v,flag\n0,4,False\n1,5,False\n2,6,False\n")
        self.assertIn("--series file", self.plot("a.csv b.csv -y v --stats s.csv").stderr)

    def test_suspect_averages_are_warnings(self):
        for table, options, warning, remedy in [
            (crossed(m="ab", layer=LAYERS), "--series none", "averages over m", "--pool m"),
            ("m,size,layer,v\n" + "".join(f"{m},{s},{x},{x}.5\n" for m, s in zip("abc", [1, 1, 2]) for x in LAYERS), "-y v --series none",
             "over m", "--pool m"),
            ("Wall time,Step,Value\n1700000000.1,1,3\n1700000001.1,2,2\n1700000009.1,2,1\n", "", "restarted", "--pool 'Wall time'"),
            ("step,loss,lr\n1,3,0.1\n2,2,0.2\n2,2.5,0.3\n3,1,0.4\n", "-y loss", "restarted", "--pool lr"),
            (crossed(fold=[0, 1, "mean", "std"], layer=LAYERS), "", "look like summaries", "--where 'fold!=mean,std'"),
            (crossed(layer=SIX, head_idx=LAYERS), "--series none", "averages over head_idx", "--pool head_idx"),
            (rows("id,layer,head,v", [(4 * x + h, x, h, wave(x, h)) for x in SIX for h in LAYERS]), "--series none", "over head", "--pool head"),
            (crossed(layer=LAYERS, seed=[0, 1]) + "0,0,0.5\n", "", "was a rerun appended", "--unit seed"),
            ("step,loss\n10,5\n20,4\n30,3\n20,4.5\n30,3.5\n40,2\n", "", "resumed", "--pool index"),
            ("fpr,tpr,cut\n0,0,.9\n0,.2,.7\n.1,.6,.4\n1,1,.2\n", "-x fpr -y tpr", "only rises", "--pool index"),
            ("token,p\nthe,.1\ncat,.5\nthe,.3\n", "-x token -y p --kind bar", "occurs twice", "--pool index"),
            (rows("seed,step,v", [(s, 10 * x + 5 * s, x + 9 * s) for s in range(2) for x in SIX]), "", "hops", "--series seed"),
        ]:
            self.write("d.csv", table)
            self.refused(f"d.csv {options} --strict", 1, warning)
            self.plot(f"d.csv {options} {remedy} --strict --stats s.csv")

    def test_layers_that_were_sorted_as_text_are_drawn_by_depth(self):
        self.write("d.csv", crossed(layer=["embed", "L1", "L10", "L2"]))
        self.assertEqual(self.stats("d.csv --strict", "x"), "embed L1 L2 L10")
        self.assertEqual(self.stats("d.csv --order layer=embed,L1,L10", "x"), "embed L1 L10 L2")

    def test_every_pooled_column_is_named_in_one_run(self):
        self.write("d.csv", crossed(model="ab", task="xy", method="pq", layer=LAYERS))
        said = self.plot("d.csv -x layer -y v --series none --stats s.csv").stderr
        self.assertEqual(said.count("warning"), 1)
        self.plot(f"d.csv -x layer -y v --series none --stats s.csv --strict {re.search(r'--pool [a-z,]+', said)[0]}")

    def test_plain_repeats_are_no_warning(self):
        for table in ["layer,v\n0,1\n0,2\n1,3\n", "step,v\n1,1\n2,2\n1,3\n2,4\n", "size,v\n1,1\n1,2\n2,3\n2,4\n"]:
            self.write("d.csv", table)
            self.plot("d.csv --strict --stats s.csv")

    def test_a_heatmap_takes_numbered_heads_as_rows(self):
        self.write("d.csv", "layer,head_idx,v\n0,0,1\n0,1,2\n1,0,3\n1,1,4\n")
        self.assertEqual(self.stats("d.csv --kind heatmap"), "0,0,1 0,1,3 1,0,2 1,1,4")

    def test_module_paths_give_layers(self):
        self.write("d.csv", "name,v\nh.0.attn,1\nh.0.mlp,2\nh.10.attn,3\nh.10.mlp,4\nlm_head,5\n")
        self.assertEqual(self.stats("d.csv"), "attn,0,1 attn,10,3 mlp,0,2 mlp,10,4")
        self.assertIn("1 row left out", self.said)
        self.assertNotIn("lm_head", self.pdf_text("d.csv"))
        self.assertEqual(self.stats("d.csv -x name", "y"), "1 2 3 4 5")
        self.write("d.csv", "name,v\nenc.layers.0.mlp,1\nenc.layers.1.mlp,2\ndec.layers.0.mlp,8\ndec.layers.1.mlp,9\n")
        self.assertEqual(self.stats("d.csv", "x,y"), "0,1 1,2 0,8 1,9")
        self.write("d.csv", "name,v\nembed,1\nh.0.mlp,2\nh.1.mlp,3\n")
        self.assertEqual(self.stats("d.csv", "x"), "embed h.0.mlp h.1.mlp")

    def test_a_pooled_task_still_tells_samples_apart(self):
        self.write("d.csv", "layer,task_id,sample,logprob\n" + "".join(f"{x},{task},0,{-1 - 4 * task - i}\n" for x in range(2) for task in range(2) for i in range(2)))
        self.assertEqual(self.stats("d.csv --mink 50 --unit sample --pool task_id", "y"), "4 4")

    def test_a_few_layers_far_apart_are_marked(self):
        for layers, same_as in [([0, 8, 16], "--markers"), ([0, 1, 2], "--no-markers")]:
            self.write("d.csv", crossed(layer=layers))
            self.shell(f"layerplot d.csv -o a.png --dpi 72; layerplot d.csv {same_as} -o b.png --dpi 72; cmp a.png b.png")

    def test_a_few_points_joined_over_gaps_are_marked(self):
        self.write("d.csv", "step,v\n" + "".join(f"{x},{x if x % 4 == 0 else ''}\n" for x in range(9)))
        self.shell("layerplot d.csv -o a.png --dpi 72; layerplot d.csv --markers -o b.png --dpi 72; cmp a.png b.png")

    def test_a_series_does_not_name_the_axis(self):
        self.write("d.csv", "layer,gpt2,gpt2-large\n0,1,2\n1,3,4\n")
        self.assertEqual(self.pdf_text("d.csv").count("gpt2"), 2)

    def test_order_of_series_and_layers(self):
        self.write("d.csv", "d,a,layer,v\nz,Q,0,1\ny,Q,0,1\nz,A,0,1\ny,A,0,1\n")
        self.assertEqual(self.stats("d.csv --series a,d", "series"), "Q (z) A (z) Q (y) A (y)")
        self.assertEqual(self.stats("d.csv --series '{d}/{a}' --order a=A --rename z=Z", "series"), "Z/A y/A Z/Q y/Q")
        self.write("d.csv", "m,layer,v\ns,embed,1\ns,L0,1\ns,final,1\nl,embed,1\nl,L0,1\nl,L1,1\nl,final,1\n")
        self.assertEqual(self.stats("d.csv", "x"), "embed L0 final embed L0 L1 final")

    def test_columns_lists_roles(self):
        lines = [line.split() for line in self.plot(f"{MISTRAL} --columns").stdout.splitlines()]
        self.assertIn(["model", "text", "2", "0", "panel"], lines)
        self.assertIn(["sample", "integer", "12", "0", "replicate"], lines)
        self.write("d.csv", "a,b\nx,\ny,z\n")
        self.assertRegex(self.plot("d.csv --columns").stdout, r"b +text +1 +1")
