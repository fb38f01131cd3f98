"""Tests between series, detection, and the statistics that other libraries also compute."""
import csv
import io
import json
import math
import shutil

from harness import PROBE, ROOT, Case

REFERENCE = ROOT / "tests" / "reference"
SCORES = "id,label,score\n0,1,0.9\n1,0,0.7\n2,1,0.6\n3,0,0.2\n4,1,0.8\n5,0,0.1\n"  # 8 of the 9 pairs are in order
AUROC = "--estimator auroc --positive label=1"


def arms(pairs):
    return "layer,arm,seed,v\n" + "".join(f"{layer},{arm},{seed},{v}\n" for layer, pair in enumerate(pairs)
                                          for arm, values in zip("ab", pair) for seed, v in enumerate(values))


class Agreement(Case):
    def test_with_scipy_scikit_learn_statsmodels_and_pandas(self):
        shutil.copytree(REFERENCE, self.folder, dirs_exist_ok=True)
        for arguments, columns, expected in map(json.loads, (self.read("evidence.jsonl") + self.read("bands.jsonl") + self.read("numbers.jsonl")).splitlines()):
            with self.subTest(arguments):
                rows = list(csv.DictReader(io.StringIO(self.plot(f"{arguments} --stats -").stdout)))
                self.assertEqual(len(rows), len(expected))
                for row, numbers in zip(rows, expected):
                    for name, number in zip(columns.split(","), numbers):
                        agrees = not row[name] if number is None else row[name] and math.isclose(float(row[name]), number, rel_tol=1e-9, abs_tol=1e-14 * (number == 0))
                        self.assertTrue(agrees, f"{name} is not {number} in {row}")


class Significance(Case):
    def test_a_test_that_cannot_be_made_is_counted_and_joins_no_family(self):
        self.write("d.csv", arms([([1, 1], [2, 2]), ([1], [5, 6]), ([0, 2], [10, 12])]))
        p = f"{1 - math.sqrt(50 / 52):.9g}"  # t squared is 50, on 2 degrees
        self.assertEqual(self.stats("d.csv -x layer --test arm=a", "p,p_adjusted"), f", , , , , {p},{p}")
        self.assertIn("2 of 3 tests cannot be made", self.said)
        self.assertEqual(self.pdf_text("d.csv -x layer --kind bar --test arm=a").count("*"), 1)

    def test_differences_that_vary_only_by_rounding_are_not_significant(self):
        self.write("d.csv", arms([([0.2, 0.3, 0.6], [0.3, 0.4, 0.7])]))
        self.assertEqual(self.stats("d.csv -x layer --series arm --test arm=a --unit seed", "p"), " ")

    def test_each_panel_is_a_family(self):
        self.write("d.csv", "m,layer,v,p\nA,0,1,0.01\nA,1,2,0.04\nB,0,1,0.02\nB,1,1,\n")
        self.assertEqual(self.stats("d.csv --panel m --pvalue p", "p_adjusted"), "0.01 0.04 0.02 ")
        self.assertEqual(self.stats("d.csv --panel m --pvalue p --correct holm", "p_adjusted"), "0.02 0.04 0.02 ")

    def test_given_p_values_are_checked(self):
        for rows, words in [("0,1,1.5\n", "between 0 and 1"), ("0,1,0.1\n0,2,0.2\n", "different p-values")]:
            self.write("d.csv", f"layer,v,p\n{rows}")
            self.refused("d.csv -x layer -y v --pvalue p", 1, words, "d.csv:")

    def test_the_caption_names_the_test_the_correction_and_the_family(self):
        self.write("d.csv", arms([([1, 2, 4], [2, 5, 6])] * 2))
        for options, words in [("--test arm=a", "Welch's t-test, with Holm's correction over all tests of a panel"),
                               ("--test arm=a --unit seed --correct fdr", "paired by seed, with Benjamini"), ("--test 0.5", "from 0.5")]:
            self.assertIn(words, self.plot(f"d.csv {options} --describe").stdout)

    def test_a_baseline_band_holds_both_spreads_and_offers_pairs(self):
        self.write("d.csv", arms([([0, 6], [10, 18])]))
        self.assertEqual(self.stats("d.csv -x layer --series arm --baseline arm=a --band se --strict", "y,lo,hi"), "11,6,16")
        self.assertIn("--unit seed", self.said)
        self.assertEqual(self.stats("d.csv -x layer --series arm --baseline arm=a --band boot:99", "lo,hi"), "4,18")
        self.assertEqual(self.stats("d.csv -x layer --series arm --baseline arm=a --test arm=a", "p"),
                         self.stats("d.csv -x layer --series arm --test arm=a", "p").strip())

    def test_mistakes(self):
        self.write("d.csv", arms([([1, 2, 4], [2, 5, 6])] * 2))
        self.refused("d.csv --test arm=c", 1, "matches no row", "a, b")
        for options, words in [("--test arm", "COL=VALUE"), ("--test 0 --estimator max", "means"), ("--test 0 --pvalue v", "drop one")]:
            self.refused(f"d.csv {options}", 2, words)
        self.refused("d.csv --correct fdr --strict", 1, "no effect", "needs --test")
        self.refused("d.csv -x layer --test arm=a --ylim 3:5 --strict", 1, "lie on the data")

    def test_a_second_axis_is_said_to_be_untested(self):
        self.write("d.csv", arms([([1, 2, 4], [2, 5, 6])] * 2))
        run = self.plot("d.csv -x layer -y v --derive w=2*v --y2 w --test 0 --describe")
        self.assertIn("--test leaves out", run.stderr)
        self.assertIn("right axis are not marked", run.stdout)

    def test_tested_bars_stand_beside_their_partner(self):
        self.write("d.csv", "task,method,seed,acc\n" + "".join(f"t{t},m{m},{s},0.{t}{m}{s}\n" for t in "123" for m in "1234" for s in "123"))
        self.assertIn("-x task", self.plot("d.csv --kind bar --test method=m1 -o a.pdf").stderr)


