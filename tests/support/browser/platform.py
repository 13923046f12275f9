"""A learning platform on an origin of its own.

Its SCORM 1.2 side is the scorm-again library, in strict mode. That allows longer texts than the standard does, so the
player holds them to the standard's lengths itself, as a strict Moodle does.
"""

import io
import json
import zipfile

from tests.support.file_server import FileServer, QuietHandler
from tests.support.servers import ROOT

PLAYER = """<!DOCTYPE html><title>Platform</title><link rel="icon" href="data:,"><script src="scorm12.js"></script>
<body style="margin:0"><script>
window.API = new Scorm12API({ lmsCommitUrl: "commit", dataCommitFormat: "json", strict_errors: true, logLevel: 5 });
API.loadFromJSON(%s);
window.faults = [];
const setValue = API.LMSSetValue.bind(API);
API.LMSSetValue = (name, value) => {
  const result = value.length > (name === "cmi.suspend_data" ? 4096 : 255) ? "false" : setValue(name, value);
  if (result !== "true") faults.push(name);
  return result;
};
</script><iframe src="package/index.html" style="width:100vw;height:100vh;border:0;display:block"></iframe>"""


class _Handler(QuietHandler):
    def do_GET(self):
        if self.path != "/":
            return super().do_GET()
        self._answer(200, "text/html", PLAYER % json.dumps({"cmi": self.server.owner.resumed()}))

    def do_POST(self):
        platform, sent = (
            self.server.owner,
            json.loads(self.rfile.read(int(self.headers["Content-Length"]))),
        )
        if not platform.is_down:
            platform.cmi = sent["cmi"]
        self._answer(
            200,
            "application/json",
            json.dumps({"result": not platform.is_down, "errorCode": 101 * platform.is_down}),
        )

    def _answer(self, status, kind, text):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(text.encode())


class Platform(FileServer):
    """It keeps one pupil's data, as last committed."""

    def __init__(self, folder, package):
        zipfile.ZipFile(io.BytesIO(package)).extractall(folder / "package")
        (folder / "scorm12.js").write_bytes((ROOT / "node_modules/scorm-again/dist/scorm12.js").read_bytes())
        self.cmi, self.is_down = {"core": {"student_id": "42", "student_name": "Martin, Léa"}}, False
        super().__init__(_Handler, folder)
        self.url = f"http://localhost:{self.port}/"

    def resumed(self):
        """A platform gives back only what a package may read."""
        readable = ("student_id", "student_name", "lesson_location", "lesson_status", "score")
        core = {name: value for name, value in self.cmi["core"].items() if name in readable}
        return {"core": core, "suspend_data": self.cmi.get("suspend_data", "")}

    @property
    def score(self):
        return float(self.cmi["core"]["score"]["raw"]), self.cmi["core"]["lesson_status"]

    def report(self):
        """Returns the pupil's row of the interactions report, which Moodle separates with tabs."""
        cells = [one[key] for one in self.cmi["interactions"].values() for key in ("id", "student_response")]
        return "\t".join(["Léa Martin", "1", str(self.score[0]), *cells])
