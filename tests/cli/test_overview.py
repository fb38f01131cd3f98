"""Every figure of an input is one step away: --overview, --pick and --suggest."""
import csv
import random
import re

from guesses import LAYERS, MANY, SIX, crossed, rows, wave
from harness import Case

TABLES = {"probes": [{"layer": x, "seed": s, "acc": wave(x, s), "loss": 5 + wave(s, x)} for x in SIX for s in range(3)],
          "log": [{"step": 10 * x, "grad_norm": 20 + x} for x in SIX],
          "heads": {"head_effect": [[wave(x, h) for h in SIX] for x in SIX]}}
SCORES = rows("label,loss,zlib", [(i % 2, 3 - i % 2 + wave(i), 90 + 20 * wave(i, 1)) for i in MANY])


class Overview(Case):
    def commands(self, arguments):
        run = self.plot(f"{arguments} --overview -o sheet.pdf")
        self.said = run.stderr
        return [line.split("  # ")[0] for line in run.stdout.splitlines()]

    def test_each_number_draws_its_command(self):
        self.write("d.json", TABLES)
        self.write("d.csv", SCORES)
        for source in ["d.json", "d.csv", "d.json -y acc", "d.csv --where 'zlib>95'"]:
            commands = self.commands(source)
            self.assertEqual(len(set(commands)), len(commands))
            for number, command in enumerate(commands, 1):
                with self.subTest(command):
                    self.shell(f"{command} --strict -o typed.svg; layerplot {source} --pick {number} -o picked.svg; cmp typed.svg picked.svg")
            self.shell(f"layerplot {source} -o plain.svg; layerplot {source} --pick 1 -o picked.svg; cmp plain.svg picked.svg")
            self.assertEqual([line.split("  # ")[0] for line in self.plot(f"{source} --suggest").stdout.splitlines()], commands[:5])

    def test_the_sheet_is_one_page_of_numbers_and_titles(self):
        self.write("d.json", TABLES)
        titles = [line.split("  # ")[1] for line in self.plot("d.json --overview -o sheet.pdf").stdout.splitlines()]
        self.assertIn("Lines of grad_norm in log by step", titles)
        self.assertRegex(self.shell("pdfinfo sheet.pdf").stdout, r"Pages: +1\n")
        text = " ".join(self.shell("pdftotext -raw sheet.pdf -").stdout.split())
        for number, title in enumerate(titles, 1):
            self.assertIn(f"{number} {title}", text)

    def test_new_data_comes_before_other_views(self):
        self.write("d.json", TABLES)
        first = " ".join(self.commands("d.json")[:3])
        for measure in ["acc", "grad_norm", "head_effect"]:
            self.assertIn(measure, first)

    def test_no_two_keys_are_taken_for_one(self):
        self.write("d.csv", crossed("acc", model=["a", "b", "c"], method=["p", "q"], layer=SIX))
        self.assertIn("--series method,model", self.commands("d.csv")[1])

    def test_labelled_scores_get_boxes_a_roc_curve_and_the_auroc(self):
        self.write("d.csv", SCORES)
        commands = self.commands("d.csv")
        self.assertIn("--kind box -x label", commands[0])
        self.assertRegex(commands[1], "--kind roc .* --positive 'label=1' --positive-scores low")
        self.assertIn("--estimator auroc", commands[2])
        self.assertIn("loss,1", self.stats("d.csv --pick 3", "x,y"))  # members' losses are under 3, and the others' are not

    def test_scores_that_point_opposite_ways_are_not_turned_over(self):
        self.write("d.csv", rows("label,ppl,conf", [(i % 2, 9 - 4 * (i % 2) + wave(i), 2 * (i % 2) + wave(i, 1)) for i in MANY]))
        curves = [command for command in self.commands("d.csv") if "--kind roc" in command]
        self.assertEqual(sorted(command.split(" -y ")[1] for command in curves),
                         ["conf --positive 'label=1'", "ppl --positive 'label=1' --positive-scores low"])

    def test_log_probabilities_get_their_min_k_once(self):
        self.write("d.json", [{"id": i, "label": i % 2, "logprobs": [-1 - wave(i, j) for j in SIX]} for i in range(30)])
        self.assertTrue(any("--mink 20" in command for command in self.commands("d.json")))
        self.assertEqual(sum("--kind box -x label" in command for command in self.commands("d.json --mink 30")), 1)

    def test_what_a_measure_is_derived_from_is_no_category(self):
        self.write("d.csv", crossed(model="ab", layer=range(3)))
        self.assertFalse([command for command in self.commands("d.csv --derive e=1-v") if "-x v" in command])

    def test_a_comma_in_a_name_stays_in_the_title(self):
        self.write("d.csv", 'task,"acc,none"\na,0.5\nb,0.7\n')
        self.assertIn("# Bars of acc,none by task", self.plot("d.csv --suggest").stdout)

    def test_a_key_can_be_pooled_and_an_outcome_can_be_x(self):
        self.write("d.csv", crossed(layer=SIX, head=SIX))
        self.assertTrue(any("--pool head" in command for command in self.commands("d.csv")))
        self.write("d.csv", rows("model,id,grade,v", [(m, i, "xyz"[int(3 * wave(i, j) ** 2)], wave(i + j)) for j, m in enumerate("ab") for i in range(30)]))
        self.assertTrue(any("grade" in command for command in self.commands("d.csv")))

    def test_every_measure_is_shown_or_named(self):
        names = [f"m{a}{b}" for a in "abcdefghijkl" for b in "stuvwxyz"][:60]
        self.write("d.csv", rows("layer,model," + ",".join(names),
                                 [(x, m, *(3.0**i * (1 + wave(x + 7 * j, i)) for i in range(60))) for x in SIX for j, m in enumerate("abcdefghijklmn")]))
        shown = set(re.findall(r"\bm[a-l][s-z]\b", " ".join(self.commands("d.csv"))))
        listed, more = re.search(r"no figure shows (.*?)(?: and (\d+) more)?\n", self.said).groups("0")
        self.assertEqual(len(shown | set(listed.split(", "))) + int(more), len(names))

    def test_no_number_of_a_random_document_is_lost(self):
        draw = random.Random(3)
        words = ["acc", "loss", "norm", "gap", "probe", "lens", "omega", "zeta"]

        def shape(depth):
            """A function that fills one shape with numbers, and lists each with the words above it."""
            form = draw.choice(["layers", "names", "list", "fields", "fields"]) if depth else "number"
            keys = {"layers": ["0", "1", "2"], "names": ["a", "b"], "list": range(3), "fields": draw.sample(words, 2), "number": []}[form]
            inner = [shape(draw.randrange(depth)) for _ in keys] if form == "fields" else [shape(depth - 1)] * len(keys) if depth else []

            def fill(path, found):
                if not depth:
                    found.append((path, len(found) ** 2 % 997 + 0.5))
                    return found[-1][1]
                items = [part([*path, str(key)], found) for key, part in zip(keys, inner)]
                return items if form == "list" else dict(zip(keys, items))
            return fill

        for _ in range(15):
            found = []
            self.write("d.json", {word: shape(2)([word], found) for word in draw.sample(words, 2)})
            drawn = set()
            for command in self.commands("d.json"):
                text = self.shell(f"{command} --stats -").stdout
                points = list(csv.DictReader(text.splitlines()))
                drawn |= {float(point.get("y") or point["median"]) for point in points}
                if any(point["n"] != "1" for point in points):  # then its numbers are in a summary
                    drawn |= {number for path, number in found if set(path) & set(re.findall(r"\w+", command)) or "value" in command}
            named = set(re.findall(r"\w+", "".join(re.findall("no figure shows (.*)", self.said))))
            self.assertEqual([path for path, number in found if number not in drawn and not named & set(path)], [], self.read("d.json"))

    def test_the_note_promises_no_more_figures_than_there_are(self):
        self.write("d.json", TABLES)
        promised = int(re.search(r"at least (\d+) other figure", self.plot("d.json --stats -").stderr)[1])
        self.assertIn(promised, range(1, len(self.commands("d.json"))))
        self.assertNotIn("--overview", self.plot("d.csv --stats -").stderr)

    def test_looks_change_no_number(self):
        self.write("d.csv", crossed(layer=SIX, head=LAYERS))
        for number in [1, 2, 3]:
            self.assertEqual(*(self.stats(f"d.csv --pick {number} {more}") for more in ["", "--style 0:dash=dotted --title T --band ci"]))
        self.assertIn("Mine", self.pdf_text("d.csv --pick 2 --title Mine"))

    def test_a_figure_stays_though_a_look_does_not_suit_it(self):
        self.write("d.json", TABLES)
        plain = len(self.commands("d.json"))
        for look in ["--logx", "--order layer=2,1", "--band sd", "--style acc:color=red"]:
            with self.subTest(look):
                self.assertEqual(len(self.commands(f"d.json {look}")), plain)
                self.assertIn("Step", self.shell("pdftotext sheet.pdf -").stdout)

    def test_tokens_as_keys_keep_their_spaces(self):
        self.write("d.json", {" the": 0.4, "the": 0.1, " a": 0.2})
        self.assertEqual(self.stats("d.json --pick 1", "x,y"), " the,0.4 the,0.1  a,0.2")

    def test_a_pipe_is_read_once(self):
        self.write("d.json", TABLES)
        for source in ["- < d.json", "<(cat d.json)"]:
            self.assertTrue(self.commands(source))
            self.assertIn("no figure shows", self.said)

    def test_mistakes(self):
        self.refused("d.csv --pick 12", 1, "--pick 12, but the input has")
        self.refused("d.csv --pick 13", 2, "--pick")
        self.refused("d.csv --overview --stats s.csv", 2, "--pick N")
        self.refused("d.csv --overview -o '{layer}.png'", 2, "one page")
        self.assertIn("somewhere to draw", self.plot("d.csv --overview", 2).stderr)
        self.write("d.csv", "a,b\nx,y\n")
        self.refused("d.csv --overview", 1, "no column holds numbers")
