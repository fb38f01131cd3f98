"""Delimited files, as people save them."""
import gzip

from harness import SIMPLE, Case

EXPECTED = ",0,-1 ,1,-2.5 ,2,-4"
SAVED_AS = {
    "crlf and bom": "\ufeff" + SIMPLE.replace("\n", "\r\n"),
    "classic mac": SIMPLE.replace("\n", "\r"),
    "no last newline": SIMPLE.strip(),
    "in a code block": f"```csv\n{SIMPLE}```\n",
    "tabs": SIMPLE.replace(",", "\t"),
    "bars": SIMPLE.replace(",", "|"),
    "padded": "layer , dp\n 0 , -1\n1,  -2.5 \n2, \"-4\"\n",
    "decimal commas": "sep=;\nlayer;dp\n0;-1\n1;-2,5\n2;-4\n",
    "quoted decimal commas": 'layer,dp\n0,-1\n1,"-2,5"\n2,-4\n',
    "titles and comments": '# a "note\nResults, final\n\nRun 3,,\nlayer,dp,z\n0,-1,a\n,,\n\n1,-2.5,a\n2,-4,a\n',
    "a title as wide as the table": "Results, final\n" + SIMPLE,
    "group headings": "Where,What,,\nlayer,dp,a,b\n0,-1,1,1\n1,-2.5,1,1\n2,-4,1,1\n",
    "numpy header": "# layer,dp\n0.0e+00,-1.0e+00\n1.0e+00,-2.5e+00\n2.0e+00,-4.0e+00\n",
    "pandas index": ",layer,dp\n0,0,-1\n1,1,-2.5\n2,2,-4\n",
    "joined with cat": "layer,dp\n0,-1\nlayer,dp\n1,-2.5\n2,-4\n",
    "python spellings": "layer,dp\n0,tensor(-1.)\n1,np.float64(-2.5)\n2,−4\n",
    "layers as text": "layer,dp\nblocks.2.hook,-4\nblocks.0.hook,-1\nblocks.1.hook,-2.5\n",
    "utf-16": SIMPLE.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + SIMPLE).encode("utf-16-be"),
    "two gzip members": gzip.compress(SIMPLE[:12].encode()) + gzip.compress(SIMPLE[12:].encode()),
}
FAULTS = {
    "layer,dp\n0,1\n1,oops\n": ["d.csv:3:", "'oops'", "'dp'"],
    'm,layer,dp\n"a\nb",0,1\n\nc,1,x\n': ["d.csv:5:", "'x'"],
    "layer,dp\n0,1\n1,2,3\n2,3\n": ["d.csv:3:", "3 fields"],
    'layer,dp\n0,1\n"1,2\n2,3\n': ["d.csv:3:", "never closed"],
    'layer,dp\n0,1\n"1"x,2\n': ["d.csv:3:", "closing quote"],
    "layer,dp\n0,1\n1,\0\n": ["d.csv:3:", "NUL"],
    "0,0.5\n1,0.7\n": ["no header"],
    "layer,dp\n": ["no rows"],
    "layer,dp\n0,\n1,NA\n": ["missing"],
    "[layer],dp\n": ["no rows"],
    "": ["empty"],
    "PK\3\4": ["zip archive"],
}


