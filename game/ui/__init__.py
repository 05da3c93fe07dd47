"""Drawing and controls that know nothing of the rules."""
