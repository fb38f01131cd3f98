"""The written files, as other programs see them."""
import re
import statistics
import struct
import xml.etree.ElementTree as xml
import zlib

from harness import BUILD, MINK, MISTRAL, PORTABLE, Case

# Full width and column width in points, and a word of the font's name.
VENUES = {"acl": (453.543, 218.268, "Serif"), "neurips": (396, 198, "Serif"), "iclr": (396, 198, "Serif"), "icml": (486, 234, "Serif"),
          "cvpr": (495, 236.25, "Serif"), "aaai": (504, 238.5, None), "colm": (396, 198, ""), "ieee": (43 * 12 * 72 / 72.27, 21 * 12 * 72 / 72.27, "Serif"),
          "nature": (518.74, 252.283, "Sans"), "slide": (960, 460.8, "Sans")}


class Formats(Case):
    def page_size(self, name):
        return [float(size) for size in re.search(r"size: +([\d.]+) x ([\d.]+)", self.shell(f"pdfinfo {name}").stdout).groups()]

    def pixels(self, command):
        """Rows of (red, green, blue) from a command that writes out.ppm."""
        self.shell(command)
        _, size, _, data = self.read("out.ppm").split(b"\n", 3)
        width = 3 * int(size.split()[0])
        return [[tuple(data[at:at + 3]) for at in range(row, row + width, 3)] for row in range(0, len(data), width)]

    def png_pixels(self, name):
        """The same, from an opaque PNG whose rows are not filtered."""
        png, packed, at = self.read(name), b"", 8
        while at < len(png):
            length, kind = struct.unpack_from(">I4s", png, at)
            packed += png[at + 8:at + 8 + length] if kind == b"IDAT" else b""
            at += length + 12
        data, width = zlib.decompress(packed), 1 + 3 * struct.unpack_from(">I", png, 16)[0]
        self.assertFalse(any(data[::width]))
        return [[tuple(data[at:at + 3]) for at in range(row + 1, row + width, 3)] for row in range(0, len(data), width)]

    def test_three_formats_are_valid_exact_and_repeatable(self):
        for name in "ab":
            self.plot(f"{MISTRAL} --width 1200px --height 7.62cm --dpi 200 -o {name}.pdf -o {name}.svg -o {name}.png")
        for extension in ["pdf", "svg", "png"]:
            self.assertEqual(self.read(f"a.{extension}"), self.read(f"b.{extension}"))
        self.shell("qpdf --check a.pdf && rsvg-convert a.svg -o svg.png && pngcheck -v a.png | grep '200 dpi'")
        self.assertEqual(self.page_size("a.pdf"), [432, 216])
        self.assertEqual(struct.unpack(">II", self.read("a.png")[16:24]), (1200, 600))
        self.assertEqual(xml.fromstring(self.read("a.svg")).get("width"), "432pt")
        self.assertTrue(self.read("a.pdf").startswith(b"%PDF-1.4"))
        self.assertNotIn("CreationDate", self.shell("pdfinfo a.pdf").stdout)
        fonts = self.shell("pdffonts a.pdf").stdout.splitlines()[2:]
        self.assertTrue(fonts and all("Type 3" not in font and font.split()[-5] == "yes" for font in fonts))
        self.assertEqual(len(self.shell("pdfimages -list a.pdf").stdout.splitlines()), 2)

    def test_source_date_epoch(self):
        self.shell("layerplot d.csv -o a.pdf", SOURCE_DATE_EPOCH="86400")
        self.assertIn("1970-01-02T00:00:00", self.shell("pdfinfo -isodates a.pdf").stdout)

    def test_venues(self):
        for venue, (full, column, font) in VENUES.items():
            for suffix, width in [("", full), (":column", column)]:
                self.plot(f"{MINK} --venue {venue}{suffix} --strict -o a.pdf")
                self.assertAlmostEqual(self.page_size("a.pdf")[0], width, delta=0.01)
            fonts = self.shell("pdffonts a.pdf").stdout.splitlines()[2:]
            self.assertTrue(not fonts if font is None else font in fonts[0], venue)

    def test_nine_points_are_nine_points(self):
        """Arial's and Liberation Sans' digits are 1139/2048 em wide."""
        self.plot("d.csv --xlabel 0000000000 -o a.pdf")
        left, right = re.search(r'xMin="([\d.]+)"[^>]*xMax="([\d.]+)"[^>]*>0{10}<', self.shell("pdftotext -bbox a.pdf -").stdout).groups()
        self.assertAlmostEqual(float(right) - float(left), 90 * 1139 / 2048, delta=0.05)

    def test_svg_ids_are_its_own(self):
        self.plot("d.csv --ylim -2:0 -o a.svg")
        self.plot("d.csv --ylim -3:0 -o b.svg")
        first, second = (set(re.findall(r' id="(.*?)"', self.read(name).decode())) for name in ["a.svg", "b.svg"])
        self.assertFalse(first & second)
        self.assertLessEqual(set(re.findall(r'(?:href="|url\()#([^")]*)', self.read("a.svg").decode())), first)

    def test_text_stays_text(self):
        nasty = "</title><script>&%s%n) \\ \x1b[31m"
        self.write("d.csv", f'm,layer,v\n"{nasty}",0,1\n=1+1,0,2\n-5,0,3\n$a_b$,0,3\n')
        self.plot("d.csv --series m --title '</title>(&%n' -o a.svg -o a.pdf --stats s.csv")
        root = xml.fromstring(self.read("a.svg"))
        self.assertEqual((root[0].text, root.get("role")), ("</title>(&%n", "img"))
        self.assertIn("</title>(&%n", self.shell("qpdf --check a.pdf >&2 && pdfinfo a.pdf").stdout)
        self.assertIn("$a_b$", self.pdf_text("d.csv --series m"))
        self.assertIn(b",'=1+1,0,1,2,,\n,-5,", self.read("s.csv"))
        said = self.refused("d.csv --where m=x", 1, "\\x1b[31m", "%s%n")
        self.assertNotIn("\x1b", said)

    def test_missing_fonts_and_glyphs(self):
        self.refused("d.csv --font 'No Such Font' --strict", 1, "'No Such Font' is not installed")
        said = self.refused("d.csv --title '\U000f0000 \U000f0001' --xlabel \U000f0000 --strict", 1, "U+F0000", "U+F0001")
        self.assertEqual(said.count("warning:"), 1)
        self.write("fonts.conf", "<fontconfig><cachedir>cache</cachedir></fontconfig>")
        run = self.shell("layerplot d.csv -o a.pdf", 0 if PORTABLE else 1, FONTCONFIG_FILE=str(self.folder / "fonts.conf"))
        self.assertEqual("fonts-liberation" in run.stderr, not PORTABLE)

    def test_monospace_is_monospaced(self):
        self.assertRegex(self.shell("layerplot d.csv --font monospace --strict -o a.pdf; pdffonts a.pdf").stdout, "Mono|Courier|Menlo")

    def test_right_to_left_text(self):
        self.assertLess(set("שכבה"), set(self.pdf_text("d.csv --xlabel שכבה --strict")))

    def test_heatmaps_have_no_seams(self):
        self.write("d.csv", "head,layer,v\n" + "".join(f"{i // 7},{i % 7},1\n" for i in range(49)))
        self.plot("d.csv --kind heatmap --series head --width 4 --height 3 -o a.pdf")
        rows = self.pixels("pdftoppm -r 77 -singlefile a.pdf out")
        self.assertEqual(len({pixel for row in rows[30:150] for pixel in row[70:200]}), 1)

    def test_a_cell_does_not_bleed_along_its_neighbours(self):
        self.write("d.csv", "head,layer,v\n" + "".join(f"{i // 7},{i % 7},{int(i == 24)}\n" for i in range(49)))
        for dpi in [75, 77, 79]:
            self.plot(f"d.csv --kind heatmap --series head --width 4 --height 3 --dpi {dpi} -o a.png")
            rows = self.png_pixels("a.png")
            widths = [sum(pixel != row[70] for pixel in row[70:200]) for row in rows[30:150]]
            usual = statistics.mode(width for width in widths if width)
            self.assertLessEqual(max(widths), usual + 2)

    def test_an_image_of_cells_has_several_pixels_for_each(self):
        self.write("d.csv", "head,layer,v\n" + "".join(f"{i // 80},{i % 80},{i % 3}\n" for i in range(80 * 64)))
        listing = self.shell("layerplot d.csv --kind heatmap --series head -o a.pdf; pdfimages -list a.pdf").stdout
        width, height = map(int, listing.splitlines()[2].split()[3:5])
        self.assertEqual([width % 80, height % 64, width >= 4 * 80, height >= 4 * 64], [0, 0, True, True])

    def test_huge_figures_stay_small(self):
        self.write("cells.csv", "head,layer,v\n" + "".join(f"{i % 2000},{i // 2000},{i % 7}\n" for i in range(128 * 2000)))
        self.write("line.csv", "step,v\n" + "".join(f"{i},{i * 7919 % 1009}\n" for i in range(200000)))
        self.write("tail.csv", "g,v\n" + "".join(f"a,{0 if i % 5 else i}\n" for i in range(200000)))
        for arguments in ["cells.csv --kind heatmap --series head", "line.csv", "tail.csv --kind box"]:
            self.plot(f"{arguments} -o a.pdf -o a.svg -o a.png --stats s.csv")
            self.assertLess(max(len(self.read("a.pdf")), len(self.read("a.svg"))), 300000, arguments)
        self.assertTrue(self.read("s.csv").endswith(b",39999\n"))

    def test_the_library_ignores_the_locale(self):
        if self.shell("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8", None).returncode:
            self.skipTest("no German locale can be made")
        german = {"LOCPATH": str(self.folder), "LC_ALL": "de_DE.UTF-8"}
        self.assertEqual(self.shell("locale decimal_point", **german).stdout, ",\n")
        self.shell(f"{BUILD}/embed a.svg", LC_ALL="C")
        self.shell(f"{BUILD}/embed b.svg", **german)
        self.assertEqual(self.read("a.svg"), self.read("b.svg"))
