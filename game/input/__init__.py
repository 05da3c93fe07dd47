"""Raw pointer events to gestures."""
