"""The browser app: a local server over the same jobs as the command line."""
