"""The bundled rulebooks."""
