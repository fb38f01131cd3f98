"""What a page looks like when no option says how: its words, its order, its scales and its legend."""
import json
import re
import xml.etree.ElementTree as ElementTree

from drawn import BLUE, ORANGE, Drawn, bounds
from harness import Case

SVG = "{http://www.w3.org/2000/svg}"


def curves(key, names, measures="acc", layers=4):
    count = len(measures.split(","))
    return f"{key},layer,{measures}\n" + "".join(
        f"{name},{layer}," + ",".join(f"{10 ** m * (0.2 + layer / 20 + i / 50):.3f}" for m in range(count)) + "\n"
        for i, name in enumerate(names) for layer in range(layers))


class Words(Case):
    def test_files_show_what_differs(self):
        for name in ["run_base_seen_results", "run_tuned_seen_results"]:
            self.write(f"{name}.csv", "layer,acc\n0,0.5\n1,0.6\n")
        files = "run_base_seen_results.csv run_tuned_seen_results.csv"
        self.assertRegex(self.pdf_text(files), r"Accuracy base tuned$")
        self.assertEqual(self.stats(f"{files} -x layer --series file --where layer=0", "series"), "run_base_seen_results run_tuned_seen_results")

    def test_a_number_keeps_the_word_beside_it(self):
        for name in ["top_10_results", "top_20_results"]:
            self.write(f"{name}.csv", "layer,acc\n0,0.5\n1,0.6\n")
        self.assertIn("Top 10 Top 20", self.pdf_text("top_10_results.csv top_20_results.csv"))

    def test_values_in_snake_case_are_put_into_words(self):
        for names, text in {"no_context,control": "No context Control", "en_us,de_de": "en_us de_de", "base,tuned": "base tuned",
                            "mlp.up_proj,mlp.down_proj": "Accuracy up down", "gpt2_large,gpt2": "gpt2 large gpt2"}.items():
            with self.subTest(names):
                self.write("d.csv", curves("method", names.split(",")))
                self.assertIn(text, self.pdf_text("d.csv"))
                self.assertEqual(self.stats("d.csv -x layer --series method --where layer=0", "series"), names.replace(",", " "))

    def test_tokens_keep_their_underscores(self):
        self.write("d.csv", curves("token", ["my_var", "foo"]))
        self.assertIn("my_var foo", self.pdf_text("d.csv --series token"))

    def test_the_fields_spellings(self):
        for name, label in {'"acc,none"': "Accuracy", "eer": "EER", "rsa": "RSA", "aurocs": "AUROC", "pct_dormant": "Dormant (%)", "acc_per_layer": "Accuracy"}.items():
            with self.subTest(name):
                self.write("d.csv", f"layer,{name}\n0,0.5\n1,0.6\n2,0.8\n")
                self.assertTrue(self.pdf_text("d.csv").endswith(f"0.8 {label}"))

    def test_a_models_size_stays_in_its_name(self):
        self.write("d.csv", "name,v\n" + "".join(f"SmolLM-135M_layer_{layer}_{part},{layer}\n" for layer in range(3) for part in ["mlp", "attn"]))
        self.assertEqual(self.stats("d.csv -x layer -y v --series sublayer --where layer=0", "series"), "SmolLM-135M_mlp SmolLM-135M_attn")

    def test_a_matrix_is_named_by_its_file(self):
        for name, words in {"cka": "Layer Layer CKA", "out": "Column Row"}.items():
            self.write(f"{name}.csv", "0.1,0.2,0.3,0.5\n0.4,0.5,0.6,0.2\n0.7,0.8,0.9,0.1\n")
            self.assertEqual(" ".join(re.findall("[A-Za-z]+", self.pdf_text(f"{name}.csv"))), words)

    def test_a_list_counts_layers_where_its_source_says_so(self):
        for name, title in {"layer_results": "Layer", "results": "Index", "layer_12_results": "Index"}.items():
            self.write(f"{name}.json", json.dumps({"acc": [0.5, 0.6, 0.8, 0.7, 0.9, 0.85, 0.8]}))
            self.assertIn(title, self.pdf_text(f"{name}.json --kind line"))

    def test_a_bare_difference_leaves_the_axis_to_the_others(self):
        self.write("d.csv", "layer,score_old,score_new,delta\n0,1,2,1\n1,2,4,2\n")
        self.assertIn("Score Old New Delta", self.pdf_text("d.csv -y score_old,score_new,delta --series variable"))

    def test_numbered_variants_are_listed_under_their_measure(self):
        self.write("d.csv", "layer,loss,min_k_0.1,min_k_0.2\n" + "".join(f"{i},{900 + i},{i},{i + 1}\n" for i in range(4)))
        self.assertTrue(self.pdf_text("d.csv -y loss,min_k_0.1,min_k_0.2 --series variant --panel quantity").endswith("MIN-K% 0.1 0.2"))

    def test_ranges_in_a_file_of_layers_are_layers(self):
        for name, is_named in {"layer_pairs": True, "pairs": False}.items():
            self.write(f"{name}.json", json.dumps({"0-1": 3.5, "1-2": 1.5, "2-3": 0.5}))
            self.assertEqual("Layers" in self.pdf_text(f"{name}.json"), is_named)


