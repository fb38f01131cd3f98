"""Infinities, None and NaN: each is a value, a category or missing by where it stands."""
import itertools

from harness import Case

DIVERGED = "layer,seed,ppl\n0,0,1\n0,1,2\n0,2,3\n1,0,4\n1,1,5\n1,2,inf\n2,0,-inf\n2,1,6\n2,2,7\n"


class Infinities(Case):
    def test_an_infinity_takes_its_place_in_the_order(self):
        self.write("d.csv", DIVERGED)
        for estimator, expected in {"median": "2 5 6", "min": "1 4 -inf", "max": "3 inf 7", "mean": "2 inf -inf", "count": "3 3 3"}.items():
            self.assertEqual(self.stats(f"d.csv --estimator {estimator}", "y"), expected)
        self.assertEqual(self.stats("d.csv --kind box", "n,median"), "3,2 3,5 3,6")
        self.assertEqual(self.stats("d.csv --derive inverse=20/ppl -y inverse --where layer=1", "n,y"), "3,3")
        self.assertEqual(self.stats("d.csv --where 'ppl!=inf,-inf' --strict", "y"), "2 4.5 6.5")

    def test_an_infinite_score_outranks_the_others(self):
        self.write("d.json", '[{"label": 1, "v": Infinity}, {"label": 1, "v": 1}, {"label": 0, "v": 2}, {"label": 0, "v": -Infinity}]')
        self.assertEqual(self.stats("d.json -y v --estimator auroc --positive label=1", "n,y"), "4,0.75")

    def test_every_kind_draws_them_with_a_warning(self):
        self.write("d.csv", DIVERGED + "3,0,inf\n3,1,-inf\n4,0,inf\n4,1,inf\n")
        kinds = ["line", "bar", "box", "violin", "scatter", "heatmap --series seed", "bar --stack --series seed", "line --smooth 2", "line --test 0",
                 "line --band boot", "line --peak max", "line --estimator iqm", "scatter --fit", "box --notch --points", "bar --values",
                 "line --baseline layer=0", "line --unit seed --traces"]
        for kind, view in itertools.product(kinds, ["", "--horizontal", "--logy"]):
            with self.subTest(kind=kind, view=view):
                run = self.plot(f"d.csv -x layer -y ppl --kind {kind} {view} -o a.svg --stats -")
                self.assertIn("infinite", run.stderr)
                self.assertNotIn("nan", run.stdout + self.read("a.svg").decode())

    def test_a_histogram_has_no_bin_for_them(self):
        self.write("d.csv", DIVERGED)
        self.assertEqual(self.stats("d.csv --kind hist -y ppl --pool layer --bins 1", "n,left,right"), "7,1,7")
        self.assertIn("2 infinite", self.said)


class Conditions(Case):
    def test_inf_and_none_are_categories(self):
        for word, (kind, column) in itertools.product(["inf", "None"], [("line", "y"), ("bar", "y"), ("box", "median")]):
            self.write("d.csv", f"epsilon,v\n1,0.5\n8,0.75\n{word},0.25\n")
            self.assertEqual(self.stats(f"d.csv -x epsilon -y v --kind {kind} --strict", f"x,{column}"), f"1,0.5 8,0.75 {word},0.25")

    def test_a_file_may_be_called_none(self):
        self.write("none.csv", "layer,v\n0,1\n")
        self.write("mlp.csv", "layer,v\n0,2\n")
        self.assertEqual(self.stats("none.csv mlp.csv -x file --kind bar --strict", "x,y"), "none,1 mlp,2")

    def test_nan_is_no_class(self):
        self.write("d.csv", "label,v\n1,2.5\n0,1.5\nNaN,3.5\n")
        self.assertEqual(self.stats("d.csv -y v --estimator auroc --positive label=1", "n,y"), "2,1")
        self.assertIn("warning: 1 row", self.said)

    def test_cutting_the_view_moves_no_relative_depth(self):
        self.write("d.csv", "m,layer,v\ns,1,1\ns,2,1\ns,4,1\nl,2,1\nl,8,1\n")
        self.assertEqual(self.stats("d.csv --relative-x --where 'layer<=2'", "series,x"), "s,0.25 s,0.5 l,0.25")

    def test_an_arm_has_no_relative_depth_and_is_not_lost_in_silence(self):
        self.write("d.csv", "epsilon,v\n1,0.5\n8,0.75\ninf,0.25\n")
        self.refused("d.csv -x epsilon -y v --kind line --relative-x --strict", 1, "1 row left out")

    def test_a_file_that_only_describes_another_is_not_stacked_in_silence(self):
        self.write("d.csv", "model,layer,v\na,0,1\na,1,2\n")
        self.write("sizes.csv", "model,family\na,big\n")
        self.refused("d.csv sizes.csv -x layer -y v --strict", 1, "sizes.csv has no column 'v'")

    def test_an_empty_label_is_explained(self):
        self.write("d.csv", "m,layer,v\na,0,1\n,0,2\n")
        self.assertIn("labelled (empty), the first at d.csv:3", self.plot("d.csv -x layer --series m --stats s.csv").stderr)
