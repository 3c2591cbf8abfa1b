"""A print shop's ICC profile."""

from io import BytesIO
from pathlib import Path

from PIL import ImageCms

from karutaprint.messages.problems import Place, error
from karutaprint.model.drawing.document import Press
from karutaprint.workspace.files import MEGABYTE, read_bytes


def load_profile(path: Path) -> Press:
    data = read_bytes(path, 50 * MEGABYTE)
    hint = "Give the CMYK profile that the shop names, such as JapanColor2001Coated.icc."
    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(data))
        if (profile.profile.xcolor_space, profile.profile.device_class) != ("CMYK", "prtr"):
            raise error("this is not the profile of a CMYK press", hint, Place(path))
        ImageCms.buildTransform(ImageCms.createProfile("sRGB"), profile, "RGB", "CMYK")
    except (OSError, ImageCms.PyCMSError):
        raise error("this is not a usable ICC profile", hint, Place(path)) from None
    return Press(data, profile.profile.profile_description or path.stem)