class Detection(Case):
    def setUp(self):
        super().setUp()
        self.write("d.csv", SCORES)

    def test_the_data_never_flips_the_sign(self):
        self.assertEqual(self.stats("d.csv --estimator auroc --positive label=0", "n,y"), "6,0.111111111")
        self.assertIn("--positive-scores low", self.said)

    def test_under_min_k_a_member_is_the_less_surprising(self):
        self.write("d.csv", 'label,lp\n1,"[-1, -2]"\n1,"[-1, -3]"\n0,"[-1, -8]"\n0,"[-9, -1]"\n')
        self.assertEqual(self.stats(f"d.csv --mink 50 {AUROC}", "y"), "1")
        self.assertEqual(self.stats(f"d.csv --mink 50 {AUROC} --positive-scores high", "y"), "0")

    def test_one_class_and_no_class(self):
        self.write("d.csv", "layer,label,v\n0,1,2\n0,0,1\n0,,5\n1,1,3\n1,1,4\n")
        self.assertEqual(self.stats(f"d.csv -y v {AUROC}", "x,n,y"), "0,2,1")
        self.assertRegex(self.said, "(?s)1 row left out because 'label' is missing.*1 point left out for having only one class")
        self.refused(f"d.csv -y v {AUROC} --where layer=1", 1, "only one class")

    def test_a_stray_spelling_does_not_join_the_negatives_in_silence(self):
        self.write("d.csv", "label,v\nseen,3\nSeen,4\nnew,1\nnew,2\n")
        self.refused("d.csv --estimator auroc --positive label=seen --strict", 1, "'seen' and 'Seen'", "3 values")

    def test_columns_that_give_the_class_away_do_not_part_the_classes(self):
        self.write("d.csv", "layer,statement,split,label,v\n" + "".join(
            f"{layer},{i},{'seen' if i % 2 else 'unseen'},{i % 2},{i % 2 * layer + i / 100}\n" for layer in range(1, 3) for i in range(50)))
        self.assertEqual(self.stats(f"d.csv {AUROC} --strict", "x,n,y"), "1,50,1 2,50,1")

    def test_the_bootstrap_resamples_each_class_apart(self):
        self.write("d.csv", "label,v\n1,1\n1,3\n" + "0,2\n" * 50)
        self.assertEqual(self.stats(f"d.csv {AUROC} --band boot", "y,lo,hi"), "0.5,0,1")
        self.assertEqual(self.stats("d.csv --estimator tpr:5 --positive label=1", "y,lo,hi"), "0.5,0,1")

    def test_tokens_are_not_taken_for_texts(self):
        self.write("d.jsonl", "".join(json.dumps({"label": i % 2, "logprobs": [-1 - j * i / 7 for j in range(9 + i)]}) + "\n" for i in range(6)))
        self.refused("d.jsonl --kind roc --positive label=1 --strict", 1, "counts the tokens", "--mink")
        self.assertEqual(self.stats(f"d.jsonl --mink 50 {AUROC} --strict", "n"), "6")

    def test_scores_of_any_scale_share_a_panel(self):
        self.write("d.csv", "id,label,ppl,zlib\n" + "".join(f"{i},{i % 2},{100.5 * i},{i / 1000}\n" for i in range(8)))
        self.assertEqual(set(self.stats("d.csv --kind roc --positive label=1", "panel,series").split()), {",ppl", ",zlib"})

    def test_a_rate_below_one_false_positive_is_noted(self):
        self.assertEqual(self.stats("d.csv --estimator tpr:0.01 --positive label=1", "y"), "0.666666667")
        self.assertIn("less than one false positive", self.said)

    def test_the_caption_says_whose_each_auroc_is(self):
        self.write("d.csv", 'label,lp\n1,"[-1, -2]"\n0,"[-1, -8]"\n')
        caption = self.plot("d.csv --mink 50,75,100 --where 'k!=75' --kind roc --positive label=1 -o '{k}.pdf' --describe").stdout
        self.assertRegex(caption, "K = 50, 100 .* in K = 50%; AUROC = 1.000 in K = 100%")

    def test_a_roc_curve_names_its_auroc(self):
        self.assertIn("AUROC = 0.889", self.pdf_text("d.csv --kind roc --positive label=1 --strict"))
        self.write("e.csv", SCORES.replace("0.6", "0.75"))
        self.assertRegex(self.pdf_text("d.csv e.csv --kind roc --positive label=1 --panel file"), r"0\.889.*1\.000")

    def test_mistakes(self):
        for options, words in [("--kind roc", "--positive"), ("--estimator auroc", "--positive"), ("--estimator tpr --positive label=1", "tpr:5"),
                               ("--estimator auc", "auroc?"),
                               (f"{AUROC} --points", "scale"),
                               (f"{AUROC} --series label", "stay together"), (f"{AUROC} --band sd", "scale"), (f"{AUROC} --baseline id=0", "--derive")]:
            self.refused(f"d.csv {options}", 2, words)
        self.refused("d.csv --kind roc --positive label=yes", 1, "matches no row")

    def test_the_option_refused_is_one_that_the_kind_obeys(self):
        for kind, option in [("line", "--traces"), ("bar", "--points")]:
            self.refused(f"{PROBE} --kind {kind} --unit seed --points --traces --estimator count", 2, f"{option} is on the scale")


