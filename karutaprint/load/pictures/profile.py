"""A print shop's ICC profile."""

from io import BytesIO
from pathlib import Path

from PIL import ImageCms

from karutaprint.messages.message import msg
from karutaprint.messages.problems import Place, error
from karutaprint.model.drawing.document import Press
from karutaprint.workspace.workspace import MEGABYTE, Workspace


def load_profile(workspace: Workspace, path: Path) -> Press:
    data = workspace.read_bytes(path, 50 * MEGABYTE)
    hint = msg("Give the CMYK profile that the shop names, such as JapanColor2001Coated.icc.")
    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(data))
        if (profile.profile.xcolor_space, profile.profile.device_class) != ("CMYK", "prtr"):
            message = msg("this is not the profile of a CMYK press")
            raise error("bad-profile", message, hint, Place(path))
        ImageCms.buildTransform(ImageCms.createProfile("sRGB"), profile, "RGB", "CMYK")
    except (OSError, ImageCms.PyCMSError):
        message = msg("this is not a usable ICC profile")
        raise error("bad-profile", message, hint, Place(path)) from None
    return Press(data, profile.profile.profile_description or path.stem)
