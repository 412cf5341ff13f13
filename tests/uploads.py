"""Files as the browser script hands them to the kernel."""

import base64
import json
from datetime import UTC, datetime

from traitlets import Bunch


def batch(files):
    described = [
        {"name": name, "size": len(data), "data": base64.b64encode(data).decode()}
        for name, data in files.items()
    ]
    return json.dumps({"first": True, "files": described})


def upload(path):
    """What ipywidgets' own button sends for a file, on a page without our script."""
    data, now = memoryview(path.read_bytes()), datetime.now(UTC)
    return Bunch(name=path.name, type="", size=len(data), content=data, last_modified=now)