class Scores(Case):
    def test_several_k_are_a_series_unless_mapped_elsewhere(self):
        self.write("d.csv", 'layer,lp\n0,"[-1, -3]"\n1,"[-2, -6]"\n')
        self.assertEqual(self.stats("d.csv -x layer --mink 50,100"), "50,0,3 50,1,6 100,0,2 100,1,4")
        self.assertEqual(self.stats("d.csv -x layer --mink 50,100 --panel k", "panel,series,y"), "50,,3 50,,6 100,,2 100,,4")
        self.refused("d.csv --mink 50,50", 2, "once")

    def test_min_k_plus_plus_from_lists_and_from_rows(self):
        self.write("a.csv", 'id,lp,mu,sigma\n0,"[None, -1, -4]","[None, -3, -8]","[None, 2, 2]"\n')
        self.write("b.csv", "id,pos,lp,mu,sigma\n0,0,-1,-3,2\n0,1,-4,-8,2\n")
        for arguments in ["a.csv", "b.csv --unit id"]:
            self.assertEqual(self.stats(f"{arguments} --mink 50 --mink-pp mu,sigma --kind bar --strict", "n,y"), "1,-1")
        self.refused("a.csv --mink 50 --mink-pp sigma,mu", 1, "a.csv:2", "must be positive")
        self.refused("a.csv --mink-pp mu,sigma", 2, "--mink 20")
        self.write("a.csv", 'lp,mu,sigma\n"[-1, -4]",[-3],"[2, 2]"\n')
        self.refused("a.csv --mink 50 --mink-pp mu,sigma", 1, "a.csv:2", "1 value")
