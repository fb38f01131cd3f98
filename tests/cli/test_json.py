"""Every JSON shape gives the numbers that the same table gives as CSV."""
import json
import re

from harness import Case

ROWS = [{"layer": 0, "dp": -1}, {"layer": 1, "dp": -2.5}]
ONE_LINE = {
    "records": ROWS,
    "lines": '{"layer": 0, "dp": -1}\n\n{"dp": -2.5, "layer": 1}',
    "arrays": {"layer": [0, 1], "dp": [-1, -2.5], "seeds": [1, 2, 3]},
    "columns": {"layer": {"0": 0, "1": 1}, "dp": {"1": -2.5, "0": -1}},
    "index": {"0": ROWS[0], "1": ROWS[1]},
    "split": {"columns": ["layer", "dp"], "index": [0, 1], "data": [[0, -1], [1, -2.5]]},
    "table": {"schema": {"fields": [{"name": "layer"}]}, "data": ROWS},
    "wrapped": {"config": {"lr": 0.1}, "tags": [{"n": 1}], "out": {"per_layer": ROWS}},
    "keyed": {"meta": {"n": 2}, "results": {"1": {"dp": -2.5}, "0": {"dp": -1}}},
    "keyed by name": {"layer_0": -1, "layer_1": -2.5},
    "nested members": [{"layer": 0, "test": {"dp": -1}}, {"layer": 1, "test": {"dp": -2.5}}],
    "a bare list": [-1, -2.5],
    "tensorboard": [[1.7e9, 0, -1], [1.8e9, 1, -2.5]],
    "trainer state": {"epoch": 1, "log_history": [{"step": 0, "epoch": 0.5, "loss": -1}, {"step": 1, "epoch": 1, "loss": -2.5},
                                                  {"step": 1, "epoch": 1, "train_runtime": 9}]},
    "python's words": '[{"layer": 0, "dp": -1}, {"layer": 1, "dp": -2.5}, {"layer": 2, "dp": NaN}]',
}
TWO_LINES = {
    "conditions by layer": {"a": {"0": {"v": 1}, "1": {"v": 2}}, "b": {"0": {"v": 3}, "1": {"v": 4}}, "meta": {"n": 2}},
    "bare values": {"a": {"0": 1, "1": 2}, "b": {"0": 3, "1": 4}},
    "arrays by condition": {key: {"layers": [0, 1], "v": [v, v + 1]} for key, v in [("a", 1), ("b", 3)]},
    "records by condition": {key: [{"layer": 0, "v": v}, {"layer": 1, "v": v + 1}] for key, v in [("a", 1), ("b", 3)]},
    "records in records": [{"m": key, "out": [{"layer": 0, "v": v}, {"layer": 1, "v": v + 1}]} for key, v in [("a", 1), ("b", 3)]],
}


def curve(count=6, shift=0):
    return [round(0.5 + (i * 0.618 + shift * 0.37) % 0.4, 3) for i in range(count)]


def keyed(values, key="{}"):
    return {key.format(i): value for i, value in enumerate(values)}


