"""The desktop and the browser behind one interface. Only this package checks the platform."""
