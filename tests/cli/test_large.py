"""Files so large that their unused columns are not read give what they would if all were."""
import json
import math
import random
import statistics

from harness import Case

LAYERS, SAMPLES = 4, 6000


class UnusedColumns(Case):
    def setUp(self):
        super().setUp()
        noise = random.Random(1)
        self.rows = [{"model": model, "layer": layer, "sample": sample, **{name: round(noise.random() + layer, 7) for name in ["delta_p", "ma", "mb", "mc"]}}
                     for model in "ab" for sample in range(SAMPLES) for layer in range(LAYERS)]
        self.write_csv("d.csv", self.rows)

    def write_csv(self, name, rows):
        self.write(name, "".join(",".join(map(str, cells)) + "\n" for cells in [rows[0], *(row.values() for row in rows)]))

    def assert_means(self, found, value, models="ab"):
        expected = [statistics.fmean(value(row) for row in self.rows if (row["model"], row["layer"]) == (model, layer))
                    for model in models for layer in range(LAYERS)]
        for mean, wanted in zip(found.split(), expected, strict=True):
            self.assertAlmostEqual(float(mean), wanted, places=6)

    def test_each_source_draws_the_measure_and_tells_of_the_others(self):
        self.write("d.jsonl", "".join(json.dumps(row) + "\n" for row in self.rows))
        for at in range(0, len(self.rows), 4000):
            self.write_csv(f"parts/{at}.csv", self.rows[at:at + 4000])
        self.shell("gzip -k d.csv")
        for source in ["d.csv", "d.csv.gz", "- < <(cat d.csv)", "d.jsonl", "parts/*.csv --pool file"]:
            with self.subTest(source):
                self.assert_means(self.stats(source, "y"), lambda row: row["delta_p"])
                self.assertIn("--overview has at least 1 other figure\n", self.said)

    def test_a_column_that_any_option_names_is_read(self):
        self.assert_means(self.stats("d.csv -y MC", "y"), lambda row: row["mc"])
        self.assert_means(self.stats("d.csv --derive gap=mb-mc -y gap", "y"), lambda row: row["mb"] - row["mc"])
        self.assert_means(self.stats("d.csv --where model=b", "y"), lambda row: row["delta_p"], "b")
        kept = sum(row["mc"] < 0.5 for row in self.rows)
        self.assertEqual(sum(map(int, self.stats("d.csv -x model --where 'mc<0.5'", "n").split())), kept)

    def test_parts_that_share_a_pipe_each_get_their_columns(self):
        self.write("s.json", {"version": 1, "input": ["-"], "parts": [{"y": "mc"}, {"y": "mb"}]})
        first, second = self.stats("--spec s.json < <(cat d.csv)", "y").split(" y ")
        self.assert_means(first, lambda row: row["mc"])
        self.assert_means(second, lambda row: row["mb"])

    def test_a_condition_that_starts_late_is_still_one(self):
        self.write_csv("d.csv", [{**row, "model": {"a": 0.25, "b": 0.75}[row["model"]]} for row in self.rows])
        self.shell("sed -i 1s/model/dropout/ d.csv")
        self.assert_means(self.stats("d.csv", "y"), lambda row: row["delta_p"])

    def test_a_log_that_restarts_late_is_noticed(self):
        steps = [*range(40000), *range(39990, 40010)]
        self.write_csv("d.csv", [{"step": step, "loss": row["ma"], "mb": row["mb"], "mc": row["mc"]} for step, row in zip(steps, self.rows)])
        self.stats("d.csv -y loss")
        self.assertIn("same 'step' but different 'mb' are averaged, the first at d.csv:40002", self.said)

    def test_a_sparse_measure_does_not_hide_the_one_that_tells_a_restart(self):
        steps = [*range(40000), *range(39990, 40010)]
        self.write_csv("d.csv", [{"step": step, "loss": row["ma"], "val_loss": "" if step % 50 else row["mb"], "norm": row["mc"], "kl": row["delta_p"]}
                                 for step, row in zip(steps, self.rows)])
        self.stats("d.csv -y loss")
        self.assertRegex(self.said, "--pool (val_loss,)?norm")

    def test_a_filter_may_leave_only_the_other_measures(self):
        self.write_csv("d.csv", [{**row, "delta_p": row["delta_p"] if row["model"] == "a" else ""} for row in self.rows])
        self.stats("d.csv --where model=b")
        self.assertIn("-y ma,mb,mc", self.said)

    def test_values_with_spreads_are_not_taken_for_free_text(self):
        self.write_csv("d.csv", [{"model": row["model"], "layer": row["layer"], "sample": row["sample"], "acc": f"{row['ma']} ± 0.1"} for row in self.rows])
        self.assert_means(self.stats("d.csv --band none", "y"), lambda row: row["ma"])


class FreeText(Case):
    def test_the_few_rows_that_a_filter_leaves_keep_their_names(self):
        self.write("d.csv", "feature,effect,p\n" + "".join(f"unit{at}x,{at / 7:.6f},{(at + 1) / 60001:.9f}\n" for at in range(60000)))
        self.assertEqual(self.stats("d.csv -y effect --kind bar --where 'p>0.99994'", "x"), "unit59997x unit59998x unit59999x")

    def test_prompts_that_recur_only_late_still_cluster_their_rows(self):
        """The second run of each prompt comes after the first of all, and agrees with it."""
        count = 40000
        rows = [f"0,{seed},What is the answer to riddle {at} then?,{at % 2 + 0.5}\n" for seed in "xy" for at in range(count)]
        self.write("d.csv", "layer,variant,prompt,v\n" + "".join(rows))
        low, high = map(float, self.stats("d.csv -x layer -y v --pool variant", "lo,hi").split(","))
        self.assertAlmostEqual((high - low) / 2, 1.96 * 0.5 / math.sqrt(count), places=5)

    def test_a_prompt_that_is_shared_among_many_unique_ones_is_a_cluster(self):
        """--columns reads every text."""
        noise = random.Random(2)
        rows = [f"{at % 2},What is the answer to riddle {max(at, 8000) if at < 70000 else 0} then?,{noise.random() + (at >= 70000):.5f}\n"
                for at in range(80000)]
        self.write("d.csv", "layer,prompt,v\n" + "".join(rows))
        self.plot("d.csv --columns --stats whole.csv")
        self.assertIn("clustered by prompt", self.plot("d.csv --describe --stats hashed.csv").stdout)
        self.assertEqual(self.read("hashed.csv"), self.read("whole.csv"))
