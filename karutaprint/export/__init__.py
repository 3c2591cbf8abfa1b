"""Frames into bytes: PDF, PNG and manifests."""