class Order(Case):
    def test_models_go_by_size(self):
        self.write("d.csv", curves("model", ["pythia-1.4b", "pythia-12b", "pythia-70m", "opt-125m"]))
        self.assertEqual(self.stats("d.csv --where layer=0 -x layer", "series"), "pythia-70m pythia-1.4b pythia-12b opt-125m")

    def test_names_sorted_as_text_go_by_number_and_a_ranking_stays(self):
        for names, order in {"L10H0 L11H2 L9H6": "L9H6 L10H0 L11H2", "L11H2 L9H6 L10H0": "L11H2 L9H6 L10H0"}.items():
            self.write("d.csv", "name,v\n" + "".join(f"{name},1\n" for name in names.split()))
            self.assertEqual(self.stats("d.csv --kind bar -x name -y v", "x"), order)

    def test_layers_out_of_order_all_keep_their_names(self):
        names = [f"block{4 * i % 9}.{part}" for part in ["conv", "norm", "gate"] for i in range(9)]
        self.write("d.csv", "layer,drop\n" + "".join(f"{name},{27 - i}\n" for i, name in enumerate(names)))
        self.assertEqual(self.pdf_text("d.csv --kind bar -x layer -y drop").count("block"), len(names))

    def test_many_long_measures_lie_on_their_side(self):
        self.write("d.json", json.dumps({f"{name}_probe_accuracy": 0.5 + i / 20 for i, name in enumerate("linear kernel forest random sparse shallow".split())}))
        self.assertIn("--horizontal", self.plot("d.json -o a.pdf").stderr)


class Scales(Case):
    def setUp(self):
        super().setUp()
        self.write("d.csv", "layer,ppl,acc\n" + "".join(f"{layer},{30000 if layer == 0 else 12 + layer},{0.1 + layer / 20}\n" for layer in range(9)))

    def test_a_huge_value_brings_a_log_axis(self):
        for options in ["-y ppl", "-y ppl --no-fit --no-stack"]:
            self.assertIn("--logy", self.plot(f"d.csv {options} -o a.pdf").stderr)
        for options in ["-y acc", "-y ppl --no-logy", "-y ppl --ylim 0:40", "-y ppl --fit", "-y ppl --overall All", "-y ppl --kind bar"]:
            self.assertNotIn(" --logy", self.plot(f"d.csv {options} -o a.pdf").stderr)
        self.assertIn("has a log axis", self.plot("d.csv -o a.pdf").stderr)

    def test_small_shares_get_one_as_boxes_but_not_as_a_line(self):
        self.write("d.csv", "layer,g,p\n" + "".join(f"{i},a,{10.0 ** -i}\n" for i in range(1, 9)))
        self.assertIn("--logy", self.plot("d.csv --kind box -x g -y p --pool layer -o a.pdf").stderr)
        self.assertNotIn("--logy", self.plot("d.csv -o a.pdf").stderr)
        self.write("d.csv", self.read("d.csv").decode() + "9,a,1e-60\n")
        self.assertNotIn("--logy", self.plot("d.csv --kind box -x g -y p --pool layer -o a.pdf").stderr)

    def test_a_tiny_step_under_a_perfect_score_is_no_collapse(self):
        self.write("d.csv", "layer,acc\n0,1\n1,0.9997\n2,1\n")
        self.assertIn("0.990", self.pdf_text("d.csv"))

    def test_a_band_is_not_shown_where_no_value_can_be(self):
        for name, is_cut in {"norm": True, "effect": False}.items():
            self.write("d.csv", f"layer,{name},{name}_std\n0,1,50\n1,5,50\n2,9,50\n")
            self.assertEqual("−" not in self.pdf_text("d.csv"), is_cut)
            self.assertEqual(self.stats("d.csv", "lo"), "-49 -45 -41")

    def test_measures_line_up_along_x(self):
        self.write("d.csv", "layer,loss,rank\n" + "".join(f"{layer},{layer / 1000},{500 if layer < 5 else ''}\n" for layer in range(31)))
        self.assertEqual(self.pdf_text("d.csv -y loss,rank --panel variable").split().count("30"), 2)

    def test_two_decades_get_ticks_between_them(self):
        self.write("d.csv", "layer,v\n0,0.15\n1,2\n2,40\n")
        self.assertRegex(self.pdf_text("d.csv --logy"), r"0\.[23] .*1 .*10 ")

    def test_guessed_panels_share_an_axis_unless_one_would_be_flat(self):
        for key, gain, is_shared in [("split", 1.5, True), ("split", 30, False), ("model", 1.5, False)]:
            self.write("d.csv", f"{key},task,layer,v\n" + "".join(
                f"{panel},{task},{layer},{(layer + i / 10) * (gain if panel == 'n' else 1)}\n"
                for panel in "mn" for i, task in enumerate("abcdefg") for layer in range(12)))
            self.assertEqual("--share y" in self.plot("d.csv -o a.pdf").stderr, is_shared)
            self.assertNotIn("--share", self.plot(f"d.csv --panel {key} -o a.pdf").stderr)

    def test_the_guessed_axis_changes_no_number(self):
        self.plot("d.csv -y ppl -o a.md --stats a.csv")
        self.plot("d.csv -y ppl --no-logy -o b.md --stats b.csv")
        self.assertEqual((self.read("a.md"), self.read("a.csv")), (self.read("b.md"), self.read("b.csv")))


