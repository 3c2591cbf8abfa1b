"""What is drawn: frames, fonts, running text and documents."""
