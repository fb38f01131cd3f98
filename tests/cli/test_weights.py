"""Each weight earns its place: with a price of 0, some guess goes wrong."""
import re
import shlex
import subprocess
import unittest

import test_json
from guesses import GUESSES, IN_ORDER, LAYERS, MANY, SIX, crossed, figure_of, guessed_figure, rows, wave
from harness import BUILD, ROOT, SANITIZED, Case

WEIGHTS = re.findall(r"^WEIGHT\((\w+)", (ROOT / "src/guess/weights.def").read_text(), re.M)
LETTERS, DOZEN = ",".join("abcdefghijkl"), range(12)
curve, keyed, MATRIX = test_json.curve, test_json.keyed, test_json.MATRIX


def noise(count, shift=0):
    return [wave(i, shift) for i in range(count)]


def records(measure, count=6, **more):
    return [{**{key: values[i] for key, values in more.items()}, measure: v} for i, v in enumerate(curve(count))]


# An input, the command's options, and the guesses that complete them.
FIRST = {
    "a known metric gets a place": (crossed(f"{LETTERS},loss", step=SIX), "", "-x step -y a,b,c,d,e,f,g,h,i,j,k,loss --panel variable"),
    "test before train": (crossed("all_loss,test_loss", model="mnopq", task="abcdefghi", layer=SIX), "", "-x layer -y test_loss --series task --panel model"),
    "classes stay apart": (crossed(label=[0, 1], id=DOZEN), "--kind hist", "-y v --series label"),
    "predictions are pooled": (crossed(layer=SIX, pred="ab", id=DOZEN), "", "-x layer -y v --band ci:95 --pool pred"),
    "and so are flags": (rows("id,arm,flag,v", [(i, "ab"[i % 2], int(i % 7 == 0), wave(i)) for i in MANY]), "", "--kind box -x arm -y v --pool flag"),
    "layers before their names": (crossed(name=["h.0.attn", "h.0.mlp", "h.1.attn", "h.1.mlp"]), "", "-x layer -y v --series sublayer"),
    "a column before names": (crossed(",".join(f"v_layer_{i}" for i in SIX), step=SIX), "", "-x step -y 'v_layer_{layer}' --series layer"),
    "a yes or no makes no box": (rows("arm,id,correct", [(a, i, int(wave(i, j) < .6)) for j, a in enumerate("ab") for i in DOZEN]), "",
                                 "--kind bar -x arm -y correct --band ci:95"),
    "what is tested stands together": (crossed(method="abcde", label=[0, 1], id=DOZEN), "--test method=a", "--kind box -x label -y v --series method"),
    "no histogram of one row": (crossed(head=SIX), "--kind hist", "-y v --pool head"),
    "few histograms overlap": (crossed(method="ab", step=SIX, id=range(20)), "--kind hist", "-y v --series method --panel step"),
    "scores by class": (rows("label,a_score,b_score,c_score", [(i % 2, wave(i), wave(i, 1), wave(i, 2)) for i in MANY]), "-y '*_score'", "--kind box -x label --series variable"),
    "the longer axis is x": (crossed(layer=range(3), step=SIX), "", "-x step -y v --series layer"),
    "heads have no order": (crossed(head=LAYERS), "", "--kind bar -x head -y v"),
    "few names are bars": (crossed("acc,f1,loss,norm,mse", method="abcde", task="abcdefghi", alpha=[0.1, 1]), "",
                           "--kind bar -x task -y acc,f1,loss,mse --series method --row variable --col alpha"),
    "an option asks for its kind": (crossed(method="ab"), "--notch", "--kind box -x method -y v"),
    "fewer values are the series": (crossed(task="abcde", arm="xy"), "", "--kind bar -x task -y v --series arm"),
}

# A document, the command's options, and the path to the table that comes first.
TABLES = {
    "a curve along steps": ({"a": records("f1", 9, name="abcdefghi"), "b": records("f1", step=SIX)}, "", "b"),
    "or along heads": ({"a": records("f1", 9, name="abcdefghi"), "b": records("f1", head=SIX)}, "", "b"),
    "a known measure": ({"a": records("zeta", 9, layer=range(9)), "b": records("acc", layer=SIX)}, "", "b"),
    "what the file is named after": ({"a": records("acc", 7, layer=range(7)), "d": records("f1", layer=SIX)}, "", "d"),
    "results before settings": ({"config": {"steps": records("zeta", step=SIX)}, "b": {"x": .5, "y": .7, "z": .9}}, "", "b"),
    "scores before their curve": ({"roc": {"precision": sorted(noise(200)), "recall": sorted(noise(200, 1))}, "b": records("zeta", 60, name=range(60))}, "", "b"),
    "classes of samples": ({"out": {"real": noise(60), "fake": noise(60, 1)}, "b": records("f1", head=SIX)}, "", "out.{key1}.{sample}"),
    "a record before its list": ([{"name": name, "f1": v, "loss": curve(9, v)} for name, v in zip("abcdef", curve())], "", ""),
    "a text before its tokens": ([{"id": i, "f1": wave(i), "tokens": list("abcdefgh"), "loss": noise(8, i)} for i in range(30)], "", ""),
    "tokens for MIN-K%": ({"a": records("acc", layer=SIX), "b": [{"id": i, "logprobs": [-1.5, -2.5 - i]} for i in range(4)]}, "--mink 50", "b"),
    "a labelled matrix": ({"a": MATRIX + MATRIX[:1], "b": {"heads": list("abcdefgh"), "m": MATRIX[:4] * 2}}, "", "b.m.{head@heads}.{column@heads}"),
    "a mean and its error": ({"mean": keyed(curve()), "se": keyed(v / 50 for v in curve())}, "", ""),
    "like names stay columns": ({"out": {f"auc_{name}": v for name, v in zip("abcdef", curve())}, "n": 3}, "", "out"),
    "long lists stay samples": ([noise(129, i) for i in range(3)], "", "{row}.{sample}"),
    "numbered keys are layers": ({"a": records("f1", head=SIX), "b": keyed(curve())}, "", "b.{layer}"),
    "a list of ids is no result": ({"top_layers": [7 * i % 40 for i in range(40)], "b": {"x": .5, "y": .7}}, "", ""),
}

