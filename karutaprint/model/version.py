"""The release, and the version of the file formats that it reads and writes."""

VERSION = "1.0.0"
FORMAT = 1
