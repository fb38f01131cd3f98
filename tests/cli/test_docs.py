"""The docs' commands run, and the generated files are fresh."""
import json
import re
import shutil

from harness import BUILD, ROOT, Case

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
IMAGES = ROOT / "docs/images"


class Docs(Case):
    def copy_project(self):
        for name in ["data", "examples"]:
            shutil.copytree(ROOT / name, self.folder / name, ignore=shutil.ignore_patterns("figs", "gallery", "*.png", "*.pdf", "*.svg"))

    def test_generated_files_are_fresh(self):
        self.shell("mkdir data; reference .; synthesize data")
        generated = [name for name in self.files() if (self.folder / name).is_file() and name != "d.csv"]
        self.assertGreater(len(generated), 10)
        for name in generated:
            self.assertTrue(self.read(name) == (ROOT / name).read_bytes(), f"{name} is stale: run make generated")

    def test_bash_completes_values_and_offers_files_only_for_paths(self):
        for words, offered in [("--kind b", "box bar"), ("--kind = he", "heatmap"), ("--kind=he", "--kind=heatmap"), ("--share =", "none x y both row col"),
                               ("--wid", "--width"), ("-x ''", ""), ("--title = a", ""), ("-o ''", "files"), ("--stats = a", "files"), ("-x a ''", "files")]:
            script = (f"source '{ROOT}/docs/completions/layerplot.bash'; files=files; compopt() {{ [[ $* != '+o default' ]] || files=; }}; "
                      f"COMP_WORDS=(layerplot {words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _layerplot || true; echo ${{COMPREPLY[@]}} $files")
            self.assertEqual(self.shell(script).stdout, offered + "\n", words)

    def test_the_schema_knows_the_examples(self):
        schema = json.loads((ROOT / "docs/spec.schema.json").read_text())
        for spec in (ROOT / "examples/paper").glob("*.json"):
            self.assertLessEqual(json.loads(spec.read_text()).keys(), schema["properties"].keys())

    def test_every_command_runs(self):
        """A block whose fence names a file is saved as it. A `layerplot` block is run, and must print any block marked `output` after it."""
        self.copy_project()
        commands, run = 0, None
        for page in PAGES:
            for _, label, body in re.findall(r"^```(\w*) ?(\S*)\n(.*?)^```", page.read_text(), re.M | re.S):
                with self.subTest(page=page.name, block=body):
                    if label == "output":
                        self.assertIn(body, run.stderr + run.stdout)
                    elif label:
                        self.write(label, body)
                    elif re.match(r"(build/)?layerplot ", body):
                        run = self.shell(body.replace("build/layerplot", "layerplot"))
                        commands += 1
        self.assertGreater(commands, 30)

    def test_the_readme_shows_the_table_that_its_command_writes(self):
        self.copy_project()
        command, table = re.search(r"^build/(layerplot [^`]*table\.md)\n```\n\n(.*?)\n\n", PAGES[0].read_text(), re.M | re.S).groups()
        self.shell(command)
        self.assertEqual(self.read("table.md").decode().split("\n\n")[1].strip(), table)

    def test_links_lead_to_files_and_headings(self):
        for page in PAGES:
            for link, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=link, anchor=anchor):
                    target = (page.parent / link).resolve() if link else page
                    self.assertTrue(target.exists())
                    if target.suffix == ".png":
                        self.assertIn(IMAGES, target.parents, "only these pictures are in a fresh checkout")
                    if anchor:
                        headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
                        self.assertIn(anchor, [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings])

    def test_make_targets_exist(self):
        makefiles = "".join((ROOT / name).read_text() for name in ["Makefile", "src/dist/packaging/packages.mk", "tests/tests.mk"])
        for page in PAGES:
            for target in re.findall(r"(?:^|`)make ([a-z][a-z-]*)", page.read_text(), re.M):
                self.assertIn(f"\n{target}:", makefiles)

    def test_drawing_the_examples_changes_nothing_that_git_sees(self):
        if not shutil.which("git"):
            self.skipTest("git is not installed")
        self.copy_project()
        shutil.copytree(IMAGES, self.folder / "docs/images")
        self.write(".gitignore", (ROOT / ".gitignore").read_bytes())
        git = "env -u GIT_DIR -u GIT_INDEX_FILE -u GIT_WORK_TREE git"
        if (ROOT / ".git").exists():
            self.assertEqual(self.shell(f"{git} -C '{ROOT}' ls-files --cached --ignored --exclude-standard examples").stdout, "")
        # Another resolution changes every picture's bytes, as other fonts would.
        self.shell(f"{git} init -q . && {git} add . && make -C examples LAYERPLOT={BUILD}/layerplot DPI=30")
        self.assertEqual(self.shell(f"{git} ls-files --modified --others --exclude-standard").stdout, "")
        self.assertEqual(self.read("examples/mistral.png")[:4], b"\x89PNG")

    def test_each_picture_is_drawn_by_the_command_beside_it(self):
        """The command is under the picture in the gallery, and above it on other pages."""
        self.copy_project()
        self.shell(f"make -C examples LAYERPLOT={BUILD}/layerplot FORMAT=pdf")
        shown = set(re.findall(r"\]\(images/(\S+)\.png\)\n\n```sh\n(.*?)```", (ROOT / "docs/gallery.md").read_text(), re.S))
        for page in set(PAGES) - {ROOT / "docs/gallery.md"}:
            command = None
            for block, picture in re.findall(r"^```sh\n(.*?)^```|\]\((?:docs/)?images/(\S+)\.png\)", page.read_text(), re.M | re.S):
                command = block or command
                if picture and command:
                    shown.add((picture, command))
        for picture, command in sorted(shown):
            self.shell(f"rm -f fig.pdf; {command.replace('build/layerplot', 'layerplot')}")
            self.assertTrue(self.read("fig.pdf") == self.read(f"examples/{picture}.pdf"), command)
        for folder, pattern in [(self.folder / "examples", "*.pdf"), (IMAGES, "*.png")]:
            self.assertEqual({str(path.relative_to(folder).with_suffix("")) for path in folder.rglob(pattern)}, {picture for picture, _ in shown})

    def test_the_paper_rebuilds_only_what_changed(self):
        self.copy_project()
        make = f"make -C examples/paper LAYERPLOT={BUILD}/layerplot"
        self.shell(f"{make} -j3 && {make} -q && touch -t 209901010000 data/mink.csv")
        self.assertEqual(re.findall(r"-o (\S+)", self.shell(make).stdout), ["figs/overview.pdf"])

    def test_the_paper_quotes_the_data(self):
        self.copy_project()
        self.shell("sed -i.old 's/^large,9,\\(.\\),.*/large,9,\\1,0.99\\1/' data/probe.csv")
        self.shell(f"make -C examples/paper LAYERPLOT={BUILD}/layerplot")
        text = " ".join(self.shell("pdftotext examples/paper/paper.pdf -").stdout.split())
        self.assertIn("at layer 9, with an accuracy of 0.992", text)
        self.assertNotIn("Overfull", self.read("examples/paper/paper.log").decode(errors="replace"))
