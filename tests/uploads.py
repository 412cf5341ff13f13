"""Files as the browser script hands them to the kernel."""

import base64
import json


def batch(files):
    described = [
        {"name": name, "size": len(data), "data": base64.b64encode(data).decode()}
        for name, data in files.items()
    ]
    return json.dumps({"first": True, "files": described})
