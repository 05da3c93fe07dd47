"""What every screen and dialog is built on."""
