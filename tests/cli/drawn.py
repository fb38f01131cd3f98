"""Reads a figure back from its PDF with Poppler. All places are in points from the upper left."""
import collections
import html
import re

from harness import Case

Box = collections.namedtuple("Box", "left top right bottom")
BLUE, ORANGE, GREEN, RED = "1b70a9", "ff8008", "36a957", "d42322"
SCALE = 4  # pixels to a point


def middle(box):
    return (box.left + box.right) / 2, (box.top + box.bottom) / 2


def bounds(points):
    xs, ys = zip(*points)
    return Box(min(xs), min(ys), max(xs), max(ys))


def holds(box, point):
    return box.left <= point[0] <= box.right and box.top <= point[1] <= box.bottom


class Drawn(Case):
    def draw(self, arguments, **spec):
        if spec:
            self.write("s.json", spec)
        self.said = self.plot(f"{'--spec s.json' if spec else ''} {arguments} -o f.pdf").stderr
        found = re.findall(r'xMin="(\S+)" yMin="(\S+)" xMax="(\S+)" yMax="(\S+)">(.*?)</word', self.shell("pdftotext -bbox f.pdf -").stdout)
        self.words = [(html.unescape(word), Box(*map(float, box))) for *box, word in found]
        self.shell(f"pdftoppm -r {72 * SCALE} -aaVector no -singlefile f.pdf f")
        _, size, _, self.image = self.read("f.ppm").split(b"\n", 3)
        self.across = int(size.split()[0])

    def places(self, word):
        return [box for text, box in self.words if text == word]

    def place(self, word):
        self.assertEqual(len(self.places(word)), 1, word)
        return self.places(word)[0]

    def ink(self, color):
        """The places that have exactly that colour."""
        starts = (match.start() for match in re.finditer(re.escape(bytes.fromhex(color)), self.image))
        return [((at // 3 % self.across + 0.5) / SCALE, (at // 3 // self.across + 0.5) / SCALE) for at in starts if at % 3 == 0]

    def color_at(self, x, y):
        at = 3 * (int(y * SCALE) * self.across + int(x * SCALE))
        return self.image[at:at + 3].hex()

    def assert_near(self, one, other, delta=1):
        self.assertAlmostEqual(one, other, delta=delta)
