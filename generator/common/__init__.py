"""What every stage uses: problems, limits, and files read, cached and written."""
