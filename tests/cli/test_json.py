"""Every JSON shape gives the numbers that the same table gives as CSV."""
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
    "python's words": '[{"layer": 0, "dp": -1}, {"layer": 1, "dp": -2.5}, {"layer": 2, "dp": NaN}, {"layer": 3, "dp": -Infinity}]',
}
TWO_LINES = {
    "conditions by layer": {"a": {"0": {"v": 1}, "1": {"v": 2}}, "b": {"0": {"v": 3}, "1": {"v": 4}}, "meta": {"n": 2}},
    "bare values": {"a": {"0": 1, "1": 2}, "b": {"0": 3, "1": 4}},
    "arrays by condition": {key: {"layers": [0, 1], "v": [v, v + 1]} for key, v in [("a", 1), ("b", 3)]},
    "records by condition": {key: [{"layer": 0, "v": v}, {"layer": 1, "v": v + 1}] for key, v in [("a", 1), ("b", 3)]},
    "records in records": [{"m": key, "out": [{"layer": 0, "v": v}, {"layer": 1, "v": v + 1}]} for key, v in [("a", 1), ("b", 3)]],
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
        self.write("d.json", [{"layer": 0, "v": 1, "lp": [-0.25] * 19 + [-7.5]}])
        self.assertEqual(self.stats("d.json"), ",0,1")
        self.assertEqual(self.stats("d.json --mink 5"), ",0,7.5")
        self.refused("d.json -y lp", 1, "--mink")

    def test_select(self):
        self.write("d.json", {"v1.0": {"p": {"0": {"acc": 1}, "1": {"acc": 2}}, "q": {"0": {"acc": 3}, "1": {}}, "note": 5}})
        self.assertEqual(self.stats(r"d.json --select 'v1\.0.{prompt}.{layer}.acc' -y acc", "x,n,y"), "0,2,2 1,1,2")
        self.refused("d.json --select nothing", 1, "finds no rows", "--select")
        self.refused("d.csv --select a", 1, "is for JSON")

    def test_suggested_paths_work(self):
        for content, expected in [({"a": ROWS, "b": [{"layer": 0, "acc": 1}]}, ",0,-1 ,1,-2.5"),
                                  ([[1, 3], [4, 6]], ",0,2 ,1,5"),
                                  ([{"m": "a", "acc": [1, 2]}, {"m": "b", "acc": [3, 4]}], "a,0,1 a,1,2 b,0,3 b,1,4")]:
            self.write("d.json", content)
            line = next(line for line in self.refused("d.json", 1).splitlines() if "--select" in line)
            self.assertEqual(self.stats("d.json " + line[line.index("--select"):]), expected)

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

    def test_an_array_named_for_layers_is_the_table(self):
        self.write("d.json", {"n": 2, "items": [5, 6, 7], "results": {"a": {"layer_acc": [1, 2]}, "b": {"layer_acc": [3, 4]}}})
        self.assertEqual(self.stats("d.json"), "a,0,1 a,1,2 b,0,3 b,1,4")
        self.assertIn("-x layer", self.said)
        self.write("d.json", {"loss": [3, 2, 1], "last_layer_grad_norm": [1, 2, 3], "player_score": [1, 2, 4]})
        self.assertEqual(self.stats("d.json -x index -y loss", "y"), "3 2 1")
        self.write("d.json", {"results": {"0": {"acc": 1}, "1": {"acc": 2}}, "summary": {"layer_scores": [7, 8]}})
        self.assertEqual(self.stats("d.json", "y"), "1 2")

    def test_hints_reach_arrays_beside_settings(self):
        self.write("d.json", {"clean": 3.5, "resid": [1, 2], "heads": [[1, 2], [3, 4]]})
        self.refused("d.json", 1, "--select 'resid.{layer}'", "--select 'heads.{sample}.{layer}'")
        self.assertEqual(self.stats("d.json --select 'resid.{layer}'", "x,y"), "0,1 1,2")

    def test_two_levels_that_count_like_layers_are_a_warning(self):
        self.write("d.json", {str(layer): dict.fromkeys(range(8), layer) for layer in range(12)})
        self.refused("d.json --strict", 1, "--select '{layer}.{key1}'")
        self.write("d.json", {str(prompt): dict.fromkeys(range(12), prompt) for prompt in range(100)})
        self.plot("d.json --strict --stats s.csv")
