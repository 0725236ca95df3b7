"""The sound effects and the music."""
