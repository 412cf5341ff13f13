"""The frame of every HTML page that cardlab writes. It may ask nothing of the network."""

import base64
import hashlib
from html import escape

from cardlab.language import current

START = "<!DOCTYPE html>"


def document(title: str, style: str, body: str, script: str = "", has_frame: bool = False) -> str:
    """`title` is text. No script but `script` can run, and a frame can hold only a saved file."""
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    scripts = f"; script-src 'sha256-{digest}'" if script else ""
    frames = "; frame-src file:" if has_frame else ""
    return f"""{START}
<html lang="{current()}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'{scripts}{frames}">
<title>{escape(title)}</title>
<style>{style}</style>
{body}
{script and f"<script>{script}</script>"}
"""
