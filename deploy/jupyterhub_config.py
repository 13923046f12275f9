"""farmwidgets for a whole school: jupyterhub -f jupyterhub_config.py. See docs/school-it/jupyterhub.md."""

import sys
from pathlib import Path

from traitlets.config import get_config

c = get_config()
TEACHERS = ["maths1", "maths2"]  # each gets their own rooms, link and data folder
USER = None  # the account that rooms run as, if the Hub itself runs as root
ROOMS = Path("rooms").absolute()  # USER must be able to write here. A service may start in another folder

# Pupils have no accounts, so rooms are services, which the Hub's proxy serves without a login.
c.JupyterHub.services = [
    {
        "name": teacher,
        "url": f"http://127.0.0.1:{port}",
        "command": [
            *(sys.executable, "-m", "farmwidgets", "class", "--no-browser", "--host=127.0.0.1", "--pages=20"),
            *(f"--port={port}", f"--base-url=/services/{teacher}/"),
        ],
        "environment": {"FARMWIDGETS_DATA": str(ROOMS / teacher)},
        **({"user": USER} if USER else {}),
        "display": False,
    }
    for port, teacher in enumerate(TEACHERS, 8901)
]

# Those who log in get their own JupyterLab, which opens on the home page.
c.Authenticator.allow_all = True
c.Spawner.default_url = "/farmwidgets/"
c.Spawner.args = ["--MappingKernelManager.cull_idle_timeout=1200"]
