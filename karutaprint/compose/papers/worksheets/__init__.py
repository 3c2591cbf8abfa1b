"""The sheets that children draw their cards on."""