MATRIX = [curve(8, i) for i in range(8)]
GUESSES = {
    "alike siblings at any depth": (keyed({"joy": {"acc": v}, "awe": {"acc": v / 2}} for v in curve()), "-x layer -y acc --series key1"),
    "but metrics are names": (keyed({"acc": {"mean": v}, "loss": {"mean": 9 * v}} for v in curve()), "-x layer -y acc.mean,loss.mean --panel variable"),
    "a list and an object": ({"base": curve(6, 1), "tuned": keyed(curve())}, "-x layer -y value --series key1"),
    "the keys' word": ({f"step_{s}": keyed(curve(6, s), "L{}") for s in [10, 20]}, "-x layer -y value --series step"),
    "the parent's word": ({"head_results": keyed({"drop": v} for v in curve())}, "--kind bar -x head -y drop"),
    "a column's word": ({"head_means": keyed(curve()), "n": 1}, "--kind bar -x head -y head_means"),
    "a count beside it": ({"n_layers": 5, "out": {"scores": curve()}}, "-x layer -y scores"),
    "one layer's scores": ({"last_layer_logits": curve()}, "-x index -y last_layer_logits"),
    "heads in layers": ({"head_effects": MATRIX}, "--kind heatmap -x layer -y head_effects --series head"),
    "a bare matrix": (MATRIX, "--kind heatmap -x column -y value --series row"),
    "counts like a model's": (keyed(map(keyed, MATRIX)), "--kind heatmap -x layer -y value --series column"),
    "pairs as keys": ({f"{i}-{j}": curve(3, i + j) for i in range(4) for j in range(4)}, "--kind heatmap -x layer -y value --series head"),
    "tuples as keys": ({f"('{m}', {x})": v for m in ["a", "b"] for x, v in enumerate(curve())}, "-x layer -y value --series sublayer"),
    "records of layers": ({"layers": [{"acc": v} for v in curve()]}, "-x layer -y acc"),
    "a list in each record": ([{"text": f"it is {i}", "effect_by_layer": curve(6, i)} for i in range(3)], "-x layer -y effect_by_layer --band ci:95"),
    "a field for each layer": ([{"id": i, **keyed(curve(6, i), "layer_{}")} for i in range(3)], "-x layer -y value --band ci:95"),
    "lines of bare lists": ("".join(json.dumps(row) + "\n" for row in MATRIX), "--kind heatmap -x column -y value --series row"),
    "two levels of words": ({m: {t: keyed(curve(6, len(t))) for t in ["joy", "fear"]} for m in "ab"}, "-x layer -y value --series key1,key2"),
    "a setting beside the records": ([{"config": {"rank": r}, "layers": [{"layer": x, "acc": v} for x, v in enumerate(curve(6, r))]} for r in [4, 8]],
                                     "-x layer -y acc --series rank"),
    "pairs of a step and a value": ({"train": [[10 * x, v] for x, v in enumerate(curve(12))], "val": [[25 * x + 3, v] for x, v in enumerate(curve(5))]},
                                    "-x x -y value --series key1"),
    "pairs of a name and a value": (list(zip("abcd", curve())), "--kind bar -x name -y value"),
    "triples": ({"heads": [[x, h, v] for x in range(8) for h, v in enumerate(MATRIX[x])]}, "--kind heatmap -x layer -y value --series head"),
    "a list of metrics is no axis": ({"metrics": {"loss": curve()}}, "-x index -y loss"),
    "the top k": ({"top_k_overlap": {"5": 0.2, "10": 0.4, "20": 0.3}}, "-x k -y top_k_overlap"),
    "methods named like metrics": ({m: {"auc": 0.7, "fpr": sorted(curve(n)), "tpr": sorted(curve(n, 1))} for m, n in [("loss", 9), ("min_k", 11)]},
                                   "-x fpr -y tpr --series metric"),
    "seeds of a curve": ({f"seed_{s}": curve(6, s) for s in range(3)}, "-x index -y value --band ci:95"),
    "tasks with their own metrics": ({"cola": {"mcc": 0.5}, "rte": {"acc": 0.6}, "qnli": {"acc": 0.9}}, "--kind bar -x key1 -y mcc,acc --series variable"),
    "a layer's own results": ({"out": keyed({"acc": v, "folds": [{"acc": w} for w in curve(9)]} for v in curve())}, "--select 'out.{layer}' -x layer -y acc"),
    "results before their summary": ({"summary": [{"layer": x, "acc": v} for x, v in enumerate(curve(9))], "out": [{"layer": x, "f1": v} for x, v in enumerate(curve())]},
                                     "--select out -x layer -y f1"),
    "what varies": ({"a": [{"layer": x, "acc": 0} for x in range(9)], "b": [{"layer": x, "f1": v} for x, v in enumerate(curve())]}, "--select b -x layer -y f1"),
    "MIN-K% among other scores": ({"rouge": {"by_index": keyed({"value": v} for v in curve(99))}, "min_k": {m: {"by_index": keyed({"score": v} for v in curve(70))} for m in "ab"}},
                                  "--select 'min_k.{key1}.by_index.{index}' --kind box -x key1 -y score"),
}


