"""Links that carry their file, and so work on any server."""

import base64
import mimetypes
from dataclasses import dataclass


@dataclass(frozen=True)
class Download:
    name: str
    content: str | bytes

    @property
    def address(self) -> str:
        data = self.content.encode() if isinstance(self.content, str) else self.content
        kind = mimetypes.guess_type(self.name)[0] or "application/octet-stream"
        return f"data:{kind};base64,{base64.b64encode(data).decode()}"