class Delimited(Case):
    def test_every_dialect_gives_the_same_numbers(self):
        for name, content in SAVED_AS.items():
            with self.subTest(name):
                self.write("d.csv", content)
                self.assertEqual(self.stats("d.csv --strict"), EXPECTED)
                self.assertEqual(self.stats("- < d.csv"), EXPECTED)

    def test_a_header_may_start_with_a_bracket(self):
        for first in ["[CLS]", "{layer}", "{{x}}", "[0]", "[%]", "[null]", "[1 ms]", "[0-10)", "[层]", "[loss (nats)]", "[unit: s]", "[#] run", "{}"]:
            for delimiter in ",\t":
                with self.subTest(first):
                    self.write("d.csv", f"{first},layer,dp\na,0,-1\na,1,-2.5\na,2,-4\n".replace(",", delimiter))
                    self.assertEqual(self.stats("d.csv -x layer -y dp"), EXPECTED)
        self.write("d.csv", "{acc}\n0.5\n0.75\n")
        self.assertEqual(self.stats("d.csv", "y"), "0.5 0.75")

    def test_faults_name_their_place_and_cause(self):
        for content, words in FAULTS.items():
            with self.subTest(content):
                self.write("d.csv", content)
                self.refused("d.csv -x layer -y dp", 1, *words)

    def test_labels_keep_their_spelling(self):
        self.write("d.csv", "v,layer,dp\n3.1,0,1\n3.10,0,2\nNone,0,3\ncaf\xe9,0,4\n##ing,0,5\n".encode("cp1252"))
        self.assertEqual(self.stats("d.csv --series v", "series"), "3.1 3.10 None café ##ing")

    def test_text_in_a_guessed_value_is_an_error(self):
        self.write("d.csv", "layer,v,f1\n0,1,2\n1,2,3\n2,3,OOM\n3,4,OOM\n4,5,OOM\n")
        self.refused("d.csv", 1, "d.csv:4:", "'OOM'")

    def test_versions_are_not_merged(self):
        self.write("d.csv", "ver,layer,v\n3.1,0,1\n3.1,1,2\n3.10,0,3\n3.10,1,4\n")
        self.assertEqual(self.stats("d.csv"), "3.1,0,1 3.1,1,2 3.10,0,3 3.10,1,4")
        self.assertEqual(self.stats("d.csv --kind bar -x ver -y v --pool layer", "x,y"), "3.1,1.5 3.10,3.5")

    def test_layers_as_text_keep_their_sign(self):
        for names, xs in [(["layer_-2", "layer_-1", "layer_0"], "-2 -1 0"), (["layer-1", "layer-2"], "1 2")]:
            self.write("d.csv", "layer,v\n" + "".join(f"{name},{i}\n" for i, name in enumerate(names)))
            self.assertEqual(self.stats("d.csv", "x"), xs)

    def test_inputs_with_a_file_column_stay_apart(self):
        self.write("a.csv", "file,layer,v\nx.wav,0,1\nx.wav,1,2\n")
        self.write("b.csv", "file,layer,v\nx.wav,0,3\nx.wav,1,4\n")
        self.assertEqual(self.stats("a.csv b.csv"), "a,0,1 a,1,2 b,0,3 b,1,4")
        self.write("a.csv", "file,rank,layer,v\nx.wav,8,0,1\nx.wav,8,1,2\n")
        self.write("b.csv", "file,rank,layer,v\nx.wav,16,0,3\nx.wav,16,1,4\n")
        self.assertEqual(self.stats("a.csv b.csv", "series"), "8 8 16 16")

    def test_a_comparison_counts_the_text_that_it_drops(self):
        self.write("d.csv", "layer,v\n0,1\n1,2\nfinal,3\n")
        self.refused("d.csv --where 'layer>=1' --strict", 1, "'final' at d.csv:4")

    def test_a_list_and_a_pattern_pair_by_name(self):
        self.write("d.csv", "layer,acc_a,acc_b,sd_b,sd_a\n0,10,20,2,1\n")
        for options in ["-y acc_a,acc_b --err 'sd_*'", "-y 'acc_*' --err sd_b,sd_a"]:
            self.assertEqual(self.stats(f"d.csv {options}", "series,hi"), "acc_a,11 acc_b,22")
        self.write("d.csv", "layer,en_de,de_en,sd_en,sd_de\n0,10,20,1,2\n")
        self.assertEqual(self.stats("d.csv -y en_de,de_en --err 'sd_*'", "hi"), "11 22")

    def test_spaces_matter_only_in_tokens(self):
        self.write("d.csv", "token,m,layer,p\nthe,a b,0,1\n the,a\u00a0b ,0,2\n")
        self.assertEqual(self.stats("d.csv --series token,m", "series"), "the (a b)  the (a b)")

    def test_thousands_and_doubtful_marks(self):
        self.write("d.csv", "step;v;ver\n1.000;1.234,5;3.1\n2.000;2,5;3.1\n")
        self.assertEqual(self.stats("d.csv --decimal , -y v"), ",1000,1234.5 ,2000,2.5")
        self.write("d.csv", "layer\tv\n0\t1,234\n1\t2,345\n")
        self.assertEqual(self.stats("d.csv"), ",0,1234 ,1,2345")
        self.assertIn("--decimal", self.said)

    def test_files_may_differ_in_their_decimal_mark(self):
        self.write("a.csv", "layer,v\n0,1.234\n1,0.5\n")
        self.write("b.csv", "layer;v\n0;1.234\n1;0,5\n")
        self.assertEqual(self.stats("a.csv b.csv"), "a,0,1.234 a,1,0.5 b,0,1234 b,1,0.5")

    def test_stacked_headers(self):
        for header in ["layer,acc,acc\n,mean,std", ",acc,acc\n,mean,std\nlayer,,", "layer,acc,\n,mean,std"]:
            self.write("d.csv", f"{header}\n0,2,1\n1,5,2\n")
            self.assertEqual(self.stats("d.csv -x layer -y acc_mean", "x,lo,hi"), "0,1,3 1,3,7")

    def test_a_total_row_is_pointed_out(self):
        self.write("d.csv", "m,layer,v\na,0,1\na,1,2\nTotal,1,3\n")
        self.refused("d.csv --strict", 1, "d.csv:4", "'m!=Total'")

    def test_percent_signs_stay_on_the_ticks(self):
        self.write("d.csv", "layer,acc\n0,10%\n1,50%\n")
        self.assertIn("30%", self.pdf_text("d.csv"))

    def test_many_files_equal_one(self):
        for model, seed in [("a", 2), ("a", 10), ("b", 2)]:
            self.write(f"runs/{model}/seed{seed}.csv", f"acc,layer\n{seed},0\n")
        self.assertEqual(self.stats("'runs/{model}/seed{seed}.csv' -x layer --strict", "series,n,y"), "a,2,6 b,1,2")
        self.assertEqual(self.stats("runs/*/seed2.csv -x layer"), "a/seed2,0,2 b/seed2,0,2")
        self.refused("'runs/{m}.tsv'", 1, "no file matches")
        self.refused("d.csv ./d.csv", 2, "twice")

    def test_wide_equals_long(self):
        self.write("d.csv", "id,loss (layer 2),loss (layer 10),Label\na,1,3,x\nb,3,7,x\n")
        for y in ["", "-y 'loss (layer {layer})'"]:
            self.assertEqual(self.stats(f"d.csv {y} --strict", "x,n,y"), "2,2,2 10,2,5")
        self.write("d.csv", "layer,acc_a,acc_b,acc_a_std,acc_b_std\n0,1,5,1,2\n")
        for options in ["-y 'acc_*'", "-y acc_a,acc_b --err 'acc_*_std'"]:
            self.assertEqual(self.stats(f"d.csv {options}", "series,lo"), "acc_a,0 acc_b,3")
        self.assertEqual(self.stats("d.csv -y acc_a,acc_b --panel variable", "panel,series"), "acc_a, acc_b,")

    def test_where(self):
        self.write("d.csv", "m,layer,v\na,L1,1\na,L2,2\nb,L2,3\nc,L2,4\nc,embed,0\n")
        self.assertEqual(self.stats("d.csv --where m=a,b --where 'layer!=embed' --series m"), "a,1,1 a,2,2 b,2,3")
        self.refused("d.csv --where m=d", 1, "keeps no row", "a, b, c")
        self.refused("d.csv --where m=a,d --strict", 1, "no row has d")
        self.write("d.csv", SIMPLE)
        for condition, xs in {"<1": "0", "<=1": "0 1", ">1": "2", ">=1": "1 2", "=1.0": "1"}.items():
            self.assertEqual(self.stats(f"d.csv --where 'layer{condition}'", "x"), xs)
