"""The cup and the relegation ties."""
