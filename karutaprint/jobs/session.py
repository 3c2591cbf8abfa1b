"""What lasts from one job to the next."""

from karutaprint.load.pictures.loader import picture_memo
from karutaprint.workspace.memo import Memo
from karutaprint.workspace.workspace import Workspace


class Session:
    """A workspace, and the pictures that earlier jobs converted. Jobs may share one in threads."""

    def __init__(self, workspace: Workspace, pictures: Memo | None = None) -> None:
        self.workspace, self.pictures = workspace, pictures or picture_memo()

    def on(self, workspace: Workspace) -> "Session":
        """For other unsaved files, or a fresh record of what is read. Caches go by content."""
        return Session(workspace, self.pictures)
