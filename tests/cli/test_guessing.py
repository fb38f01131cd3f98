"""What is guessed, that it can be pasted back, and what is never done in silence."""
import csv
import json
import random
import re

from guesses import GUESSES, IN_ORDER, LAYERS, SIX, crossed, figure_of, guessed_figure, rows, wave
from harness import MISTRAL, Case, rounded


class Guessing(Case):
    def test_guesses_and_pasting_them_back(self):
        for rule, (table, expected) in {**GUESSES, **IN_ORDER}.items():
            with self.subTest(rule):
                self.write("d.csv", table)
                guessed = self.plot("d.csv -o a.pdf --stats -")
                self.assertEqual(guessed_figure(guessed.stderr), figure_of(expected))
                using = re.search("using (.*)", guessed.stderr)[1]
                self.assertNotIn("using", self.plot(f"d.csv {using} -o b.pdf").stderr)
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
        self.assertIn("layerplot: note: not all is drawn; --overview has at least 1 other figure\n", self.said)
        self.assertEqual(self.plot("d.csv -q --stats s.csv").stderr, "")
        self.write("d.csv", crossed(a="abcdefghijkl", b="nopqrstuvwxyz", c="ABCDEFGHIJK", layer=SIX))
        self.assertEqual(set(self.stats("d.csv --strict", "n").split()), {"13"})
        self.assertRegex(self.said, "(?s)the 13 values of b are pooled.*--pool b")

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

    def test_an_index_is_x_where_the_names_hold_only_series(self):
        self.write("d.csv", rows(",1_small,1_full,5_small,5_full", [(x, x, 2 * x, 3 * x, 4 * x) for x in range(12)]))
        self.assertIn("full,11,44", self.stats("d.csv -y '{k}_{probe}' --series probe --panel k"))

    def test_labels_are_true_of_all_under_them(self):
        self.write("d.csv", "layer,digit_trained,digit_random,voice_trained,voice_random\n0,.9,.6,.95,.8\n1,.95,.65,.97,.85\n")
        self.assertNotIn("Trained", self.pdf_text("d.csv"))
        self.write("d.csv", rows("label,other,min_k_0.05,min_k_0.1", [(i % 2, 100 + wave(i), -wave(i, 1), -wave(i, 2)) for i in range(30)]))
        self.assertRegex(self.pdf_text("d.csv"), r"0\.05")

    def test_unrelated_matrices_have_their_own_colour_bars(self):
        self.write("d.json", {name: [[base + base * wave(i, j) / 4 for j in range(8)] for i in range(8)] for name, base in [("first", .4), ("second", 800)]})
        self.assertRegex(self.pdf_text("d.json --select '{key1}' --kind heatmap --panel key1"), r"(?s)0\.4[0-9].*900")

    def test_lists_in_cells_are_taken_apart_together(self):
        self.write("d.csv", 'id,score,label\na,"[0.1, 0.2]","[0, 1]"\nb,"[0.5, 0.6, 0.3]","[1, 1, 0]"\n')
        self.assertEqual(self.stats("d.csv -x label -y score --pool index --kind bar --estimator sum", "x,n,y"), "0,2,0.4 1,3,1.3")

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
        self.assertEqual(self.stats("d.csv"), "attn,0,1 attn,10,3 mlp,0,2 mlp,10,4 lm_head,lm_head,5")
        self.assertNotIn("left out", self.said)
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

    def test_braces_in_x_are_no_pattern(self):
        self.write("d.csv", "a,L1,L2,L3\nx,0.1,0.2,0.3\ny,0.2,0.3,0.5\n")
        self.refused("d.csv -x '{layer}'", 1, "no column")

    def test_columns_lists_roles(self):
        lines = [line.split() for line in self.plot(f"{MISTRAL} --columns").stdout.splitlines()]
        self.assertIn(["model", "text", "2", "0", "panel"], lines)
        self.assertIn(["sample", "integer", "12", "0", "replicate"], lines)
        self.write("d.csv", "a,b\nx,\ny,z\n")
        self.assertRegex(self.plot("d.csv --columns").stdout, r"b +text +1 +1")
