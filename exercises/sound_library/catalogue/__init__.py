"""The clips, and the searches over them."""
