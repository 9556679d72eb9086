"""What a class is graded on."""
