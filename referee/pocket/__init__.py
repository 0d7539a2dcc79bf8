"""The same pages inside a phone's browser, with no server."""
