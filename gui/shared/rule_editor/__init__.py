"""The editor for a rule set, made from the settings model."""
