"""--show, by the bytes that reach a terminal: directly, and through a real tmux."""
import base64
import fcntl
import os
import random
import re
import select
import struct
import subprocess
import termios

from harness import BUILD, Case

ENVIRONMENT = {name: value for name, value in os.environ.items() if not re.search("TERM|KITTY|GHOSTTY|TMUX|^STY$", name)}


def picture_in(seen):
    """The protocol, the rows asked for, and the PNG."""
    if found := re.search(rb"\x1b]1337;File=inline=1;size=\d+;height=(\d+):([^\x07]*)\x07", seen):
        return "iterm2", int(found[1]), base64.b64decode(found[2])
    chunks = re.findall(rb"\x1b_G[^;]*;([^\x1b]*)\x1b\\", seen)
    return "kitty", int(re.search(rb"\x1b_Ga=T[^;]*r=(\d+)", seen)[1]), base64.b64decode(b"".join(chunks))


class Show(Case):
    def in_terminal(self, *arguments, pixels=(0, 0), **variables):
        """The exit status, and all that a terminal with those variables receives."""
        outer, inner = self.open_terminal()
        self.addCleanup(os.close, outer)
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, *pixels))
        seen = b""
        with subprocess.Popen([BUILD / "layerplot", "d.csv", "--show", "-q", *arguments], cwd=self.folder, env=ENVIRONMENT | variables,
                              stdout=inner, stderr=inner) as process:
            os.close(inner)
            try:
                while more := os.read(outer, 65536):
                    seen += more
            except OSError:
                pass
        return process.returncode, seen

    def test_each_protocol_carries_the_png(self):
        self.plot("d.csv -o a.png")
        chunks = re.findall(rb"\x1b_G([^;]*);([^\x1b]*)\x1b\\", self.in_terminal(TERM="xterm-kitty")[1])
        self.assertEqual([keys for keys, _ in chunks], [b"a=T,f=100,q=2,m=1"] + [b"m=1"] * (len(chunks) - 2) + [b"m=0"])
        self.assertEqual(max(len(text) for _, text in chunks), 4096)
        self.assertEqual(base64.b64decode(b"".join(text for _, text in chunks)), self.read("a.png"))
        size, text = re.search(rb"\x1b]1337;File=inline=1;size=(\d+):(.*)\x07", self.in_terminal(LC_TERMINAL="iTerm2")[1]).groups()
        self.assertEqual((int(size), base64.b64decode(text)), (len(self.read("a.png")), self.read("a.png")))

    def test_the_picture_fits_the_window(self):
        seen = self.in_terminal("--show-protocol", "iterm2", pixels=(400, 900), TERM="xterm-kitty")[1]
        self.assertIn(struct.unpack(">I", base64.b64decode(re.search(rb":(.*)\x07", seen)[1])[16:20])[0], range(300, 401))

    def test_other_terminals_and_pipes_are_refused(self):
        status, seen = self.in_terminal(TERM="xterm")
        self.assertEqual(status, 2)
        self.assertIn(b"--show-protocol", seen)
        self.assertIn(b"GNU screen", self.in_terminal(TERM="screen", STY="1.pts", KITTY_WINDOW_ID="1")[1])
        self.refused("d.csv --show", 2, "needs a terminal")
        self.refused("d.csv --show --show-protocol kitty --stats -", 2, "only one output")