class Marks(Drawn):
    def bands(self, names, layers, spread):
        self.write("d.csv", "method,layer,v,v_std\n" + "".join(f"{name},{layer},{i + layer},{spread}\n" for i, name in enumerate(names) for layer in range(layers)))

    def test_muddy_bands_over_few_points_become_error_bars(self):
        for names, layers, spread, has_bars in [("abcd", 5, 9, True), ("abc", 5, 9, False), ("abcd", 20, 9, False), ("abcd", 5, 0.2, False)]:
            self.bands(names, layers, spread)
            self.assertEqual("--band-style bars" in self.plot("d.csv -o a.pdf").stderr, has_bars)
            self.assertNotIn("--band-style", self.plot("d.csv -x layer -o a.pdf").stderr)

    def test_error_bars_stand_side_by_side(self):
        self.bands("ab", 3, 9)
        for options, shift in {"": 2.4, "--peak max": 0}.items():
            self.draw(f"d.csv --band-style bars --legend none {options}")
            self.assert_near(bounds(self.ink(ORANGE)).left - bounds(self.ink(BLUE)).left, shift, 0.6)

    def test_the_key_of_a_lone_point_is_no_line(self):
        self.write("d.csv", "layer,a,b\n0,1,2\n1,2,\n2,3,\n")
        self.draw("d.csv -y a,b --series variable")
        key = bounds([(x, y) for x, y in self.ink(ORANGE) if y > self.place("Layer").bottom])
        self.assert_near(key.right - key.left, key.bottom - key.top)

    def test_many_values_alone_are_a_violin(self):
        for count, kind in {30: "box", 300: "violin"}.items():
            self.write("d.csv", "id,score\n" + "".join(f"s{i},{i * 0.618 % 1}\n" for i in range(count)))
            self.assertIn(f"--kind {kind}", self.plot("d.csv -o a.pdf").stderr)


class Legends(Case):
    def places(self, arguments):
        self.plot(f"{arguments} --editable-text -o a.svg")
        return [(text.text, float(text.get("x")), float(text.get("y"))) for text in ElementTree.parse(self.folder / "a.svg").iter(f"{SVG}text") if text.get("x")]

    def test_it_takes_the_cell_that_the_last_row_leaves_empty(self):
        self.write("d.csv", curves("model", ["base", "tuned"], "loss,kl,norm,rank,entropy"))
        for options, is_in_cell in {"": True, "--legend bottom": False}.items():
            places = self.places(f"d.csv {options}")
            lowest_title = max(y for text, _, y in places if text == "Layer")
            self.assertEqual(all(y < lowest_title for text, _, y in places if text in ["base", "tuned"]), is_in_cell)

    def test_two_keys_are_listed_apart(self):
        self.write("d.csv", "model,layer,train_acc,test_acc,norm\n" + "".join(
            f"{model},{x},{0.5 + x / 10},{0.4 + x / 10 + len(model) / 50},{100 * x * x}\n" for model in ["base", "tuned"] for x in range(4)))
        self.assertIn("base tuned Train Test", self.pdf_text("d.csv"))

    def test_measures_with_a_panel_each_are_not_listed(self):
        self.write("d.csv", "layer,train_acc,test_acc,norm\n" + "".join(f"{x},{0.5 + x / 10},{0.4 + x / 10},{100 * x * x}\n" for x in range(4)))
        self.assertEqual(self.pdf_text("d.csv").count("Norm"), 1)

    def test_many_layers_are_shades_in_order(self):
        """Viridis grows lighter from end to end, and the default hues do not."""
        for key, is_ordered in {"layer": True, "head": False}.items():
            self.write("d.csv", f"{key},step,loss\n" + "".join(f"{4 * i},{step},{i + step}\n" for i in range(6) for step in range(3)))
            self.plot(f"d.csv -x step --series {key} --legend none -o a.svg")
            inks = [tuple(map(float, found)) for found in re.findall(r"stroke[:=]\"?rgb\(([\d.]+)%, ?([\d.]+)%, ?([\d.]+)%", self.read("a.svg").decode())]
            lights = [0.3 * red + 0.6 * green + 0.1 * blue for red, green, blue in inks if not red == green == blue]
            self.assertEqual(lights == sorted(lights) and len(lights) == 6, is_ordered)
