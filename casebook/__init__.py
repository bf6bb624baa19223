"""The bundled cases and disputed hands."""