class Tmux(Case):
    """The terminal has 40 rows of 20 pixels, and tmux gives them all to its pane."""

    def tmux(self, *arguments):
        return subprocess.run([*self.server, *arguments], capture_output=True, text=True).stdout

    def in_tmux(self, command="layerplot d.csv --show", passthrough="on", **variables):
        """All that the terminal receives while a new server runs the command. The pane's lines are left in self.lines."""
        self.server = ["tmux", "-S", self.folder / f"socket{len(self.files())}", "-f", "tmux.conf"]
        self.write("tmux.conf", f"set -gq allow-passthrough {passthrough}\nset -g status off\nset -g default-shell /bin/sh\n")
        outer, inner = self.open_terminal()
        self.addCleanup(os.close, outer)
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("4H", 40, 160, 1600, 800))
        environment = ENVIRONMENT | {"TERM": "xterm", "PATH": f"{BUILD}{os.pathsep}{os.environ['PATH']}"} | variables
        script = f"echo ready; read _; {command}; echo status $?; read _"
        seen = b""
        with subprocess.Popen([*self.server, "new-session", script], cwd=self.folder, env=environment, stdin=inner, stdout=inner, stderr=inner):
            os.close(inner)
            try:
                for word, reply in [(b"ready", b"\r"), (b"status", b"")]:
                    while word not in seen[-2000:]:
                        self.assertTrue(select.select([outer], [], [], 120)[0], seen[-500:])
                        seen += os.read(outer, 65536)
                    os.write(outer, reply)
                self.lines = self.tmux("capture-pane", "-p", "-J").splitlines()
            finally:
                self.tmux("kill-server")
        return seen

    def assert_drawn(self, seen, protocol):
        found, rows, png = picture_in(seen)
        self.assertEqual((found, png[1:4], png[-8:-4]), (protocol, b"PNG", b"IEND"))
        self.assertIn("status 0", self.lines)
        return rows, png

    def test_terminals_are_known_by_what_tmux_keeps(self):
        for name, protocol in {"GHOSTTY_RESOURCES_DIR": "kitty", "KITTY_WINDOW_ID": "kitty", "WEZTERM_PANE": "iterm2", "LC_TERMINAL": "iterm2"}.items():
            with self.subTest(name):
                self.assert_drawn(self.in_tmux(**{name: "iTerm2"}), protocol)

    def test_the_attached_terminal_counts_before_the_first(self):
        self.write("kitty.terminfo", "xterm-kitty|a stand-in for kitty,\n\tuse=xterm,\n")
        self.shell("tic -o terminfo kitty.terminfo")
        self.assert_drawn(self.in_tmux(TERM="xterm-kitty", TERMINFO=str(self.folder / "terminfo"), WEZTERM_PANE="0"), "kitty")

    def test_after_ssh_only_term_tells_of_tmux(self):
        for term in ["screen", "screen-256color", "tmux-256color"]:
            self.assert_drawn(self.in_tmux(f"env -u TMUX TERM={term} layerplot d.csv --show", LC_TERMINAL="iTerm2"), "iterm2")
            self.assertEqual("".join(self.lines).count("allow-passthrough on"), 1)

    def test_a_picture_over_a_mebibyte_arrives(self):
        noise = random.Random(0)
        self.write("d.csv", "".join(",".join(f"{noise.random():.2f}" for _ in range(1400)) + "\n" for _ in range(700)))
        options = "d.csv -q --kind heatmap --width 1460px --height 720px --dpi 150"
        self.plot(f"{options} -o a.png")
        self.assertGreater(len(self.read("a.png")), 1 << 20)
        for protocol in ["kitty", "iterm2"]:
            self.assert_drawn(self.in_tmux(f"layerplot {options} --show --show-protocol {protocol}"), protocol)

    def test_what_follows_is_below_the_picture(self):
        for protocol in ["kitty", "iterm2"]:
            for before in [1, 50]:
                seen = self.in_tmux(f"seq {before}; layerplot d.csv -q --height 400px --dpi 100 --show --show-protocol {protocol}")
                rows, png = self.assert_drawn(seen, protocol)
                self.assertEqual((rows, struct.unpack(">I", png[20:24])[0]), (400 / 20, 400))
                self.assertEqual(self.lines.index("status 0") - self.lines.index(str(before)), 1 + rows)

    def test_rows_are_left_for_the_messages_and_the_prompt(self):
        """Once the last row is reached, scrolling moves the text from under the picture."""
        self.in_tmux("seq 50; layerplot d.csv --show --show-protocol kitty")
        self.assertLess(self.lines.index("status 0"), 40 - 2)

    def test_passthrough_that_is_off_is_an_error(self):
        self.in_tmux(passthrough="off", KITTY_WINDOW_ID="1")
        self.assertIn("status 2", self.lines)
        self.assertIn("tmux set -g allow-passthrough on", "".join(self.lines))
