"""Inputs that could give a believable wrong figure."""
import json
import re

from harness import SIMPLE, Case

# More distinct numbers than a column keeps the spellings of, and more rows than a file's head.
LONG = 9000


def table(header, rows, delimiter=","):
    return "".join(delimiter.join(map(str, row)) + "\n" for row in [header.split(","), *rows])


class Numbers(Case):
    def last_values(self, cells, delimiter, count=1):
        self.write("d.csv", table("step,v", enumerate(cells), delimiter))
        return " ".join(self.stats("d.csv -x step -y v", "y").split()[-count:])

    def test_the_decimal_mark_does_not_depend_on_length(self):
        for length in [2, LONG]:
            doubtful = [f"{1 + i // 1000}.{i % 1000:03}" for i in range(length)]
            for delimiter, before, after, expected in [
                (";", ["0"] * length, ["1.234", "0.5"], "1.234 0.5"), (";", ["0"] * length, ["1.234", "0,5"], "1234 0.5"),
                (";", doubtful, ["1.234", "0,5"], "1234 0.5"), ("\t", doubtful, ["1.234", "0.5"], "1.234 0.5"),
                ("\t", [f"0.{i}" for i in range(length)], ["1,234", "2"], "1234 2"), (";", [f"0,{i}" for i in range(length)], ["1.234", "2"], "1234 2"),
                (";", [f"0.{i}" for i in range(length)], ["1,234", "0,5"], "1.234 0.5"),
            ]:
                with self.subTest((length, delimiter, before[-1], after)):
                    self.assertEqual(self.last_values(before + after, delimiter, 2), expected)
                    self.assertNotIn("warning", self.said)

    def test_a_doubt_is_a_warning_where_the_column_is_used(self):
        for length in [2, 300000]:
            self.assertEqual(self.last_values([*range(length), '"3,125"'], ","), "3125")
            self.assertIn("'3,125' in column 'v' could hold thousands or decimals", self.said)
        self.write("d.csv", 'layer,v,size\n0,1,"3,125"\n1,2,"4,125"\n')
        self.plot("d.csv -x layer -y v --strict --describe")
        for options in ["-y v --where 'size>4'", "--derive w=size/2 -y w", "-y v,size"]:
            self.refused(f"d.csv -x layer {options} --strict", 1, "--decimal")
        self.assertEqual(self.stats("d.csv -y size --decimal , --strict", "y"), "3.125 4.125")

    def test_a_list_among_words_does_not_set_the_mark(self):
        self.write("d.csv", 'layer,v,answer\n0,1.234,yes\n1,2.345,no\n2,3.456,"1,2"\n')
        self.assertEqual(self.stats("d.csv -x layer -y v --series none", "y"), "1.234 2.345 3.456")

    def test_percent_signs_are_missed_at_any_length(self):
        for length in [2, LONG]:
            for cells, last in [([f"{i / 100}%" for i in range(length)] + ["0.5"], "0.5"), ([i / 1e4 for i in range(length)] + ["50%"], "50")]:
                self.assertEqual(self.last_values(cells, ","), last)
                self.assertIn("has no % sign", self.said)

    def test_percent_signs_belong_to_their_own_measure(self):
        self.write("d.csv", "layer,acc,loss\n0,50%,2\n1,60%,1\n")
        self.plot("d.csv -y acc,loss --panel variable --strict --describe")
        self.write("d.csv", "layer,acc,loss\n0,50%,2\n1,0.6,1\n")
        self.refused("d.csv -y acc,loss --panel variable --strict", 1, "d.csv:3: 0.6 has no % sign, unlike other values of 'acc'")
        self.write("d.csv", "metric,layer,v\nacc,0,50%\nloss,0,2\nloss,1,1\n")
        self.assertNotIn("%", self.pdf_text("d.csv --where metric=loss --strict"))


