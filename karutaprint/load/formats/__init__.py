"""File formats, whatever they hold: YAML, tables, Markdown and ruby notation."""
