"""Water billing for an allotment society."""
