"""What the chapters and their teachers use. The game itself knows nothing of it."""
