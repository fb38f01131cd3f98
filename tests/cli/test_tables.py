"""Tables and quoted numbers, and what pdflatex makes of them."""
import csv
import io

from harness import Case

SCORES = "method,dataset,auroc\nours,Wiki,0.7312\nours,Books,0.5521\nloss,Wiki,0.6493\nloss,Books,0.6104\n"
BARS = "d.csv --kind bar -x dataset --series method"
ODD = ["a_b & c", "50% #1", "$x$", "\\emph{a}", "[1] ΔP", "*x ^^M --", "<b>|"]


class Tables(Case):
    def setUp(self):
        super().setUp()
        self.write("d.csv", SCORES)

    def rows(self, arguments):
        """Of the Markdown, with single spaces."""
        lines = self.plot(f"{arguments} -o - --format md").stdout.splitlines()[1:]
        return [" ".join(line.split()).strip("| ") for line in lines if line and not line.startswith("|:")]

    def typeset(self, preamble, body, status=0):
        self.write("paper.tex", f"\\documentclass{{article}}\\usepackage{{booktabs}}{preamble}\\begin{{document}}{body}\\end{{document}}")
        said = self.shell("pdflatex -halt-on-error paper.tex", status).stdout
        return said if status else " ".join(self.shell("pdftotext -layout paper.pdf -").stdout.split())

    def test_series_are_rows_and_the_best_at_each_x_is_bold(self):
        self.assertEqual(self.rows(f"{BARS} --bold max"), ["Method | Wiki | Books", "ours | **0.731** | 0.552", "loss | 0.649 | **0.610**"])
        self.assertEqual(self.rows(f"{BARS} --bold min --horizontal --yformat '{{:.0%}}'"), ["Dataset | ours | loss", "Wiki | 73% | **65%**", "Books | **55%** | 61%"])
        self.assertEqual(self.rows(f"{BARS} --bold max --yformat '{{:.1f}}' --where dataset=Books")[1:], ["ours | **0.6**", "loss | **0.6**"])
        self.assertIn("--bold has no effect", self.plot(f"{BARS} --bold max -o a.pdf").stderr)

    def test_the_digits_are_those_that_the_band_supports(self):
        for row, cell in {"0.89812,0.87701,0.91923": "0.898 ± 0.021", "0.4167,0.3251,0.5752": "0.42 [0.33, 0.58]", "-1234.56,-1384.66,-1084.46": "−1235 ± 150",
                          "0.61,0.59,0.63": "0.61 ± 0.02", "12,,": "12", "3.14159e-9,,": "3.14×10$^{-9}$"}.items():
            self.write("d.csv", f"layer,v,a,b\n0,{row}\n")
            self.assertEqual(self.rows("d.csv -y v --lo a --hi b")[1].split(" | ")[1].replace("^{−", "^{-"), cell)

    def test_each_measure_has_its_own_digits_and_a_gap_is_a_dash(self):
        self.write("d.csv", "model,acc,ppl\na,0.71234,123.456\nb,0.65432,\n")
        self.assertEqual(self.rows("d.csv -y acc,ppl --kind bar -x variable --series model")[1:], ["a | 0.712 | 123", "b | 0.654 | –"])

    def test_a_column_of_small_values_keeps_its_digits(self):
        self.write("d.csv", "model,step,ppl\nA,10,48210.5\nA,1000,310.2\nA,1000000,9.14\nB,10,51877.1\nB,1000,280.9\nB,1000000,8.71\n")
        self.assertEqual(self.rows("d.csv --bold min"), ["Model | Step 10 | Step 1000 | Step 1000000", "A | **48210** | 310 | 9.14", "B | 51877 | **281** | **8.71**"])

    def test_what_latex_will_refuse_is_told_of(self):
        self.write("d.csv", "token,p\nðe,0.5\nΔé,0.3\n")
        self.assertRegex(self.plot("d.csv -o t.tex --numbers max.tex").stderr, "(?s)max of its own.*pdflatex cannot")
        self.assertNotIn("pdflatex", self.plot("d.csv -o t.tex --where token=Δé").stderr)

    def test_few_groups_stand_side_by_side_and_many_one_below_another(self):
        self.write("d.csv", "size,method,layer,v\n" + "".join(f"{size},{method},{layer},{layer}\n" for size in "SL" for method in "ab" for layer in range(4)))
        start = "d.csv -x layer -y v --series method --panel size"
        self.assertEqual(self.rows(start)[:3], ["Method | Layer 0 | Layer 1 | Layer 2 | Layer 3", "*S*", "a | 0 | 1 | 2 | 3"])
        self.plot(f"{start} --where 'layer<2' -o t.tex")
        self.assertIn("\\multicolumn{2}{c}{S} & \\multicolumn{2}{c}{L} \\\\\n\\cmidrule(lr){2-3}\\cmidrule(lr){4-5}", self.read("t.tex").decode())
        self.assertIn("S L Method Layer 0 Layer 1 Layer 0 Layer 1 a 0 1 0 1", self.typeset("", "\\input{t}"))

    def test_parts_with_the_same_series_share_their_rows(self):
        self.write("s.json", {"version": 1, "input": ["d.csv"], "x": "method", "series": "method", "y": "auroc",
                              "parts": [{"where": [f"dataset={name}"], "title": name} for name in ["Wiki", "Books"]]})
        self.assertEqual(self.rows("--spec s.json --numbers n.tex"), ["Method | Wiki | Books", "ours | 0.731 | 0.552", "loss | 0.649 | 0.610"])
        self.assertIn("0.731 0.610", self.typeset("\\input{n}", "\\n{a,ours} \\n{b,loss,loss}"))
        self.assertIn("has no y for `ours'", self.typeset("\\input{n}", "\\n{ours}", 1))

    def test_a_test_adds_stars_and_a_box_gives_its_quartiles(self):
        self.write("d.csv", "arm,v\n" + "".join(f"{arm},{base + step}\n" for arm, base in [("a", 0), ("b", 50)] for step in range(5)))
        self.assertEqual(self.rows("d.csv --kind box --test arm=a --horizontal")[1:], ["a | 2 [1, 3]", "b | 52 [51, 53]\\*\\*\\*"])

    def test_a_chart_with_several_numbers_at_a_place_has_no_table(self):
        self.refused("d.csv --kind scatter -x dataset -y auroc --series none -o t.tex", 2, "one number for each series and x")

    def test_data_stays_text_and_typed_maths_stays_maths(self):
        table = io.StringIO()
        csv.writer(table).writerows([("name", "set", "v")] + [(name, other, -1.5 - i) for i, name in enumerate([*ODD, "alpha"]) for other in ["x_1", "-->"]])
        self.write("d.csv", table.getvalue())
        self.plot("d.csv --kind bar -x set --series name --rename 'alpha=$\\alpha^2$' --test 'name=50% #1' -o t.tex -o t.md --numbers odd.tex")
        keys = ["a_b & c", "a\\_b \\& c", "50\\% \\#1", "$x$", "\\\\emph\\{a\\}", "[1] ΔP"]
        text = self.typeset("\\input{odd}", "\\input{t}\n\n" + " ".join(f"\\odd{{{key},x_1}}" for key in keys)).replace("∆", "Δ")
        for shown in ["b & c −1.5", "50% #1 −2.5", "x$ −3.5", "\\emph{a} −4.5", "[1] ΔP −5.5", "M -- −6.5", "<b>| −7.5", "α2 −8.5", "−1.5 −1.5 −2.5 −3.5 −4.5 −5.5"]:
            self.assertIn(shown.replace(" ", ""), text.replace(" ", ""))
        comment, _, *lines = self.read("t.md").decode().splitlines()
        self.assertEqual(comment.count("--"), 2)
        self.assertEqual({line.replace("\\|", "").count("|") for line in lines}, {4})
        self.assertIn("\\<b\\>", lines[-2])

    def test_the_first_line_holds_the_description(self):
        said = self.plot(f"{BARS} -o t.tex --numbers n.tex --describe --depfile t.d").stdout.strip()
        self.assertEqual([self.read(name).decode().splitlines()[0] for name in ["t.tex", "n.tex"]], [f"% layerplot table: {said}", f"% layerplot numbers: {said}"])
        self.assertIn("t.tex n.tex:", self.read("t.d").decode())

    def test_a_number_is_found_by_its_key_and_its_column(self):
        self.write("d.csv", "model,layer,seed,acc\nlarge,20,0,0.5\nlarge,20,1,0.7\n")
        self.plot("d.csv -x layer --series model --band sd --numbers figs/probe-2.tex")
        self.assertIn("0.60 0.46 2 x = 0.74", self.typeset("\\input{figs/probe-2}\\def\\at{20}",
                                                           "\\probe{large,\\at} \\probe[lo]{large,20} \\probe[n]{large,20} $x=\\probe[hi]{large,20}$"))
        self.assertIn("\\probe has no y for `large,21'", self.typeset("\\input{figs/probe-2}", "\\probe{large,21}", 1))
        self.refused("d.csv --numbers 2.tex", 2, "letters")

    def test_only_a_file_of_the_same_kind_is_replaced(self):
        self.write("paper.tex", "\\documentclass{article}")
        self.write("README.md", "# Results")
        for _ in range(2):
            self.plot("d.csv -o t.tex -o t.md --numbers n.tex")
        for arguments in ["-o paper.tex", "-o README.md", "--numbers paper.tex", "-o n.tex", "--numbers t.tex"]:
            self.refused(f"d.csv {arguments}", 2, "would overwrite")
        self.assertEqual(self.read("paper.tex"), b"\\documentclass{article}")

    def test_a_table_per_value_and_of_a_picked_figure(self):
        self.plot(f"{BARS} -o 't/{{dataset}}.md'")
        self.assertNotIn("0.731", self.read("t/Books.md").decode())
        self.assertEqual(self.rows("d.csv --pick 1"), self.rows("d.csv"))
        self.refused("d.csv --overview -o t.tex", 2, "--pick")