# An input, and words of the titles that its overview starts with.
OFFERS = {
    "results, then their other views, and counts last": (
        {"out": records("acc", layer=SIX, n_items=[5, 9, 6, 8, 7, 4]), "log": [{"step": x, "loss": 9 - x / 3} for x in SIX], "config": {"lr": .5, "decay": .1}},
        ["Lines of acc", "Lines of loss"]),
    "scores, their detection, and then other views": (
        rows("id,label,topic,loss,zlib,n_words", [(i, i % 2, "abc"[i % 3], 3 - i % 2 + wave(i), 90 + 20 * wave(i, 1), 20 + i * i % 13) for i in MANY]),
        ["Boxes of loss and zlib", "for label=1", "for label=1"]),
    "another x before another kind": (crossed(task="abcde", arm="xy", model="mn"), ["by model", "by task", "by arm", "pooled"]),
    "a matrix as it stands": ({"m": MATRIX, "b": {"x": .5, "y": .7, "z": .9}}, ["Heatmap"]),
    "each measure's map, and their means": (
        crossed("acc,loss,norm,zeta", model="mnopq", layer=SIX, head=SIX), ["Heatmap of acc", "Heatmap of"]),
}


@unittest.skipUnless((BUILD / "layerplot-unweighted").exists() and not SANITIZED, "the linker has no --wrap, or the runs would be slow")
class Weights(Case):
    def save(self, number, content):
        name = f"{number}/d.csv" if isinstance(content, str) and content[0] not in "[{" else f"{number}/d.json"
        self.write(name, content)
        return name

    def run_without(self, weight, name, options):
        return subprocess.run([BUILD / "layerplot-unweighted", *shlex.split(options), name], cwd=self.folder, env={"ZERO_WEIGHT": weight},
                              capture_output=True, text=True)

    def test_first_figures(self):
        for rule, (content, options, expected) in FIRST.items():
            with self.subTest(rule):
                said = self.plot(f"{self.save(0, content)} {options} --describe").stderr
                self.assertEqual(guessed_figure(said), figure_of(expected))

    def test_first_tables(self):
        for rule, (content, options, select) in TABLES.items():
            with self.subTest(rule):
                said = self.plot(f"{self.save(0, content)} {options} --describe").stderr
                self.assertEqual(guessed_figure(said).get("--select", [""]), [select])

    def test_overviews(self):
        for rule, (content, expected) in OFFERS.items():
            titles = [line.split("  # ")[1] for line in self.plot(f"{self.save(0, content)} --overview -o a.svg").stdout.splitlines()]
            with self.subTest(rule):
                self.assertEqual([words for words, title in zip(expected, titles) if words in title], expected, titles)

    def test_each_weight_decides_some_guess(self):
        plain = [(content, "") for content, _ in [*GUESSES.values(), *IN_ORDER.values(), *test_json.GUESSES.values()]]
        firsts = [(content, f"{options} --describe") for content, options in [*(case[:2] for case in [*FIRST.values(), *TABLES.values()]), *plain]]
        self.write("first.json", {"one": {"layer_acc": [1, 2, 3]}})
        firsts.append(({"one": {"layer_acc": [4, 5, 6]}, "two": records("loss", 30, layer=range(30))}, "first.json --describe"))
        cases = [(self.save(i, content), options) for i, (content, options) in enumerate(firsts + [(case[0], "--overview -o a.svg") for case in OFFERS.values()])]

        def outcome(weight, name, options):
            run = self.run_without(weight, name, options)
            return run.stdout if "--overview" in options else run.stderr

        usual = [outcome("", *case) for case in cases]
        idle = [weight for weight in WEIGHTS if all(outcome(weight, *case) == before for case, before in zip(cases, usual))]
        self.assertEqual(idle, [])
