"""Choosing among an object's forms as Jupyter does, and what the gate holds of each."""

import io
import json
import re
from base64 import b64decode
from typing import Any

import numpy as np
from PIL import Image, ImageSequence

from kaen_site.files import digest
from kaen_site.problems import AuthorError
from kaen_site.run.noise import without_addresses
from kaen_site.run.result import Rich
from kaen_site.run.worker.figures.record import record_pixels

_TEXTS = ("text/html", "text/markdown", "text/latex", "image/svg+xml")
_IMAGES = ("image/png", "image/jpeg", "image/gif", "image/webp")
_STYLER_ID = re.compile(r"\bT_[0-9a-f]{5}")  # pandas draws it at random


def rich_output(formats: dict[str, Any], metadata: dict[str, Any]) -> Rich | None:
    """None if plain text is the only form."""
    plain = formats.get("text/plain", "")
    media = next((media for media in (*_TEXTS, *_IMAGES) if media in formats), None)
    if media in _TEXTS:
        text = without_addresses(str(formats[media]))
        text = _STYLER_ID.sub(f"T_{digest(_STYLER_ID.sub('', text))[:5]}", text)
        return Rich(media, text, re.sub(" {2}$", "␣␣", text, flags=re.M).splitlines(), plain)
    if media:
        data = formats[media] if isinstance(formats[media], bytes) else b64decode(formats[media])
        with Image.open(io.BytesIO(data)) as image:
            frames = [np.asarray(frame.convert("RGBA")) for frame in ImageSequence.Iterator(image)]
        size = {
            side: n for side, n in metadata.get(media, {}).items() if side in ("width", "height")
        }
        return Rich(media, data, record_pixels(np.array(frames), size), plain, size)
    if live := [media for media in formats if re.search("javascript|vnd[.]", media)]:
        raise AuthorError(
            f"It shows {live[0]}, which needs Jupyter's scripts or a live kernel. "
            "Show a figure, a table, an image or HTML."
        )
    if "application/json" in formats:
        text = json.dumps(formats["application/json"], indent=2, ensure_ascii=False, default=str)
        return Rich("text/markdown", f"```json\n{text}\n```", text.splitlines(), plain)
    return None
