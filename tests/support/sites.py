"""Built sites on a plain file server, under a path. The benchmarks use it too."""

import gzip
import math
import threading
import time
from functools import cache
from pathlib import Path
from unittest import mock

from farmwidgets.cli import main
from tests.support.file_server import FileServer, QuietHandler

PREFIX = "school/maths 7/"
SECRET = "only-for-the-teacher"


@cache
def _gzipped(path):
    return gzip.compress(Path(path).read_bytes(), 6)


class Line:
    """The network between a site and its visitors. All requests share its speed."""

    PIECE = 16_000  # bytes

    def __init__(self, bits_per_second=math.inf, delay=0):
        self.bits_per_second, self.delay = bits_per_second, delay
        self.python_may_pass = threading.Event()  # a test clears it to keep Python waiting
        self.python_may_pass.set()
        self._free_at, self._lock = 0, threading.Lock()

    def wait_for(self, path):
        time.sleep(self.delay)
        if "python.deploy" in path:
            self.python_may_pass.wait()

    def carry(self, data, target):
        for start in range(0, len(data), self.PIECE):
            piece = data[start : start + self.PIECE]
            with self._lock:
                due = max(self._free_at, time.monotonic()) + 8 * len(piece) / self.bits_per_second
                self._free_at = due
            time.sleep(max(0, due - time.monotonic()))
            target.write(piece)


class _Handler(QuietHandler):
    def do_GET(self):
        site, path = self.server.owner, Path(self.translate_path(self.path))
        site.line.wait_for(self.path)
        if site.down or any(word in self.path for word in site.refused):
            self.close_connection = True
        elif site.compressing and path.suffix in (".js", ".css", ".json", ".svg") and path.is_file():
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            site.line.carry(_gzipped(path), self.wfile)
            site.sent.append((self.path, len(_gzipped(path))))
        else:
            super().do_GET()

    def copyfile(self, source, target):
        self.server.owner.line.carry(source.read(), target)
        self.server.owner.sent.append((self.path, source.tell()))


class Site(FileServer):
    """Python's own file server, which sets no special header. With `compressing`, it gzips text, as most hosts do."""

    def __init__(self, root, compressing=False):
        self.folder, self.compressing = Path(root, PREFIX), compressing
        self.line = Line()
        self.down = False  # it hangs up on every request
        self.refused = []  # or on those whose path has one of these words
        self.sent = []  # each path, with its bytes
        super().__init__(_Handler, root)
        self._server.handle_error = lambda *arguments: None  # a browser that leaves a page hangs up
        self.url = f"http://127.0.0.1:{self.port}/{PREFIX.replace(' ', '%20')}"
        self.teacher_link = self.page("teacher", f"?key={SECRET}")

    def build(self, *options):
        with mock.patch.dict("os.environ", FARMWIDGETS_SITE_SECRET=SECRET):
            assert main(["site", str(self.folder), *map(str, options)]) == 0
        return self

    def page(self, name, query=""):
        return f"{self.url}{name}.html{query}"


_IN_PYODIDE = """async ([source, engines]) => {
  const folder = document.querySelector("script[type=module]").src.replace(/[^/]+\\/[^/]+$/, "site/");
  const { startPython, addEngines } = await import(`${folder}python.js`);
  const { downloads } = JSON.parse(document.documentElement.dataset.site);
  for (const one of Object.values(downloads)) one.url = new URL(one.path, location.href).href;
  const pyodide = await startPython(downloads);
  if (engines) await addEngines(pyodide, downloads);
  return pyodide.runPython(source);
}"""


def in_pyodide(home_page, source, engines=True):
    """The value of the last line of `source`, in the Python that the site's pages run."""
    return home_page.evaluate(_IN_PYODIDE, [source, engines])
