"""Tables and arrays as other tools save them. tests/formats/make_files.py made the files, and gives the arithmetic."""
import gzip
import io
import json
import pickle
import shlex
import shutil
import struct
import tarfile
import zipfile

from harness import ROOT, SIMPLE, Case

FORMATS = ROOT / "tests" / "formats"
MEANS = [(model, layer, 0.5 + 0.125 * layer + 0.25 * i) for i, model in enumerate(["base", "tuned"]) for layer in range(4)]
LINE = "0,0.5 1,0.625 2,0.75 3,0.875"


def npy(header, data=b""):
    return b"\x93NUMPY\1\0" + struct.pack("<H", len(header)) + header.encode() + data


def array(shape, data=b"", descr="<f8"):
    return npy(f"{{'descr': '{descr}', 'fortran_order': False, 'shape': {shape}, }}", data)


def archive(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as file:
        for name, member in members.items():
            file.writestr(name, member)
    return content.getvalue()


class Saved(Case):
    def setUp(self):
        super().setUp()
        shutil.copytree(FORMATS, self.folder, dirs_exist_ok=True)

    def each(self, pattern):
        """Arguments for each such file: by name, and gzipped through a pipe."""
        names = [path.name for path in sorted(FORMATS.glob(pattern))]
        self.assertTrue(names)
        for name in names:
            self.write(f"{name}.gz", gzip.compress(self.read(name)))
            yield from [name, f"- < {name}.gz"]


class Tables(Saved):
    def test_every_row(self):
        for source in self.each("rows*"):
            with self.subTest(source):
                self.assertEqual(self.stats(f"{source} --band sd --strict", "series,x,n,y,hi"), " ".join(f"{m},{x},3,{y:g},{y + 1 / 32:g}" for m, x, y in MEANS))

    def test_means_and_deviations(self):
        for source in self.each("summary*"):
            with self.subTest(source):
                self.assertEqual(self.stats(f"{source} --strict", "series,x,y,hi"), " ".join(f"{m},{x},{y:g},{y + 1 / 32:g}" for m, x, y in MEANS))

    def test_one_line(self):
        for source in self.each("line*"):
            with self.subTest(source):
                self.assertEqual(self.stats(f"{source} --strict", "x,y"), LINE)

    def test_a_pivot_has_its_levels_and_its_joined_names(self):
        self.assertEqual(self.stats("rows-pivot.csv --where model=base --where seed=1 -x layer", "x,y"), LINE)
        self.assertEqual(self.stats("rows-pivot.csv -y 'base_{layer}' -x layer", "x,y"), LINE)
        self.assertEqual(self.stats("summary-unstacked.csv -x model -y mean_1", "x,y"), "base,0.625 tuned,0.875")
        self.assertEqual(self.stats("summary-three-levels.csv -y 'acc_m*' --where model=base", "x,y"), LINE)
        self.write("d.csv", ",v,v\nlayer,0,1\nm,,\na,1,\nb,2,oops\n")
        self.assertEqual(self.stats("d.csv --where m=a --strict", "y"), "1")
        self.refused("d.csv -y v", 1, "d.csv:5:", "'oops'")

    def test_what_was_added_to_a_pivot(self):
        self.write("d.csv", ",acc,acc,n\n,mean,mean,\nlayer,0,1,\nm,,,\na,1,2,9\nb,3,4,9\nTotal,4,6,18\n")
        self.assertEqual(self.stats("d.csv --where n=9 --strict"), "a,0,1 a,1,2 b,0,3 b,1,4")
        self.refused("d.csv --strict", 1, "d.csv:7", "total")

    def test_a_row_with_no_values_ends_no_header(self):
        self.write("d.csv", "m,acc,f1\na,1,2\nb,,\nc,3,4\n")
        self.assertEqual(self.stats("d.csv -x m -y acc", "x,y"), "a,1 c,3")

    def test_a_short_header_needs_row_names(self):
        for content in ["layer,v\n0,0.5,\n1,0.7,\n", '"layer","v","note"\n"1",0,0.5,\n"2",1,0.7,\n', "layer\u00a0 v\n0\u00a0\u00a0 0.5\n1\u00a0 0.7\n"]:
            self.write("d.csv", content)
            self.assertEqual(self.stats("d.csv"), ",0,0.5 ,1,0.7")
        for content in ["layer,v\n0,0,5\n1,0,7\n", "m,layer,v\nLlama, 7B,0,0.5\nLlama, 7B,1,0.7\n"]:
            self.write("d.csv", content)
            self.refused("d.csv", 1, "d.csv:2:", "but the header has")

    def test_aligned_labels_and_spreads_keep_their_spaces(self):
        self.write("d.txt", "model        layer  acc\nGPT-2 small  0      60 ± 1\nGPT-2 small  1      70 ± 2\nPythia       0      50 ± 3\n")
        self.assertEqual(self.stats("d.txt --series model", "series,y,hi"), "GPT-2 small,60,61 GPT-2 small,70,72 Pythia,50,53")
        self.write("d.txt", "# step v\n" + "".join(f"{i:8} {i / 4:12}\n" for i in range(30000)) + "# the end\n")
        for options in ["", "--delimiter space"]:
            self.assertEqual(self.stats(f"d.txt {options} --where 'step>29997'", "y"), "7499.5 7499.75")

    def test_a_name_with_a_space_shifts_no_column(self):
        self.write("d.txt", "   layer  acc  val loss\n0      0  0.5       3.0\n1      8  0.6       2.0\n")
        self.assertEqual(self.stats("d.txt -x layer -y acc --strict", "x,y"), "0,0.5 8,0.6")
        self.write("d.txt", "  layer acc val loss\n0     0 0.5      3.0\n1     8 0.6      2.0\n")
        self.refused("d.txt -x layer -y acc --strict", 1, "d.txt:1", "may be shifted")

    def test_savetxt_with_spaces_in_its_header_and_commas_below(self):
        self.write("d.txt", "# layer acc\n0.0,0.5\n1.0,0.75\n")
        self.assertEqual(self.stats("d.txt -x layer -y acc", "y"), "0.5 0.75")

    def test_markdown(self):
        self.write("d.md", "|task|metric|v|\n|-|-|-|\n|a|acc|1|\n| |f1|2|\n|b|acc|3|\n| |f1|4|\n")
        self.assertEqual(self.stats("d.md -x task -y v --series metric"), "acc,a,1 acc,b,3 f1,a,2 f1,b,4")
        self.write("d.md", "# Runs\n\nm | layer | v\n:-|-|-\n`a\\|b` | 0 | **1**\n`a\\|b` | 1 | *2*\n\n| m | layer | v |\n|---|---|---|\n| c | 0 | 3 |\n")
        self.assertEqual(self.stats("d.md --series m"), "a|b,0,1 a|b,1,2")
        self.assertIn("only the first is read", self.said)
        self.write("d.md", "Text\n\n| layer | v |\n|---|---|\n| 0 | 1 |\n| 1 | oops |\n")
        self.refused("d.md -y v", 1, "d.md:6:")
        self.write("d.csv", 'layer,v,answer\n0,1,"See:\n| a | b |\n|---|---|\n| 1 | 2 |"\n1,2,none\n')
        self.assertEqual(self.stats("d.csv -x layer -y v --series none"), ",0,1 ,1,2")

    def test_any_line_end(self):
        for name in ["rows-markdown.md", "rows-tabulate-psql.txt", "rows-to-string.txt"]:
            for end in [b"\r", b"\r\n"]:
                self.write("d.txt", self.read(name).replace(b"\n", end))
                self.assertEqual(self.stats("d.txt --strict"), " ".join(f"{m},{x},{y:g}" for m, x, y in MEANS))
        self.write("d.md", "Text\r\r| layer | v |\r|---|---|\r" + "| 0 | 1 |\r" * 9000 + "| 1 | oops |\r")
        self.refused("d.md -y v", 1, "d.md:9005:")

    def test_dashes_among_rows_are_no_rule(self):
        self.write("d.csv", "layer|v\n0|1\n--|--\n1|2\n")
        self.refused("d.csv -x layer -y v", 1, "d.csv:3:")

    def test_spellings_of_a_spread(self):
        for cell in ["0.75±0.25", "0.75 +/- 0.25", "0.75 (±0.25)", "$0.75 \\pm 0.25$", "0.75 $\\pm$ 0.25", "0,75 ± 0,25", "0.75% ± 0.25%"]:
            self.write("d.csv", f"layer;v\n0;{cell}\n1;{cell.replace('75', '50').replace('25', '50')}\n2;\n")
            self.assertEqual(self.stats("d.csv", "y,lo,hi"), "0.75,0.5,1 0.5,0,1", cell)
        self.write("d.json", {"0": "5 ± 1", "1": "7 ± nan"})
        self.assertEqual(self.stats("d.json", "x,y,hi"), "0,5,6 1,7,")

    def test_tuple_keys_with_digits_in_their_labels(self):
        self.write("d.json", {"acc": {str((model, layer)): layer for model in ["gpt2", "llama-3.1-8b"] for layer in [2, 10]}})
        self.assertEqual(self.stats("d.json"), "gpt2,2,2 gpt2,10,10 llama-3.1-8b,2,2 llama-3.1-8b,10,10")


class Logs(Case):
    def test_a_last_line_that_is_cut_short(self):
        lines = "".join(json.dumps({"step": i, "v": i, "m": "a"}) + "\n" for i in range(4))
        fixed = "step,m,v\n" + "".join(f"{i},a,{i}.000\n" for i in range(4))
        for start, ends, line in [(lines, ["{", '{"step": 4, "v', '{"step": 4, "v": 4', '{"step": 4, "m": "a\\'], 5),
                                  (fixed, ["4", "4,a", '4,"a', "4,a,4", "4,a,4.0", "4,a,4e-"], 6), (fixed.replace(".000", ".0"), ["4,a,0."], 6)]:
            for end in ends:
                with self.subTest(end):
                    self.write("log", start + end)
                    self.assertEqual(self.stats("log -x step -y v", "y"), "0 1 2 3")
                    self.assertIn(f"warning: log:{line}: the last line is cut short", self.said)

    def test_other_endings_are_not(self):
        for content in ["step,v\n0,0.125\n1,0.375\n2,0.625\n3,0.875\n4,0.5", "step,v\n0,0.10\n1,0.20\n2,0.30\n3,0.40\n4,0.5"]:
            self.write("log", content)
            self.assertEqual(self.stats("log --strict", "x"), "0 1 2 3 4")
        for content in ["step,v\n0,1\n1\n", '{"step": 0, "v": 1}\n{"step": 1, "v\n{"step": 2, "v": 1}', '[{"step": 0, "v": 1}, {"step": 1']:
            self.write("log", content)
            self.refused("log", 1, "log:")

    def test_gzip_padded_with_zeros(self):
        self.write("d.gz", gzip.compress(SIMPLE.encode()) + bytes(70000))
        self.assertEqual(self.stats("d.gz", "y"), "-1 -2.5 -4")

    def test_long_json_numbers(self):
        self.write("d.json", '{"layer": [0, 1, 2], "flops": [1234567890123456, -%d, 0.%s]}' % (10 ** 70, "25" + "0" * 900))
        self.assertEqual([float(y) for y in self.stats("d.json", "y").split()], [1.23456789e15, -1e70, 0.25])
        self.write("d.json", [{"layer": 0, "id": sign * (2 ** 60 + i), "v": i} for i in range(2) for sign in [1, -1]])
        self.assertEqual(self.stats("d.json -x layer -y v --unit id", "n"), "4")

    def test_a_field_keyed_by_tokens(self):
        self.write("d.jsonl", "".join(json.dumps({"layer": i % 2, "sample": i // 2, "acc": i % 2, "out": {"loss": i, "top": {f"t{i}_{k}": 0.5 for k in range(5)}}})
                                      + "\n" for i in range(6000)))
        self.assertEqual(self.stats("d.jsonl --where 'sample<1'", "y"), "0 1 0 1")
        self.assertEqual(self.stats("d.jsonl -x layer -y out.loss", "n,y"), "3000,2999 3000,3000")
        self.assertEqual(self.stats("d.jsonl -x layer -y out.top.t5999_0", "x,n"), "1,1")
        self.assertIn("not read: out.top.*", self.plot("d.jsonl --describe").stderr)


class Arrays(Saved):
    def test_named_axes_in_either_memory_order(self):
        for source in self.each("cube*"):
            self.assertEqual(self.stats(f"{source} --axes model,layer,seed --band sd --strict", "x,n,y,hi"),
                             " ".join(f"{x},3,{y:g},{y + 1 / 32:g}" for _, x, y in MEANS))
        self.assertEqual(self.stats("matrix.txt --axes layer,seed", "x,y"), LINE)

    def test_axes_without_names(self):
        values = struct.pack("<4d", 1, 2, 3, 4)
        for shape in [(2, 2), (1, 2, 1, 2)]:
            self.write("d.npy", array(shape, values))
            self.assertEqual(self.stats("d.npy"), "0,0,1 0,1,2 1,0,3 1,1,4")
            self.assertIn("--kind heatmap -x column -y value --series row", self.said)
        for command in self.refused("cube.npy", 1, "2 by 4 by 3").splitlines()[-2:]:
            self.shell(command)
        self.refused("- < cube.npy", 1, "layerplot - -o fig.pdf --axes")
        self.refused("cube.npy --axes a,b", 1, "2 by 4 by 3", "2 names")

    def test_whole_numbers(self):
        for name, values in {"i1": "-1", "i2": "-1", "i4": "-1", "i8": "-1", "u1": "255", "u2": "65535", "u4": "4294967295"}.items():
            self.assertEqual(self.stats(f"whole.npz -x index -y {name}", "y"), f"{values} 0 100")
        self.assertEqual(self.stats("whole.npz -x index -y b1", "y"), "1 0 1")

    def test_half_floats_and_many_values(self):
        self.write("d.npy", array((5,), struct.pack("<5e", -2 ** -24, 65504, float("nan"), float("inf"), -1.5), "<f2"))
        self.assertEqual(self.stats("d.npy", "x,y"), f"0,{-2 ** -24:.9g} 1,65504 3,inf 4,-1.5")
        self.assertIn("1 missing value", self.said)
        self.write("d.npy", array((10000,), struct.pack(">10000f", *(i / 8 for i in range(10000))), ">f4"))
        self.assertEqual(self.stats("d.npy --where 'index>9997'", "y"), "1249.75 1249.875")

    def test_members_of_an_archive(self):
        self.assertEqual(self.stats("mixed.npz", "x,y"), "0,4 8,3 16,2 24,1")
        self.assertIn("--overview has at least 1 other figure", self.said)
        for options in ["--select acc", "-y acc", ""]:
            self.assertEqual(self.stats(f"mixed.npz {options} --axes layer,seed", "x,y"), "0,0.5 8,0.625 16,0.75 24,0.875")
        self.assertEqual(self.stats("mixed.npz --select history -x index --series lr --where index=3"), "0.1,3,1.5")
        self.assertIn("--select history", self.plot("mixed.npz --suggest").stdout)
        self.refused("mixed.npz --select los", 1, "'los'", "loss (4)")
        for options in ["--select loss,acc", "-y loss,history"]:
            self.refused(f"mixed.npz {options}", 1, "differ in shape")
        self.refused("mixed.npz --select config", 1, "unpickled")

    def test_an_axis_whose_labels_repeat_keeps_its_places(self):
        self.write("d.npz", archive({"tokens.npy": array((3,), b"aba", "|S1"), "effect.npy": array((3, 2), struct.pack("<6d", *range(6)))}))
        self.assertEqual(self.stats("d.npz --axes tokens,layer --kind heatmap --strict", "y"), "0 1 2 3 4 5")

    def test_faults(self):
        whole, packed = array((2,), bytes(16)), self.read("mixed.npz")
        for content, cause in [
            (self.read("objects.npy"), "unpickled"), (self.read("complex.npy"), "'<c16'"), (npy("{'descr': [('a', '<f8')]}"), "named fields"),
            (whole[:-1], "needs 16 bytes of data, but there are 15"), (whole + b"x", "there are 17"), (array((10 ** 8,), bytes(8)), "but there are 8"),
            (array((2 ** 32, 2 ** 32)), "limit of 120000000 rows"), (array((1,) * 33), "limit of 32 axes"), (array((0, 3)), "empty"),
            (array((-1,)), "not whole numbers"), (whole[:30], "ends within"), (npy(" " * 20000), "limit of 16384"), (npy("{}  "), "no 'descr'"),
            (packed[:-30], "damaged"), (self.read("rows.npz").replace(struct.pack("<d", 1.125), bytes(8)), "checksum"),
            (archive({"a.npy": array((40000000,), bytes(320000000))}), "limit of 200 times"), (archive({"a.npy": array((9,), bytes(8))}), "but there are 8"),
        ]:
            with self.subTest(cause):
                self.write("d.np", content)
                self.refused("d.np", 1, "d.np", cause)
        self.write("d.npy", whole + whole)
        self.refused("d.npy --strict", 1, "only the first is read")

    def save_samples(self, shape, **lists):
        """An archive whose scores are the sample's number plus ten times the layer's, for six samples."""
        scores = [row + 10 * column if shape[0] == 6 else column + 10 * row for row in range(shape[0]) for column in range(shape[1])]
        members = {f"{name}.npy": array((len(data),), data, descr) for name, (data, descr) in lists.items()}
        self.write("d.npz", archive(members | {"scores.npy": array(shape, bytes(scores), "|u1")}))

    def test_a_list_along_the_samples_is_a_column(self):
        for shape, axes in [((6, 2), "sample,layer"), ((2, 6), "layer,sample")]:
            for label, descr in [(b"\0\0\0\1\1\1", "<i1"), (b"\0\0\0\1\1\1", "|b1"), (b"aaabbb", "|S1")]:
                self.save_samples(shape, label=(label, descr), length=(bytes([9, 8, 7, 6, 5, 4]), "|u1"))
                for options in [f"--axes {axes}", "--series label", ""]:
                    self.assertEqual(self.stats(f"d.npz {options}", "x,n,y"), "0,3,1 1,3,11 0,3,4 1,3,14")
                self.assertEqual(self.stats(f"d.npz --axes {axes} --where 'length<6'", "x,n,y"), "0,2,4.5 1,2,14.5")
                self.stats("d.npz --axes row,column")
                self.assertIn("--kind heatmap", self.said)

    def test_labels_that_do_not_recur_leave_a_heatmap(self):
        self.save_samples((6, 2), labels=(b"abcdef", "|S1"))
        self.stats("d.npz")
        self.assertIn("--kind heatmap", self.said)

    def test_many_features_are_not_taken_for_layers(self):
        self.write("d.npz", archive({"label.npy": array((6,), b"aaabbb", "|S1"), "acts.npy": array((6, 200), bytes(range(200)) * 6, "|u1")}))
        self.stats("d.npz")
        self.assertIn("--kind heatmap", self.said)

    def test_a_list_as_long_as_two_axes_is_of_the_samples(self):
        self.save_samples((6, 6), y=(b"\0\0\0\1\1\1", "|u1"))
        self.assertEqual(self.stats("d.npz --axes sample,layer -x layer --series y --where layer=0", "y"), "1 4")
        self.assertEqual(self.stats("d.npz --axes layer,sample -x layer --series y --where layer=0", "y"), "10 40")


class Refused(Saved):
    def converted(self, name):
        """The values that the hint's command draws."""
        command = self.plot(f"{shlex.quote(name)} -o fig.pdf", 1).stderr.splitlines()[-1]
        return [float(y) for y in self.shell(command + " --stats - | cut -d, -f5").stdout.split()[1:]]

    def test_each_format_is_called_by_its_name(self):
        self.write("labelled.npz", archive({"layers.npy": array((4,), bytes(4), "|u1"), "acc.npy": self.read("bfloat16.npy")}))
        self.write("like-a-pickle", struct.pack("<Q", 0x280) + b'{"acc": {}}'.ljust(0x280))
        for name, words in {"other.parquet": "this is Parquet", "other.feather": "Feather", "other.arrow": "an Arrow stream", "other.xlsx": "a spreadsheet",
                            "other.pt": "a PyTorch file", "other-legacy.pt": "a PyTorch file", "other.pkl": "a pickle", "other.safetensors": "is safetensors",
                            "like-a-pickle": "is safetensors", "objects.npy": "a dict", "bfloat16.npy": "bfloat16,", "labelled.npz": "bfloat16,"}.items():
            with self.subTest(name):
                self.refused(name, 1, words, f" < {name} | layerplot - ")
                self.write("packed", gzip.compress(self.read(name)))
                self.refused("packed", 1, words, "gzip -dc < packed | python3 ")
                self.assertNotIn("< stdin", self.refused(f"- < {name}", 1, words))

    def test_a_conversion_keeps_every_digit_of_a_long_list_and_any_name(self):
        values, name = [i * 1e-15 for i in range(2000)], "a' $(touch b) `touch c` *.pkl"
        self.write(name, pickle.dumps({"loss": values}))
        self.assertEqual(self.converted(name), values)
        self.assertFalse({"b", "c"} & set(self.files()))

    def test_archives_of_one_table(self):
        self.write("d.zip", archive({"d.csv": SIMPLE, "__MACOSX/._d.csv": "\0"}))
        self.assertEqual(self.converted("d.zip"), [-1, -2.5, -4])
        self.write("._d.csv", "\0")
        for mode, style in [("w", tarfile.GNU_FORMAT), ("w:gz", tarfile.PAX_FORMAT)]:
            with tarfile.open(self.folder / "d.tar", mode, format=style) as file:
                for name in ["._d.csv", "d.csv"]:
                    file.add(self.folder / name, name)
            self.refused("d.tar", 1, "this is a tar archive")
            self.assertEqual(self.converted("d.tar"), [-1, -2.5, -4])

    def test_text_that_only_spells_a_magic_word_is_read(self):
        for first in ["PAR1", "ARROW1", "m" * 257 + "ustard"]:
            self.write("d.csv", f"{first},v\n0,1\n1,2\n")
            self.assertEqual(self.stats(f"d.csv -x {first} -y v", "y"), "1 2")