class Json(Case):
    def test_shapes(self):
        for shapes, expected in [(ONE_LINE, ",0,-1 ,1,-2.5"), (TWO_LINES, "a,0,1 a,1,2 b,0,3 b,1,4")]:
            for name, content in shapes.items():
                with self.subTest(name):
                    self.write("d.json", content)
                    self.assertEqual(self.stats("d.json"), expected)

    def test_the_innermost_numbers_are_layers(self):
        self.write("d.json", {"42": {"0": 1, "1": 2}, "43": {"0": 3, "1": 4}})
        self.assertEqual(self.stats("d.json"), "42,0,1 42,1,2 43,0,3 43,1,4")

    def test_long_lists_are_whole_where_they_are_read(self):
        self.write("d.json", [{"layer": 0, "v": 1.5, "lp": [-0.25] * 19 + [-7.5]}])
        self.assertEqual(self.stats("d.json"), ",0,1.5")
        self.assertEqual(self.stats("d.json --mink 5"), ",0,7.5")

    def test_select(self):
        self.write("d.json", {"v1.0": {"p": {"0": {"acc": 1}, "1": {"acc": 2}}, "q": {"0": {"acc": 3}, "1": {}}, "note": 5}})
        self.assertEqual(self.stats(r"d.json --select 'v1\.0.{prompt}.{layer}.acc' -y acc", "x,n,y"), "0,2,2 1,1,2")
        self.refused("d.json --select nothing", 1, "finds no rows", "--select")
        self.refused("d.csv --select a", 1, "is for JSON")

    def test_guesses(self):
        for rule, (content, expected) in GUESSES.items():
            with self.subTest(rule):
                self.write("d.json", content)
                table = self.plot("d.json --stats -")
                said = table.stderr if "--select" in expected else re.sub(r"--select \S+ ", "", table.stderr)
                self.assertIn(f"layerplot: using {expected}\n", said)
                self.assertEqual(self.plot(f"d.json {expected} --stats -").stdout, table.stdout)

    def test_settings_among_the_layers_are_no_rows(self):
        self.write("d.json", {"0": {"acc": 0.5}, "1": {"acc": 0.6}, "best_layer": 1, "config": {"lr": 0.1}, "name": "x"})
        self.assertEqual(self.stats("d.json --strict"), ",0,0.5 ,1,0.6")

    def test_a_step_can_list_its_keys(self):
        self.write("d.json", {"a": {"0": 1}, "b": {"0": 2}, "c,d.e": {"0": 3}})
        for step, expected in [("{m=a,b}", "a,0,1 b,0,2"), ("{m!=a}", "b,0,2 c,d.e,0,3"), (r"{m!=c\,d\.e,b}", "a,0,1")]:
            self.assertEqual(self.stats(f"d.json --select '{step}.{{layer}}' --kind line -x layer -y value --series m"), expected)
        self.assertEqual(self.stats("d.json --select '{=b}.{layer}' -y value", "y"), "2")

    def test_a_step_can_set_members_side_by_side(self):
        self.write("d.json", {"a": {"p": {"0": 1, "1": 2}}, "b": {"p": {"1": 20, "0": 10, "2": 30}}, "n": 2})
        self.assertEqual(self.stats("d.json --select '{*}.p.{layer}' --derive s=a+b -y s", "x,y"), "0,11 1,22")
        self.assertEqual(self.stats("d.json --select '{*=a,b}.p.{layer}' -y b", "x,y"), "0,10 1,20 2,30")

    def test_a_step_can_take_labels_from_a_list(self):
        self.write("d.json", {"meta": {"depths": [4, 8, 12]}, "acc": [1, 2, 3]})
        self.assertEqual(self.stats("d.json --select 'acc.{layer@depths}'", "x,y"), "4,1 8,2 12,3")

    def test_a_file_that_lacks_the_selected_table_is_named(self):
        self.write("a.json", {"one": ROWS})
        self.write("b.json", {"two": ROWS})
        self.assertEqual(self.stats("a.json b.json --select two", "y"), "-1 -2.5")
        self.assertIn("warning: a.json has no rows", self.said)
        self.refused("a.json b.json --select three", 1, "finds no rows")

    def test_a_name_is_found_at_any_depth(self):
        self.write("d.json", {"log": [{"layer": x, "acc": x / 10} for x in range(9)],
                              "gain": {"da": {"0": 1, "1": 2}, "en": {"0": 3, "1": 4}}, "gap": {"da": {"0": 5, "1": 6}, "en": {"0": 7, "1": 8}},
                              "runs": [{"id": i, "flow": [[i, i + 2, i + 4], [i + 6, i + 8, i + 10], [i, i, i]]} for i in [0, 2]],
                              "final": {"train": 11, "test": 12}, "one": {"size": [13, 14, 15]}, "two": {"size": [16, 17, 18]}})
        for name, expected in [("gain", range(1, 5)), ("gain,gap", range(1, 9)), ("'ga*'", range(1, 9)), ("final", [11, 12]),
                               ("flow", [1, 1, 1, 1, 3, 5, 7, 9, 11]), ("two.size", [16, 17, 18]), ("log.acc", [x / 10 for x in range(9)])]:
            with self.subTest(name):
                self.assertEqual(sorted(map(float, self.stats(f"d.json -y {name}", "y").split())), list(expected))

    def test_options_see_the_scalars_above_a_table(self):
        self.write("d.json", {"scale": 10, "out": {m: {"clean_acc": c, "layer_acc": [1, 2]} for m, c in [("a", 2), ("b", 4)]}})
        self.assertEqual(self.stats("d.json --derive 'v=scale*layer_acc/clean_acc' -y v", "y"), "5 10 2.5 5")
        self.write("d.json", {"high": 5, "low": 1, "patched": [1, 2, 5]})
        self.assertEqual(self.stats("d.json --derive 'v=(patched-low)/(high-low)' -y v", "y"), "0 0.25 1")
        self.write("d.json", {"dp": 9, "out": [{"layer": 0}, {"layer": 1, "dp": 1}, {"layer": 2, "dp": 2}]})
        self.assertEqual(self.stats("d.json -x layer -y dp", "y"), "1 2")

    def test_a_spread_above_the_rows_is_a_column(self):
        self.write("d.json", {"mean": {"a": [1, 2], "b": [3, 4]}, "se": {"a": [0.5, 0.5], "b": [1, 1]}})
        self.assertEqual(self.stats("d.json", "y,lo"), "1,0.5 2,1.5 3,2 4,3")
        self.write("d.json", {"da_dk": {"0": 1, "1": 2}, "sv_se": {"0": 3, "1": 4}})
        self.assertEqual(self.stats("d.json"), "da_dk,0,1 da_dk,1,2 sv_se,0,3 sv_se,1,4")

    def test_a_file_is_named_after_its_main_result(self):
        for name, expected in [("gap", "1 2 3"), ("drift", "4 5 6")]:
            self.write(f"{name}.json", {key: [{"layer": x, key: first + x} for x in range(3)] for key, first in [("gap", 1), ("drift", 4)]})
            self.assertEqual(self.stats(f"{name}.json", "y"), expected)

    def test_a_header_line_is_no_row(self):
        lines = [{"type": "config", "epochs": 3}] + [{"type": "step", "step": i, "loss": i + 0.5} for i in range(100)]
        self.write("d.jsonl", "".join(json.dumps(line) + "\n" for line in lines))
        self.assertEqual(self.stats("d.jsonl --strict", "x,y"), " ".join(f"{i},{i + 0.5}" for i in range(100)))
        self.write("d.jsonl", [{"task": "a", "agreement": 1}, {"task": "b", "acc": 2}, {"task": "c", "acc": 3}])
        self.assertEqual(self.stats("d.jsonl -x task -y agreement,acc", "y"), "1 2 3")

    def test_named_columns_choose_the_table(self):
        self.write("d.json", {"a": ROWS, "b": [{"step": 0, "acc": 1, "f1": 2}], "c": {"0": {"x": {"v": 5}, "y": {"v": 6}}}})
        for options, expected in [("-y dp", ",0,-1 ,1,-2.5"), ("-y acc", ",0,1"), ("--derive w=2*f1 -y w", ",0,4"), ("-x layer -y y.v", ",0,6")]:
            self.assertEqual(self.stats(f"d.json {options}"), expected)

    def test_made_up_names_keep_resolving(self):
        self.write("d.json", {"step_10": {"head_results": {"0": 1, "1": 2}}, "step_20": {"head_results": {"0": 3, "1": 4}}})
        self.assertEqual(self.stats("d.json -x layer -y value --series key1"), "step_10,0,1 step_10,1,2 step_20,0,3 step_20,1,4")

    def test_a_list_of_layers_labels_the_lists_beside_it(self):
        self.write("d.json", {m: {"layers": layers, "out": {"scores": [[1, 2, 3]] * 3}} for m, layers in [("a", [2, 4, 8]), ("b", [3, 6, 9])]})
        self.assertEqual(self.stats("d.json --where column=2,3 --series key1", "series,x"), "a,2 a,4 a,8 b,3 b,6 b,9")
        self.assertEqual(self.stats("d.json -x column --where key1=a --where layer=2", "x,y"), "2,1 4,2 8,3")

    def test_later_files_follow_the_first(self):
        self.write("a.json", {"one": {"layer_acc": [1, 2, 3]}})
        self.write("b.json", {"one": {"layer_acc": [4, 5, 6]}, "two": [{"layer": x, "loss": x * x} for x in range(9)]})
        self.assertEqual(self.stats("a.json b.json", "y"), "1 2 3 4 5 6")

    def test_axes(self):
        self.write("d.json", {"effects": [[[1, 2, 3], [4, 5, 6]], [[3, 4, 5], [6, 7, 8]]]})
        self.assertEqual(self.stats("d.json -x column -y effects --where key1=1 --where row=1", "y"), "6 7 8")
        self.refused("d.json --axes a,b", 1, "2 by 2 by 3", "--axes sample,layer,head")
        for select in ["", "--select effects"]:
            self.assertEqual(self.stats(f"d.json {select} --axes sample,layer,head --where head=2", "x,n,y"), "0,2,4 1,2,7")
            self.refused(f"d.json {select} --axes layer", 1, "--axes")
        self.write("d.json", [[0, 0.5], [1, 2.5], [5, 3]])
        self.assertEqual(self.stats("d.json --axes sample,layer", "x,y"), "0,2 1,2")
        self.write("d.json", ROWS)
        self.refused("d.json --axes layer", 1, "--axes is for")

    def test_a_pair_is_not_two_samples(self):
        self.write("d.json", {str(x): {"mcc": [x, 0.02], "mcc_ci": [x - 1, x + 2]} for x in range(3)})
        self.assertEqual(self.stats("d.json -y mcc.0 --lo mcc_ci.low --hi mcc_ci.high", "y,lo,hi"), "0,-1,2 1,0,3 2,1,4")
        self.assertEqual(self.stats("d.json", "n,y"), "1,0 1,1 1,2")

    def test_a_long_stream_is_read_past_its_first_records(self):
        self.write("d.jsonl", "".join(json.dumps({"id": i, "by_layer": [i, 1, 2]}) + "\n" for i in range(200)))
        self.assertEqual(self.stats("d.jsonl", "x,n,y"), "0,200,99.5 1,200,1 2,200,2")

    def test_faults_name_their_place(self):
        for content, words in {
            '[\n{"layer": 0, "dp": 1},\n{"layer": 1 "dp": 2}\n]': ["d.json:3:", "invalid JSON"],
            '{"layer": 0, "dp": 1}\n{"layer": 1, "dp": "x"}\n': ["d.json:2:", "'x'"],
            '{"r": {"0": {"dp": 1}, "1": {"dp": "x"}}}': ["d.json: r.1:"],
            '{"r": {"0": {"dp": 1}, "0": {"dp": 2}}}': ["twice"],
            '[{"layer": 0, "dp": 1, "dp": 2}]': ["'dp' appears twice"],
            '[{"layer": 0, "dp": 1}': ["ends early"],
            '[{"layer": 0, "dp": 1}] and more': ["invalid JSON"],
            '```json\n[{"layer": 0, "dp": 1}]\n```': ["d.json:1:", "invalid JSON"],
            "{'layer': 0}": ["double quotes"],
        }.items():
            with self.subTest(content):
                self.write("d.json", content)
                self.refused("d.json", 1, *words)

    def test_what_is_nearly_json_is_not_taken_for_a_header(self):
        for content in ["{layer: 0, dp: 1}\nmore\n", "{layer=0}\n{layer=1}\n", '{"dp": 1},\n{"dp": 2}\n', "{'dp': 1} x\n1\n", "[1, 2] x\n[3, 4]\n", "[1,2],[3,4]\n5\n",
                        "[[0.5 0.6]\n [0.7 0.8]]\n", "[tensor(1),\n tensor(2)]\n", "[tensor(1), tensor(2)]\n", "[True, False]\nTrue\n", "{ // note\n}\n"]:
            with self.subTest(content):
                self.write("d.json", content)
                self.refused("d.json", 1, "invalid JSON")

    def test_a_list_may_start_with_a_word(self):
        self.write("d.json", "[Infinity, 2,\n1]")
        self.assertEqual(self.stats("d.json", "y"), "inf 2 1")

    def test_an_array_named_for_layers_is_the_table(self):
        self.write("d.json", {"n": 2, "items": [5, 6, 7], "results": {"a": {"layer_acc": [1, 2]}, "b": {"layer_acc": [3, 4]}}})
        self.assertEqual(self.stats("d.json"), "a,0,1 a,1,2 b,0,3 b,1,4")
        self.assertIn("-x layer", self.said)
        self.write("d.json", {"loss": [3, 2, 1], "last_layer_grad_norm": [1, 2, 3], "player_score": [1, 2, 4]})
        self.assertEqual(self.stats("d.json -x index -y loss", "y"), "3 2 1")
        self.write("d.json", {"results": {"0": {"acc": 1}, "1": {"acc": 2}}, "summary": {"layer_scores": [7, 8]}})
        self.assertEqual(self.stats("d.json", "y"), "1 2")
