"""make setup and the Makefile, on a machine whose package manager and user are stand-ins."""
import shlex

from harness import ROOT, Case

SETUP = f"sh {shlex.quote(str(ROOT / 'src/dist/packaging/setup.sh'))}"
MAKE = f"make -C {shlex.quote(str(ROOT))}"


class Setup(Case):
    def machine(self, user, *absent):
        """A PATH with this machine's compiler and libraries, less the absent pkg-config names, and with no test tool or sudo."""
        self.shell("mkdir bin; for tool in sh cat grep sed tr cut sort paste head tail env cc as pkg-config fc-list; do ln -s $(command -v $tool) bin; done")
        self.script("id", f"echo {user}")
        self.script("apt-get", 'echo "$@" >>calls; echo Unpacking; [ "$1" != install ] || : >installed')
        refusals = "".join(f"*'{name}'*) [ -e installed ] || {{ echo \"{why}\" >&2; exit 1; }} ;; " for name, why in absent)
        self.script("finder", f'case "$*" in {refusals}esac; exec pkg-config "$@"')
        return f"env PATH={self.folder}/bin PKG_CONFIG=finder {SETUP}"

    def script(self, name, body):
        self.write(f"bin/{name}", f"#!/bin/sh\n{body}\n")
        (self.folder / "bin" / name).chmod(0o755)

    def test_the_examples_need_no_test_tool_and_no_root(self):
        setup = self.machine(1000)
        run = self.shell(f"{setup} examples")
        self.assertEqual(run.stdout + run.stderr, "")
        self.assertRegex(self.shell(f"{setup} test", 1).stderr, r"apt-get install .*qpdf")

    def test_without_root_it_says_what_to_ask_for(self):
        setup = self.machine(1000, ("libcjson >= 1.7.13", "but version of libcjson is 1.7.10"), ("--cflags cairo", "Package xproto, required by xrender, not found"))
        said = self.shell(f"{setup} examples", 1).stderr
        for words in ["    apt-get install libcairo2-dev libcjson-dev\n", "1.7.13 or later", "1.7.10", "xproto", "make portable"]:
            self.assertIn(words, said)
        self.assertNotIn("calls", self.files())
        self.assertNotIn("conda", said)
        self.assertIn("conda deactivate", self.shell(f"{setup} examples", 1, CONDA_PREFIX=str(self.folder)).stderr)

    def test_root_installs_only_what_is_missing_and_a_check_nothing(self):
        setup = self.machine(0, ("minizip", "not found"))
        self.assertIn("libminizip-dev", self.shell(f"{setup} --check", 1).stderr)
        self.assertNotIn("calls", self.files())
        self.assertEqual(self.shell(f"{setup} examples").stdout, "Installing libminizip-dev\n")
        self.assertTrue(self.read("calls").endswith(b"--no-install-recommends libminizip-dev\n"))

    def test_condas_variables_move_nothing(self):
        self.script("finder", 'test -z "$PREFIX" && echo -DFOUND')
        planned = self.shell(f"{MAKE} -n -B PKG_CONFIG={self.folder}/bin/finder", BUILD="x86_64-conda-linux-gnu", PREFIX="/elsewhere").stdout
        self.assertIn("-DFOUND -lcsv", planned)
        self.assertIn("-o build/layerplot", planned)
