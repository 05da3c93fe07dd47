"""Raw events to gestures and keys."""
