import posixpath
import re
from graphlib import TopologicalSorter

from farmwidgets import assets


def test_no_scripts_import_each_other_in_a_circle():
    """`hosts/loader.js` gives a script its address only after all that it imports."""
    imports = {}
    for path in assets.STATIC.rglob("*.js"):
        name = path.relative_to(assets.STATIC)
        found = re.findall(r'"(\.[^"]+\.js)";$', path.read_text(encoding="utf-8"), re.MULTILINE)
        imports[name.as_posix()] = [posixpath.normpath(f"{name.parent.as_posix()}/{one}") for one in found]
    order = [*TopologicalSorter(imports).static_order()]
    assert order.index("runtime/dom.js") < order.index("playing/tray.js")
