"""Units, baselines, MIN-K% and the caption's sentence, against numbers worked out by hand."""
import math
import random

from harness import MINK, MISTRAL, PROBE, ROOT, Case

PAIRED = "c,layer,prompt,p\nclean,0,a,9\nclean,0,b,5\ncut,0,a,8\ncut,0,b,2\ncut,0,z,1\n"


class Computing(Case):
    def test_units_are_averaged_first(self):
        self.write("d.csv", "layer,seed,v\n0,1,1\n0,1,3\n0,2,8\n0,3,\n")
        self.assertEqual(self.stats("d.csv --unit seed --band range", "n,y,lo,hi"), "2,5,2,8")

    def test_baselines(self):
        self.write("d.csv", PAIRED)
        self.assertEqual(self.stats("d.csv --baseline c=clean --unit prompt --band range", "series,n,lo,hi"), "cut,2,-3,-1")
        self.assertIn("1 row with no partner", self.said)
        self.assertEqual(self.stats("d.csv --baseline c=clean --band range", "n,lo,hi"), "3,-6,1")
        self.refused("d.csv --baseline c=none", 1, "clean, cut")

    def test_a_median_is_compared_with_the_median_of_its_baseline(self):
        self.write("d.csv", "layer,v\n" + "".join(f"{layer},{v + layer}\n" for layer in range(2) for v in [0, 1, 2, 3, 4, 5, 60]))
        for estimator in ["median", "iqm", "median --band boot"]:
            self.assertEqual(self.stats(f"d.csv --baseline layer=0 --estimator {estimator}", "y"), "0 1")
        reach = math.hypot(3, 57)  # each side's interval is its range
        self.assertEqual(self.stats("d.csv --baseline layer=0 --estimator median", "lo,hi"), f"0,0 {1 - reach:.9g},{1 + reach:.9g}")
        self.assertEqual(*(self.stats(f"d.csv --baseline layer=0 --test 0 --estimator {estimator}", "p") for estimator in ["median", "mean"]))

    def test_a_given_band_takes_in_that_of_its_baseline(self):
        self.write("d.csv", "layer,v,lo,hi\n0,20,15,23\n1,70,66,82\n")  # 4 and 3 make 5 below, and 12 and 5 make 13 above
        self.assertEqual(self.stats("d.csv --baseline layer=0 --strict", "x,y,lo,hi"), "0,0,0,0 1,50,45,63")

    def test_a_given_band_is_left_out_once_its_value_is_derived_anew(self):
        self.write("d.csv", "layer,v,v_std\n0,1,0.5\n")
        self.assertEqual(self.stats("d.csv --derive v=100*v", "y,lo"), "100,")
        self.assertEqual(self.stats("d.csv --derive v=100*v --derive v_std=100*v_std --strict", "y,lo"), "100,50")

    def test_derived_columns_replace_their_sources(self):
        self.write("d.csv", "layer,a,b\n0,1,3\n1,1,0\n2,2,8\n")
        self.assertEqual(self.stats("d.csv --derive r=a/b --derive 'q=12*r' --where 'q>0'"), ",0,4 ,2,3")

    def test_min_k_from_lists_and_from_rows(self):
        self.write("a.csv", 'depth,lp\n1,"[None, -1, -2, -3, -5]"\n1,"[-7, -1]"\n1,[-9]\n')
        self.write("b.csv", "depth,id,token,pos,lp\n1,a,x,0,-1\n1,a,y,1,-2\n1,a,x,2,-3\n1,a,y,3,-5\n1,b,x,0,-7\n1,b,y,1,-1\n1,c,x,0,-9\n")
        for arguments in ["a.csv", "b.csv --unit id"]:
            self.assertEqual(self.stats(f"{arguments} --mink 50", "n,mean"), "2,5.5")
            self.assertIn("1 sample too short", self.said)
        self.refused("b.csv --mink 50 -y lp", 2, "--unit")
        self.write("a.csv", 'depth,lp\n1,"[-1, 0.5]"\n')
        self.refused("a.csv --mink 50", 1, "a.csv:2", "positive")

    def test_what_could_mislead_is_a_warning(self):
        for table, options, warning in [
            ("layer,v,v_std\n0,1,0.1\n", "--derive v=100*v", "not its band"),
            ("layer,id,lp\n0,a,-1\n0,a,-inf\n", "--mink 100 --unit id -y lp", "1 infinite"),
            ('[{"layer": 0, "lp": [null, -1, -Infinity]}]', "--mink 100", "1 infinite"),
            ("layer,v\n0,50%\n1,0.6\n", "", "d.csv:3"),
            ("layer,v\n0,1\n1,2\n", "--ylim 5:6", "no data in view"),
            ("m,layer,v\nbase,0,1\nours,0,2\n", "--where 'm!=bsae'", "no row has bsae"),
            ("m,layer,v\nbase,0,1\nours,0,2\n", "-x layer --rename ours=base", "both labelled"),
        ]:
            self.write("d.csv", table)
            self.refused(f"d.csv {options} --strict", 1, warning)

    def test_relative_x(self):
        self.write("d.csv", "m,layer,v\ns,1,1\ns,2,1\nl,1,1\nl,4,1\n")
        self.assertEqual(self.stats("d.csv --relative-x", "x"), "0.5 1 0.25 1")

    def test_given_bands_are_checked(self):
        self.write("d.csv", "layer,v,a,b\n0,1,0,2\n1,1,3,-2\n")
        self.refused("d.csv -y v --lo a --hi b", 1, "d.csv:3", "above")
        self.refused("d.csv -y v --err b", 1, "d.csv:3", "negative")
        self.refused("d.csv -y layer -x v --err a --series none", 1, "several rows")

    def test_missing_values_are_counted(self):
        self.write("d.csv", "m,layer,v\na,0,1\na,1,NaN\na,,5\nb,0,\n")
        self.assertEqual(self.stats("d.csv"), "a,0,1")
        self.assertRegex(self.said, r"(?s)2 missing values.*1 row left out")

    def test_no_other_row_moves_a_bootstrap_band(self):
        header, *rows = (ROOT / "data/probe.csv").read_text().splitlines()
        random.Random(1).shuffle(rows)
        self.write("d.csv", "\n".join([header, *(row for row in rows if row.startswith("large"))]))
        for options in ["--band boot", "--estimator iqm --unit seed"]:
            self.assertIn(self.stats(f"d.csv {options}", "x,lo,hi"), self.stats(f"{PROBE} {options}", "x,lo,hi"))

    def test_describe(self):
        for arguments, sentence in {
            MISTRAL: "Lines show the mean and shaded bands its 95% confidence interval (Student's t); n = 12 per point.",
            f"{PROBE} --kind bar --series model --estimator median --resamples 50 --unit seed":
                "Bars show the median and error bars its 95% confidence interval (percentile bootstrap, 50 resamples, seed 0); "
                "n = 5 per bar, counting each seed once.",
            f"{MINK} --whiskers range": "Boxes show the median and quartiles, and whiskers the minimum and maximum; n = 102 to 107 per box.",
        }.items():
            self.assertEqual(self.plot(f"{arguments} --describe").stdout, sentence + "\n")
