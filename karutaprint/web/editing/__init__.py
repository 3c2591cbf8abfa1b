"""What is done in the app, as new contents for a project's plain files."""