class Equality(Case):
    def test_spellings_of_one_value_are_one(self):
        for one, other in [("1e-4", "0.0001"), ("0", "0.0"), ("0.3", 0.1 + 0.2), ("0.5", "0.50"), ("0", 0.1 + 0.2 - 0.3), ("0.1", "0.10000000149011612"),
                           ("inf", "Infinity"), ("True", "true"), ("caf\u00e9", "cafe\u0301")]:
            with self.subTest((one, other)):
                self.write("d.csv", table("alpha,layer,v", [(one, 0, 1), (other, 0, 3), (7, 0, 5)]))
                for value in [one, other]:
                    self.assertEqual(self.stats(f"d.csv -x layer -y v --series none --where alpha={value}", "n,y"), "2,2")
                self.assertIn(f"{one},2,2", self.stats("d.csv -x layer -y v --series alpha", "series,n,y").split())
                self.assertEqual(self.stats("d.csv -x layer -y v --unit alpha --series none", "n,y"), "2,3.5")

    def test_what_differs_stays_apart(self):
        for name, one, other in [("version", "3.1", "3.10"), ("head", "0.1", "0.10"), ("id", 2 ** 60, 2 ** 60 + 1), ("token", "0", "00"),
                                 ("p", "1e-20", "2.5e-20"), ("clock", "1700000000.0001", "1700000000.0002")]:
            with self.subTest(name):
                self.write("d.csv", table(f"{name},layer,v", [(one, 0, 1), (other, 0, 3)]))
                self.assertEqual(self.stats(f"d.csv -x layer -y v --series {name}", "n,y"), "1,1 1,3")
                self.assertEqual(self.stats(f"d.csv -x layer -y v --where {name}={other}", "n,y"), "1,3")

    def test_versions_along_a_line_are_apart_and_in_order(self):
        for name, versions in [("version", "3.8 3.9 3.10 3.11"), ("m", "3.1 3.9 3.10")]:
            self.write("d.csv", table(f"{name},v", [(version, 1) for version in reversed(versions.split())]))
            self.assertEqual(self.stats(f"d.csv --kind line -x {name} -y v", "x"), versions)

    def test_values_keep_their_last_digits(self):
        self.write("d.csv", table("layer,v", enumerate([0.3, 0.1 + 0.2, 0, 2 ** -54])))
        self.assertEqual([float(line.split(",")[4]) for line in self.plot("d.csv --stats -").stdout.split()[1:]], [0.3, 0.1 + 0.2, 0, 2 ** -54])

    def test_noise_along_x_at_any_length(self):
        for length in [10, LONG]:
            self.write("d.csv", table("time,seed,v", [row for i in range(length) for row in [(i / 10, 0, 1), (i * 0.1, 1, 2)]]))
            self.assertEqual(self.stats("d.csv -x time -y v --series none --strict", "n"), " ".join("2" * length))

    def test_noise_is_neither_drawn_nor_compared(self):
        self.write("d.csv", table("alpha,layer,v", [(0.1, 0, 1), (0.1 + 0.2, 0, 2), (0.4, 0, 3)]))
        for options in ["--series alpha -x layer", "--kind bar -x alpha", "--panel alpha -x layer"]:
            self.assertNotIn("000", self.pdf_text(f"d.csv -y v {options}"))
        self.assertEqual(self.stats("d.csv -x alpha -y v --where 'alpha<=0.3'", "y"), "1 2")
        self.assertEqual(self.stats("d.csv -x alpha -y v --where 'alpha>0.3'", "y"), "3")

    def test_infinities_are_compared_and_ordered(self):
        self.write("d.csv", table("k,layer,v", [("inf", 0, 1), (8, 0, 2), ("-inf", 0, 3), ("nan", 0, 4)]))
        self.assertEqual(self.stats("d.csv -x layer -y v --series k --where 'k>=8'", "series"), "8 inf")
        self.assertEqual(self.stats("d.csv -x layer -y v --series k --where 'k<=8'", "y"), "3 2")

    def test_labels_that_are_nearly_alike_get_a_note(self):
        for one, other in [("Base", "base"), ("Émile", "émile"), ("Yes.", "yes"), ("3.1", "3.10")]:
            self.write("d.csv", table("m,layer,v", [(one, 0, 1), (other, 0, 3)]))
            self.assertEqual(self.stats("d.csv -x layer -y v --series m --strict", "y"), "1 3")
            self.assertIn(f"note: '{one}' and '{other}' are kept apart in 'm'", self.said)


