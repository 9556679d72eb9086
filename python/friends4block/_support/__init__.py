"""What any program needs: files, the terminal, the user's language, and progress bars."""
