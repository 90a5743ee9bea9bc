"""The Cup screen, which also shows the relegation ties."""