class Counts(Case):
    def setUp(self):
        super().setUp()
        self.write("runs/s1/r.csv", "layer,v\n0,1\n")
        self.write("runs/s2/r.csv", "layer,v\n0,3\n")

    def test_a_file_that_is_matched_twice_is_read_once(self):
        self.assertEqual(self.stats("'runs/{run}/r.csv' 'runs/{run}/*.csv' -x layer --series none --strict", "n,y"), "2,2")
        self.shell("ln -s s2 runs/latest")
        self.assertEqual(self.stats("'runs/*/r.csv' -x layer --series none --pool file --strict", "n,y"), "2,2")
        self.assertIn("read once", self.said)

    def test_a_link_under_another_name_may_not_share_a_point(self):
        self.shell("ln -s s2 runs/latest")
        self.refused("'runs/{run}/r.csv' -x layer --series none --pool run --strict", 1, "'runs/latest/r.csv' and 'runs/s2/r.csv' are one file")
        self.assertEqual(self.stats("'runs/{run}/r.csv' -x layer --series none --pool run", "n,y"), "2,2")
        self.assertEqual(self.stats("'runs/{run}/r.csv' -x layer --series run --strict", "y"), "3 1 3")
        self.assertEqual(self.stats("'runs/{run}/r.csv' -x layer --series none --pool run --where run!=latest --strict", "n"), "2")

    def test_a_blank_seed_is_no_unit(self):
        self.write("d.csv", "m,layer,seed,v\na,0,1,1\na,0,2,3\na,0,,8\nchance,0,,5\n")
        self.assertEqual(self.stats("d.csv --kind line -x layer --series m --unit seed", "n,y"), "2,2 1,5")
        self.assertIn("warning: 1 row left out because 'seed' is missing, the first at d.csv:4", self.said)
        self.refused("d.csv --kind line -x layer --series m --strict", 1, "1 row with no 'seed'")
        self.assertEqual(self.stats("d.csv -x layer --series m --pool seed --strict", "n"), "3 1")

    def test_rows_that_are_no_repetitions(self):
        log = [(step, 100 - step) for step in range(10)]
        for header, rows, options, cause in [
            ("step,seed,v", [(step, seed, seed) for seed in [0, 1] for step in range(0, 20, seed + 1)], "", "hops"),
            ("layer,v", log * 2, "", "copies from a rerun"), ("step,v", log[:5] + [(4, 7)] + log[5:], "", "resumed"),
            ("fpr,tpr", [(1, 1), (0.5, 0.9), (0.5, 0.6), (0.1, 0.6), (0.1, 0.2), (0, 0)], "-x fpr -y tpr", "ties"),
            ("tokens,v", [("the", 1), ("cat", 2), ("the", 3)], "-x tokens -y v", "occurs twice"),
            ("layer,seed_0,seed_1,seed_2,seed_All", [(0, 1, 2, 3, 2), (1, 2, 3, 7, 4)], "-x layer -y 'seed_{seed}' --pool seed", "summaries"),
        ]:
            self.write("d.csv", table(header, rows))
            self.refused(f"d.csv --kind line {options} --strict", 1, cause)
        for i in range(2):
            self.write(f"part{i}.csv", table("step,v", [(2 * step + i, i) for step in range(10)]))
        self.refused("part?.csv -x step -y v --series none --strict", 1, "'file'", "hops")

    def test_one_lost_row_or_a_shorter_run_is_no_sawtooth(self):
        rows = [(step, seed, seed + step) for seed, steps in enumerate([20, 20, 8]) for step in range(steps)]
        self.write("d.csv", table("step,seed,v", rows[:3] + rows[4:]))
        self.plot("d.csv --strict --describe")

    def test_one_sample_run_again_in_a_large_table(self):
        rows = [(layer, sample, sample % 7 / 8) for sample in range(30000) for layer in range(8)]
        for sample in [1, 2]:
            self.write("d.csv", table("layer,sample,v", rows + rows[8 * sample:8 * sample + 8]))
            self.refused("d.csv --strict", 1, "was a rerun appended?")

    def test_a_large_table_keeps_its_conditions(self):
        cells = [(sample, layer) for sample in range(3000) for layer in range(72)]
        # Each template has as many samples as the next, but not among the few that the guess rests on.
        self.write("d.csv", table(",template,sample,layer,delta_p", [(i, s % 5, s, layer, f"0.{i % 997}") for i, (s, layer) in enumerate(cells)]))
        self.assertIn("--series template", self.plot("d.csv --describe").stderr)
        # No sample gives one answer under both methods at a layer, so answers tell the rows apart too.
        self.write("d.csv", table("method,layer,sample,loss,answer", [(["ours", "base"][i % 2], at // 2, s, f"0.{i % 997}", f"It is number {(i + 1) // 2 % 2999}.")
                                                                      for i, (s, at) in enumerate(cells)]))
        self.assertIn("--series method", self.plot("d.csv --describe").stderr)
        self.write("d.csv", table("sample,method,layer,delta_p", [(s, "a", layer, s % 4 + 0.5) for s, layer in cells] + [(5, "b", 7, 9.5)]))
        self.assertIn("b,7,1,9.5", self.stats("d.csv", "series,x,n,y").split())


class Order(Case):
    def test_a_position_orders_its_labels(self):
        words = "the cat of the year".split()
        for names in ["pos,token", "offset,word"]:
            self.write("d.csv", table(f"{names},layer,p", [(i, word, layer, i) for layer in [0, 1] for i, word in enumerate(words)]))
            self.assertEqual(self.stats(f"d.csv --kind heatmap -x layer -y p --series {names} --where layer=0", "y"), "0 1 2 3 4")

    def test_dates_go_in_time_order(self):
        dates = ["2024-12", "2025-01-05", "2025-01-05T12:00:00+05:00", "2025-01-05 09:30", "2025-02-09T00:00:00Z"]
        self.write("d.csv", table("date,v", [(dates[i], i) for i in [3, 0, 4, 2, 1]]))
        self.assertEqual(self.stats("d.csv --kind line -x date -y v", "y"), "0 1 2 3 4")
        self.assertEqual(self.stats("d.csv --kind line -x date -y v --order date=2025-01-05", "y"), "1 0 2 3 4")


class Captions(Case):
    def caption(self, arguments):
        return self.plot(f"{arguments} --describe").stdout.strip()

    def test_only_bands_that_are_drawn_are_named(self):
        self.write("d.csv", "m,layer,v,sd\na,0,1,1\na,0,2,1\na,1,2,1\na,1,4,1\nb,0,1,1\nb,1,2,1\nc,0,1,1\nc,0,3,1\nd,0,2,1\nd,0,2,1\n")
        self.assertEqual(re.sub(r" its .*?\)", "", self.caption("d.csv -y v --panel m --band ci")),
                         "a: Lines show the mean and shaded bands; n = 2 per point. b, d: Lines show the mean; n = 1 to 2 per point. "
                         "c: Lines show the mean and error bars; n = 2 per point.")
        self.assertEqual(self.caption("d.csv -y v --where m=a --err sd --band none"), "Lines show the mean; n = 2 per point.")
        self.assertIn("bands ±sd as given", self.caption("d.csv -y v,layer -x index --where m=b --err sd,none"))

    def test_the_seed_and_the_sign_are_named(self):
        self.write("d.jsonl", "".join(json.dumps({"layer": 0, "logp": [-1, -i]}) + "\n" for i in range(2, 5)))
        self.assertRegex(self.caption("d.jsonl -x layer -y logp --mink 50 --kind bar --band boot --seed 7"), r"seed 7\).*minus the mean of the lowest 50%")


class Ink(Case):
    def column_ink(self, picture):
        """For each column of pixels across the middle of the page, how much redder than green it is."""
        self.shell(f"{picture}; pdftoppm -r 96 -singlefile f.pdf f")
        _, size, _, pixels = self.read("f.ppm").split(b"\n", 3)
        width = int(size.split()[0])
        return [sum(pixels[3 * x::3 * width]) - sum(pixels[3 * x + 1::3 * width]) for x in range(width // 4, 2 * width // 3)]

    def test_every_block_of_a_tall_heatmap_shows(self):
        self.write("d.csv", table("layer,neuron,v", [(x, n, int(0 <= n - 100 - 877 * x < 8)) for x in range(12) for n in range(12000)]))
        said = self.plot("d.csv --kind heatmap -x layer --series neuron --palette white,red --width 4 --height 2 -o f.svg").stderr
        self.assertIn("more cells than pixels", said)
        self.plot("d.csv --kind heatmap -x layer --series neuron --palette white,red --width 4 --height 2 --dpi 96 -o f.png")
        self.write("png.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="384" height="192"><image href="f.png" width="384" height="192"/></svg>')
        self.assertNotIn("pixelated", self.read("f.svg").decode())
        for picture in ["f.svg", "png.svg"]:
            ink = self.column_ink(f"rsvg-convert -f pdf {picture} -o f.pdf")
            self.assertGreater(3 * min(ink), max(ink), picture)


class Depfiles(Case):
    def test_names_that_make_would_misread(self):
        self.write("Makefile", "f.pdf: ; @echo made\ninclude f.d\n")
        for name in ["a&", "define", "undefine", "export"]:
            self.write(name, SIMPLE)
            made = self.shell(f"layerplot '{name}' -o f.pdf --depfile f.d; touch -d 2001-01-01 '{name}'; make -s; echo then; rm '{name}'; make -s")
            self.assertEqual(made.stdout, "then\nmade\n", name)
        self.write("a ", SIMPLE)
        self.refused("'a ' --depfile g.d", 1, "Make cannot name")
