"""Scatters, histograms, violins, paths, stacks and second axes, from the command line."""
import random

from harness import MINK, SANITIZED, Case


class Kinds(Case):
    def test_a_scatter_keeps_its_rows_and_finds_its_measures(self):
        self.write("d.csv", "layer,statement,label,pc1,pc2\n" + "".join(
            f"{layer},{i},{'ab'[i % 2]},{i / 8},{i % 7 / 4}\n" for layer in [0, 8] for i in range(48)))
        self.assertEqual(self.stats("d.csv --kind scatter --strict", "n"), " ".join("1" * 96))
        self.assertIn("-x pc1 -y pc2 --series label --panel layer", self.said)

    def test_a_fit_gives_pearsons_r(self):
        self.write("d.csv", "k,a,b\n5,1,1\n5,2,3\n5,3,2\n6,1,1\n6,1,2\n")
        run = self.plot("d.csv -x a -y b --series k --fit --describe")
        self.assertIn("Pearson's r = 0.500 for k = 5.", run.stdout)
        self.assertIn("--fit leaves out 1 line", run.stderr)

    def test_a_fit_runs_through_single_rows_and_not_through_unnamed_classes(self):
        self.write("d.csv", "model,params,auc\nA,10,0.5\nB,20,0.7\nC,30,0.6\n")
        run = self.plot("d.csv --fit --logx --describe")
        self.assertIn("r = 0.624.", run.stdout)  # of log 10, log 20 and log 30, by numpy.corrcoef
        self.assertIn("-x params -y auc", run.stderr)
        self.assertNotIn("least-squares", self.plot("d.csv --fit --series model --describe").stdout)
        self.write("d.csv", "layer,label,a,b\n" + "".join(f"{i % 2},{'xy'[i // 2 % 2]},{i / 8},{i * i % 7 / 2}\n" for i in range(40)))
        self.refused("d.csv --fit --panel layer --strict", 1, "pools over label")
        self.assertIn("do not show label", self.plot("d.csv --kind scatter --panel layer --strict -o a.pdf").stderr)

    def test_unlike_measures_have_bins_of_their_own(self):
        self.write("d.csv", "loss,zlib\n" + "".join(f"{i + 0.5},{i / 1024}\n" for i in range(5)))
        for options in ["", "-o '{variable}.pdf'"]:
            self.assertEqual(self.stats(f"d.csv -y loss,zlib --bins 1 {options}", "panel,right"), "loss,4.5 zlib,0.00390625")

    def test_a_value_for_each_layer_makes_one_histogram(self):
        self.assertEqual(self.stats("d.csv --bins 1 --strict", "panel,series,n"), ",,3")
        self.assertIn("--pool layer", self.said)
        self.write("d.csv", "layer,head,v\n" + "".join(f"{i // 4},{i % 4},{i / 8}\n" for i in range(96)))
        self.assertEqual(self.stats("d.csv --bins 1 --strict", "panel,series,n"), ",,96")

    def test_a_far_value_that_crowds_the_bins_is_noted(self):
        self.write("d.csv", "v\n1\n2\n3\n4\n5\n1e6\n")
        self.assertIn("--logx", self.plot("d.csv --kind hist -o a.pdf").stderr)

    def test_smoothing_notes_lines_that_were_logged_at_unlike_steps(self):
        self.write("d.csv", "step,a,b\n" + "".join(f"{i},{i},{'' if i % 5 else i}\n" for i in range(11)))
        self.assertIn("counts points", self.plot("d.csv -y a,b --smooth 3 -o a.pdf").stderr)
        self.assertNotIn("counts points", self.plot("d.csv -y a --smooth 3 -o a.pdf").stderr)

    def test_a_path_does_not_run_from_one_run_into_the_next(self):
        self.write("d.csv", "opt,seed,step,loss,acc\n" + "".join(
            f"{opt},{seed},{step},{1 / (1 + step + seed / 3 + len(opt))},{step / 9}\n" for opt in ["sgd", "adam"] for seed in [0, 1] for step in range(3)))
        self.refused("d.csv -y loss --estimator none --strict", 1, "--unit seed")
        self.assertEqual(self.stats("d.csv -y loss --estimator none --unit seed --strict", "x"), " ".join("012" * 4))
        self.assertEqual(self.stats("d.csv -x loss -y acc --estimator none --unit seed --strict", "panel,series"), " ".join([",sgd"] * 6 + [",adam"] * 6))
        self.refused("d.csv -x loss -y acc --series none --estimator none --unit seed --strict", 1, "opt")

    def test_many_numbers_colour_a_scatter_by_a_ramp(self):
        self.write("d.csv", "a,b,c\n" + "".join(f"{i / 2},{i},{i * i}\n" for i in range(8)))
        self.assertEqual(self.stats("d.csv --kind scatter -x a -y b --color c", "series,color"), " ".join(f",{i * i}" for i in range(8)))

    def test_a_dense_cloud_stays_small(self):
        source = random.Random(0)
        self.write("d.csv", "a,b\n" + "".join(f"{source.random():.5f},{source.random():.5f}\n" for _ in range(100000 if SANITIZED else 400000)))
        self.plot("d.csv --kind scatter -o a.pdf")
        self.assertLess(len(self.read("a.pdf")), 1e6)

    def test_default_bins_are_round_and_shared_between_panels(self):
        self.write("d.csv", "m,v\n" + "".join(f"{m},{i / 8 + 0.01 + shift}\n" for m, shift in [("a", 0), ("b", 1)] for i in range(8)))
        # The pooled IQR is 0.94, and 2 * 0.94 / cbrt(8) is nearest to 1.
        self.assertEqual(self.stats("d.csv --kind hist -x v --panel m --strict", "panel,n,left,right"), "a,8,0,1 a,0,1,2 b,0,0,1 b,8,1,2")
        self.write("d.csv", "v\n1\n2\n2\n3\n")
        self.assertEqual(self.stats("d.csv --kind hist", "x,n"), "1,1 2,2 3,1")

    def test_bins_that_leave_values_out_say_so(self):
        self.write("d.csv", "v\n0.5\n1.5\n9\n")
        self.assertEqual(self.stats("d.csv --bins 0:2:1", "n"), "1 1")
        self.assertIn("leaves out 1 value", self.said)
        self.refused("d.csv --bins 20:30:1", 1, "no value")
        for bins in ["0", "2.5", "1:0:1", "0:1:1e-9"]:
            self.refused(f"d.csv --bins {bins}", 2, "LOW:HIGH:STEP")

    def test_violins_and_points_keep_the_numbers_of_boxes(self):
        self.assertEqual(self.plot(f"{MINK} --kind violin --points --stats -").stdout, self.plot(f"{MINK} --stats -").stdout)

    def test_the_jitter_follows_the_seed_and_not_the_order_of_the_rows(self):
        rows = [f"g,{i * i}\n" for i in range(20)]
        pictures = []
        for order, seed in [(rows, 0), (rows[::-1], 0), (rows, 1)]:
            self.write("d.csv", "group,v\n" + "".join(order))
            pictures.append(self.plot(f"d.csv --kind box -x group --points --seed {seed} --strict --format svg -o -").stdout)
        self.assertEqual([picture == pictures[0] for picture in pictures], [True, True, False])

    def test_a_path_keeps_the_order_of_the_file(self):
        self.write("d.csv", "a,b\n2,1\n0,5\n2,3\n")
        self.assertEqual(self.stats("d.csv -x a -y b --estimator none --strict", "x,y"), "2,1 0,5 2,3")
        self.refused("d.csv --kind bar --estimator none", 2, "--kind line")
        steps = [f"{i // 2 / 4:g},{(i + 1) // 2 / 4:g}" for i in range(9)]
        self.write("d.csv", "fpr,tpr\n" + "\n".join(steps) + "\n")
        self.assertEqual(self.stats("d.csv --strict", "x,y"), " ".join(steps))

    def test_a_stack_reports_each_series_own_values(self):
        self.write("d.csv", "s,layer,v\na,0,1\na,1,2\nb,0,-3\n")
        self.assertEqual(self.stats("d.csv -x layer --kind bar --stack --strict"), "a,0,1 a,1,2 b,0,-3")
        self.refused("d.csv -x layer --kind line --stack --strict", 1, "1 missing point as zero")
        self.refused("d.csv -x layer --kind bar --stack --band sd --strict", 1, "no effect", "--stack")
        self.write("d.csv", "layer,attn,embed\n0,0.5,0.1\n1,0.7,0.1\n")
        self.assertEqual(self.stats("d.csv --stack"), "attn,0,0.5 attn,1,0.7 embed,0,0.1 embed,1,0.1")

    def test_a_second_axis(self):
        self.write("d.csv", "step,loss,acc\n0,900,0.1\n1,500,0.8\n")
        self.assertEqual(self.stats("d.csv --y2 acc --strict"), "loss,0,900 loss,1,500 acc,0,0.1 acc,1,0.8")
        self.assertIn("Accuracy (right axis)", self.pdf_text("d.csv --kind bar --y2 acc --strict"))
        self.refused("d.csv --y2 acc --horizontal", 2, "right")
        self.refused("d.csv --y2lim 0:1 --strict", 1, "no effect")

    def test_all_of_them_as_parts_of_one_figure(self):
        self.write("d.csv", "layer,label,a,b\n" + "".join(f"{i % 3},{i % 2},{i * i % 11 / 2},{i / 4}\n" for i in range(30)))
        parts = [{"kind": "scatter", "x": "a", "series": "label"}, {"kind": "hist", "series": "label"}, {"kind": "roc", "positive": "label=1"},
                 {"kind": "violin", "x": "layer", "series": "label", "test": "label=0"}]
        self.write("s.json", {"input": "d.csv", "y": "b", "pool": "layer", "parts": parts})
        headers = [table.split("\n")[0].split(",n,")[1] for table in self.plot("--spec s.json -o a.pdf --stats -").stdout.split("\n\n")]
        self.assertEqual(headers, ["y,lo,hi", "y,left,right", "y,threshold", "mean,lo,q1,median,q3,hi,outliers,p,p_adjusted"])
