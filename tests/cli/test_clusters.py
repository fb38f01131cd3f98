"""Which rows belong together, and what follows for bands, tests and peaks. test_evidence.py has the numbers."""
import itertools
import math
import random
import statistics

from harness import Case

T_9 = 2.262157162798205  # Student's t for 95%, with 9 degrees of freedom


def table(header, rows):
    return header + "\n" + "".join(",".join(map(str, row)) + "\n" for row in rows)


def generations(prompts=10, each=4, layers=2, name=lambda prompt: prompt):
    """Rows of layer, prompt and value, in which the prompts differ far more than their generations."""
    draw = random.Random(1)
    return [(layer, name(prompt), round(effect + draw.gauss(0, 0.1), 4))
            for layer in range(layers) for prompt in range(prompts) for effect in [draw.gauss(0, 1)] for _ in range(each)]


class Clusters(Case):
    def width(self, arguments):
        lo, hi = map(float, self.stats(arguments, "lo,hi").split()[0].split(","))
        return hi - lo

    def test_equal_clusters_give_the_band_of_their_means(self):
        self.write("d.csv", table("layer,prompt_id,v", generations()))
        for options in ["", "--band se", "--band boot", "--kind bar -x layer"]:
            with self.subTest(options):
                self.assertEqual(self.stats(f"d.csv {options} --strict", "y,lo,hi"), self.stats(f"d.csv {options} --unit prompt_id", "y,lo,hi"))
        self.assertEqual(self.stats("d.csv", "n"), "40 40")
        self.assertIn("40 values from 10 prompts", self.plot("d.csv --describe").stdout)

    def test_an_id_is_known_by_its_name_or_by_how_it_recurs(self):
        for column, name in {"question": str, "seed": str, "idx": str, "index": str, "qid": str, "task_id": lambda i: f"Eval/{i}",
                             "stimulus": lambda i: f"s{i}", "given": lambda i: f"What is the capital of land {i}?"}.items():
            with self.subTest(column):
                self.write("d.csv", table(f"layer,{column},v", generations(prompts=20, name=name)))
                self.assertEqual(*(self.stats(f"d.csv -x layer -y v --series none {unit}", "lo,hi") for unit in ["", f"--unit {column}"]))

    def test_a_counter_within_each_prompt_is_no_second_level(self):
        self.write("d.csv", table("layer,prompt_id,v,sample", [(*row, i % 4) for i, row in enumerate(generations())]))
        self.assertEqual(self.stats("d.csv --strict", "lo,hi"), self.stats("d.csv --unit prompt_id", "lo,hi"))

    def test_a_file_for_each_seed_gives_the_band_of_a_column_of_seeds(self):
        rows = [(layer, prompt, v + i % 4, i % 4) for i, (layer, prompt, v) in enumerate(generations())]
        self.write("d.csv", table("layer,prompt_id,v,seed", rows))
        for seed in range(4):
            self.write(f"runs/seed{seed}.csv", table("layer,prompt_id,v", [row[:3] for row in rows[seed::4]]))
        for files in ["'runs/seed{seed}.csv'", "runs/*.csv --series none --pool file"]:
            self.assertEqual(self.stats(f"{files} --strict", "n,lo,hi"), self.stats("d.csv", "n,lo,hi"))

    def test_of_nested_ids_the_coarsest_counts(self):
        self.write("d.csv", table("layer,prompt_id,v,doc_id", [(*row, row[1] // 2) for row in generations()]))
        self.assertEqual(self.stats("d.csv", "lo,hi"), self.stats("d.csv --unit doc_id", "lo,hi"))

    def test_heads_that_are_pooled_within_a_prompt_are_one_cluster(self):
        rows = generations()
        self.write("d.csv", table("layer,prompt_id,v,head", [(*row, i % 4) for i, row in enumerate(rows)]))
        means = [statistics.mean(row[2] for row in rows[i:i + 4]) for i in range(0, 40, 4)]
        self.assertAlmostEqual(self.width("d.csv -x layer --series none --pool head"), 2 * T_9 * statistics.stdev(means) / math.sqrt(10))

    def test_the_order_of_rows_changes_no_band(self):
        draw = random.Random(2)
        rows = [(0, seed, prompt, prompt % 2, round(draw.gauss(prompt, 2), 3)) for seed in range(3) for prompt in range(12) for _ in range(1 + prompt % 3)]
        self.write("d.csv", table("layer,seed,prompt_id,label,v", rows))
        self.write("e.csv", table("layer,seed,prompt_id,label,v", draw.sample(rows, len(rows))))
        for options in ["--pool label", "--pool label --band boot", "--pool label --estimator median", "--pool label --estimator iqm",
                        "--estimator auroc --positive label=1", "--estimator tpr:20 --positive label=1"]:
            with self.subTest(options):
                self.assertEqual(*(self.stats(f"{file} -x layer -y v --series none {options}", "y,lo,hi") for file in ["d.csv", "e.csv"]))

    def test_every_estimator_is_less_sure_of_clustered_rows(self):
        self.write("d.csv", table("layer,prompt_id,v,label,correct", [(*row, row[1] % 2, int(row[2] > 0)) for row in generations(prompts=30, each=16)]))
        for options in ["-y correct", "-y v --estimator median", "-y v --estimator iqm", "-y v --estimator auroc --positive label=1",
                        "-y v --estimator auroc --band boot --positive label=1", "-y v --estimator tpr:20 --positive label=1"]:
            with self.subTest(options):
                command = f"d.csv -x layer --series none {options}"
                self.assertGreater(self.width(command), 2 * self.width(f"{command} --unit none"))

    def test_notches_and_fitted_lines_heed_clusters(self):
        self.write("d.csv", table("layer,prompt_id,v,size", [(*row, row[1] ** 0.5) for row in generations(prompts=30, each=16, layers=1)]))
        for options in ["-x layer -y v --kind box --notch", "-x size -y v --kind scatter --fit"]:
            self.assertIn("clustered by prompt_id", self.plot(f"d.csv {options} --describe -o a.svg").stdout)
            self.plot(f"d.csv {options} --unit none -o b.svg")
            self.assertNotEqual(self.read("a.svg"), self.read("b.svg"))

    def test_a_test_of_rows_that_pair_up_offers_the_paired_one(self):
        self.write("d.csv", table("layer,prompt_id,v,arm", [(*row, "ab"[i % 2]) for i, row in enumerate(generations(each=2))]))
        self.assertIn("--unit prompt_id", self.plot("d.csv --test arm=a --stats s.csv").stderr)

    def test_no_pairing_is_offered_that_would_lose_a_crossed_id(self):
        rows = [(*row, "ab"[i % 2], i // 2 % 3) for i, row in enumerate(generations(each=6))]
        self.write("d.csv", table("layer,prompt_id,v,arm,seed", rows))
        self.assertNotIn("--unit", self.plot("d.csv --test arm=a --stats s.csv").stderr)

    def test_copied_rows_warn_however_many_there_are(self):
        rows = [(0, i, i % 2, round(math.sin(i), 4), f'"[-{i + 1}, -0.5]"') for i in range(8)]
        for copies, options in itertools.product([2, 5], ["-x layer -y v --pool label", "-y v --kind roc --positive label=1", "-y lp --mink 50"]):
            with self.subTest(copies=copies, options=options):
                self.write("d.csv", table("layer,id,label,v,lp", rows * copies))
                self.assertRegex(self.plot(f"d.csv {options} --stats s.csv").stderr, "warning: .*(cop|repeat|twice)")

    def test_summaries_among_the_seeds_are_no_seeds(self):
        self.write("d.csv", "layer,seed,v\n0,0,1\n0,1,3\n0,mean,2\n0,std,1.4\n1,0,5\n1,1,7\n1,mean,6\n1,std,1.4\n")
        self.assertEqual(self.stats("d.csv", "n,y"), "2,2 2,6")
        self.assertEqual(self.stats("d.csv --where seed=mean", "n,y"), "1,2 1,6")


class Rates(Case):
    def test_paired_answers_have_bonett_and_prices_band(self):
        pairs = [(0, 1)] * 5 + [(1, 0)] + [(1, 1)] * 8 + [(0, 0)] * 4
        self.write("d.csv", table("layer,id,arm,correct", [(0, i, arm, v) for i, pair in enumerate(pairs) for arm, v in zip("ab", pair)]))
        gained, lost = (5 + 1) / 20, (1 + 1) / 20  # each count gets one more, of two more pairs
        half = 1.959963984540054 * math.sqrt((gained + lost - (gained - lost) ** 2) / 20)
        self.assertEqual(self.stats("d.csv -x layer -y correct --series arm --baseline arm=a --unit id", "lo,hi"), f"{0.2 - half:.9g},{0.2 + half:.9g}")

    def test_an_auroc_of_one_has_a_band(self):
        self.write("d.csv", table("label,v", [(i >= 10, i + 0.5) for i in range(20)]))
        lo, hi = map(float, self.stats("d.csv -y v --estimator auroc --positive label=True", "lo,hi").split(","))
        # The edge of a score interval lies 1.96 of its own standard errors away, by Newcombe's (2006) variance.
        variance = lo * (1 - lo) * (1 + 9 * ((1 - lo) / (2 - lo) + lo / (1 + lo))) / 100
        self.assertAlmostEqual((hi - lo) / math.sqrt(variance), 1.959964, places=5)

    def test_a_rate_of_one_has_wilsons_band(self):
        self.write("d.csv", table("label,v", [(i >= 72, i + 0.5) for i in range(92)]))
        self.assertEqual(self.stats("d.csv -y v --estimator tpr:5 --positive label=True", "y,lo,hi"), f"1,{20 / (20 + 1.959963984540054 ** 2):.9g},1")

    def test_a_rate_has_no_lower_bound_if_every_negative_row_may_lie_under_the_true_threshold(self):
        self.write("d.csv", table("label,v", [(i >= 71, i + 0.5) for i in range(91)]))  # 0.95 to the 71st is over 2.5%, and to the 72nd under
        self.assertEqual(self.stats("d.csv -y v --estimator tpr:5 --positive label=True", "y,lo,hi"), "1,0,1")
        self.assertIn("from 0 where", self.plot("d.csv -y v --estimator tpr:5 --positive label=True --describe").stdout)

    def test_the_band_of_a_rate_from_many_rows_has_its_asymptotic_width(self):
        """Both classes are uniform, so the threshold's error adds to the rate's one for one."""
        n = 15000
        self.write("d.csv", table("label,v", [(label, round(i / n + 0.3 * label, 6)) for label in [0, 1] for i in range(n)]))
        y, lo, hi = map(float, self.stats("d.csv -y v --estimator tpr:20 --positive label=1 --resamples 4000", "y,lo,hi").split(","))
        for reach in [y - lo, hi - y]:
            self.assertAlmostEqual(reach / (1.96 * math.sqrt((0.5 * 0.5 + 0.2 * 0.8) / n)), 1, delta=0.08)


class PartialPoints(Case):
    def prompts(self, at_last_layer):
        """Prompt 0 is the easiest, and layer 1 is the best for every prompt."""
        self.write("d.csv", table("layer,prompt_id,v", [(layer, prompt, gain + 1 - prompt / 20) for layer, gain in enumerate([0, 0.04, 0.02, 0.03])
                                                        for prompt in range(20 if layer < 3 else at_last_layer)]))

    def test_a_point_that_lacks_over_a_tenth_of_its_units_is_faint_and_no_peak(self):
        self.prompts(17)
        run = self.plot("d.csv --peak max --describe -o a.svg --strict")
        self.assertIn("faint", run.stdout)
        self.assertIn("17 of 20", run.stderr)
        self.assertIn("0.565", self.pdf_text("d.csv --peak max"))

    def test_a_tenth_may_lack(self):
        self.prompts(18)
        self.assertNotIn("faint", self.plot("d.csv --describe").stdout)

    def test_fresh_samples_at_each_layer_lack_nothing(self):
        self.write("d.csv", table("layer,sample_id,v", [(layer, 100 * layer + i, math.sin(i + layer)) for layer in range(3) for i in range(20 - 8 * layer)]))
        self.assertNotIn("faint", self.plot("d.csv --describe").stdout)
