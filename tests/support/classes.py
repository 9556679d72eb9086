"""Zips as people make them."""

import io
import zipfile


class _Unflagged(zipfile.ZipInfo):
    def _encodeFilenameFlags(self):
        return self.filename.encode(self.comment.decode()), self.flag_bits


def zipped(files, encoding=None):
    """A zip of (name, content) pairs. With `encoding`, its names have no UTF-8 flag."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items() if isinstance(files, dict) else files:
            info = (_Unflagged if encoding else zipfile.ZipInfo)(name)
            info.comment = (encoding or "").encode()
            archive.writestr(info, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()
