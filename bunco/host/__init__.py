"""What the host of a Bunco night uses: sheets to print, and a scorebook."""
