"""Built sites on a plain file server, under a path. The benchmarks use it too."""

import gzip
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


class _Handler(QuietHandler):
    def do_GET(self):
        site, path = self.server.owner, Path(self.translate_path(self.path))
        if site.down or any(word in self.path for word in site.refused):
            self.close_connection = True
        elif site.compressing and path.suffix in (".js", ".css", ".json", ".svg") and path.is_file():
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            self.wfile.write(_gzipped(path))
            site.sent.append((self.path, len(_gzipped(path))))
        else:
            super().do_GET()

    def copyfile(self, source, target):
        super().copyfile(source, target)
        self.server.owner.sent.append((self.path, source.tell()))


class Site(FileServer):
    """Python's own file server, which sets no special header. With `compressing`, it gzips text, as most hosts do."""

    def __init__(self, root, compressing=False):
        self.folder, self.compressing = Path(root, PREFIX), compressing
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
  const pyodide = await startPython(downloads, "farmwidgets");
  if (engines) await addEngines(pyodide, downloads);
  return pyodide.runPython(source);
}"""


def in_pyodide(home_page, source, engines=True):
    """The value of the last line of `source`, in the Python that the site's pages run."""
    return home_page.evaluate(_IN_PYODIDE, [source, engines])
