"""Takes the mails and attachments that are dragged out of Outlook, which exist in no folder."""

import re
from pathlib import Path

from PySide6.QtCore import QMimeData

from model.errors import Refusal
from resources.i18n import _

DESCRIPTORS = 'application/x-qt-windows-mime;value="FileGroupDescriptorW"'
CONTENTS = 'application/x-qt-windows-mime;value="FileContents"'
# Windows lists the files as a count of four bytes, followed by a FILEDESCRIPTORW for each.
_DESCRIPTOR_SIZE, _NAME_OFFSET = 592, 72


def save_virtual_files(dropped: QMimeData, folder: Path) -> list[Path]:
    """Saves them into the folder. This works only while the drop lasts."""
    descriptors = bytes(dropped.data(DESCRIPTORS).data())
    count = min(int.from_bytes(descriptors[:4], "little"), len(descriptors) // _DESCRIPTOR_SIZE)
    paths = []
    for index in range(count):
        start = 4 + index * _DESCRIPTOR_SIZE
        name = descriptors[start + _NAME_OFFSET : start + _DESCRIPTOR_SIZE].decode("utf-16-le", "replace")
        name = name.partition("\0")[0]
        content = dropped.data(f"{CONTENTS};index={index}" if index else CONTENTS).data()
        if not content:  # Qt hands over streams, but classic Outlook offers a whole mail as a storage.
            text = _(
                'Outlook did not hand "{name}" over. Drag the mails into a folder, and from there to here.'
            )
            raise Refusal(text.format(name=name))
        paths.append(folder / f"{index + 1} {re.sub(r'[^. 0-9A-Za-zÀ-ž-]', '_', name)[-100:]}")
        paths[-1].write_bytes(content)
    return paths
